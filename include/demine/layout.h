/* Where the mines lie. A layout is one byte a cell, row by row: 1 for a mine and 0 otherwise. */
#ifndef DEMINE_LAYOUT_H
#define DEMINE_LAYOUT_H

#include <demine/rules.h>

/* Deals layouts for one set of rules. Keep it for as many boards as are needed. */
typedef struct demine_dealer demine_dealer;

typedef struct demine_deal {
    const uint8_t *layout; /* borrowed until the dealer's next deal or its end */
    uint32_t safe_radius;  /* less than the rules ask where the mines needed the room */
    uint32_t bbbv;         /* 3BV: the fewest left clicks that clear the board */
    bool uniform;          /* every layout that the rules allow was equally likely */
    uint32_t reserved[4];
} demine_deal;

DEMINE_API demine_status demine_dealer_new(const demine_rules *rules, demine_dealer **dealer);
DEMINE_API void demine_dealer_free(demine_dealer *dealer);

/* Deals a board for a first click on the cell `first`. The same rules, seed and click give the
 * same layout on every platform and in every release. */
DEMINE_API demine_status demine_dealer_deal(demine_dealer *dealer, uint64_t seed, uint32_t first,
                                            demine_deal *deal);

#endif
