#include "solver/position/position.h"

#include "base/error.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Checks the grid with demine_rules_check(), on a playable board of the same kind. */
static demine_status check_grid(const demine_rules *shape, demine_error *error)
{
    demine_rules playable = demine_rules_default();
    playable.height += shape->height % 2;
    playable.grid = shape->grid;
    playable.pattern = shape->pattern;
    playable.wrap = shape->wrap;
    return demine_rules_check(&playable, error);
}

demine_status dm_position_check_shape(const demine_rules *shape, demine_error *error)
{
    if (shape->width < 1 || shape->width > DEMINE_MAX_SIDE) {
        return dm_fail(error, DEMINE_BAD_WIDTH, "the width must be from 1 to %d cells",
                       DEMINE_MAX_SIDE);
    }
    if (shape->height < 1 || shape->height > DEMINE_MAX_SIDE) {
        return dm_fail(error, DEMINE_BAD_HEIGHT, "the height must be from 1 to %d cells",
                       DEMINE_MAX_SIDE);
    }
    if (shape->mines != DEMINE_UNKNOWN_TOTAL && shape->mines > shape->width * shape->height) {
        return dm_fail(error, DEMINE_TOO_MANY_MINES,
                       "too many mines: %" PRIu32 "x%" PRIu32 " cells hold at most %" PRIu32,
                       shape->width, shape->height, shape->width * shape->height);
    }
    return check_grid(shape, error);
}

static demine_status check_cells(const demine_rules *shape, const uint8_t *cells,
                                 demine_error *error)
{
    for (uint32_t cell = 0; cells && cell < shape->width * shape->height; cell++) {
        if (cells[cell] <= DEMINE_CELL_WRONG_FLAG) continue;
        return dm_fail(error, DEMINE_BAD_POSITION, "cell %" PRIu32 ",%" PRIu32 " cannot show %d",
                       cell % shape->width, cell / shape->width, cells[cell]);
    }
    return DEMINE_OK;
}

demine_status demine_position_new(const demine_rules *shape, const uint8_t *cells,
                                  demine_position **position, demine_error *error)
{
    *position = NULL;
    demine_status status = dm_position_check_shape(shape, error);
    if (status == DEMINE_OK) status = check_cells(shape, cells, error);
    if (status != DEMINE_OK) return status;

    const size_t count = (size_t)shape->width * shape->height;
    demine_position *made = malloc(sizeof *made + count);
    if (!made || dm_grid_init(&made->grid, shape) != DEMINE_OK) {
        free(made);
        return dm_fail_plainly(error, DEMINE_NO_MEMORY);
    }
    made->view = dm_view_make(&made->grid, made->cells, shape);
    memset(made->cells, DEMINE_CELL_CLOSED, count);
    if (cells) memcpy(made->cells, cells, count);
    *position = made;
    return DEMINE_OK;
}

demine_status dm_position_renew(const demine_rules *shape, demine_position **position,
                                demine_error *error)
{
    demine_position *old = *position;
    const dm_grid *grid = old ? &old->grid : NULL;
    if (grid && grid->width == shape->width && grid->height == shape->height &&
        grid->kind == shape->grid && grid->pattern == shape->pattern && grid->wrap == shape->wrap) {
        old->view = dm_view_make(grid, old->cells, shape);
        return dm_position_check_shape(shape, error);
    }
    demine_position_free(old);
    return demine_position_new(shape, NULL, position, error);
}

void demine_position_free(demine_position *position)
{
    if (position) dm_grid_release(&position->grid);
    free(position);
}

const demine_view *demine_position_view(const demine_position *position)
{
    return &position->view;
}

bool dm_could_be_zeros(const dm_grid *grid, const uint8_t *cells, uint8_t value)
{
    for (uint32_t cell = 0; cell < grid->cell_count; cell++) {
        if (cells[cell] != value) continue;
        const dm_neighbours *around = &grid->around[cell];
        for (uint32_t i = 0; i < around->count; i++) {
            const uint8_t other = cells[around->cells[i]];
            if (other != value && !dm_cell_is_number(other)) return false;
        }
    }
    return true;
}

/* Where a reader could take the dots for zeros and the question marks for the only closed cells,
 * the marks are left out. */
const char *dm_view_symbols(const demine_view *view)
{
    const size_t count = view->grid->cell_count;
    const bool keeps_marks = memchr(view->cells, 0, count)
                                 ? memchr(view->cells, DEMINE_CELL_CLOSED, count) != NULL
                                 : !dm_could_be_zeros(view->grid, view->cells, DEMINE_CELL_CLOSED);
    return keeps_marks ? DM_CELL_SYMBOLS : DM_UNMARKED_CELL_SYMBOLS;
}

size_t demine_view_format(const demine_view *view, char *text, size_t capacity)
{
    const dm_grid *grid = view->grid;
    char header[40];
    size_t length =
        (size_t)snprintf(header, sizeof header, "%" PRIu32 "x%" PRIu32, grid->width, grid->height);
    if (dm_view_has_total(view))
        length +=
            (size_t)snprintf(header + length, sizeof header - length, "x%" PRIu32, view->mines);
    header[length++] = '\n';
    const size_t needed = length + grid->cell_count + grid->height + 1;
    if (needed > capacity) return needed;

    const char *symbols = dm_view_symbols(view);
    memcpy(text, header, length);
    text += length;
    for (uint32_t y = 0, cell = 0; y < grid->height; y++) {
        for (uint32_t x = 0; x < grid->width; x++) *text++ = symbols[view->cells[cell++]];
        *text++ = '\n';
    }
    *text = '\0';
    return needed;
}
