#include "support/moves.h"

#include <math.h>

static demine_game *game_opened_at(const char *more_rules, uint64_t time_ms)
{
    demine_game *game = picture_game(more_rules, THREE_MINES);
    assert_ok(try_event(game, DEMINE_EVENT_OPEN, time_ms));
    return game;
}

TEST(the_clock_starts_with_the_first_open_cell)
{
    demine_game *game = picture_game("time-limit=1", THREE_MINES);
    flag_at(game, 0, 0);
    assert_ok(try_event(game, DEMINE_EVENT_OPEN, 1000));
    assert_ok(try_event(game, DEMINE_EVENT_CHORD, 2000));
    assert_ok(try_event(game, DEMINE_EVENT_MARK, 3000));
    assert_int_equal(demine_game_elapsed_ms(game, 5000), 0);
    assert_ok(try_event(game, DEMINE_EVENT_OPEN, 5000));
    assert_int_equal(demine_game_elapsed_ms(game, 5001), 1);
    demine_game_free(game);
}

TEST(ten_seconds_of_play_and_a_minutes_pause_read_ten)
{
    demine_game *game = game_opened_at("time-limit=30", 500);
    assert_ok(try_event(game, DEMINE_EVENT_PAUSE, 10500));
    assert_int_equal(demine_game_elapsed_ms(game, 70500), 10000);
    assert_ok(try_event(game, DEMINE_EVENT_RESUME, 70500));
    assert_int_equal(demine_game_elapsed_ms(game, 70500), 10000);
    assert_int_equal(demine_game_elapsed_ms(game, 70750), 10250);
    demine_game_free(game);
}

TEST(a_pause_hides_the_board_and_refuses_moves)
{
    demine_game *game = game_opened_at("", 0);
    assert_status(try_event(game, DEMINE_EVENT_RESUME, 0), DEMINE_NOT_PAUSED);
    assert_ok(try_event(game, DEMINE_EVENT_PAUSE, 0));
    assert_board(game, ".....\n"
                       ".....\n"
                       ".....\n"
                       ".....\n");
    for (demine_event_kind kind = DEMINE_EVENT_OPEN; kind <= DEMINE_EVENT_PAUSE; kind++) {
        assert_status(try_event(game, kind, 0), DEMINE_NOT_PLAYING);
    }
    assert_ok(try_event(game, DEMINE_EVENT_RESUME, 0));
    assert_board(game, THREE_MINES_OPENED);
    demine_game_free(game);
}

TEST(without_a_limit_the_clock_runs_past_999)
{
    demine_game *game = game_opened_at("", 0);
    assert_status(try_event(game, DEMINE_EVENT_TIMEOUT, DEMINE_MAX_TIME_MS), DEMINE_TIME_IS_NOT_UP);
    assert_int_equal(demine_game_elapsed_ms(game, DEMINE_MAX_TIME_MS), DEMINE_MAX_TIME_MS);
    demine_game_free(game);
}

TEST(time_never_runs_backwards)
{
    demine_game *game = game_opened_at("", 100);
    assert_status(try_event(game, DEMINE_EVENT_PAUSE, 99), DEMINE_TIME_REVERSED);
    assert_int_equal(demine_game_elapsed_ms(game, 99), 0);
    demine_game_free(game);
}

TEST(an_ending_stops_the_clock)
{
    demine_game *game = game_opened_at("", 100);
    const demine_event on_a_mine = {.kind = DEMINE_EVENT_OPEN, .time_ms = 1334, .cell = 8};
    assert_ok(demine_game_apply(game, on_a_mine));
    assert_int_equal(demine_game_elapsed_ms(game, 9999), 1234);
    assert_int_equal(demine_game_first_ending(game)->time_ms, 1234);
    demine_game_free(game);
}

TEST(the_limit_strikes_on_its_millisecond)
{
    demine_game *game = game_opened_at("time-limit=999", 1000);
    assert_status(try_event(game, DEMINE_EVENT_TIMEOUT, 999999), DEMINE_TIME_IS_NOT_UP);
    assert_ok(try_event(game, DEMINE_EVENT_CHORD, 999999));
    assert_status(try_event(game, DEMINE_EVENT_CHORD, 1000000), DEMINE_TIME_IS_UP);
    assert_status(try_event(game, DEMINE_EVENT_PAUSE, 1000000), DEMINE_TIME_IS_UP);
    assert_ok(try_event(game, DEMINE_EVENT_TIMEOUT, 1000000));
    assert_int_equal(demine_game_phase(game), DEMINE_PHASE_LOST);
    demine_game_free(game);
}

TEST(a_late_timeout_reads_the_limit_and_shows_the_mines)
{
    demine_game *game = game_opened_at("time-limit=5", 0);
    assert_int_equal(demine_game_elapsed_ms(game, 60000), 5000);
    assert_ok(try_event(game, DEMINE_EVENT_TIMEOUT, 60000));
    assert_int_equal(demine_game_result(game).outcome, DEMINE_OUTCOME_TIMED_OUT);
    assert_int_equal(demine_game_result(game).time_ms, 5000);
    assert_board(game, "001..\n"
                       "001*.\n"
                       "112..\n"
                       "*..*.\n");
    demine_game_free(game);
}

TEST(a_game_that_took_no_time_has_no_speed)
{
    demine_game *game = game_opened_at("", 100);
    assert_true(isnan(demine_game_result(game).bbbv_per_s));
    assert_ok(try_event(game, DEMINE_EVENT_CHORD, 350));
    assert_true(demine_game_result(game).bbbv_per_s == 4.0);
    assert_true(demine_game_result(game).efficiency == 0.5);
    demine_game_free(game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_clock_starts_with_the_first_open_cell),
        cmocka_unit_test(ten_seconds_of_play_and_a_minutes_pause_read_ten),
        cmocka_unit_test(a_pause_hides_the_board_and_refuses_moves),
        cmocka_unit_test(without_a_limit_the_clock_runs_past_999),
        cmocka_unit_test(time_never_runs_backwards),
        cmocka_unit_test(an_ending_stops_the_clock),
        cmocka_unit_test(the_limit_strikes_on_its_millisecond),
        cmocka_unit_test(a_late_timeout_reads_the_limit_and_shows_the_mines),
        cmocka_unit_test(a_game_that_took_no_time_has_no_speed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
