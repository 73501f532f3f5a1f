/* Single numbers and pairs on the plain square grid, a row of cells at a time. It reaches exactly
 * the cells that deduction.h does, but keeps no history. */
#ifndef DEMINE_GENERATE_BITBOARD_H
#define DEMINE_GENERATE_BITBOARD_H

#include "game/grid.h"

enum { DM_BITBOARD_MAX_SIDE = 64, DM_BITBOARD_MARGIN = 4 };

/* Bit x of word DM_BITBOARD_MARGIN + y is the cell (x, y). The margins stay empty. */
typedef uint64_t dm_plane[DM_BITBOARD_MAX_SIDE + 2 * DM_BITBOARD_MARGIN];

typedef struct dm_bitboard {
    int width;
    int height;
    dm_plane open;
    dm_plane safe; /* these two hold only hidden cells */
    dm_plane mines;
    uint64_t steps; /* a measure of work; the caller may reset it */
} dm_bitboard;

bool dm_bitboard_fits(const dm_grid *grid);

/* Starts a game with only `first` open. `board` must have started all zero, and keeps to one grid.
 */
void dm_bitboard_start(dm_bitboard *board, const dm_grid *grid, const uint8_t *layout,
                       uint32_t first);

/* For a game that has just started: true if it is sure to end in a 50/50. False means nothing. */
bool dm_bitboard_has_coin_flip(const dm_bitboard *board);

/* Uses single numbers, and pairs too if `hardest` allows, for as long as they work. Returns the
 * harder that was needed. */
demine_grade dm_bitboard_run(dm_bitboard *board, demine_grade hardest);

bool dm_bitboard_is_cleared(const dm_bitboard *board);

/* Lists the hidden cells, and returns how many there are. */
uint32_t dm_bitboard_list_hidden(const dm_bitboard *board, uint16_t *cells);

#endif
