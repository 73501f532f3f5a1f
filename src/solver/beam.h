/* A beam search for the order in which to finish a region's sums. */
#ifndef DEMINE_SOLVER_BEAM_H
#define DEMINE_SOLVER_BEAM_H

#include "solver/bits.h"
#include "solver/budget.h"
#include "solver/frontier.h"
#include "solver/wide.h"

/* A sweep's doubt is the logarithm of a guess at its number of states, in eighths of a bit. This is
 * one sum's part in it, with `left` of its cells still to sweep: each value that its need could
 * then have multiplies the states. */
static inline int32_t dm_doubt(const dm_sum *sum, int32_t left)
{
    static const uint8_t EIGHTHS_OF_LOG[] = {0, 8, 13, 16, 19};
    const int32_t most = dm_lesser(sum->need, left);
    const int32_t least = dm_greater(0, sum->need - (sum->size - left));
    return EIGHTHS_OF_LOG[most - least];
}

/* Roughly 2 to the power doubt / 8. */
static inline double dm_states_for(int32_t doubt)
{
    return (8 + doubt % 8) * dm_scale(dm_lesser(doubt / 8, 900) - 3);
}

typedef struct dm_beam dm_beam;

/* NULL without memory. The beam and its searches live in `scratch`. */
dm_beam *dm_beam_new(const dm_region *region, dm_arena *scratch);

/* Starts from the sum `first`, and keeps the best `breadth` sweeps of each length. Writes each
 * sum's number once into `sums`. DEMINE_TOO_LARGE if every sweep became too wide to count. */
demine_status dm_beam_search(dm_beam *beam, uint16_t first, uint32_t breadth, dm_budget *budget,
                             uint16_t *sums);

#endif
