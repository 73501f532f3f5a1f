#include "wasm/replay.h"

#include "wasm/replies.h"

#include <demine/playback.h>

#include <inttypes.h>

static demine_playback *playback;

const char *playback_open(void)
{
    demine_playback_free(playback);
    playback = NULL;
    const demine_status status = demine_playback_new(dm_module_record(), &playback);
    return status == DEMINE_OK ? "{}" : dm_reply_status(status);
}

static bool is_step(demine_entry entry)
{
    if (entry.is_pointer) return false;
    const demine_event_kind kind = entry.event.kind;
    return kind != DEMINE_EVENT_DEAL && kind != DEMINE_EVENT_ASSIST && kind != DEMINE_EVENT_PAUSE &&
           kind != DEMINE_EVENT_RESUME;
}

/* What the player did to the board: [position, time, cell], with -1 for no cell. */
static void add_steps(void)
{
    const char *comma = "";
    for (size_t index = 0; index < demine_playback_count(playback); index++) {
        const demine_entry entry = demine_playback_entry(playback, index);
        if (!is_step(entry)) continue;
        const demine_event_kind kind = entry.event.kind;
        const bool has_cell = kind != DEMINE_EVENT_UNDO && kind != DEMINE_EVENT_TIMEOUT;
        dm_reply_add("%s[%zu,%" PRIu64 ",%" PRId32 "]", comma, index, entry.game_ms,
                     has_cell ? (int32_t)entry.event.cell : -1);
        comma = ",";
    }
}

/* Where the mouse was: [position, time, x, y]. */
static void add_path(void)
{
    const char *comma = "";
    for (size_t index = 0; index < demine_playback_count(playback); index++) {
        const demine_entry entry = demine_playback_entry(playback, index);
        if (!entry.is_pointer) continue;
        dm_reply_add("%s[%zu,%" PRIu64 ",%d,%d]", comma, index, entry.game_ms, entry.pointer.x,
                     entry.pointer.y);
        comma = ",";
    }
}

const char *playback_timeline(void)
{
    const size_t count = demine_playback_count(playback);
    const uint64_t end_ms = count ? demine_playback_entry(playback, count - 1).game_ms : 0;
    dm_reply_begin();
    dm_reply_add("{\"steps\":[");
    add_steps();
    dm_reply_add("],\"path\":[");
    add_path();
    dm_reply_add("]");
    dm_reply_add_field("cellSize", demine_record_origin(dm_module_record()).cell_size);
    dm_reply_add_field("length", (double)count);
    dm_reply_add_field("endMs", (double)end_ms);
    dm_reply_add("}");
    return dm_reply_end();
}

uint32_t playback_find(double game_ms)
{
    return (uint32_t)demine_playback_find(playback, game_ms > 0 ? (uint64_t)game_ms : 0);
}

const char *playback_seek(uint32_t position)
{
    demine_playback_seek(playback, position);
    const demine_game *game = demine_playback_game(playback);
    const demine_phase phase = demine_game_phase(game);
    dm_reply_begin();
    /* A replay leaves the pauses out. */
    dm_reply_add("{\"phase\":\"%s\"",
                 dm_phase_name(phase == DEMINE_PHASE_PAUSED ? DEMINE_PHASE_PLAYING : phase));
    dm_reply_add_field("minesLeft", demine_game_mines_left(game));
    dm_reply_add_items(game);
    dm_reply_add("}");
    return dm_reply_end();
}

const uint8_t *playback_cells(void)
{
    return demine_view_cells(demine_playback_view(playback));
}

const char *playback_found_items(void)
{
    return dm_reply_found_items(demine_playback_game(playback), demine_playback_view(playback));
}
