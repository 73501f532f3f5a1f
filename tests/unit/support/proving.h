/* A position with its odds and a prover, for the tests of proofs and hints. */
#ifndef TESTS_SUPPORT_PROVING_H
#define TESTS_SUPPORT_PROVING_H

#include "support/positions.h"
#include "support/proof_check.h"

typedef struct proving {
    demine_position *position;
    const demine_view *view;
    demine_solver *solver;
    demine_odds odds;
    demine_prover *prover;
} proving;

/* Takes over `position`, which must be possible. */
proving proving_start(demine_position *position, uint64_t max_steps);
void proving_stop(proving *job);

/* Each checks what it returns against the definition, and against the odds. */
demine_proofs checked_proofs(const proving *job);
demine_proofs checked_steps(const proving *job, uint32_t cell);
demine_hint checked_hint(const proving *job, uint32_t focus);

uint32_t cell_at(const proving *job, uint32_t x, uint32_t y);

/* The proof of a cell, which must have one. */
const demine_proof *proof_of(demine_proofs proofs, uint32_t cell);

/* A line for each proof, such as "1,0 safe single by 0,1 given 0,0", with " (skip)" if it is
 * skippable. The text lasts until the next call. */
const char *outline_of(const proving *job, const demine_proof *proofs, uint32_t count);

#endif
