#include "review/action.h"

#include "game/game.h"

#include <math.h>

static void add_cell(dm_review_action *action, const demine_game *game, demine_move move,
                     uint32_t cell)
{
    if (!dm_cell_can_open(game->board.cells[cell])) return;
    move.cell = cell;
    move.survived = game->board.field.under[cell] != DEMINE_CELL_MINE;
    action->moves[action->count++] = move;
}

void dm_review_action_read(dm_review_action *action, const demine_playback *playback)
{
    const demine_game *game = demine_playback_game(playback);
    const size_t position = demine_playback_position(playback);
    const demine_entry entry = demine_playback_entry(playback, position);
    const uint32_t cell = entry.event.cell;
    action->count = 0;
    action->is_first = game->phase == DEMINE_PHASE_IDLE;
    action->is_fatal = false;
    if (entry.is_pointer || cell == DEMINE_NO_CELL) return;

    const demine_move move = {
        .position = position,
        .time_ms = entry.game_ms,
        .verdict = DEMINE_VERDICT_UNKNOWN,
        .risk = NAN,
        .best_risk = NAN,
        .luck_bits = NAN,
        .after_ending = demine_game_first_ending(game) != NULL,
    };
    if (entry.event.kind == DEMINE_EVENT_OPEN) add_cell(action, game, move, cell);
    if (entry.event.kind == DEMINE_EVENT_CHORD &&
        dm_chord_is_satisfied(&game->grid, game->board.cells, cell)) {
        const dm_neighbours *around = &game->grid.around[cell];
        for (uint32_t i = 0; i < around->count; i++) add_cell(action, game, move, around->cells[i]);
    }
    uint32_t mines = 0;
    for (uint32_t i = 0; i < action->count; i++) mines += !action->moves[i].survived;
    action->is_fatal = !dm_board_can_shield(&game->board, mines);
    for (uint32_t i = 0; i < action->count; i++) {
        action->moves[i].shielded = !action->moves[i].survived && !action->is_fatal;
    }
}

/* An unknown move may have been a mistake, so it keeps a loss from being called bad luck. */
static int blame_for(const demine_move *move)
{
    static const int BLAME[] = {
        [DEMINE_VERDICT_FORCED_GUESS] = 1,  [DEMINE_VERDICT_UNKNOWN] = 2,
        [DEMINE_VERDICT_POOR_GUESS] = 3,    [DEMINE_VERDICT_NEEDLESS_GUESS] = 4,
        [DEMINE_VERDICT_PROVABLE_MINE] = 5,
    };
    return move->survived ? 0 : BLAME[move->verdict];
}

static bool is_worse(const demine_move *a, const demine_move *b)
{
    if (blame_for(a) != blame_for(b)) return blame_for(a) > blame_for(b);
    return !a->survived && a->risk > b->risk;
}

void dm_review_action_sort(dm_review_action *action)
{
    demine_move *moves = action->moves;
    for (uint32_t i = 1; i < action->count; i++) {
        const demine_move move = moves[i];
        uint32_t place = i;
        for (; place > 0 && is_worse(&moves[place - 1], &move); place--) {
            moves[place] = moves[place - 1];
        }
        moves[place] = move;
    }
}
