/* Decides whether deduction clears a layout, and by what technique. It always uses the simplest
 * that works, and each is complete at its level, so the grade does not depend on the order of play.
 */
#ifndef DEMINE_GENERATE_JUDGE_H
#define DEMINE_GENERATE_JUDGE_H

#include "generate/bitboard.h"
#include "generate/chain.h"

#include <demine/solver.h>

typedef struct dm_judge {
    dm_deduction deduction; /* its steps are the whole judge's */
    dm_chain chain;
    dm_bitboard bitboard;
    bool uses_bitboard;
    demine_solver *solver;
    uint8_t *view;
    uint16_t *hidden;
    /* The judge only ever sets these two. Either way, it has called a layout stuck. */
    bool doubted;         /* a budget ran out, so that layout may have been solvable */
    demine_status status; /* memory ran out */
} dm_judge;

/* `grid` and `layout` must outlive the judge. Release it after a failure too. */
demine_status dm_judge_init(dm_judge *judge, const dm_grid *grid, uint8_t *layout);
void dm_judge_release(dm_judge *judge);

/* Plays the layout from `first` with no technique above `hardest`. Returns its grade, or
 * DEMINE_GRADE_ANY if it is not cleared. Start the deduction again before any other use of it. */
demine_grade dm_judge_grade(dm_judge *judge, uint32_t first, demine_grade hardest);

/* As dm_deduction_run(), with every technique up to `hardest`. */
bool dm_judge_run(dm_judge *judge, demine_grade hardest, uint32_t limit);

#endif
