#include "team.h"

#include "base/text.h"

#include <string.h>

static const char CLOSED = '.', AWAITED = '?';

void team_start(team_board *board)
{
    memset(board->cells, CLOSED, sizeof board->cells);
}

static bool deduce(const team_board *board, int clue, team_move *move)
{
    int missing = board->cells[clue] - '0', closed = 0;
    if (missing < 1 || missing > 8) return false;
    for (int i = 0; i < 9; i++) {
        const int x = clue % TEAM_WIDTH + i % 3 - 1, y = clue / TEAM_WIDTH + i / 3 - 1;
        if (x < 0 || x >= TEAM_WIDTH || y < 0 || y >= TEAM_HEIGHT) continue;
        const char shown = board->cells[y * TEAM_WIDTH + x];
        if (shown == AWAITED) return false;
        missing -= shown == 'F' || shown == '*';
        closed += shown == CLOSED;
        if (shown == CLOSED) move->cell = (uint16_t)(y * TEAM_WIDTH + x);
    }
    move->is_flag = missing > 0;
    return closed > 0 && (missing == 0 || missing == closed);
}

/* On a board with nothing closed this is a move that will be refused. */
static team_move guess(const team_board *board, dm_random *random)
{
    uint32_t cell = dm_random_below(random, TEAM_CELLS);
    for (int tries = 0; tries < TEAM_CELLS && board->cells[cell] != CLOSED; tries++) {
        cell = dm_random_below(random, TEAM_CELLS);
    }
    return (team_move){.cell = (uint16_t)cell};
}

team_move team_choose(team_board *board, dm_random *random)
{
    const int first = (int)dm_random_below(random, TEAM_CELLS);
    team_move move;
    int tried = 0;
    while (tried < TEAM_CELLS && !deduce(board, (first + tried) % TEAM_CELLS, &move)) tried++;
    if (tried == TEAM_CELLS) move = guess(board, random);
    board->cells[move.cell] = AWAITED;
    return move;
}

/* The list is like [[1,2,"3"],[4,5,"F"]]. */
void team_learn(team_board *board, const char *event)
{
    static const char key[] = "\"cells\":";
    const char *at = strstr(event, key);
    if (!at) return;
    at += strlen(key);
    for (uint64_t x, y; at[0] && at[1] == '['; at += strlen(",\"3\"]")) {
        at += 2;
        if (!dm_scan_number(&at, &x) || *at++ != ',' || !dm_scan_number(&at, &y)) return;
        if (x >= TEAM_WIDTH || y >= TEAM_HEIGHT || strnlen(at, 5) < 5) return;
        board->cells[y * TEAM_WIDTH + x] = at[2];
    }
}
