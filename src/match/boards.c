/* The games that a room plays on: one for each seat of a race, or else one for all. */
#include "game/game.h"
#include "match/state.h"

#include <assert.h>

demine_rules dm_board_rules(const dm_settings *settings)
{
    demine_rules rules = settings->rules;
    if (settings->mode != DM_MODE_COOP) rules.lives = rules.mines + 1;
    return rules;
}

demine_event dm_move_as_event(dm_action action, uint32_t cell, uint64_t time_ms)
{
    static const demine_event_kind KINDS[] = {
        [DM_ACTION_OPEN] = DEMINE_EVENT_OPEN,
        [DM_ACTION_FLAG] = DEMINE_EVENT_MARK,
        [DM_ACTION_UNFLAG] = DEMINE_EVENT_MARK,
        [DM_ACTION_CHORD] = DEMINE_EVENT_CHORD,
    };
    return (demine_event){
        .kind = KINDS[action],
        .time_ms = time_ms,
        .cell = cell,
        .mark = action == DM_ACTION_FLAG ? DEMINE_MARK_FLAG : DEMINE_MARK_NONE,
    };
}

void dm_boards_release(dm_match *match)
{
    demine_game_free(match->shared_game);
    match->shared_game = NULL;
    for (dm_place *place = match->places; place < match->places + DM_MAX_SEATS; place++) {
        demine_game_free(place->game);
        place->game = NULL;
    }
}

/* With the memory for its first move, so that the opening needs none. */
static bool make_game(const demine_rules *rules, demine_game **game)
{
    return demine_game_new(rules, game) == DEMINE_OK &&
           dm_board_begin_move(&(*game)->board) == DEMINE_OK;
}

static bool make_games(dm_match *match)
{
    const demine_rules rules = dm_board_rules(&match->settings);
    if (!dm_mode_is_race(match->settings.mode)) return make_game(&rules, &match->shared_game);
    for (dm_place *place = match->places; place < match->places + DM_MAX_SEATS; place++) {
        if (place->is_taken && !make_game(&rules, &place->game)) return false;
    }
    return true;
}

bool dm_boards_reserve(dm_match *match, const dm_room_event *event)
{
    if (event->kind == DM_ROOM_MOVE) {
        demine_game *game = dm_match_game(match, dm_match_mover(match, event));
        return dm_board_begin_move(&game->board) == DEMINE_OK;
    }
    if (event->kind != DM_ROOM_START || make_games(match)) return true;
    dm_boards_release(match);
    return false;
}

static void apply(demine_game *game, demine_event event)
{
    const demine_status status = demine_game_apply(game, event);
    assert(status == DEMINE_OK);
    (void)status;
}

/* A game is given the room's deal when it first has a use for it. */
static void play(const dm_match *match, demine_game *game, demine_event move)
{
    if (match->layout && !game->has_layout) {
        apply(game, (demine_event){.kind = DEMINE_EVENT_DEAL,
                                   .time_ms = move.time_ms,
                                   .layout = match->layout});
    }
    apply(game, move);
}

static void log_changes(dm_log *log, const dm_board *board, size_t journal_start)
{
    for (size_t i = journal_start; i < board->journal_length; i++) {
        const uint16_t cell = board->journal[i].cell;
        dm_log_add_change(log, (dm_cell_change){cell, board->cells[cell]});
    }
}

void dm_boards_open(dm_match *match, uint64_t time_ms)
{
    const demine_event click = dm_move_as_event(DM_ACTION_OPEN, match->first_cell, time_ms);
    if (match->shared_game) play(match, match->shared_game, click);
    for (dm_place *place = match->places; place < match->places + DM_MAX_SEATS; place++) {
        if (place->game) play(match, place->game, click);
    }
    const dm_board *board = &dm_match_game(match, match->scoreboard.host)->board;
    match->opening_size = board->open_count;
    log_changes(&match->log, board, 0);
}

static uint32_t mines_hit(const dm_board *board)
{
    return board->disarmed_count + board->exploded_count;
}

bool dm_boards_play(dm_match *match, uint8_t seat, demine_event move)
{
    demine_game *game = dm_match_game(match, seat);
    const dm_board before = game->board;
    play(match, game, move);

    dm_standing *standing = &match->places[seat].seat.standing;
    standing->opened += game->board.open_count - before.open_count;
    standing->mines += mines_hit(&game->board) - mines_hit(&before);
    log_changes(&match->log, &game->board, before.journal_length);
    return game->board.journal_length > before.journal_length;
}
