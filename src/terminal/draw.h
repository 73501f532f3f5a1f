/* Drawing the whole screen. Curses sends only what has changed. */
#ifndef DEMINE_TERMINAL_DRAW_H
#define DEMINE_TERMINAL_DRAW_H

#include "terminal/game.h"

bool term_window_is_too_small(void);

/* It also fits the viewport to the window. */
void term_draw(term_game *game);

/* The board and its frame. */
void term_draw_board(const term_game *game);

#endif
