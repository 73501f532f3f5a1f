#include "generate/clustered.h"

#include <string.h>

/* By the number of mines beside a cell. The weights level off, since solid blocks force many
 * guesses. A seed's layout is promised for ever, so they may not change. */
enum { MOST_WEIGHT = 6 };
static const uint8_t WEIGHTS[DEMINE_MAX_NEIGHBOURS + 1] = {1, 4, 6, 6, 6, 6, 6, 6, 6};

static uint32_t weight_of(const dm_neighbours *beside, const uint8_t *layout)
{
    uint32_t mines = 0;
    for (uint32_t i = 0; i < beside->count; i++) mines += layout[beside->cells[i]];
    return WEIGHTS[mines];
}

demine_status dm_pool_draw_clustered(dm_pool *pool, const demine_rules *rules, dm_random *random,
                                     uint8_t *layout)
{
    /* Clumps are for the eye, whichever cells the numbers count. */
    demine_rules drawn = *rules;
    if (drawn.grid != DEMINE_GRID_HEX) drawn.grid = DEMINE_GRID_SQUARE;
    dm_grid touching;
    const demine_status status = dm_grid_init(&touching, &drawn);
    if (status != DEMINE_OK) return status;

    memset(layout, 0, touching.cell_count);
    for (uint32_t laid = 0; laid < rules->mines;) {
        const uint32_t pick = laid + dm_random_below(random, pool->count - laid);
        const uint32_t weight = weight_of(&touching.around[pool->cells[pick]], layout);
        if (dm_random_below(random, MOST_WEIGHT) < weight)
            layout[dm_pool_take(pool, laid++, pick)] = 1;
    }
    dm_grid_release(&touching);
    return DEMINE_OK;
}
