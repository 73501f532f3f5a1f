/* The SQL of the routes, whose handlers it calls on a worker. It runs on SQLite, and
 * tests/node/store-postgres.test.mjs runs it on PostgreSQL. */
#include "server/accounts/player_data.h"
#include "server/accounts/results.h"
#include "server/api/routes.h"
#include "server/net/request.h"
#include "server/store/bests.h"
#include "support/stores.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <uv.h>

static const char *period, *measure; /* of the query */

static const char PRESETS[] =
    "{\"version\": 1, \"presets\": [{\"name\": \"beginner\", "
    "\"title\": {\"en\": \"Beginner\"}, \"rules\": {\"size\": \"9x9x10\"}}]}";

/* In a day's last minute, waits for the next day. */
static void avoid_midnight(store *node)
{
    while (store_now_ms(node) % DAY_MS > DAY_MS - 60000) uv_sleep(100);
}

/* Stands in for the network. */
const char *http_query(const http_request *request, const char *name)
{
    (void)request;
    if (strcmp(name, "period") == 0) return period;
    return strcmp(name, "by") == 0 ? measure : NULL;
}

static presets levels;
static api_request request;
static json_t *reply;

static void run_handler(store_job *job, database *db)
{
    (void)job;
    request.db = db;
    request.refused = request.route_handler(&request);
}

/* Leaves the outcome in `request` and `reply`. The path names the beginner's board of 2030-01-31.
 */
static void call(store *node, store_lane lane, request_handler *handler, const char *player,
                 json_t *body)
{
    const rate_table allowance = {.rate = {9, 1000}};
    api service = {.manager = {.store = node, .limits = limits_default()},
                   .presets = &levels,
                   .sign_ups = allowance,
                   .new_rooms = allowance,
                   .new_rooms_by_player = allowance};
    http_request http = {.address = "home"};
    free(request.layout);
    request = (api_request){&service,
                            &http,
                            {"beginner", "2030-01-31"},
                            body,
                            .reply.out = &request.reply_body,
                            .route_handler = handler};
    snprintf(request.player.id, DM_ID_SIZE, "%s", player);
    dm_json_begin_object(&request.reply, NULL);
    assert_int_equal(run_job(node, &(store_job){lane, .run = run_handler}), STORE_OK);
    assert_int_equal(request.refused.status, 0);
    dm_json_end_object(&request.reply);

    json_decref(reply);
    reply = json_loadb((const char *)request.reply_body.bytes, request.reply_body.size, 0, NULL);
    assert_non_null(reply);
    free(request.reply_body.bytes);
    json_decref(body);
    rate_table_sweep(&service.sign_ups, UINT64_MAX);
    rate_table_sweep(&service.new_rooms, UINT64_MAX);
    rate_table_sweep(&service.new_rooms_by_player, UINT64_MAX);
}

static void assert_field(const char *key, const char *expected)
{
    char *text = json_dumps(json_object_get(reply, key), JSON_COMPACT | JSON_ENCODE_ANY);
    assert_string_equal(text, expected);
    free(text);
}

TEST(a_player_is_found_by_token_and_any_name_stays_text)
{
    const char *name = "'); DROP TABLE players; -- $1 {lock} \\";
    store *node = open_store();
    call(node, STORE_WORKER_WRITE, post_player, "", json_pack("{ss}", "name", name));
    token_lookup found, stranger;
    token_lookup_init(&found, json_string_value(json_object_get(reply, "token")));
    token_lookup_init(&stranger, "another token");
    assert_int_equal(run_job(node, &stranger.job), STORE_MISSING);
    assert_int_equal(run_job(node, &found.job), STORE_OK);
    assert_string_equal(found.id, json_string_value(json_object_get(reply, "id")));
    assert_string_equal(json_string_value(json_object_get(reply, "name")), name);

    call(node, STORE_WORKER_WRITE, post_me, found.id, json_pack("{ss}", "name", "Zoë"));
    call(node, STORE_WORKER_READ, get_me, found.id, NULL);
    assert_string_equal(json_string_value(json_object_get(reply, "name")), "Zoë");
}

TEST(nodes_agree_on_the_days_rules_and_on_a_players_room)
{
    store *first = open_store(), *second = open_store();
    avoid_midnight(first);
    call(first, STORE_WORKER_SLOW_WRITE, post_daily, "ann", NULL);
    const request_step step = request.step;
    uint8_t layout[81];
    memcpy(layout, request.layout, sizeof layout);

    call(second, STORE_WORKER_SLOW_WRITE, post_daily, "bo", NULL);
    assert_string_not_equal(request.step.room, step.room);
    call(second, STORE_WORKER_SLOW_WRITE, post_daily, "ann", NULL);
    assert_string_equal(request.step.room, step.room);
    assert_memory_not_equal(request.layout, layout, sizeof layout);
    assert_int_equal(run_sql("SELECT count(*) FROM claims"), 3);
}

#define LISTED(id) "{\"id\":" #id ",\"host_name\":\"Former player\",\"host_account\":false}"

TEST(the_list_has_the_latest_listings_of_the_newest_rooms)
{
    store *node = open_store();
    append_with(node, "z", 0, (room_append){.listing = "{\"id\":1}"});
    append_with(node, "private", 0, (room_append){0});
    append_with(node, "a", 0, (room_append){.listing = "{\"id\":2}", .address_group = 7});
    append_with(node, "z", 1, (room_append){.listing = "{\"id\":3}"});
    call(node, STORE_WORKER_READ, get_rooms, "", NULL);
    assert_field("rooms", "[" LISTED(2) "," LISTED(3) "]");
    append_with(node, "a", 1, (room_append){0});
    call(node, STORE_WORKER_READ, get_rooms, "", NULL);
    assert_field("rooms", "[" LISTED(3) "]");
}

#define DAY "2030-01-31/beginner"

static const room_result RESULTS[] = {
    {30, "ann", "daily", DAY, 70, 1, 900, true, .won = false},
    {-5, "bo", "daily", DAY, 71, 0, 800, true, .won = true},
    {30, "cy", "daily", DAY, 70, 1, 900, true, .won = false},
    {40, "di", "daily", DAY, 70, 2, 900, true, .won = false},
    {INT64_MAX, "ed", "daily", DAY, 3, 0, 0, false, .won = false},
    {1, "ann", "daily", "other", 9, 2, 5, false, .won = true},
    {0, "ann", "race", NULL, 40, 0, 7, true, .won = true},
};

static void add_results(store *node, uint32_t seq)
{
    run_sql("INSERT INTO players (id, name) VALUES ('ann', 'Ann'), ('bo', 'Bo'), ('cy', 'Cy'),"
            " ('di', 'Di'), ('ed', 'Ed') ON CONFLICT DO NOTHING");
    for (size_t i = 0; i < DM_COUNT(RESULTS); i++) {
        append_with(node, (char[]){(char)('a' + i), '\0'}, seq,
                    (room_append){.results = &RESULTS[i], .result_count = 1});
    }
}

/* The entries from index `first` on, as "place:name ". */
static const char *entries_from(size_t first)
{
    static char text[128];
    text[0] = '\0';
    for (const json_t *entry; (entry = json_array_get(json_object_get(reply, "entries"), first));
         first++) {
        snprintf(text + strlen(text), sizeof text - strlen(text), "%d:%s ",
                 (int)json_integer_value(json_object_get(entry, "place")),
                 json_string_value(json_object_get(entry, "name")));
    }
    return text;
}

static const char *leaderboard(store *node, const char *player, size_t first)
{
    call(node, STORE_WORKER_READ, get_leaderboard, player, NULL);
    return entries_from(first);
}

TEST(a_leaderboard_shares_places_and_adds_the_caller)
{
    store *node = open_store();
    add_results(node, 0);
    assert_string_equal(leaderboard(node, "", 0), "1:Bo 2:Ann 2:Cy 4:Di 0:Ed ");

    run_sql("WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 98)"
            " INSERT INTO results SELECT 100 + i, substr(r.leaderboard, 1, 1 + i % 10),"
            " substr(r.leaderboard, 1, 1 + i / 10), mode, leaderboard, 0, 1, 0, 1, 1, 1, 0,"
            " NULL, NULL, NULL FROM n, results r WHERE player = 'bo'");
    run_sql("INSERT INTO players (id, name) SELECT DISTINCT player, player FROM results"
            " WHERE number > 100");
    assert_string_equal(leaderboard(node, "ann", 99), "100:Ann ");
    assert_string_equal(leaderboard(node, "cy", 99), "100:Ann 100:Cy ");
    assert_string_equal(leaderboard(node, "di", 99), "100:Ann 102:Di ");
    assert_string_equal(leaderboard(node, "nobody", 99), "100:Ann ");
}

static void hold_bo(store_job *job, database *db)
{
    (void)job;
    results_hold(db, "b", "bo", "too fast");
}

static void ban_ed(store_job *job, database *db)
{
    (void)job;
    player_data_ban(db, "ed");
}

TEST(a_leaderboard_leaves_out_a_held_result_and_one_that_came_after_a_ban)
{
    store *node = open_store();
    run_sql("INSERT INTO players (id, name) VALUES ('ed', 'Ed')");
    assert_int_equal(run_job(node, &(store_job){STORE_WORKER_WRITE, .run = ban_ed}), STORE_OK);
    add_results(node, 0);
    assert_int_equal(run_job(node, &(store_job){STORE_WORKER_WRITE, .run = hold_bo}), STORE_OK);
    assert_string_equal(leaderboard(node, "ann", 0), "1:Ann 1:Cy 3:Di ");
    assert_string_equal(leaderboard(node, "bo", 0), "1:Ann 1:Cy 3:Di 0:Bo ");
    assert_int_equal(run_sql("SELECT count(*) FROM reports WHERE reason = 'too fast'"), 1);
    assert_int_equal(run_sql("SELECT count(*) FROM moderation_log WHERE player = 'bo'"), 1);
}

TEST(statistics_count_each_game_once)
{
    store *node = open_store();
    add_results(node, 0);
    add_results(node, 1);
    call(node, STORE_WORKER_READ, get_me, "ann", NULL);
    assert_field("statistics",
                 "{\"daily\":{\"games\":2,\"wins\":1,\"completed\":1,\"opened\":79,\"mines\":3},"
                 "\"race\":{\"games\":1,\"wins\":1,\"completed\":1,\"opened\":40,\"mines\":0}}");
}

/* Ranked games. */

/* Rooms "a" and on, and results 1 and on. Cy is a guest. */
static void add_ranked_wins(store *node)
{
    static const struct {
        const char *player;
        uint32_t time_ms, bbbv, clicks, days_ago;
    } WINS[] = {
        {"ann", 9000, 9, 9, 0},   {"bo", 2000, 4, 8, 0},   {"bo", 6000, 30, 20, 0},
        {"ann", 1000, 3, 9, 100}, {"cy", 1500, 10, 10, 0}, {"di", 2000, 2, 2, 0},
    };
    run_sql("INSERT INTO players (id, name, is_account) VALUES ('ann', 'Ann', 1), ('bo', 'Bo', 1),"
            " ('cy', 'Cy', 0), ('di', 'Di', 1)");
    avoid_midnight(node);
    for (size_t i = 0; i < DM_COUNT(WINS); i++) {
        const room_result win = {
            .player = WINS[i].player,
            .mode = "solo",
            .leaderboard = "beginner",
            .time_ms = WINS[i].time_ms,
            .completed = true,
            .won = true,
            .finished_ms = store_now_ms(node) - WINS[i].days_ago * DAY_MS,
            .bbbv = WINS[i].bbbv,
            .clicks = WINS[i].clicks,
        };
        append_with(node, (char[]){(char)('a' + i), '\0'}, 0,
                    (room_append){.results = &win, .result_count = 1});
    }
}

static const char *ranked(store *node, const char *player, const char *of_period, const char *by)
{
    period = of_period;
    measure = by;
    call(node, STORE_WORKER_READ, get_ranking, player, NULL);
    return entries_from(0);
}

TEST(a_ranking_has_the_best_of_each_account_by_period_and_measure)
{
    store *node = open_store();
    add_ranked_wins(node);
    assert_string_equal(ranked(node, "", NULL, NULL), "1:Ann 2:Bo 2:Di ");
    assert_field("own", "null");
    assert_string_equal(ranked(node, "", "week", "time"), "1:Bo 1:Di 3:Ann ");
    assert_string_equal(ranked(node, "", "all", "bbbv_per_s"), "1:Bo 2:Ann 3:Di ");
    assert_string_equal(ranked(node, "", "day", "efficiency"), "1:Bo 2:Ann 2:Di ");

    assert_string_equal(ranked(node, "cy", "all", "time"), "1:Ann 2:Bo 2:Di ");
    const json_t *own = json_object_get(reply, "own");
    assert_int_equal(json_integer_value(json_object_get(own, "place")), 2);
    assert_true(json_is_false(json_object_get(own, "account")));
}

TEST(a_week_begins_on_monday)
{
    const uint64_t monday_ms = 21921 * DAY_MS; /* 2030-01-07 */
    assert_int_equal(bests_ranking_at("", BEST_OF_WEEK, BY_TIME, monday_ms - 1).first_day, 21914);
    assert_int_equal(bests_ranking_at("", BEST_OF_WEEK, BY_TIME, monday_ms).first_day, 21921);
}

static const char *step_name;

static void run_step(store_job *job, database *db)
{
    (void)job;
    switch (*step_name) {
    case 'h': results_hold(db, "b", "bo", "too fast"); break;
    case 's': results_show(db, 2); break;
    case 'r': results_remove(db, 4); break;
    case 'b': player_data_ban(db, "bo"); break;
    case 'u': player_data_unban(db, "bo"); break;
    case 'a': players_set_password(db, "cy", "hash"); break;
    default: player_data_delete(db, "di");
    }
}

TEST(the_next_best_takes_over_from_a_result_that_drops_out)
{
    static const struct {
        char name[8];
        const char *entries;
    } STEPS[] = {
        {"hold", "1:Ann 2:Di 3:Bo "},   {"show", "1:Ann 2:Bo 2:Di "},
        {"remove", "1:Bo 1:Di 3:Ann "}, {"ban", "1:Di 2:Ann "},
        {"unban", "1:Bo 1:Di 3:Ann "},  {"account", "1:Cy 2:Bo 2:Di 4:Ann "},
        {"delete", "1:Cy 2:Bo 3:Ann "},
    };
    store *node = open_store();
    add_ranked_wins(node);
    for (size_t i = 0; i < DM_COUNT(STEPS); i++) {
        step_name = STEPS[i].name;
        store_job job = {STORE_WORKER_WRITE, .run = run_step};
        assert_int_equal(run_job(node, &job), STORE_OK);
        assert_string_equal(ranked(node, "bo", "all", "time"), STEPS[i].entries);
        assert_field("held", i == 0 ? "1" : "0");
    }
    assert_string_equal(ranked(node, "", "day", "time"), "1:Cy 2:Bo 3:Ann ");
}

int main(int argc, char **argv)
{
    const struct CMUnitTest tests[] = {
        STORE_TEST(a_player_is_found_by_token_and_any_name_stays_text),
        STORE_TEST(nodes_agree_on_the_days_rules_and_on_a_players_room),
        STORE_TEST(the_list_has_the_latest_listings_of_the_newest_rooms),
        STORE_TEST(a_leaderboard_shares_places_and_adds_the_caller),
        STORE_TEST(a_leaderboard_leaves_out_a_held_result_and_one_that_came_after_a_ban),
        STORE_TEST(statistics_count_each_game_once),
        STORE_TEST(a_ranking_has_the_best_of_each_account_by_period_and_measure),
        STORE_TEST(a_week_begins_on_monday),
        STORE_TEST(the_next_best_takes_over_from_a_result_that_drops_out),
    };
    choose_back_end(argc, argv);
    demine_error error;
    if (!presets_load_text(&levels, PRESETS, strlen(PRESETS), &error)) return 1;
    return cmocka_run_group_tests(tests, NULL, NULL);
}
