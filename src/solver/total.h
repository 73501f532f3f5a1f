/* The mine total, which links the regions to each other and to the sea: the uncertain cells that
 * touch no number. A region with no census counts as sea. */
#ifndef DEMINE_SOLVER_TOTAL_H
#define DEMINE_SOLVER_TOTAL_H

#include "solver/census.h"

typedef struct dm_total {
    struct dm_factor *factors;
    uint32_t leaf_count;
    uint32_t sea_size;
    int32_t spare_mines; /* once each region has its least */
} dm_total;

/* Multiplies the censuses together. `cells` and `mines` are all that are uncertain. */
demine_status dm_total_init(dm_total *total, const dm_frontier *frontier, uint32_t cells,
                            int32_t mines, dm_arena *arena);

/* Sets the weights of every census, and returns the probability of a cell of the sea. */
double dm_total_weigh(const dm_total *total);

/* The number of layouts. `factorials` runs from that of 0 to that of the sea's size. */
dm_wide dm_total_layouts(const dm_total *total, const dm_frontier *frontier,
                         const dm_wide *factorials);

/* What multiplying the censuses together and weighing them costs. */
uint64_t dm_total_steps(const dm_total *total);

/* Draws how many mines over its least each region holds, as `extras`, and returns the sea's. */
uint32_t dm_total_draw(const dm_total *total, dm_random *random, uint32_t *extras);

#endif
