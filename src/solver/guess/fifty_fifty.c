/* Suppose that a cell is a mine, and follow what single numbers then decide. If some of those
 * mines, the cell among them, can change places with some of those safe cells so that no number
 * outside them changes, then each layout with a mine there has a twin that nothing tells from it.
 * The guess will have to be made, and made now its number can help with the others.
 *
 * This finds pairs, squares of four and chains on any grid, and those that may yet prove safe. */
#include "solver/guess/policy.h"

enum { MOST_SUPPOSED = 24, MOST_SWAPPED = 10, MOST_TRIES = 40, STEPS_PER_CELL = 20 };

typedef struct supposition {
    const dm_grid *grid;
    dm_knowns knowns; /* with a certainty of its own */
    const dm_scene *scene;
    uint16_t supposed[MOST_SUPPOSED + DEMINE_MAX_NEIGHBOURS];
    uint32_t supposed_count;
    uint16_t swapped[MOST_SWAPPED];
    uint32_t swapped_count;
    int32_t surplus; /* of mines over safe cells among the swapped */
    int8_t *change;  /* that the swap makes to each cell's number */
    uint32_t tries;
} supposition;

static void suppose(supposition *state, uint32_t cell, demine_certainty certainty)
{
    state->knowns.certainty[cell] = (uint8_t)certainty;
    state->supposed[state->supposed_count++] = (uint16_t)cell;
}

static void follow_number(supposition *state, uint32_t cell)
{
    dm_clue clue = {0};
    dm_knowns_read_clue(&state->knowns, cell, &clue);
    if (clue.need != 0 && clue.need != (int8_t)clue.size) return;
    for (uint32_t i = 0; i < clue.size; i++) {
        suppose(state, clue.cells[i], clue.need ? DEMINE_CERTAINTY_MINE : DEMINE_CERTAINTY_SAFE);
    }
}

static void suppose_mine(supposition *state, uint32_t cell)
{
    suppose(state, cell, DEMINE_CERTAINTY_MINE);
    for (uint32_t next = 0; next < state->supposed_count; next++) {
        const dm_neighbours *around = &state->grid->around[state->supposed[next]];
        for (uint32_t i = 0; i < around->count && state->supposed_count < MOST_SUPPOSED; i++) {
            if (dm_cell_is_number(state->scene->cells[around->cells[i]])) {
                follow_number(state, around->cells[i]);
            }
        }
    }
}

static bool is_swapped(const supposition *state, uint32_t cell)
{
    for (uint32_t i = 0; i < state->swapped_count; i++) {
        if (state->swapped[i] == cell) return true;
    }
    return false;
}

static bool can_swap(const supposition *state, uint32_t cell, demine_certainty certainty)
{
    return state->knowns.certainty[cell] == certainty &&
           dm_scene_is_uncertain(state->scene, cell) && !is_swapped(state, cell);
}

/* A cell that could be opened, and whose number would give the swap away. */
static uint32_t find_witness(const supposition *state)
{
    for (uint32_t s = 0; s < state->swapped_count; s++) {
        const dm_neighbours *around = &state->grid->around[state->swapped[s]];
        for (uint32_t i = 0; i < around->count; i++) {
            const uint32_t cell = around->cells[i];
            if (state->change[cell] != 0 &&
                state->knowns.certainty[cell] != DEMINE_CERTAINTY_MINE &&
                !dm_scene_is_mine(state->scene, cell) && !is_swapped(state, cell)) {
                return cell;
            }
        }
    }
    return DEMINE_NO_CELL;
}

static void add_mines(supposition *state, uint32_t cell, int32_t mines)
{
    const dm_neighbours *around = &state->grid->around[cell];
    for (uint32_t i = 0; i < around->count; i++) {
        state->change[around->cells[i]] = (int8_t)(state->change[around->cells[i]] + mines);
    }
    state->surplus -= mines;
}

static bool completes_swap(supposition *state, uint32_t cell);

static bool silences(supposition *state, uint32_t witness)
{
    const demine_certainty wanted =
        state->change[witness] < 0 ? DEMINE_CERTAINTY_SAFE : DEMINE_CERTAINTY_MINE;
    const dm_neighbours *around = &state->grid->around[witness];
    if (can_swap(state, witness, DEMINE_CERTAINTY_SAFE) && completes_swap(state, witness))
        return true;
    for (uint32_t i = 0; i < around->count; i++) {
        const uint32_t cell = around->cells[i];
        if (can_swap(state, cell, wanted) && completes_swap(state, cell)) return true;
    }
    return false;
}

static bool completes_swap(supposition *state, uint32_t cell)
{
    if (state->swapped_count == MOST_SWAPPED || state->tries == MOST_TRIES) return false;
    state->tries++;
    const int32_t mines = state->knowns.certainty[cell] == DEMINE_CERTAINTY_MINE ? -1 : 1;
    state->swapped[state->swapped_count++] = (uint16_t)cell;
    add_mines(state, cell, mines);
    const uint32_t witness = find_witness(state);
    const bool completes =
        witness == DEMINE_NO_CELL ? state->surplus == 0 : silences(state, witness);
    add_mines(state, cell, -mines);
    state->swapped_count--;
    return completes;
}

static bool has_twins(supposition *state, uint32_t cell)
{
    state->supposed_count = state->tries = 0;
    suppose_mine(state, cell);
    const bool found = completes_swap(state, cell);
    for (uint32_t i = 0; i < state->supposed_count; i++) {
        state->knowns.certainty[state->supposed[i]] = DEMINE_CERTAINTY_NONE;
    }
    return found;
}

bool dm_find_fifty_fifties(const dm_scene *scene, dm_budget *budget, dm_arena *arena,
                           dm_shortlist *list)
{
    const uint32_t cell_count = scene->view.grid->cell_count;
    supposition state = {.grid = scene->view.grid, .knowns = scene->knowns, .scene = scene};
    state.knowns.certainty = DM_TAKE(arena, uint8_t, cell_count);
    state.change = DM_TAKE(arena, int8_t, cell_count);
    bool *was_tried = DM_TAKE(arena, bool, cell_count);
    if (arena->failed) return false;
    memcpy(state.knowns.certainty, scene->knowns.certainty, cell_count);
    memset(state.change, 0, cell_count);
    memset(was_tried, 0, cell_count);

    for (uint32_t c = 0; c < scene->knowns.clue_count; c++) {
        const dm_clue *clue = &scene->knowns.clues[c];
        for (uint32_t i = 0; i < clue->size && clue->need == 1; i++) {
            const uint32_t cell = clue->cells[i];
            if (was_tried[cell] || scene->probability[cell] > 0.501) continue;
            was_tried[cell] = true;
            if (has_twins(&state, cell))
                dm_shortlist_offer(list, cell, 1 - scene->probability[cell]);
            if (!dm_budget_spend(budget,
                                 STEPS_PER_CELL * (uint64_t)(state.supposed_count + state.tries)))
                return true;
        }
    }
    return true;
}
