#include "progress/tally.h"

#include <math.h>

bool dm_tally_add(dm_tally *tally, const demine_result *result)
{
    tally->games++;
    if (result->outcome != DEMINE_OUTCOME_WON) return false;
    tally->wins++;
    if (result->assists || (tally->has_best && result->time_ms >= tally->best_time_ms))
        return false;
    tally->has_best = true;
    tally->best_time_ms = result->time_ms;
    return true;
}

double dm_tally_win_rate(const dm_tally *tally)
{
    return tally->games ? (double)tally->wins / tally->games : NAN;
}
