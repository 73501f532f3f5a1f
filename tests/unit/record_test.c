#include "record/codec.h"
#include "support/moves.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define FIXTURE_DATE_MS UINT64_C(1700000000000)

typedef struct file {
    uint8_t bytes[256];
    size_t size;
} file;

/* It holds every kind of event, and must open in every later release. */
static file read_fixture(void)
{
    file fixture = {0};
    FILE *stream = fopen(FIXTURES "/version-1.demine", "rb");
    assert_non_null(stream);
    fixture.size = fread(fixture.bytes, 1, sizeof fixture.bytes, stream);
    fclose(stream);
    return fixture;
}

/* The bytes move to a block of their own size, so that the sanitizer sees a read past them. */
static demine_error refusal_of(const uint8_t *bytes, size_t size)
{
    uint8_t *exact = malloc(size + !size);
    memcpy(exact, bytes, size);
    demine_record *record;
    demine_error error = {0};
    const demine_status status = demine_record_read(exact, size, &record, &error);
    free(exact);
    assert_null(record);
    assert_status(error.status, status);
    return error;
}

static void assert_refused(const file *damaged, demine_status status, const char *message)
{
    const demine_error error = refusal_of(damaged->bytes, damaged->size);
    assert_status(error.status, status);
    assert_string_equal(error.message, message);
}

TEST(the_pinned_record_replays)
{
    const file fixture = read_fixture();
    demine_record *record;
    assert_ok(demine_record_read(fixture.bytes, fixture.size, &record, NULL));
    assert_board(demine_record_game(record), "00111\n"
                                             "001F1\n"
                                             "1122.\n"
                                             "*..*.\n");
    const demine_result result = demine_record_result(record);
    assert_int_equal(result.outcome, DEMINE_OUTCOME_TIMED_OUT);
    assert_int_equal(result.time_ms, 60000);
    assert_int_equal(result.assists, DEMINE_ASSIST_KNOWN_SEED | DEMINE_ASSIST_UNDO);
    assert_true(result.left_clicks == 3 && result.right_clicks == 3 && result.chords == 2);
    assert_int_equal(demine_game_first_ending(demine_record_game(record))->time_ms, 1500);
    assert_int_equal(demine_record_created_unix_ms(record), FIXTURE_DATE_MS);
    demine_record_free(record);
}

TEST(the_pinned_record_is_written_back_byte_for_byte)
{
    const file fixture = read_fixture();
    demine_record *record;
    assert_ok(demine_record_read(fixture.bytes, fixture.size, &record, NULL));
    size_t size;
    const uint8_t *bytes = demine_record_bytes(record, &size);
    assert_int_equal(size, fixture.size);
    assert_memory_equal(bytes, fixture.bytes, size);
    demine_record_free(record);
}

TEST(every_truncation_is_called_one)
{
    const file fixture = read_fixture();
    for (size_t size = 0; size < fixture.size; size++) {
        const bool has_magic = size >= strlen("DEMINE");
        assert_status(refusal_of(fixture.bytes, size).status,
                      has_magic ? DEMINE_TRUNCATED : DEMINE_NOT_A_RECORD);
    }
}

TEST(every_flipped_bit_is_noticed)
{
    const file fixture = read_fixture();
    for (size_t bit = 0; bit < 8 * fixture.size; bit++) {
        file damaged = fixture;
        damaged.bytes[bit / 8] ^= 1 << bit % 8;
        assert_int_not_equal(refusal_of(damaged.bytes, damaged.size).status, DEMINE_OK);
    }
}

TEST(a_newer_version_asks_for_an_upgrade)
{
    file newer = read_fixture();
    newer.bytes[6] = DEMINE_RECORD_VERSION + 1;
    assert_refused(&newer, DEMINE_NEWER_RECORD,
                   "byte 6: the record comes from a newer Demine; upgrade to open it");
}

/* Gives `body` a correct checksum, so that only its content is at fault. */
static file sealed(const char *body, size_t size)
{
    file made = {.size = size + DM_TRAILER_BYTES};
    memcpy(made.bytes, body, size);
    dm_encode_trailer(made.bytes + size, dm_crc32(0, made.bytes, size));
    return made;
}

#define HEADER "DEMINE\1size=3x3x1\0\0"
#define assert_damaged(body, message)                                                              \
    do {                                                                                           \
        const file damaged = sealed(body, sizeof(body) - 1);                                       \
        assert_refused(&damaged, DEMINE_DAMAGED, message);                                         \
    } while (0)

TEST(a_sound_checksum_does_not_excuse_an_impossible_game)
{
    assert_damaged("DEMINE\1size=0x3x1\0\0", "byte 7: the width must be from 1 to 255 cells");
    assert_damaged(HEADER "\x02\0\x01", "byte 19: no mines have been dealt");
    assert_damaged(HEADER "\x01\0\xC0\0", "byte 19: the layout does not fit the game");
    assert_damaged(HEADER "\x04\0\x0A", "byte 19: the cell is off the board");
    assert_damaged(HEADER "\x3F\0", "byte 19: the entry's code is unknown");
    assert_damaged(HEADER "\0\x01\x02\x03\x04", "byte 19: the checksum does not match");
}

TEST(numbers_that_would_overflow_are_refused)
{
    /* A cell of 2^32 + 1, a time of 2^53 and an x of 2^15. */
    assert_damaged(HEADER "\x04\0\x81\x80\x80\x80\x10", "byte 19: a number is out of range");
    assert_damaged(HEADER "\x04\x80\x80\x80\x80\x80\x80\x80\x10\x01",
                   "byte 19: a number is out of range");
    assert_damaged(HEADER "\x40\0\x80\x80\x04\0", "byte 19: a number is out of range");
}

TEST(data_after_the_end_is_refused)
{
    file longer = sealed(HEADER, sizeof HEADER - 1);
    longer.size++;
    assert_refused(&longer, DEMINE_DAMAGED, "byte 24: there is data after the record's end");
}

TEST(an_entry_may_not_come_before_a_pointer_event)
{
    const demine_rules rules = rules_from("size=3x3x1");
    demine_record *record;
    assert_ok(demine_record_new(&rules, 0, &record));
    assert_ok(demine_record_add_pointer(record, (demine_pointer){.time_ms = 10}));
    const demine_event flag = {.kind = DEMINE_EVENT_MARK, .mark = DEMINE_MARK_FLAG, .time_ms = 9};
    assert_status(demine_record_apply(record, flag), DEMINE_TIME_REVERSED);
    assert_int_equal(demine_game_mines_left(demine_record_game(record)), 1);
    demine_record_free(record);
}

TEST(a_file_over_the_size_limit_is_refused_unread)
{
    demine_record *record;
    demine_error error;
    assert_status(demine_record_read((uint8_t[1]){0}, DEMINE_MAX_RECORD_BYTES + 1, &record, &error),
                  DEMINE_TOO_LARGE);
    assert_string_equal(error.message, "the record is over the limit of 32 MiB");
}

TEST(a_full_record_takes_no_more_and_still_opens)
{
    const demine_rules rules = rules_from("size=3x3x1");
    demine_record *record, *copy;
    assert_ok(demine_record_new(&rules, 0, &record));
    demine_pointer pointer = {.x = INT16_MAX, .y = INT16_MAX};
    demine_status status;
    while ((status = demine_record_add_pointer(record, pointer)) == DEMINE_OK) {
        pointer.time_ms += 1 << 30;
        pointer.x = pointer.y = (int16_t)-pointer.x;
    }
    assert_status(status, DEMINE_TOO_LARGE);

    size_t size;
    const uint8_t *bytes = demine_record_bytes(record, &size);
    assert_in_range(size, DEMINE_MAX_RECORD_BYTES - DM_MAX_ENTRY_BYTES, DEMINE_MAX_RECORD_BYTES);
    assert_ok(demine_record_read(bytes, size, &copy, NULL));
    demine_record_free(copy);
    demine_record_free(record);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_pinned_record_replays),
        cmocka_unit_test(the_pinned_record_is_written_back_byte_for_byte),
        cmocka_unit_test(every_truncation_is_called_one),
        cmocka_unit_test(every_flipped_bit_is_noticed),
        cmocka_unit_test(a_newer_version_asks_for_an_upgrade),
        cmocka_unit_test(a_sound_checksum_does_not_excuse_an_impossible_game),
        cmocka_unit_test(numbers_that_would_overflow_are_refused),
        cmocka_unit_test(data_after_the_end_is_refused),
        cmocka_unit_test(an_entry_may_not_come_before_a_pointer_event),
        cmocka_unit_test(a_file_over_the_size_limit_is_refused_unread),
        cmocka_unit_test(a_full_record_takes_no_more_and_still_opens),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
