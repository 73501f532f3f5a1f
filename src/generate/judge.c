#include "generate/judge.h"

#include "game/view.h"

#include <stdlib.h>

enum {
    /* The exact solver sees endgames, and the rare frontier that is too much for the chain search.
     */
    SOLVER_STEPS = 2000000,
    /* For one run. A game takes a few steps a cell, so this only stops a freak from running on. */
    RUN_STEPS = 4000000,
};

demine_status dm_judge_init(dm_judge *judge, const dm_grid *grid, uint8_t *layout)
{
    *judge = (dm_judge){
        .uses_bitboard = dm_bitboard_fits(grid),
        .view = malloc(grid->cell_count),
        .hidden = malloc(grid->cell_count * sizeof *judge->hidden),
    };
    if (!judge->view || !judge->hidden) return DEMINE_NO_MEMORY;

    /* Without a cache, the work on one board cannot depend on the boards before it. */
    demine_solver_options options = demine_solver_options_default();
    options.max_steps = SOLVER_STEPS;
    options.cache = false;
    demine_status status = demine_solver_new(&options, &judge->solver);
    if (status == DEMINE_OK) status = dm_deduction_init(&judge->deduction, grid, layout);
    if (status == DEMINE_OK) status = dm_chain_init(&judge->chain, grid->cell_count);
    return status;
}

void dm_judge_release(dm_judge *judge)
{
    dm_chain_release(&judge->chain);
    dm_deduction_release(&judge->deduction);
    demine_solver_free(judge->solver);
    free(judge->view);
    free(judge->hidden);
}

/* What a player would see, with the proven mines as known ones. */
static demine_view draw_view(dm_judge *judge)
{
    const dm_deduction *deduction = &judge->deduction;
    demine_view view = {.grid = deduction->grid, .cells = judge->view};
    for (uint32_t cell = 0; cell < view.grid->cell_count; cell++) {
        const uint8_t shown = deduction->layout[cell] ? DEMINE_CELL_MINE : 0;
        judge->view[cell] = dm_deduction_is_hidden(deduction, cell) ? DEMINE_CELL_CLOSED : shown;
    }
    for (uint32_t cell = 0; cell < view.grid->cell_count; cell++) {
        if (!deduction->layout[cell]) continue;
        const dm_neighbours *around = &view.grid->around[cell];
        for (uint32_t i = 0; i < around->count; i++) {
            judge->view[around->cells[i]] += deduction->spots[around->cells[i]].open & 1;
        }
        view.mines++;
    }
    return view;
}

static bool ask_solver(dm_judge *judge, demine_odds *odds)
{
    const demine_view view = draw_view(judge);
    const demine_status status = demine_solver_solve(judge->solver, &view, odds);
    if (status != DEMINE_OK) {
        judge->status = status;
        return false;
    }
    judge->deduction.steps += 2 * view.grid->cell_count + odds->steps / 4;
    if (odds->safe_count == 0 && !odds->exact) judge->doubted = true;
    return odds->safe_count > 0;
}

static bool use_total(dm_judge *judge)
{
    demine_odds odds;
    if (!ask_solver(judge, &odds)) return false;
    for (uint32_t cell = 0; cell < judge->deduction.grid->cell_count; cell++) {
        if (odds.certainty[cell] != DEMINE_CERTAINTY_SAFE) continue;
        dm_deduction_open(&judge->deduction, cell, DEMINE_GRADE_COUNT);
    }
    return true;
}

/* If the solver finds a safe cell here, nothing says whether it took the total to prove it. Rather
 * than guess the grade, the judge gives up the layout. */
static bool settle_doubt(dm_judge *judge)
{
    if (dm_deduction_grade(&judge->deduction) == DEMINE_GRADE_COUNT) return use_total(judge);
    demine_odds odds;
    if (ask_solver(judge, &odds)) judge->doubted = true;
    return false;
}

static bool use_hard_technique(dm_judge *judge, demine_grade hardest, uint64_t last_step)
{
    if (hardest < DEMINE_GRADE_CHAIN) return false;
    if (judge->deduction.steps >= last_step) {
        judge->doubted = true;
        return false;
    }
    uint32_t cell;
    switch (dm_chain_find_safe(&judge->chain, &judge->deduction, last_step, &cell)) {
    case DM_CHAIN_FOUND:
        dm_deduction_open(&judge->deduction, cell, DEMINE_GRADE_CHAIN);
        return true;
    case DM_CHAIN_NEEDS_TOTAL: return hardest == DEMINE_GRADE_COUNT && use_total(judge);
    case DM_CHAIN_UNDECIDED: return settle_doubt(judge);
    default: return false;
    }
}

bool dm_judge_run(dm_judge *judge, demine_grade hardest, uint32_t limit)
{
    const uint64_t last_step = judge->deduction.steps + RUN_STEPS;
    while (!dm_deduction_run(&judge->deduction, hardest, limit)) {
        if (!use_hard_technique(judge, hardest, last_step)) return false;
    }
    return true;
}

static demine_grade finish(dm_judge *judge, demine_grade hardest)
{
    judge->chain.cursor = 0;
    const bool cleared = dm_judge_run(judge, hardest, UINT32_MAX);
    return cleared ? dm_deduction_grade(&judge->deduction) : DEMINE_GRADE_ANY;
}

static demine_grade grade_on_bitboard(dm_judge *judge, uint32_t first, demine_grade hardest)
{
    dm_deduction *deduction = &judge->deduction;
    dm_bitboard *board = &judge->bitboard;
    dm_bitboard_start(board, deduction->grid, deduction->layout, first);
    if (dm_bitboard_has_coin_flip(board)) return DEMINE_GRADE_ANY;
    const demine_grade grade = dm_bitboard_run(board, hardest);
    if (dm_bitboard_is_cleared(board)) return grade;
    if (hardest < DEMINE_GRADE_CHAIN) return DEMINE_GRADE_ANY;

    dm_deduction_resume(deduction, judge->hidden, dm_bitboard_list_hidden(board, judge->hidden));
    return finish(judge, hardest);
}

demine_grade dm_judge_grade(dm_judge *judge, uint32_t first, demine_grade hardest)
{
    if (!judge->uses_bitboard) {
        dm_deduction_start(&judge->deduction, first);
        return finish(judge, hardest);
    }
    judge->bitboard.steps = 0;
    const demine_grade grade = grade_on_bitboard(judge, first, hardest);
    judge->deduction.steps += judge->bitboard.steps / 4;
    return grade;
}
