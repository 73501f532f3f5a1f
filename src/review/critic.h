/* Solves a view, and gives verdicts on it. It never sees the layout. */
#ifndef DEMINE_REVIEW_CRITIC_H
#define DEMINE_REVIEW_CRITIC_H

#include "review/action.h"

#include <demine/guess.h>

typedef struct dm_critic {
    const demine_view *view;
    demine_odds odds;
    demine_guess advice; /* the hint for that view; DEMINE_REASON_NONE until a verdict needs it */
    uint64_t steps;
    uint64_t max_steps;
    uint64_t max_position_steps;

    demine_solver *solver;
    demine_solver *supposer; /* for an altered view, while `odds` is still needed */
    demine_prover *prover;
    uint8_t *altered_cells;
} dm_critic;

/* `view` may change between calls. Release the critic after a failure too. */
demine_status dm_critic_init(dm_critic *critic, const demine_view *view, uint64_t max_steps);
void dm_critic_release(dm_critic *critic);

/* Finds the odds of the view as it stands, which the next two need. */
demine_status dm_critic_solve(dm_critic *critic);

/* Judges the moves of any action but the first, and sorts them. */
demine_status dm_critic_judge(dm_critic *critic, dm_review_action *action);

/* The safe cell with the simplest proof, nearest to `focus`. There must be one. */
demine_status dm_critic_find_safe_cell(dm_critic *critic, uint32_t focus, demine_hint *hint);

/* True if a guess is poor when its odds are this much worse than the best. */
bool dm_is_poor_margin(double margin);

/* The first click needs no odds. */
void dm_critic_judge_first(const dm_critic *critic, demine_move *move);

#endif
