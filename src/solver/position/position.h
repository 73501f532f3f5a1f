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

#endif
