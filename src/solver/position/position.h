#ifndef DEMINE_SOLVER_POSITION_POSITION_H
#define DEMINE_SOLVER_POSITION_POSITION_H

#include "game/view.h"

#include <demine/position.h>

struct demine_position {
    demine_view view;
    dm_grid grid;
    uint8_t cells[];
};

/* Checks the parts of `shape` that a position uses. */
demine_status dm_position_check_shape(const demine_rules *shape, demine_error *error);

/* Gives `*position`, which may be NULL, a new shape and cells of any value. It keeps its grid where
 * that is the same. */
demine_status dm_position_renew(const demine_rules *shape, demine_position **position,
                                demine_error *error);

/* True if the cells that hold `value` touch only numbers and each other, as zeros do in play. */
bool dm_could_be_zeros(const dm_grid *grid, const uint8_t *cells, uint8_t value);

/* The character for each demine_cell value. */
#define DM_CELL_SYMBOLS "012345678.F?**F"
/* The same, with a question mark written as a closed cell. */
#define DM_UNMARKED_CELL_SYMBOLS "012345678.F.**F"

/* The character that Demine writes for each demine_cell value of this view. */
const char *dm_view_symbols(const demine_view *view);

/* As demine_position_parse(), on the square grid, but DEMINE_BAD_SIZE unless the text starts with
 * WIDTHxHEIGHTxMINES. That is what tells a .mine file from other formats. */
demine_status dm_position_parse_mine_file(const char *text, size_t size, demine_position **position,
                                          demine_error *error);

#endif
