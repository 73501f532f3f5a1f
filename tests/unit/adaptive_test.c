#include "progress/adaptive.h"
#include "support/history.h"

#define EXPERT "size=30x16x99&adaptive=99"

enum { TIME_MS = 100000 };

static void expect_next(const history *all, const demine_rules *level, dm_adjustment adjustment,
                        uint32_t mines, uint32_t safe_radius)
{
    const dm_adaptation next = dm_adapt(level, all->games, all->count);
    assert_int_equal(next.adjustment, adjustment);
    assert_int_equal(next.rules.mines, mines);
    assert_int_equal(next.rules.safe_radius, safe_radius);
    assert_ok(demine_rules_check(&next.rules, NULL));
}

static void expect_after(const char *text, const char *letters, dm_adjustment adjustment,
                         uint32_t mines, uint32_t safe_radius)
{
    const demine_rules rules = rules_from(text);
    history all = {0};
    add_games(&all, &rules, letters, TIME_MS);
    expect_next(&all, &rules, adjustment, mines, safe_radius);
}

TEST(nothing_changes_before_five_games_or_inside_the_band)
{
    expect_after(EXPERT, "", DM_ADJUST_NOTHING, 99, 1);
    expect_after(EXPERT, "WWWW", DM_ADJUST_NOTHING, 99, 1);
    expect_after(EXPERT, "WWWWKKK", DM_ADJUST_NOTHING, 99, 1);
    expect_after(EXPERT, "LLLWWWWWWW", DM_ADJUST_NOTHING, 99, 1);
    expect_after(EXPERT, "LLLLLLLLLLWWWLLLLLLL", DM_ADJUST_NOTHING, 99, 1);
}

TEST(wins_add_mines_in_proportion_up_to_a_cap)
{
    expect_after(EXPERT, "WWLWW", DM_ADJUST_MORE_MINES, 104, 1);
    expect_after("size=16x16x40&adaptive=40", "WWWWW", DM_ADJUST_MORE_MINES, 42, 1);
    expect_after("size=9x9x5&adaptive=5", "WWWWW", DM_ADJUST_MORE_MINES, 6, 1);
    expect_after("size=30x16x142&adaptive=99", "WWWWW", DM_ADJUST_MORE_MINES, 144, 1);
    expect_after("size=30x16x144&adaptive=99", "WWWWW", DM_ADJUST_NOTHING, 144, 1);
    expect_after("size=3x3x8&adaptive=8", "WWWWW", DM_ADJUST_NOTHING, 8, 1);
}

TEST(losses_widen_the_radius_and_then_take_mines_away)
{
    expect_after(EXPERT, "LATWL", DM_ADJUST_WIDER_RADIUS, 99, 2);
    expect_after(EXPERT "&safe-radius=2", "LLLLL", DM_ADJUST_WIDER_RADIUS, 99, 3);
    expect_after(EXPERT "&safe-radius=3", "LLLLL", DM_ADJUST_FEWER_MINES, 94, 3);
    expect_after("size=9x9x10&adaptive=10&safe-radius=2", "LLLLL", DM_ADJUST_FEWER_MINES, 9, 2);
    expect_after("size=3x3x1&adaptive=1", "LLLLL", DM_ADJUST_NOTHING, 1, 1);
}

TEST(the_radius_narrows_again_above_the_level)
{
    expect_after("size=30x16x94&adaptive=99&safe-radius=3", "WWWWW", DM_ADJUST_MORE_MINES, 99, 3);
    expect_after(EXPERT "&safe-radius=3", "WWWWW", DM_ADJUST_MORE_MINES, 104, 2);
}

TEST(a_level_goes_on_from_its_last_game)
{
    const demine_rules level = rules_from(EXPERT), plain = demine_rules_default();
    const demine_rules raised = rules_from("size=30x16x104&adaptive=99");
    const demine_rules wrapped = rules_from(EXPERT "&wrap=1");
    history all = {0};
    add_games(&all, &level, "WWWWW", TIME_MS);
    add_games(&all, &raised, "WW", TIME_MS);
    add_games(&all, &plain, "LLLLL", TIME_MS);
    add_games(&all, &wrapped, "LLLLL", TIME_MS);
    expect_next(&all, &level, DM_ADJUST_NOTHING, 104, 1);
    add_games(&all, &raised, "W", TIME_MS);
    expect_next(&all, &level, DM_ADJUST_MORE_MINES, 109, 1);
}

TEST(old_wins_add_no_mines_to_rules_that_already_suit)
{
    const demine_rules level = rules_from(EXPERT);
    const demine_rules raised = rules_from("size=30x16x104&adaptive=99");
    history all = {0};
    add_games(&all, &level, "WWWWWWW", TIME_MS);
    add_games(&all, &raised, "WLW", TIME_MS);
    expect_next(&all, &level, DM_ADJUST_NOTHING, 104, 1);
}

TEST(slow_wins_add_no_mines_until_they_are_the_average)
{
    const demine_rules level = rules_from(EXPERT);
    const demine_rules raised = rules_from("size=30x16x104&adaptive=99");
    history all = {0};
    add_games(&all, &level, "WWWWWWWWWW", TIME_MS);
    add_games(&all, &raised, "WWWWW", 2 * TIME_MS);
    expect_next(&all, &level, DM_ADJUST_HOLD_SLOW, 104, 1);
    add_games(&all, &raised, "WWWWWWWWWW", 2 * TIME_MS);
    expect_next(&all, &level, DM_ADJUST_MORE_MINES, 109, 1);
    expect_after(EXPERT, "WHHWH", DM_ADJUST_HOLD_SLOW, 99, 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nothing_changes_before_five_games_or_inside_the_band),
        cmocka_unit_test(wins_add_mines_in_proportion_up_to_a_cap),
        cmocka_unit_test(losses_widen_the_radius_and_then_take_mines_away),
        cmocka_unit_test(the_radius_narrows_again_above_the_level),
        cmocka_unit_test(a_level_goes_on_from_its_last_game),
        cmocka_unit_test(old_wins_add_no_mines_to_rules_that_already_suit),
        cmocka_unit_test(slow_wins_add_no_mines_until_they_are_the_average),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
