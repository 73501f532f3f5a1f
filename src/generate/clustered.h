/* The clustered deal: a cell is the likelier to get a mine, the more mines already lie beside it.
 */
#ifndef DEMINE_GENERATE_CLUSTERED_H
#define DEMINE_GENERATE_CLUSTERED_H

#include "generate/uniform.h"

/* As dm_pool_draw(), but for the bias. */
demine_status dm_pool_draw_clustered(dm_pool *pool, const demine_rules *rules, dm_random *random,
                                     uint8_t *layout);

#endif
