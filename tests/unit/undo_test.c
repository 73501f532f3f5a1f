#include "support/moves.h"

static demine_game *opened_game(const char *more_rules)
{
    demine_game *game = picture_game(more_rules, THREE_MINES);
    open_at(game, 0, 0);
    return game;
}

TEST(undo_goes_back_to_the_start_and_keeps_the_layout)
{
    demine_game *game = opened_game("");
    flag_at(game, 3, 1);
    chord_at(game, 2, 1);
    for (int i = 0; i < 3; i++) undo_move(game);
    assert_board(game, ".....\n"
                       ".....\n"
                       ".....\n"
                       ".....\n");
    assert_false(demine_game_can_undo(game));
    assert_status(try_event(game, DEMINE_EVENT_UNDO, 0), DEMINE_NOTHING_TO_UNDO);
    open_at(game, 1, 1);
    assert_board(game, THREE_MINES_OPENED);
    demine_game_free(game);
}

TEST(undo_skips_clicks_that_changed_nothing_and_marks_the_game_assisted)
{
    demine_game *game = opened_game("");
    open_at(game, 4, 0);
    open_at(game, 4, 0);
    chord_at(game, 4, 0);
    assert_int_equal(demine_game_result(game).assists, 0);
    undo_move(game);
    assert_board(game, THREE_MINES_OPENED);
    assert_int_equal(demine_game_result(game).assists, DEMINE_ASSIST_UNDO);
    demine_game_free(game);
}

TEST(undoing_a_flag_before_the_first_click_starts_no_clock)
{
    demine_game *game = picture_game("", THREE_MINES);
    flag_at(game, 0, 0);
    undo_move(game);
    assert_int_equal(demine_game_phase(game), DEMINE_PHASE_IDLE);
    assert_int_equal(demine_game_elapsed_ms(game, 1000), 0);
    demine_game_free(game);
}

TEST(undoing_a_loss_hides_the_mines_and_restarts_the_clock)
{
    demine_game *game = opened_game("");
    flag_at(game, 4, 0);
    const demine_event on_a_mine = {.kind = DEMINE_EVENT_OPEN, .time_ms = 2000, .cell = 8};
    assert_ok(demine_game_apply(game, on_a_mine));
    assert_ok(try_event(game, DEMINE_EVENT_UNDO, 9000));
    assert_board(game, "001.F\n"
                       "001..\n"
                       "112..\n"
                       ".....\n");
    assert_int_equal(demine_game_phase(game), DEMINE_PHASE_PLAYING);
    assert_int_equal(demine_game_elapsed_ms(game, 9500), 2500);
    demine_game_free(game);
}

TEST(undoing_a_win_takes_back_its_flags_but_not_the_first_ending)
{
    demine_game *game = picture_game("", "...\n"
                                         "...\n"
                                         "*.*\n");
    open_at(game, 0, 0);
    assert_null(demine_game_first_ending(game));
    open_at(game, 1, 2);
    undo_move(game);
    assert_board(game, "000\n"
                       "121\n"
                       "...\n");
    assert_int_equal(demine_game_mines_left(game), 2);
    open_at(game, 0, 2);
    assert_int_equal(demine_game_result(game).outcome, DEMINE_OUTCOME_EXPLODED);
    assert_int_equal(demine_game_first_ending(game)->outcome, DEMINE_OUTCOME_WON);
    assert_int_equal(demine_game_first_ending(game)->assists, 0);
    demine_game_free(game);
}

TEST(undoing_a_timeout_lifts_the_limit)
{
    demine_game *game = opened_game("time-limit=5");
    assert_ok(try_event(game, DEMINE_EVENT_TIMEOUT, 7000));
    assert_ok(try_event(game, DEMINE_EVENT_UNDO, 8000));
    assert_board(game, THREE_MINES_OPENED);
    assert_ok(try_event(game, DEMINE_EVENT_CHORD, 9000));
    assert_int_equal(demine_game_elapsed_ms(game, 9000), 6000);
    assert_int_equal(demine_game_first_ending(game)->outcome, DEMINE_OUTCOME_TIMED_OUT);
    demine_game_free(game);
}

TEST(undoing_a_timeout_that_revealed_nothing_keeps_the_last_move)
{
    demine_game *game = opened_game("time-limit=5");
    flag_at(game, 3, 1);
    flag_at(game, 0, 3);
    flag_at(game, 3, 3);
    assert_ok(try_event(game, DEMINE_EVENT_TIMEOUT, 5000));
    undo_move(game);
    assert_int_equal(demine_game_phase(game), DEMINE_PHASE_PLAYING);
    assert_int_equal(demine_game_mines_left(game), 0);
    undo_move(game);
    assert_int_equal(demine_game_mines_left(game), 1);
    demine_game_free(game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(undo_goes_back_to_the_start_and_keeps_the_layout),
        cmocka_unit_test(undo_skips_clicks_that_changed_nothing_and_marks_the_game_assisted),
        cmocka_unit_test(undoing_a_flag_before_the_first_click_starts_no_clock),
        cmocka_unit_test(undoing_a_loss_hides_the_mines_and_restarts_the_clock),
        cmocka_unit_test(undoing_a_win_takes_back_its_flags_but_not_the_first_ending),
        cmocka_unit_test(undoing_a_timeout_lifts_the_limit),
        cmocka_unit_test(undoing_a_timeout_that_revealed_nothing_keeps_the_last_move),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
