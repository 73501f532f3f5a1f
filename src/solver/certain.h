/* Complete deduction without the odds, for callers that only open what is safe. */
#ifndef DEMINE_SOLVER_CERTAIN_H
#define DEMINE_SOLVER_CERTAIN_H

#include <demine/solver.h>

/* The fields mean what they do in demine_odds, and are borrowed for as long. */
typedef struct dm_certain {
    const uint8_t *certainty;
    uint32_t safe_count;
    uint32_t mine_count;
    bool exact;
} dm_certain;

/* Finds every certain cell, using the mine total too. Fails as demine_solver_solve() does. */
demine_status dm_solver_find_certain(demine_solver *solver, const demine_view *view,
                                     dm_certain *certain);

#endif
