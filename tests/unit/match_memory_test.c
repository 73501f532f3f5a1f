/* Allocations fail one at a time. A failure must be a ruling or a status, and leak nothing. */
#include "match/bot.h"
#include "match/debrief.h"
#include "support/crowd.h"
#include "support/match_print.h"

#include <stdlib.h>

enum { SKIPPED = 77 };

#ifdef REDIRECTS_ALLOCATIONS

#include "support/failing_allocations.h"

/* True if it succeeded. */
typedef bool job(const table *room, void *context);

/* Until it gets through without meeting the failure. Returns the number of failures. */
static long fail_each_allocation(job *attempt, const table *room, void *context)
{
    for (long spared = 0;; spared++) {
        allocations_left = spared;
        const bool succeeded = attempt(room, context);
        const bool met_failure = allocations_left < 0;
        allocations_left = -1;
        assert_true(succeeded != met_failure);
        if (succeeded) return spared;
    }
}

static table played_table(uint64_t seed, int event_count)
{
    dm_random random = dm_random_seeded(seed);
    table room = crowd_table(seed);
    if (dm_match_settings(room.match)->mode != DM_MODE_DAILY) {
        assert_accepted(table_add_bot(&room, "ann", DM_BOT_HARD));
        table_start(&room, 3);
    }
    for (int i = 0; i < event_count; i++) table_send(&room, crowd_event(&room, &random));
    table_wait(&room, 3 * TABLE_DAY_MS);
    return room;
}

typedef struct copying {
    dm_match *copy;
    dm_sink stored;
} copying;

static bool replay_one(const table *room, void *context)
{
    (void)room;
    const copying *work = context;
    const uint32_t before = match_print(work->copy);
    const dm_ruling ruling = dm_match_replay(work->copy, work->stored.bytes, work->stored.size);
    if (ruling == DM_ACCEPTED) return true;
    assert_ruling(ruling, DM_OUT_OF_MEMORY);
    assert_int_equal(match_print(work->copy), before);
    return false;
}

static bool copy_history(const table *room, void *context)
{
    (void)context;
    dm_match *history = dm_match_copy_history(room->match);
    const bool succeeded = history != NULL;
    dm_match_free(history);
    return succeeded;
}

TEST(an_event_without_memory_changes_nothing)
{
    dm_grid_pool pool = {0};
    for (uint64_t seed = 0; seed < 6; seed++) {
        table room = played_table(seed, 150);
        copying work = {.copy = dm_match_new()};
        dm_match_use_pool(work.copy, &pool);
        long failures = 0;
        for (uint32_t seq = 1; seq <= dm_match_seq(room.match); seq++) {
            work.stored.size = 0;
            dm_match_encode(room.match, seq, &work.stored);
            failures += fail_each_allocation(replay_one, &room, &work);
        }
        assert_true(failures > 10);
        assert_int_equal(match_print(work.copy), match_print(room.match));
        assert_true(fail_each_allocation(copy_history, &room, NULL) >= 5);
        free(work.stored.bytes);
        dm_match_free(work.copy);
        table_close(&room);
        assert_null(pool.first);
    }
}

static bool had_memory(demine_status status)
{
    if (status != DEMINE_NO_MEMORY) assert_ok(status);
    return status == DEMINE_OK;
}

static bool look_back(const table *room, void *context)
{
    demine_record *record;
    const demine_status status = dm_match_record(room->match, 0, &record);
    demine_record_free(record);
    return had_memory(status) && had_memory(dm_match_debrief(room->match, context));
}

TEST(a_debrief_without_memory_says_so)
{
    for (uint64_t seed = 0; seed < 3; seed++) {
        /* Each failure starts the debrief again, so the cost grows as the square of the game. */
        table room = played_table(seed, 6);
        dm_debrief debrief;
        assert_true(fail_each_allocation(look_back, &room, &debrief) > 10);
        table_close(&room);
    }
}

static bool think(const table *room, void *move)
{
    dm_bot_turn *turn = dm_bot_turn_new(room->match, 1);
    const bool succeeded = turn && had_memory(dm_bot_choose(turn, 1, move));
    dm_bot_turn_free(turn);
    return succeeded;
}

TEST(a_bot_without_memory_says_so)
{
    /* The opening leaves it a guess. */
    table room = table_with_mines(DM_MODE_RACE, "",
                                  "..*.\n"
                                  "....\n"
                                  "*.**\n");
    assert_accepted(table_add_bot(&room, "ann", DM_BOT_HARD));
    table_start(&room, 1);
    dm_room_event move;
    assert_true(fail_each_allocation(think, &room, &move) > 3);
    table_close(&room);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_event_without_memory_changes_nothing),
        cmocka_unit_test(a_debrief_without_memory_says_so),
        cmocka_unit_test(a_bot_without_memory_says_so),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

#else

int main(void)
{
    return SKIPPED;
}

#endif
