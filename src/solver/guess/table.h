/* A board on which the solver plays itself, with none of a game's log, clock or marks. It holds
 * the layout, but learns of it only by opening cells, and shows others only the view. */
#ifndef DEMINE_SOLVER_GUESS_TABLE_H
#define DEMINE_SOLVER_GUESS_TABLE_H

#include "game/field.h"
#include "game/view.h"

#include <demine/guess.h>

/* It must stay where it was made. */
typedef struct dm_table {
    dm_grid grid;
    dm_field field;
    demine_view view;
    uint8_t *cells;
    struct dm_table_tally *tallies;
    uint16_t *pending; /* numbers that decide their cells */
    uint32_t pending_count;
    uint32_t safe_left;
    bool is_lost;
} dm_table;

/* Release the table after a failure too. */
demine_status dm_table_init(dm_table *table, const demine_rules *rules);
void dm_table_release(dm_table *table);

/* Closes every cell. Lay the field before one is opened. */
void dm_table_clear(dm_table *table);

/* Both must have the same rules. */
void dm_table_copy(dm_table *to, const dm_table *from);

/* Opens a closed cell, and then every cell that can be proven safe. */
demine_status dm_table_open(dm_table *table, demine_solver *solver, uint32_t cell);

static inline bool dm_table_is_over(const dm_table *table)
{
    return table->is_lost || table->safe_left == 0;
}

#endif
