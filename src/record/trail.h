/* The length of the pointer's track over the board. A trip outside is left out, and its two ends
 * are joined. */
#ifndef DEMINE_RECORD_TRAIL_H
#define DEMINE_RECORD_TRAIL_H

#include <demine/pointer.h>
#include <demine/rules.h>

#include <math.h>

typedef struct dm_trail {
    uint32_t cell_size;
    uint32_t width; /* in the pointer's units, like the rest */
    uint32_t height;
    bool has_started;
    int x;
    int y;
    double length;
} dm_trail;

static inline dm_trail dm_trail_start(const demine_rules *rules, uint32_t cell_size)
{
    return (dm_trail){.cell_size = cell_size,
                      .width = rules->width * cell_size,
                      .height = rules->height * cell_size};
}

/* Before the clock starts, a step only sets where the track begins. */
static inline void dm_trail_step(dm_trail *trail, int x, int y, bool is_timed)
{
    if ((uint32_t)x >= trail->width || (uint32_t)y >= trail->height) return;
    const int dx = x - trail->x, dy = y - trail->y;
    if (is_timed && trail->has_started) trail->length += sqrt((unsigned)(dx * dx + dy * dy));
    trail->has_started = true;
    trail->x = x;
    trail->y = y;
}

/* In sixteenths of a cell, or NAN if the pointer was never on the board. */
static inline double dm_trail_length(const dm_trail *trail)
{
    return trail->has_started ? trail->length * DEMINE_POINTER_UNITS / trail->cell_size : NAN;
}

#endif
