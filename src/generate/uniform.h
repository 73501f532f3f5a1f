/* The ordinary deal: mines fall uniformly on the cells outside the first click's safe radius. */
#ifndef DEMINE_GENERATE_UNIFORM_H
#define DEMINE_GENERATE_UNIFORM_H

#include "base/random.h"
#include "game/grid.h"

/* The cells that may hold a mine. */
typedef struct dm_pool {
    const dm_grid *grid;
    uint16_t *cells;
    uint32_t count;
    uint32_t safe_radius; /* the largest, up to the rules' own, that leaves room for the mines */
    uint8_t *steps;       /* for each cell, its distance from the first click; 255 if far */
} dm_pool;

/* Release the pool after a failure too. */
demine_status dm_pool_init(dm_pool *pool, const dm_grid *grid);
void dm_pool_release(dm_pool *pool);

/* Lists, in increasing order, the cells outside the safe radius of `first`. */
void dm_pool_fill(dm_pool *pool, const demine_rules *rules, uint32_t first);

/* Swaps the cell at `pick` into `place`, and returns it. */
static inline uint16_t dm_pool_take(dm_pool *pool, uint32_t place, uint32_t pick)
{
    const uint16_t cell = pool->cells[pick];
    pool->cells[pick] = pool->cells[place];
    pool->cells[place] = cell;
    return cell;
}

/* Moves a uniform choice of `mines` cells to the front of the pool, and writes it as a layout. */
void dm_pool_draw(dm_pool *pool, uint32_t mines, dm_random *random, uint8_t *layout);

#endif
