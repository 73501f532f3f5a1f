#include "solver/advice.h"

static demine_guess safest_move(const demine_odds *odds)
{
    demine_guess move = {
        .cell = odds->move, .risk = odds->risk, .least_risk = odds->risk, .exact = odds->exact};
    if (odds->move == DEMINE_NO_CELL) return move;
    move.reason = odds->safe_count > 0 ? DEMINE_REASON_SAFE : DEMINE_REASON_SAFEST;
    return move;
}

/* The guesser counts the view again. Its move depends on whether its own budget is enough for that,
 * which the odds cannot tell, and its search reuses the graphs that it builds. */
static demine_status ask_guesser(const demine_view *view, const demine_guesser_options *options,
                                 demine_guess *guess)
{
    demine_guesser *guesser;
    demine_status status = demine_guesser_new(options, &guesser);
    if (status == DEMINE_OK) status = demine_guesser_choose(guesser, view, guess);
    demine_guesser_free(guesser);
    return status;
}

demine_status dm_advise(const demine_view *view, const demine_odds *odds,
                        const demine_guesser_options *options, demine_guess *move)
{
    *move = safest_move(odds);
    const bool is_quick = options && options->effort == DEMINE_EFFORT_QUICK;
    if (move->reason != DEMINE_REASON_SAFEST || !odds->exact || is_quick) return DEMINE_OK;

    demine_guess guess;
    const demine_status status = ask_guesser(view, options, &guess);
    if (status != DEMINE_OK) return status;

    /* The odds have a larger budget, so their move stands where the guesser cannot count. */
    if (guess.exact) *move = guess;
    move->risk = odds->probability[move->cell];
    move->steps = guess.steps;
    return DEMINE_OK;
}
