/* Each kind of hint, and the proof of one chosen cell. */
#include "support/prover_fixture.h"

static void assert_hint_near(uint32_t focus, const char *board, demine_hint_kind kind,
                             const char *outline)
{
    prover_fixture job = prover_fixture_start(position_from(board), 0);
    const demine_hint hint = checked_hint(&job, focus);
    assert_int_equal(hint.kind, kind);
    assert_string_equal(outline_of(&job, hint.steps.items, hint.steps.count), outline);
    prover_fixture_stop(&job);
}

static void assert_hint(const char *board, demine_hint_kind kind, const char *outline)
{
    assert_hint_near(DEMINE_NO_CELL, board, kind, outline);
}

TEST(a_safe_move_comes_after_the_mines_that_it_needs_and_no_others)
{
    assert_hint("7x1x3\n"
                "1.1...1\n",
                DEMINE_HINT_SAFE,
                "1,0 mine single by 0,0\n"
                "3,0 safe single by 2,0 given 1,0\n");
}

TEST(among_equals_the_nearest_to_the_focus_wins)
{
    const char *board = "5x1x1\n"
                        "0...0\n";
    assert_hint_near(0, board, DEMINE_HINT_SAFE, "1,0 safe single by 0,0\n");
    assert_hint_near(4, board, DEMINE_HINT_SAFE, "3,0 safe single by 4,0\n");
}

TEST(a_flagged_mine_is_skipped_and_makes_a_far_move_the_simpler)
{
    assert_hint_near(0,
                     "9x1x3\n"
                     "1.1...1F1\n",
                     DEMINE_HINT_SAFE,
                     "7,0 mine single by 8,0 (skip)\n"
                     "5,0 safe single by 6,0 given 7,0\n");
}

TEST(a_step_that_only_leads_to_a_flagged_mine_is_skipped_too)
{
    prover_fixture job = prover_fixture_start(position_from("10x1x2\n"
                                                            "0.1.1.1F1.\n"),
                                              0);
    const demine_proofs steps = checked_steps(&job, 9);
    assert_string_equal(outline_of(&job, steps.items, steps.count),
                        "3,0 mine subset by 0,0 2,0 (skip)\n"
                        "7,0 mine subset by 4,0 6,0 given 3,0 (skip)\n"
                        "9,0 safe single by 8,0 given 7,0\n");
    prover_fixture_stop(&job);
}

TEST(a_pair_beats_a_single_number_that_needs_a_pair_first)
{
    assert_hint("5x2x2\n"
                ".....\n"
                "11211\n",
                DEMINE_HINT_SAFE, "0,0 safe 1-2-1 by 2,1 1,1\n");
}

TEST(a_wrong_flag_comes_before_any_simpler_move)
{
    assert_hint("7x1x2\n"
                "0...1.1\n",
                DEMINE_HINT_SAFE, "1,0 safe single by 0,0\n");
    assert_hint("7x1x2\n"
                "0..F1.1\n",
                DEMINE_HINT_WRONG_FLAG,
                "5,0 mine single by 6,0\n"
                "3,0 safe single by 4,0 given 5,0\n");
}

TEST(the_technique_is_the_hardest_that_the_player_still_needs)
{
    prover_fixture job = prover_fixture_start(position_from("3x2x2\n...\n121\n"), 0);
    assert_int_equal(checked_hint(&job, DEMINE_NO_CELL).technique, DEMINE_TECHNIQUE_1_2_1);
    prover_fixture_stop(&job);
    job = prover_fixture_start(position_from("3x2x2\n..F\n121\n"), 0);
    assert_int_equal(checked_hint(&job, DEMINE_NO_CELL).technique, DEMINE_TECHNIQUE_SINGLE);
    prover_fixture_stop(&job);
}

TEST(a_pattern_is_named_after_its_longest_run_once_flags_are_taken_off)
{
    prover_fixture job = prover_fixture_start(position_from("8x4x9\n"
                                                            ".F200000\n"
                                                            ".F200122\n"
                                                            ".22222FF\n"
                                                            "........\n"),
                                              0);
    assert_int_equal(checked_hint(&job, DEMINE_NO_CELL).technique, DEMINE_TECHNIQUE_1_2_2_1);
    prover_fixture_stop(&job);
}

TEST(with_nothing_safe_it_gives_the_best_guess_and_its_risk)
{
    prover_fixture job = prover_fixture_start(position_from("7x1x2\n"
                                                            ".1.....\n"),
                                              0);
    demine_hint hint = checked_hint(&job, DEMINE_NO_CELL);
    assert_int_equal(hint.kind, DEMINE_HINT_GUESS);
    assert_in_range(hint.cell, 3, 6);
    assert_float_equal(hint.risk, 0.25, 1e-6);
    assert_true(hint.exact);

    job.odds.exact = false;
    hint = checked_hint(&job, DEMINE_NO_CELL);
    assert_false(hint.exact);
    prover_fixture_stop(&job);
}

TEST(with_only_mines_closed_there_is_no_hint)
{
    assert_hint("2x1x1\n1.\n", DEMINE_HINT_NONE, "");
}

TEST(a_cell_that_is_not_certain_has_no_steps)
{
    prover_fixture job = prover_fixture_start(position_from("3x1x1\n.1.\n"), 0);
    demine_proofs steps;
    for (uint32_t cell = 0; cell < 3; cell++) {
        assert_ok(demine_prover_prove_cell(job.prover, job.view, &job.odds, cell, &steps));
        assert_int_equal(steps.count, 0);
    }
    assert_status(demine_prover_prove_cell(job.prover, job.view, &job.odds, 3, &steps),
                  DEMINE_OFF_BOARD);
    prover_fixture_stop(&job);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_safe_move_comes_after_the_mines_that_it_needs_and_no_others),
        cmocka_unit_test(among_equals_the_nearest_to_the_focus_wins),
        cmocka_unit_test(a_flagged_mine_is_skipped_and_makes_a_far_move_the_simpler),
        cmocka_unit_test(a_step_that_only_leads_to_a_flagged_mine_is_skipped_too),
        cmocka_unit_test(a_pair_beats_a_single_number_that_needs_a_pair_first),
        cmocka_unit_test(a_wrong_flag_comes_before_any_simpler_move),
        cmocka_unit_test(the_technique_is_the_hardest_that_the_player_still_needs),
        cmocka_unit_test(a_pattern_is_named_after_its_longest_run_once_flags_are_taken_off),
        cmocka_unit_test(with_nothing_safe_it_gives_the_best_guess_and_its_risk),
        cmocka_unit_test(with_only_mines_closed_there_is_no_hint),
        cmocka_unit_test(a_cell_that_is_not_certain_has_no_steps),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
