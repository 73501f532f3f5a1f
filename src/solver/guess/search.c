/* A cell's value is the worth of each scene that it could lead to, times that scene's chance. A
 * scene's worth is an estimate, or else the value of its own best cell.
 *
 * Every candidate is first tried one move deep. Each later round keeps those that are close to the
 * best, and looks further into the scenes that are likely enough. The network and the plain chance
 * of surviving two moves err in different ways, so both have a say in the ranking. */
#include "solver/guess/policy.h"

/* Numbers that are together rarer than this are not worth a count. Deep in a search more are left
 * out, but not many, as they are the high numbers and tend to be worth less than the rest. */
#define RARE 0.003
#define MOST_LEFT_OUT 0.02
/* No scene is worth more. */
#define MOST_WORTH 1.001
/* No scene is as likely. */
#define NEVER 2

/* With more bits of layouts than this, looking deeper changes a value half as much. */
enum { EARLY_BITS = 256 };

enum { MOST_DEPTH = 6, JUDGING_STEPS = 1500, STEPS_PER_JUDGED_CELL = 8 };

typedef struct search {
    demine_guesser *guesser;
    const dm_scene *root;
    dm_budget *budget;
    double least_reach; /* a scene that is less likely than this is only estimated */
    bool sums_safety;
    double safety; /* of the first move and the next, summed over the scenes so far */
    uint32_t depth;
    uint32_t made; /* of the scenes */
    dm_scene scenes[MOST_DEPTH];
    demine_status status; /* after a failure, values mean nothing */
} search;

static double try_cell(search *state, const dm_scene *scene, uint32_t cell, double reach,
                       double floor);

double dm_estimate(demine_guesser *guesser, const dm_scene *scene, dm_features *features)
{
    dm_sketch_draw(&guesser->sketch, scene);
    dm_sketch_foresee(&guesser->sketch);
    dm_features_read(features, &guesser->sketch);
    if (scene->knowns.uncertain_count == 0) return 1;
    dm_activity activity;
    const double chance = dm_network_run(guesser->weights, features->of, &activity);
    return chance < 1 ? chance : 1;
}

/* The guesser's sketch must be of the scene. */
static double best_reply(search *state, const dm_scene *scene, double reach)
{
    dm_shortlist list = dm_shortlist_new(state->guesser->policy.replies);
    dm_shortlist_from_sketch(&list, &state->guesser->sketch);
    dm_shortlist_narrow(&list, &state->guesser->policy);
    double best = 0;
    for (uint32_t i = 0; i < list.count; i++) {
        const double value = try_cell(state, scene, list.items[i].cell, reach, best);
        if (value > best) best = value;
    }
    return best;
}

static double judge(search *state, const dm_scene *scene, double reach)
{
    demine_guesser *guesser = state->guesser;
    const dm_policy *policy = &guesser->policy;
    if (!dm_budget_spend(state->budget,
                         JUDGING_STEPS +
                             STEPS_PER_JUDGED_CELL * (uint64_t)scene->knowns.uncertain_count)) {
        state->status = DEMINE_OVER_BUDGET;
        return 0;
    }
    if (!dm_guesser_is_fitted(guesser, scene)) return dm_next_safety(scene, policy->dead_cells);

    dm_features features;
    const double estimate = dm_estimate(guesser, scene, &features);
    if (reach < state->least_reach || state->depth == MOST_DEPTH ||
        scene->knowns.uncertain_count == 0 || features.safe_count > policy->safe_cells) {
        return estimate;
    }
    if (features.safe_count > 0) return try_cell(state, scene, features.safe_cell, reach, 0);
    return policy->replies > 0 ? best_reply(state, scene, reach) : estimate;
}

/* Returns NULL if the number is impossible, or on a failure. */
static const dm_scene *reveal(search *state, const dm_scene *scene, uint32_t cell, uint32_t number)
{
    dm_scene *next = &state->scenes[state->depth];
    if (state->depth == state->made) {
        state->made++;
        if (!dm_scene_init(next, &state->root->knowns, MOST_DEPTH, &state->guesser->arena)) {
            state->status = DEMINE_NO_MEMORY;
            return NULL;
        }
    }
    const demine_status status =
        dm_scene_reveal(next, scene, cell, number, &state->guesser->counter, state->budget);
    if (status != DEMINE_IMPOSSIBLE) state->status = status;
    return status == DEMINE_OK ? next : NULL;
}

/* `reach` is the chance of the scene. Gives up, with a value below `floor`, as soon as the cell
 * cannot reach that. */
static double try_cell(search *state, const dm_scene *scene, uint32_t cell, double reach,
                       double floor)
{
    dm_clue clue = {0};
    dm_knowns_read_clue(&scene->knowns, cell, &clue);
    const uint32_t least = (uint32_t)(scene->cells[cell] - clue.need);
    const double safety = 1 - scene->probability[cell];
    const double rare = RARE / reach,
                 least_left = (rare < MOST_LEFT_OUT ? rare : MOST_LEFT_OUT) * safety;
    double sum = 0, left = safety;
    for (uint32_t number = least; number <= least + clue.size && left > least_left; number++) {
        if (state->status != DEMINE_OK || sum + left * MOST_WORTH < floor) return sum;
        const dm_scene *next = reveal(state, scene, cell, number);
        if (!next) continue;
        const double chance = dm_wide_share(next->layouts, scene->layouts);
        if (state->sums_safety)
            state->safety += chance * dm_next_safety(next, state->guesser->policy.dead_cells);
        state->depth++;
        sum += chance * judge(state, next, reach * chance);
        state->depth--;
        left -= chance;
    }
    return left < safety ? sum * safety / (safety - left) : 0;
}

/* Gives each candidate, for now, the factor by which 50/50s make it safer than it seems. */
static void note_relief(dm_sketch *sketch, const dm_scene *scene, dm_shortlist *list)
{
    dm_sketch_draw(sketch, scene);
    dm_sketch_foresee(sketch);
    for (dm_candidate *next = list->items; next < list->items + list->count; next++) {
        next->caution = dm_sketch_safety(sketch, dm_sketch_spot(sketch, next->cell)) /
                        (1 - scene->probability[next->cell]);
    }
}

/* The list is in order of promise, so a round that is cut short still improves on it. */
static void play_round(search *state, double margin, dm_shortlist *list)
{
    const double say = state->guesser->policy.caution / 1000.0;
    dm_shortlist tried = dm_shortlist_new(list->count);
    for (uint32_t i = 0; i < list->count && state->status == DEMINE_OK; i++) {
        dm_candidate next = list->items[i];
        state->safety = 0;
        next.value =
            try_cell(state, state->root, next.cell, 1, tried.items[0].value * (1 - margin));
        if (state->sums_safety) next.caution = 1 - say + say * state->safety * next.caution;
        next.value *= next.caution;
        if (state->status == DEMINE_OK) dm_shortlist_add(&tried, next);
    }
    if (tried.count > 0) *list = tried;
    dm_shortlist_trim(list, 1 - margin);
}

static void play_rounds(search *state, dm_shortlist *list)
{
    const dm_policy *policy = &state->guesser->policy;
    double margin = policy->rounds ? policy->margin / 1000.0 : 0;
    if (state->root->layouts.exponent > EARLY_BITS) margin /= 2;
    state->sums_safety = policy->caution > 0;
    if (state->sums_safety) note_relief(&state->guesser->sketch, state->root, list);
    play_round(state, margin, list);

    state->sums_safety = false;
    state->least_reach = policy->reach / 1000.0;
    for (uint32_t round = 0, most = policy->finalists;
         round < policy->rounds && most > 1 && list->count > 1; round++) {
        if (list->count > most) list->count = most;
        margin /= 2;
        play_round(state, margin, list);
        state->least_reach /= 4;
        most = most / 2 + 1;
    }
}

demine_status dm_search(demine_guesser *guesser, const dm_scene *scene, dm_budget *budget,
                        dm_shortlist *list)
{
    search state = {.guesser = guesser, .root = scene, .budget = budget, .least_reach = NEVER};
    if (dm_guesser_is_fitted(guesser, scene)) {
        play_rounds(&state, list);
    } else {
        play_round(&state, 0, list);
    }
    return state.status == DEMINE_OVER_BUDGET ? DEMINE_OK : state.status;
}

demine_status dm_back_up(demine_guesser *guesser, const dm_scene *scene, dm_budget *budget,
                         double *worth)
{
    search state = {.guesser = guesser,
                    .root = scene,
                    .budget = budget,
                    .least_reach = guesser->policy.reach / 1000.0};
    *worth = judge(&state, scene, 1);
    return state.status;
}
