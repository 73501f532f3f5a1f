/* What --effort means to `demine solve`. */
#include "cli/solve.h"

enum { DEEP_BUDGETS = 4 };

demine_status solve_new_solver(demine_effort effort, demine_solver **solver)
{
    demine_solver_options options = demine_solver_options_default();
    /* Each position stands alone, and so does its count_us. */
    options.cache = false;
    if (effort == DEMINE_EFFORT_DEEP) {
        options.max_steps *= DEEP_BUDGETS;
        options.max_memory_kib *= DEEP_BUDGETS;
    }
    return demine_solver_new(&options, solver);
}

/* The odds have a larger budget than the guesser, so their move stands where it cannot count. */
demine_status solve_choose_move(demine_guesser **guesser, demine_effort effort,
                                solve_answer *answer)
{
    const demine_odds *odds = &answer->odds;
    answer->move = (demine_guess){.cell = odds->move, .risk = odds->risk};
    if (odds->move == DEMINE_NO_MOVE) return DEMINE_OK;
    answer->move.reason = odds->safe_count > 0 ? DEMINE_REASON_SAFE : DEMINE_REASON_SAFEST;
    if (odds->safe_count > 0 || !odds->exact || effort == DEMINE_EFFORT_QUICK) return DEMINE_OK;

    /* A position does not say that its first click is safe. */
    const demine_guesser_options options = {.effort = effort, .safe_radius = 0};
    demine_guess guess;
    demine_status status = *guesser ? DEMINE_OK : demine_guesser_new(&options, guesser);
    if (status == DEMINE_OK) status = demine_guesser_choose(*guesser, answer->view, &guess);
    if (status != DEMINE_OK || !guess.exact) return status;
    answer->move = guess;
    answer->move.risk = odds->probability[guess.cell];
    return DEMINE_OK;
}
