/* A scene on a small plain board, laid out so that what surrounds a cell is quick to read. Its
 * chances treat cells as independent unless one number ties them, so they only guide the search. */
#ifndef DEMINE_SOLVER_GUESS_SKETCH_H
#define DEMINE_SOLVER_GUESS_SKETCH_H

#include "solver/guess/scene.h"

/* A spot is a cell or a part of the margin around the board. */
enum { DM_MARGIN = 2, DM_MOST_SPOTS = 1024, DM_MOST_SIDE = 56 };

/* Sets of nearby spots are the bits of a window, 8 by 8. These are the spot that it is for, and the
 * neighbour above and to the left. */
enum { DM_WINDOW_CENTRE = 3 * 8 + 3, DM_WINDOW_CORNER = 2 * 8 + 2 };

/* The higher bit is set if the cell is uncertain. */
typedef enum dm_ground { DM_SETTLED, DM_SAFE, DM_SEA, DM_FRONTIER } dm_ground;

typedef struct dm_spots {
    uint16_t items[DM_MOST_SPOTS];
    uint32_t count;
} dm_spots;

/* The chances of getting through the 50/50s that may lie ahead. */
typedef struct dm_hazards {
    float sure_pairs, likely_pairs, squares;
} dm_hazards;

typedef struct dm_sketch {
    const dm_scene *scene;
    int32_t stride;
    int32_t around[DEMINE_MAX_NEIGHBOURS]; /* from a spot to its neighbours */
    int32_t window[64];                    /* from a spot to each bit of an 8 by 8 window */
    dm_spots safe, sea, frontier;
    uint64_t uncertain_rows[DM_MOST_SIDE]; /* a bit for each column */
    dm_hazards hazards;
    uint8_t ground[DM_MOST_SPOTS];
    float mine[DM_MOST_SPOTS];       /* 1 in the margin, which like a mine can tell nothing */
    float relief[DM_MOST_SPOTS];     /* the risk that a 50/50 would otherwise charge later */
    uint32_t counted[DM_MOST_SPOTS]; /* a number's uncertain cells, from DM_WINDOW_CORNER on */
    uint8_t need[DM_MOST_SPOTS];
    uint8_t size[DM_MOST_SPOTS];
} dm_sketch;

/* What opening a cell would tell. */
typedef struct dm_outlook {
    uint64_t untold; /* neighbours whose sum is not yet known, in a window; none if it is dead */
    float progress;  /* the chance that its number proves a cell safe */
    bool is_remote;  /* no number counts any of its neighbours */
} dm_outlook;

/* Uncertain cells that touch each other. */
typedef struct dm_island {
    uint32_t size;
    uint32_t shore;   /* cells that touch a settled one */
    float least_risk; /* on the shore */
    bool is_active;   /* a safe cell is about to tell of it */
} dm_island;

/* No two can share a square of four spots. */
enum { DM_MOST_ISLANDS = DM_MOST_SPOTS / 4 };

bool dm_sketch_suits(const dm_grid *grid);
void dm_sketch_draw(dm_sketch *sketch, const dm_scene *scene);
dm_outlook dm_sketch_outlook(const dm_sketch *sketch, uint32_t spot);

/* `is_reached` says, for each spot, whether a safe cell will count it. Returns the count. */
uint32_t dm_sketch_islands(const dm_sketch *sketch, const bool *is_reached, dm_island *islands);

/* Sets the hazards and the relief. Without this there are none. */
void dm_sketch_foresee(dm_sketch *sketch);

static inline uint32_t dm_sketch_spot(const dm_sketch *sketch, uint32_t cell)
{
    const uint32_t row = cell / sketch->scene->view.grid->width;
    return cell + DM_MARGIN * (2 * row + (uint32_t)sketch->stride + 1);
}

static inline uint32_t dm_sketch_cell(const dm_sketch *sketch, uint32_t spot)
{
    const uint32_t stride = (uint32_t)sketch->stride;
    return spot - DM_MARGIN * (2 * (spot / stride - DM_MARGIN) + stride + 1);
}

/* A cell's safety, not counting the layouts that a 50/50 would lose anyway. */
static inline float dm_sketch_safety(const dm_sketch *sketch, uint32_t spot)
{
    const float safety = 1 - sketch->mine[spot], spared = 1 - sketch->relief[spot];
    return safety < spared ? safety / spared : 1;
}

#endif
