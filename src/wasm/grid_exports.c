#include "wasm/play.h"

#include "game/view.h"

#include <string.h>

/* Pointing at one number after another asks about the same grid. */
static struct {
    dm_grid grid;
    char shape[DEMINE_RULES_TEXT_SIZE];
} last;

static demine_status load_grid(const char *shape, uint32_t width, uint32_t height)
{
    if (last.grid.around && last.grid.width == width && last.grid.height == height &&
        strcmp(shape, last.shape) == 0) {
        return DEMINE_OK;
    }
    if (width == 0 || width > DEMINE_MAX_SIDE) return DEMINE_BAD_WIDTH;
    if (height == 0 || height > DEMINE_MAX_SIDE) return DEMINE_BAD_HEIGHT;
    demine_rules rules;
    const demine_status status = demine_rules_parse(shape, &rules, NULL);
    if (status != DEMINE_OK) return status;

    rules.width = width;
    rules.height = height;
    memcpy(last.shape, shape, strlen(shape) + 1);
    dm_grid_release(&last.grid);
    return dm_grid_init(&last.grid, &rules);
}

const char *grid_neighbours(uint32_t width, uint32_t height, uint32_t cell)
{
    const demine_status status = load_grid((const char *)dm_bridge_input(NULL), width, height);
    if (status != DEMINE_OK) return dm_reply_status(status);

    uint32_t cells[DEMINE_MAX_NEIGHBOURS];
    const uint32_t count = demine_view_neighbours(&(demine_view){.grid = &last.grid}, cell, cells);
    dm_reply_begin();
    dm_reply_add_cells(cells, count);
    return dm_reply_end();
}
