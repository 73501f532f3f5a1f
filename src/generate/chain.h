/* Complete deduction from the numbers, without the mine total.
 *
 * A safe cell is provable unless a rival layout, one that fits the same numbers, has a mine there.
 * The true layout is at hand, so the search for a rival starts from it: put a mine on the cell,
 * then mend each number that this upsets by flipping one of its other hidden neighbours, trying
 * every way. It only visits the numbers that it upsets, which are usually a handful however long
 * the frontier is. Its worst case is exponential, so each cell's search has a budget. */
#ifndef DEMINE_GENERATE_CHAIN_H
#define DEMINE_GENERATE_CHAIN_H

#include "generate/deduction.h"

typedef enum dm_chain_result {
    DM_CHAIN_FOUND,
    DM_CHAIN_STUCK,       /* no cell is provably safe, even with the mine total */
    DM_CHAIN_NEEDS_TOTAL, /* none is provably safe from the numbers alone */
    DM_CHAIN_UNDECIDED,   /* none was found, but a search ran out of budget */
} dm_chain_result;

typedef struct dm_chain {
    int8_t *excess;    /* for each number, the mines that the rival has too many; else all zero */
    uint8_t *rivalled; /* for each cell, whether a rival has flipped it */
    uint16_t *upset;   /* a stack of lists of the numbers that have an excess */
    uint32_t cursor;   /* where the last find was made, so that the next look does not start over */
} dm_chain;

/* Release the chain after a failure too. */
demine_status dm_chain_init(dm_chain *chain, uint32_t cell_count);
void dm_chain_release(dm_chain *chain);

/* Looks for a hidden cell that the numbers prove safe. It leaves `deduction` as it found it, but
 * for its steps, and gives up once those reach `last_step`. */
dm_chain_result dm_chain_find_safe(dm_chain *chain, dm_deduction *deduction, uint64_t last_step,
                                   uint32_t *cell);

#endif
