/* Whether some clues can all be met, given the facts, and with how many mines. */
#ifndef DEMINE_SOLVER_PROOF_ORACLE_H
#define DEMINE_SOLVER_PROOF_ORACLE_H

#include "solver/proof/plan.h"

/* A set of mine counts: `fewest + i` for each bit `i`. Bit 0 is always set. */
typedef struct dm_totals {
    uint64_t bits;
    uint32_t fewest;
} dm_totals;

typedef struct dm_oracle {
    dm_plan plan;
    struct dm_oracle_state *layers[2];
    uint32_t *table;
    uint32_t capacity; /* of each layer */
} dm_oracle;

void dm_oracle_init(dm_oracle *oracle, dm_facts *facts);

dm_verdict dm_oracle_check(dm_oracle *oracle, const uint32_t *clues, uint32_t count);

/* With DM_FITS, gives the counts that the clues allow in their unknown cells. */
dm_verdict dm_oracle_totals(dm_oracle *oracle, const uint32_t *clues, uint32_t count,
                            dm_totals *totals);

#endif
