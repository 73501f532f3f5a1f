/* Checks proofs against their definition by plain backtracking. It sees only the public view, and
 * shares no code with the prover or the solver. */
#ifndef TESTS_SUPPORT_PROOF_CHECK_H
#define TESTS_SUPPORT_PROOF_CHECK_H

#include "support/test.h"

/* Each proof follows from what it lists, and is given only earlier mines. One that claims to be
 * minimal needs each clue and given mine, and uses the total only if the numbers are not enough. In
 * a long list of clues or mines, an even sample is tested for need. */
void assert_proofs_hold(const demine_view *view, demine_proofs proofs);

/* Whether the listed numbers and mines prove a claim, whatever else the proof says. */
bool proof_follows(const demine_view *view, const demine_proof *proof);

#endif
