/* A game that is never lost. Where a guess would hit a mine, the hidden mines are dealt again
 * without it, and every guess multiplies `survival` by its safety. The product has the same mean as
 * the 0 or 1 of an ordinary game, and far less variance. */
#ifndef DEMINE_TOOLS_SURVIVOR_H
#define DEMINE_TOOLS_SURVIVOR_H

#include "base/random.h"
#include "solver/guess/table.h"

/* It must stay where it was made. */
typedef struct survivor {
    dm_table table;
    double survival;
    dm_random random;
    uint32_t first;
    demine_dealer *dealer;
    demine_solver *solver;
    uint8_t *layout;
    bool *is_grouped;
    uint16_t *group;
} survivor;

void survivor_init(survivor *game, const demine_rules *rules);
void survivor_release(survivor *game);

/* Deals, and plays up to the first guess. */
void survivor_start(survivor *game, uint64_t seed);

/* Both must have the same rules. */
void survivor_copy(survivor *to, const survivor *from);

/* Makes a guess, and plays up to the next. */
void survivor_open(survivor *game, uint32_t cell, double risk);

#endif
