/* Writing RAWVF, always with 16-pixel cells because common readers ignore any other size. */
#include <demine/version.h>

#include "game/game.h"
#include "record/formats/export.h"
#include "record/formats/rawvf.h"
#include "record/level.h"
#include "record/record.h"

#include <inttypes.h>

enum { CELL_SIZE = 16 };

static const char *const MODE_NAMES[] = {[DM_RAW_MODE_CLASSIC] = "Classic",
                                         [DM_RAW_MODE_KNOWN_BOARD] = "UPK",
                                         [DM_RAW_MODE_CHEAT] = "Cheat"};

/* A line break in a name would start a header line of its own. */
static void write_name(const char *key, const char *name, dm_sink *out)
{
    dm_sink_print(out, "%s: ", key);
    for (; *name; name++) dm_sink_number(out, (uint8_t)*name < ' ' ? ' ' : (uint8_t)*name, 1);
    dm_sink_print(out, "\n");
}

static void write_time(int64_t time_ms, dm_sink *out)
{
    const int64_t size = time_ms < 0 ? -time_ms : time_ms;
    dm_sink_print(out, "%s%" PRId64 ".%03d", time_ms < 0 ? "-" : "", size / 1000,
                  (int)(size % 1000));
}

static void write_header(const dm_replay *replay, uint64_t time_ms, dm_sink *out)
{
    dm_sink_print(out, "RawVF_Version: Rev6\n");
    write_name("Program", *replay->program ? replay->program : "Demine " DEMINE_VERSION, out);
    write_name("Player", replay->player, out);
    if (replay->unix_ms) dm_sink_print(out, "Timestamp: %" PRIu64 "\n", replay->unix_ms / 1000);
    dm_sink_print(out, "Level: %s\nWidth: %" PRIu32 "\nHeight: %" PRIu32 "\nMines: %" PRIu32 "\n",
                  DM_LEVELS[dm_level_of(replay->width, replay->height, replay->mines)].name,
                  replay->width, replay->height, replay->mines);
    dm_sink_print(out, "Marks: %s\nTime: ", replay->question_marks ? "On" : "Off");
    write_time((int64_t)time_ms, out);
    dm_sink_print(out, "\nMode: %s\n", MODE_NAMES[dm_raw_mode_of(replay->assists)]);
}

static void write_board(const dm_replay *replay, dm_sink *out)
{
    dm_sink_print(out, "Board:\n");
    for (uint32_t cell = 0; cell < replay->width * replay->height; cell++) {
        dm_sink_number(out, replay->layout[cell] ? '*' : '0', 1);
        if ((cell + 1) % replay->width == 0) dm_sink_number(out, '\n', 1);
    }
}

static void write_events(const dm_replay *replay, dm_sink *out)
{
    dm_sink_print(out, "Events:\n");
    for (size_t i = 0; i < replay->count; i++) {
        const dm_raw_event *event = &replay->events[i];
        write_time(event->time_ms, out);
        dm_sink_print(out, " %s %d %d (%d %d)\n", DM_RAWVF_NAMES[event->kind],
                      dm_scale_position(event->x, CELL_SIZE, 1) + 1,
                      dm_scale_position(event->y, CELL_SIZE, 1) + 1, event->x, event->y);
    }
}

demine_status dm_write_rawvf(const demine_record *record, dm_sink *out)
{
    const dm_dialect dialect = {CELL_SIZE, .has_question_marks = true, .has_shift = true};
    dm_replay replay;
    const demine_status status = dm_replay_export(record, dialect, &replay);
    if (status == DEMINE_OK) {
        write_header(&replay, demine_game_elapsed_ms(record->game, record->codec.time_ms), out);
        write_board(&replay, out);
        write_events(&replay, out);
    }
    dm_replay_release(&replay);
    return status;
}
