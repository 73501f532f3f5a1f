/* Games written as text, a row to a line.
 *
 * In a layout, * is a mine, . is safe, and S, P and F are items. On a board, 0 to 8 are open, . is
 * closed, F a flag, ? a question mark, * a revealed mine, ! an exploded one and x a wrong flag. */
#ifndef TESTS_SUPPORT_PICTURE_H
#define TESTS_SUPPORT_PICTURE_H

#include "support/test.h"

enum { PICTURE_MAX_CELLS = 1024 };

typedef struct picture {
    demine_rules rules;
    uint8_t layout[PICTURE_MAX_CELLS];
} picture;

/* `more_rules` is rules text without a size, or "". */
picture picture_read(const char *more_rules, const char *layout);

/* A game with these mines dealt and nothing opened. */
demine_game *picture_game(const char *more_rules, const char *layout);

/* Each text lasts until the next call. */
const char *picture_of_board(const demine_game *game);
const char *picture_of_cells(const demine_rules *rules, const uint8_t *cells);
const char *picture_of_layout(const demine_rules *rules, const uint8_t *layout);

#define assert_board(game, rows) assert_string_equal(picture_of_board(game), rows)

#endif
