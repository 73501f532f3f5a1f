/* What is settled about a view so far, and the numbers that still have something to say. */
#ifndef DEMINE_SOLVER_KNOWNS_H
#define DEMINE_SOLVER_KNOWNS_H

#include "game/view.h"

#include <demine/solver.h>

/* A number, less the cells around it that are settled. */
typedef struct dm_clue {
    uint16_t cell;
    int8_t need; /* mines among `cells` */
    uint8_t size;
    uint16_t cells[DEMINE_MAX_NEIGHBOURS];
} dm_clue;

/* Each array has room for one entry a cell. */
typedef struct dm_knowns {
    const demine_view *view;
    uint8_t *certainty;
    uint32_t uncertain_count;
    uint32_t safe_count;
    uint32_t mine_count;
    uint32_t revealed_mine_count;
    dm_clue *clues; /* each needs more than none of its cells, and fewer than all */
    uint32_t clue_count;
    uint16_t *numbers; /* the input of dm_knowns_propagate() */
    uint16_t *pending; /* its stack */
    uint8_t *standing; /* its marks; all zero between calls */
} dm_knowns;

static inline bool dm_clue_can_be_met(const dm_clue *clue)
{
    return clue->need >= 0 && clue->need <= clue->size;
}

/* How many mines the uncertain cells hold. Negative if too many have been found. */
static inline int32_t dm_knowns_mines_left(const dm_knowns *knowns)
{
    return (int32_t)knowns->view->mines - (int32_t)knowns->mine_count -
           (int32_t)knowns->revealed_mine_count;
}

/* Makes every closed cell uncertain, and lists all the view's numbers. Returns how many. */
uint32_t dm_knowns_start(dm_knowns *knowns, const demine_view *view);

/* `cell` must be uncertain. */
void dm_knowns_settle(dm_knowns *knowns, uint32_t cell, demine_certainty certainty);

void dm_knowns_read_clue(const dm_knowns *knowns, uint32_t cell, dm_clue *clue);

/* Settles all that follows from the first `count` of `numbers` taken one at a time, and lists those
 * that are left over as the clues, in the same order. False if one of them cannot be met. */
bool dm_knowns_propagate(dm_knowns *knowns, uint32_t count);

#endif
