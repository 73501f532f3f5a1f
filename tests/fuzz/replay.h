/* What the readers' targets share. Any bytes are refused with a reason, or give a record that can
 * be measured, played back and written out again as the same game. */
#ifndef TESTS_FUZZ_REPLAY_H
#define TESTS_FUZZ_REPLAY_H

#include <demine/demine.h>

#include "record/formats/replay.h"
#include "require.h"

static inline void require_same_result(const demine_record *copy, const demine_metrics *expected)
{
    demine_metrics metrics;
    REQUIRE(demine_record_metrics(copy, &metrics, NULL) == DEMINE_OK);
    const demine_result *a = &metrics.result, *b = &expected->result;
    REQUIRE(a->outcome == b->outcome && a->time_ms == b->time_ms);
    REQUIRE(a->solved_bbbv == b->solved_bbbv && metrics.zini == expected->zini);
    REQUIRE(a->left_clicks == b->left_clicks && a->chords == b->chords);
}

/* Only right clicks can differ, and only for marks that no mouse could have made. */
static inline void require_round_trip(const demine_record *record, demine_format format,
                                      const demine_metrics *expected, bool is_imported)
{
    demine_buffer bytes;
    demine_error error;
    const demine_status status = demine_file_write(record, format, NULL, &bytes, &error);
    if (status != DEMINE_OK) {
        require_explained(status, &error);
        REQUIRE(!is_imported || status == DEMINE_CANNOT_HOLD_LENGTH);
        return;
    }
    demine_file copy;
    REQUIRE(demine_file_read(bytes.bytes, bytes.size, NULL, &copy, NULL) == DEMINE_OK);
    REQUIRE(copy.format == format && !copy.is_cut_short);
    require_same_result(copy.record, expected);
    REQUIRE(!is_imported ||
            demine_record_result(copy.record).right_clicks == expected->result.right_clicks);
    demine_file_release(&copy);
    demine_buffer_release(&bytes);
}

static inline void require_sound(const demine_record *record, bool is_imported)
{
    demine_metrics metrics;
    REQUIRE(demine_record_metrics(record, &metrics, NULL) == DEMINE_OK);
    REQUIRE(metrics.result.solved_bbbv <= metrics.result.bbbv);
    require_round_trip(record, DEMINE_FORMAT_DEMINE, &metrics, is_imported);
    require_round_trip(record, DEMINE_FORMAT_EVF, &metrics, is_imported);
    require_round_trip(record, DEMINE_FORMAT_RAWVF, &metrics, is_imported);

    demine_playback *playback;
    REQUIRE(demine_playback_new(record, &playback) == DEMINE_OK);
    demine_playback_seek(playback, SIZE_MAX);
    REQUIRE(demine_game_phase(demine_playback_game(playback)) ==
            demine_game_phase(demine_record_game(record)));
    demine_playback_free(playback);
}

static inline int fuzz_reader(bool (*read)(dm_replay *), const uint8_t *data, size_t size)
{
    if (size == 0) return 0;
    dm_replay replay = {.cell_size = DEMINE_POINTER_UNITS, .in = {.bytes = data, .size = size}};
    if (read(&replay)) {
        demine_record *record;
        REQUIRE(dm_replay_import(&replay, &record, NULL) == DEMINE_OK);
        require_sound(record, true);
        demine_record_free(record);
    } else {
        require_explained(replay.error.status, &replay.error);
        REQUIRE(replay.error.status != DEMINE_OK && replay.error.offset <= size);
    }
    dm_replay_release(&replay);
    return 0;
}

#endif
