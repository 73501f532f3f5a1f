#include "game/grid.h"

#include "game/pattern.h"

#include <stdlib.h>

static const dm_steps SQUARE = {
    8, {{-1, -1}, {0, -1}, {1, -1}, {-1, 0}, {1, 0}, {-1, 1}, {0, 1}, {1, 1}}};
static const dm_steps KNIGHT = {
    8, {{-1, -2}, {1, -2}, {-2, -1}, {2, -1}, {-2, 1}, {2, 1}, {-1, 2}, {1, 2}}};
static const dm_steps CROSS = {4, {{0, -1}, {-1, 0}, {1, 0}, {0, 1}}};
static const dm_steps HEX_EVEN_ROW = {6, {{-1, -1}, {0, -1}, {-1, 0}, {1, 0}, {-1, 1}, {0, 1}}};
static const dm_steps HEX_ODD_ROW = {6, {{0, -1}, {1, -1}, {-1, 0}, {1, 0}, {0, 1}, {1, 1}}};

static const dm_steps *steps_of_row(demine_grid_kind kind, const dm_steps *drawn, int y)
{
    switch (kind) {
    case DEMINE_GRID_HEX: return y % 2 ? &HEX_ODD_ROW : &HEX_EVEN_ROW;
    case DEMINE_GRID_KNIGHT: return &KNIGHT;
    case DEMINE_GRID_CROSS: return &CROSS;
    case DEMINE_GRID_PATTERN: return drawn;
    default: return &SQUARE;
    }
}

static bool is_listed(const dm_neighbours *list, int cell)
{
    for (int i = 0; i < list->count; i++) {
        if (list->cells[i] == cell) return true;
    }
    return false;
}

static void list_neighbours(const dm_grid *grid, const dm_steps *shape, int x, int y,
                            dm_neighbours *list)
{
    const int width = (int)grid->width;
    const int height = (int)grid->height;

    for (int i = 0; i < shape->count; i++) {
        int to_x = x + shape->steps[i].dx;
        int to_y = y + shape->steps[i].dy;
        if (grid->wrap) {
            to_x = (to_x + 2 * width) % width;
            to_y = (to_y + 2 * height) % height;
            /* On a narrow board, two steps can land on one cell, or back at the start. */
            if ((to_x == x && to_y == y) || is_listed(list, to_y * width + to_x)) continue;
        } else if (to_x < 0 || to_y < 0 || to_x >= width || to_y >= height) {
            continue;
        }
        list->cells[list->count++] = (uint16_t)(to_y * width + to_x);
    }
}

demine_status dm_grid_init(dm_grid *grid, const demine_rules *rules)
{
    *grid = (dm_grid){
        .width = rules->width,
        .height = rules->height,
        .cell_count = rules->width * rules->height,
        .kind = rules->grid,
        .pattern = rules->pattern,
        .wrap = rules->wrap,
    };
    grid->around = calloc(grid->cell_count, sizeof *grid->around);
    if (!grid->around) return DEMINE_NO_MEMORY;

    const dm_steps drawn = dm_pattern_steps(rules->pattern);
    dm_neighbours *list = grid->around;
    for (int y = 0; y < (int)grid->height; y++) {
        const dm_steps *shape = steps_of_row(grid->kind, &drawn, y);
        for (int x = 0; x < (int)grid->width; x++) list_neighbours(grid, shape, x, y, list++);
    }
    return DEMINE_OK;
}

void dm_grid_release(dm_grid *grid)
{
    free(grid->around);
    grid->around = NULL;
}
