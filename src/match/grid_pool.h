/* A neighbour table is most of a game's memory, so rooms of one shape share theirs. */
#ifndef DEMINE_MATCH_GRID_POOL_H
#define DEMINE_MATCH_GRID_POOL_H

#include "game/grid.h"

typedef struct dm_pooled_grid dm_pooled_grid;

/* All zero at the start, and again once every grid is given back. It is for one thread. */
typedef struct dm_grid_pool {
    dm_pooled_grid *first;
} dm_grid_pool;

/* NULL if memory runs out. A NULL `pool` gives a grid that nobody else has. */
const dm_grid *dm_grid_pool_take(dm_grid_pool *pool, const demine_rules *rules);

/* `grid` may be NULL. */
void dm_grid_pool_give_back(dm_grid_pool *pool, const dm_grid *grid);

#endif
