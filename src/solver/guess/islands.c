/* Floods a sketch's uncertain cells a row at a time, and measures each island along its shore. */
#include "solver/guess/sketch.h"

/* Rows of cells, with an empty one above and below. */
typedef struct shape {
    uint64_t rows[DM_MOST_SIDE + 2];
} shape;

static bool grow_row(shape *island, const shape *land, uint32_t y)
{
    const uint64_t old = island->rows[y];
    uint64_t row = old | island->rows[y - 1] | island->rows[y + 1], before = 0;
    for (; row != before; row = (row | row << 1 | row >> 1) & land->rows[y]) before = row;
    island->rows[y] = row;
    return row != old;
}

/* Takes the island of the first cell in row `top` out of the land. */
static void take_island(shape *island, shape *land, uint32_t top, uint32_t height)
{
    *island = (shape){0};
    island->rows[top] = land->rows[top] & (0 - land->rows[top]);
    for (bool grew = true; grew;) {
        uint32_t y = top;
        for (; y <= height && (y == top || island->rows[y - 1]); y++) grow_row(island, land, y);
        for (grew = false; y-- > top;) grew |= grow_row(island, land, y);
    }
    for (uint32_t y = top; y <= height; y++) land->rows[y] ^= island->rows[y];
}

static dm_island measure(const shape *island, uint32_t top, const dm_sketch *sketch,
                         const bool *is_reached)
{
    const dm_grid *grid = sketch->scene->view.grid;
    const uint64_t last = UINT64_C(1) << (grid->width - 1);
    dm_island found = {.least_risk = 1};
    for (uint32_t y = top; island->rows[y]; y++) {
        const uint64_t row = island->rows[y];
        const uint64_t thick = row & (y == 1 ? row : island->rows[y - 1]) &
                               (y == grid->height ? row : island->rows[y + 1]);
        const uint32_t first = dm_sketch_spot(sketch, (y - 1) * grid->width);
        found.size += dm_count_bits(row);
        uint64_t shore = row & ~(thick & (thick << 1 | 1) & (thick >> 1 | last));
        for (; shore; shore &= shore - 1) {
            const uint32_t spot = first + dm_lowest_bit(shore);
            found.shore++;
            if (sketch->mine[spot] < found.least_risk) found.least_risk = sketch->mine[spot];
            found.is_active |= is_reached[spot];
        }
    }
    return found;
}

uint32_t dm_sketch_islands(const dm_sketch *sketch, const bool *is_reached, dm_island *islands)
{
    const uint32_t height = sketch->scene->view.grid->height;
    shape land = {0}, island;
    memcpy(land.rows + 1, sketch->uncertain_rows, height * sizeof *land.rows);
    uint32_t count = 0;
    for (uint32_t top = 1; top <= height; top++) {
        while (land.rows[top]) {
            take_island(&island, &land, top, height);
            islands[count++] = measure(&island, top, sketch, is_reached);
        }
    }
    return count;
}
