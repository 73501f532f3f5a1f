/* Moves that a game must accept, made at the time of its last event. */
#ifndef TESTS_SUPPORT_MOVES_H
#define TESTS_SUPPORT_MOVES_H

#include "game/game.h"
#include "support/picture.h"

static inline void move_click(demine_game *game, demine_event event, uint32_t x, uint32_t y)
{
    event.cell = y * game->rules.width + x;
    event.time_ms = game->last_time_ms;
    assert_ok(demine_game_apply(game, event));
}

static inline void open_at(demine_game *game, uint32_t x, uint32_t y)
{
    move_click(game, (demine_event){.kind = DEMINE_EVENT_OPEN}, x, y);
}

static inline void chord_at(demine_game *game, uint32_t x, uint32_t y)
{
    move_click(game, (demine_event){.kind = DEMINE_EVENT_CHORD}, x, y);
}

static inline void mark_at(demine_game *game, uint32_t x, uint32_t y, demine_mark mark)
{
    move_click(game, (demine_event){.kind = DEMINE_EVENT_MARK, .mark = mark}, x, y);
}

static inline void flag_at(demine_game *game, uint32_t x, uint32_t y)
{
    mark_at(game, x, y, DEMINE_MARK_FLAG);
}

static inline void undo_move(demine_game *game)
{
    move_click(game, (demine_event){.kind = DEMINE_EVENT_UNDO}, 0, 0);
}

/* Any event, at any time, with the game's answer. A click is on the top left cell. */
static inline demine_status try_event(demine_game *game, demine_event_kind kind, uint64_t time_ms)
{
    return demine_game_apply(game, (demine_event){.kind = kind, .time_ms = time_ms});
}

/* Three mines, with an opening at the top left. */
#define THREE_MINES                                                                                \
    ".....\n"                                                                                      \
    "...*.\n"                                                                                      \
    ".....\n"                                                                                      \
    "*..*.\n"

/* The board after a click on that opening. */
#define THREE_MINES_OPENED                                                                         \
    "001..\n"                                                                                      \
    "001..\n"                                                                                      \
    "112..\n"                                                                                      \
    ".....\n"

#endif
