/* A cell's value is the worth of each scene that it could lead to, times that scene's chance. */
#include "solver/guess/policy.h"

/* Numbers that are together rarer than this are not worth a count. */
#define RARE 0.003
/* No scene is worth more. */
#define MOST_WORTH 1.001

typedef struct search {
    demine_guesser *guesser;
    dm_budget *budget;
    dm_scene next;
} search;

/* Gives up, with a value below `floor`, as soon as the cell cannot reach it. */
static demine_status try_cell(search *state, const dm_scene *scene, uint32_t cell, double floor,
                              double *value)
{
    dm_clue clue = {0};
    dm_knowns_read_clue(&scene->knowns, cell, &clue);
    const uint32_t least = (uint32_t)(scene->cells[cell] - clue.need);
    const double safety = 1 - scene->probability[cell];
    double sum = 0, left = safety;
    for (uint32_t number = least; number <= least + clue.size && left > RARE * safety; number++) {
        *value = sum + left * MOST_WORTH;
        if (*value < floor) return DEMINE_OK;
        const demine_status status = dm_scene_reveal(&state->next, scene, cell, number,
                                                     &state->guesser->counter, state->budget);
        if (status == DEMINE_IMPOSSIBLE) continue;
        if (status != DEMINE_OK) return status;
        const double chance = dm_wide_share(state->next.layouts, scene->layouts);
        sum += chance * dm_next_safety(&state->next, state->guesser->policy.dead_cells);
        left -= chance;
    }
    *value = left < safety ? sum * safety / (safety - left) : 0;
    return DEMINE_OK;
}

demine_status dm_search(demine_guesser *guesser, const dm_scene *scene, dm_budget *budget,
                        dm_shortlist *list)
{
    search state = {.guesser = guesser, .budget = budget};
    if (!dm_scene_init(&state.next, &scene->knowns, 1, &guesser->arena)) return DEMINE_NO_MEMORY;
    dm_shortlist tried = {.room = list->count};
    demine_status status = DEMINE_OK;
    for (uint32_t i = 0; i < list->count && status == DEMINE_OK; i++) {
        double value = 0;
        status = try_cell(&state, scene, list->items[i].cell, tried.items[0].value, &value);
        if (status == DEMINE_OK) dm_shortlist_offer(&tried, list->items[i].cell, value);
    }
    if (tried.count > 0) *list = tried;
    return status == DEMINE_OVER_BUDGET ? DEMINE_OK : status;
}
