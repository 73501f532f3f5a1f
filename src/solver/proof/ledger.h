/* The proofs of one position, in the order in which they were found. */
#ifndef DEMINE_SOLVER_PROOF_LEDGER_H
#define DEMINE_SOLVER_PROOF_LEDGER_H

#include "solver/proof/local.h"

typedef struct dm_ledger {
    dm_facts *facts;
    demine_proof *proofs;
    uint32_t count;
    uint32_t *rank_at; /* for each cell: the index of its proof plus one, or 0 */
    uint32_t *stack;
} dm_ledger;

void dm_ledger_init(dm_ledger *ledger, dm_facts *facts, uint32_t capacity);

/* NULL if the cell has none yet. */
static inline const demine_proof *dm_ledger_proof_of(const dm_ledger *ledger, uint32_t cell)
{
    return ledger->rank_at[cell] ? &ledger->proofs[ledger->rank_at[cell] - 1] : NULL;
}

/* Names the technique of a proof, and copies its lists into the arena. False if memory runs out. */
bool dm_ledger_adopt(dm_ledger *ledger, demine_proof *proof);

/* Appends an adopted proof. Its mine, if it is one, does not yet become a fact. */
void dm_ledger_add(dm_ledger *ledger, demine_proof proof);

/* The cost of a proof and of all that leads to it, but for flagged mines where flags are heeded. */
uint32_t dm_ledger_cost(dm_ledger *ledger, const demine_proof *proof);

/* Makes `claim` the cheapest of its proofs with `clue_count` clues, which borrows `room`. Returns
 * its cost, or 0 if there is none. */
uint32_t dm_ledger_best_local(dm_ledger *ledger, uint32_t clue_count, demine_proof *claim,
                              dm_local *room);

/* Reduces the ledger to the proof of `cell` and what leads to it. */
demine_proofs dm_ledger_take_steps(dm_ledger *ledger, uint32_t cell);

#endif
