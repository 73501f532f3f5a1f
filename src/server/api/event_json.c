#include "server/api/event_json.h"

#include "match/settings.h"
#include "server/api/room_json.h"

static const char *const TYPES[] = {
    [DM_ROOM_CREATE] = "create",      [DM_ROOM_JOIN] = "join",   [DM_ROOM_ADD_BOT] = "bot",
    [DM_ROOM_LEAVE] = "leave",        [DM_ROOM_AWAY] = "away",   [DM_ROOM_BACK] = "back",
    [DM_ROOM_OPEN_BOARDS] = "boards", [DM_ROOM_START] = "start", [DM_ROOM_MOVE] = "move",
    [DM_ROOM_REMATCH] = "rematch",    [DM_ROOM_GO] = "go",       [DM_ROOM_SKIP] = "skip",
    [DM_ROOM_HOST] = "host",          [DM_ROOM_END] = "end",
};

event_detail event_detail_for(const dm_match *match, const dm_happening *happening,
                              const char *player, uint64_t now_ms)
{
    const bool is_move = happening->kind == DM_ROOM_MOVE;
    if (!is_move && happening->change_count == 0) return DETAIL_PUBLIC;
    const uint8_t reader = reader_seat(match, player);
    const uint8_t owner = is_move ? happening->seat : DM_NO_SEAT;
    if (is_move && reader == owner) return DETAIL_OWN;
    return dm_match_may_see(match, reader, owner, now_ms) ? DETAIL_BOARD : DETAIL_PUBLIC;
}

/* Each of these returns true if memory ran out, as Jansson does. */

static bool add_scoreboard(json_t *event, const dm_match *match, uint32_t seq, dm_scoreboard after)
{
    const dm_scoreboard before = seq > 1 ? dm_match_happening(match, seq - 1).scoreboard : after;
    json_t *changed = scoreboard_json(seq > 1 ? &before : NULL, after);
    if (changed && json_object_size(changed) == 0) {
        json_decref(changed);
        return false;
    }
    if (json_object_set_new(event, "room", changed)) return true;
    const bool finishes = before.stage != DM_FINISHED && after.stage == DM_FINISHED;
    return finishes && json_object_set_new(event, "players", players_json(match));
}

static bool add_player(json_t *event, const dm_happening *what)
{
    if (what->seat == DM_NO_SEAT) return false;
    json_t *player = what->kind == DM_ROOM_MOVE ? standing_json(what->standing)
                                                : player_json(what->seat, what->player, what->name,
                                                              what->strength, what->standing);
    return json_object_set_new(event, "player", player) ||
           json_object_set_new(event, "seat", json_integer(what->seat));
}

static bool add_move(json_t *event, const dm_happening *what, uint32_t width)
{
    if (what->kind != DM_ROOM_MOVE) return false;
    return json_object_set_new(event, "action", json_string(dm_action_name(what->action))) ||
           json_object_set_new(event, "x", json_integer(what->cell % width)) ||
           json_object_set_new(event, "y", json_integer(what->cell / width));
}

static bool add_cells(json_t *event, const dm_happening *what, uint32_t width)
{
    json_t *cells = json_array();
    bool failed = json_object_set_new(event, "cells", cells);
    for (uint32_t i = 0; i < what->change_count && !failed; i++) {
        const dm_cell_change change = what->changes[i];
        const char symbol = cell_symbol(change.shows);
        failed = json_array_append_new(
            cells, json_pack("[iis#]", change.cell % width, change.cell / width, &symbol, 1));
    }
    return failed;
}

json_t *event_json(const dm_match *match, uint32_t seq, event_detail detail)
{
    const dm_happening what = dm_match_happening(match, seq);
    const uint32_t width = dm_match_settings(match)->rules.width;
    json_t *event =
        json_pack("{si ss sI ss* ss*}", "seq", seq, "type", TYPES[what.kind], "time",
                  (json_int_t)what.time_ms, "id", detail == DETAIL_OWN ? what.move_id : NULL,
                  "next_room", what.kind == DM_ROOM_REMATCH ? dm_match_next_room(match) : NULL);
    const bool failed = !event || add_player(event, &what) ||
                        add_scoreboard(event, match, seq, what.scoreboard) ||
                        (detail != DETAIL_PUBLIC &&
                         (add_move(event, &what, width) || add_cells(event, &what, width)));
    if (!failed) return event;
    json_decref(event);
    return NULL;
}
