#include "generate/fair.h"

#include "game/view.h"
#include "solver/sample.h"

/* Each re-deal of a game needs numbers of its own, unrelated to those of the first deal. */
static dm_random random_for(const demine_view *view, uint64_t seed)
{
    uint64_t open_count = 0;
    for (uint32_t cell = 0; cell < view->grid->cell_count; cell++) {
        open_count += dm_cell_is_number(view->cells[cell]);
    }
    dm_random first_deal = dm_random_seeded(seed);
    return dm_random_seeded(dm_random_next(&first_deal) + open_count);
}

demine_status dm_fair_rule(demine_solver *solver, const demine_view *view, uint32_t cell,
                           uint64_t seed, dm_fair_ruling *ruling, uint8_t *layout)
{
    if (cell >= view->grid->cell_count) return DEMINE_OFF_BOARD;
    demine_odds odds;
    demine_status status = demine_solver_solve(solver, view, &odds);
    if (status != DEMINE_OK) return status;

    /* Certainties hold even on an estimate; only their absence needs an exact count. */
    const bool unforced = odds.safe_count > 0 || odds.certainty[cell] != DEMINE_CERTAINTY_NONE;
    *ruling = unforced ? DM_FAIR_UNFORCED : DM_FAIR_UNDECIDED;
    if (unforced || !odds.exact) return DEMINE_OK;

    dm_random random = random_for(view, seed);
    status = dm_solver_sample(solver, view, cell, &random, layout);
    if (status == DEMINE_OK) *ruling = DM_FAIR_FORCED;
    return status == DEMINE_OVER_BUDGET ? DEMINE_OK : status;
}
