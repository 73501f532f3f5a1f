/* Allocations fail one at a time. A failure must be a status, and leak nothing. */
#include "support/failing_allocations.h"
#include "support/replays.h"

static demine_status measure(const void *record)
{
    demine_metrics metrics;
    return demine_record_metrics(record, &metrics, NULL);
}

static demine_status play_back(const void *record)
{
    demine_playback *playback;
    const demine_status status = demine_playback_new(record, &playback);
    if (status == DEMINE_OK) demine_playback_seek(playback, SIZE_MAX);
    demine_playback_free(playback);
    return status;
}

static demine_status copy(const void *record)
{
    demine_record *made;
    const demine_status status = demine_record_copy_until(record, 20, &made);
    demine_record_free(made);
    return status;
}

static demine_status copy_board(const void *record)
{
    demine_record *made;
    const demine_status status = demine_record_copy_board(record, &made);
    demine_record_free(made);
    return status;
}

static demine_status write_each_format(const void *record)
{
    static const demine_format FORMATS[] = {DEMINE_FORMAT_DEMINE, DEMINE_FORMAT_EVF,
                                            DEMINE_FORMAT_RAWVF, DEMINE_FORMAT_MBF};
    demine_status status = DEMINE_OK;
    for (size_t i = 0; i < sizeof FORMATS / sizeof *FORMATS && status == DEMINE_OK; i++) {
        demine_buffer file;
        status = demine_file_write(record, FORMATS[i], NULL, &file, NULL);
        demine_buffer_release(&file);
    }
    return status;
}

static demine_status share(const void *record)
{
    demine_status status = DEMINE_OK;
    for (int is_game = 0; is_game <= 1 && status == DEMINE_OK; is_game++) {
        demine_buffer text;
        demine_record *opened = NULL;
        status = (is_game ? demine_share_game : demine_share_board)(record, &text);
        if (status == DEMINE_OK)
            status = demine_share_read((char *)text.bytes, text.size, &opened, NULL);
        demine_record_free(opened);
        demine_buffer_release(&text);
    }
    return status;
}

static demine_status read_each_format(const void *unused)
{
    static const char *const NAMES[] = {"game.avf",    "game-2.rmv",         "game-0.96.mvf",
                                        "game-4.evf",  "game.rawvf",         "board.mbf",
                                        "layout.mine", "../version-1.demine"};
    (void)unused;
    demine_status status = DEMINE_OK;
    for (size_t i = 0; i < sizeof NAMES / sizeof *NAMES && status == DEMINE_OK; i++) {
        const sample bytes = sample_named(NAMES[i]);
        demine_file file;
        status = demine_file_read(bytes.bytes, bytes.size, NULL, &file, NULL);
        if (status == DEMINE_OK) demine_file_release(&file);
    }
    return status;
}

TEST(while_reading_and_writing)
{
    demine_record *record = record_of_fixture("game.avf");
    fail_each_allocation(read_each_format, NULL);
    fail_each_allocation(write_each_format, record);
    fail_each_allocation(share, record);
    demine_record_free(record);
}

TEST(while_going_through_a_record)
{
    demine_record *record = record_of_fixture("game.avf");
    fail_each_allocation(measure, record);
    fail_each_allocation(play_back, record);
    fail_each_allocation(copy, record);
    fail_each_allocation(copy_board, record);
    demine_record_free(record);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(while_reading_and_writing),
        cmocka_unit_test(while_going_through_a_record),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
