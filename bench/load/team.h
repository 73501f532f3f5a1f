/* How the load's players choose their moves on an Expert board. */
#ifndef DEMINE_BENCH_LOAD_TEAM_H
#define DEMINE_BENCH_LOAD_TEAM_H

#include "base/random.h"

#include <stdbool.h>

enum { TEAM_WIDTH = 30, TEAM_HEIGHT = 16, TEAM_CELLS = TEAM_WIDTH * TEAM_HEIGHT };

/* The protocol's symbols, or another one while a move on that cell is unanswered. */
typedef struct team_board {
    char cells[TEAM_CELLS];
} team_board;

typedef struct team_move {
    uint16_t cell;
    bool is_flag;
} team_move;

void team_start(team_board *board);

/* A cell that a single number proves safe or a mine, or else a guess. */
team_move team_choose(team_board *board, dm_random *random);

/* Takes in the "cells" of the event that answers a move, if the text has any. */
void team_learn(team_board *board, const char *event);

#endif
