#include "server/api/profile_json.h"

#include "game/game.h"
#include "match/ranked_levels.h"
#include "record/formats/date.h"
#include "server/rooms/state.h"
#include "server/store/result_state.h"
#include "server/store/row_json.h"

#include <stdio.h>

enum { RECENT_GAMES = 20, DATE_LENGTH = sizeof "2030-01-31" - 1 };

const char *const PERIOD_NAMES[BEST_PERIODS] = {"all", "week", "day"};
const char *const MEASURE_NAMES[BEST_MEASURES] = {"time", "bbbv_per_s", "efficiency"};

void write_win_fields(dm_json *json, const db_row *row)
{
    enum { TIME_MS = 3, BBBV, CLICKS };
    const double bbbv = (double)row->at[BBBV].number;
    const int64_t time_ms = row->at[TIME_MS].number;
    row_json_write_fields(json, "result room finished time_ms bbbv clicks", row);
    dm_json_number(json, "bbbv_per_s", dm_bbbv_per_s(bbbv, (double)(time_ms ? time_ms : 1)));
    dm_json_number(json, "efficiency", dm_efficiency(bbbv, (double)row->at[CLICKS].number));
}

static void write_level_bests(database *db, const char *player, const char *level, dm_json *json)
{
    enum { MEASURE = WIN_COLUMN_COUNT, SCORE, IS_ACCOUNT };
    const db_row *row =
        DB_QUERY(db,
                 "SELECT " WIN_COLUMNS ", measure, score, is_account FROM bests b JOIN results"
                 " ON number = result WHERE b.player = $1 AND level = $2 AND period = $3"
                 " ORDER BY measure",
                 db_text(player), db_text(level), db_number(BEST_OF_ALL));
    if (!row) return;
    dm_json_begin_object(json, level);
    for (; row; row = row->next) {
        const ranking board = {level, BEST_OF_ALL, (best_measure)row->at[MEASURE].number, 0};
        dm_json_begin_object(json, MEASURE_NAMES[board.measure]);
        write_win_fields(json, row);
        if (row->at[IS_ACCOUNT].number) {
            dm_json_integer(json, "place", bests_place(db, board, row->at[SCORE].number));
        } else {
            dm_json_null(json, "place");
        }
        dm_json_end_object(json);
    }
    dm_json_end_object(json);
}

void write_bests(database *db, const char *player, dm_json *json)
{
    dm_json_begin_object(json, "bests");
    for (int i = 0; i < DM_RANKED_LEVEL_COUNT; i++)
        write_level_bests(db, player, DM_RANKED_LEVELS[i].name, json);
    dm_json_end_object(json);
}

/* Only its id protects a private room, so only that of a ranked game is given. */
void write_recent_games(database *db, const char *player, dm_json *json)
{
    DB_JSON_ARRAY(json, "recent", "result mode leaderboard finished won? time_ms bbbv room", db,
                  "SELECT number, mode, leaderboard, finished_ms, won,"
                  " CASE WHEN completed = 1 THEN time_ms END, bbbv,"
                  " CASE WHEN mode = 'solo' THEN room END FROM results"
                  " WHERE player = $1 AND state = " RESULT_SHOWN " ORDER BY number DESC LIMIT $2",
                  db_text(player), db_number(RECENT_GAMES));
}

typedef struct streak {
    uint64_t last_day; /* counted from 1970 */
    int64_t days;      /* in a row, up to `last_day` */
    int64_t longest;
} streak;

/* The row has a daily leaderboard, which begins with its date. The rows come in order. */
static void extend_streak(void *context, const db_row *row)
{
    streak *run = context;
    char date[DATE_LENGTH + 1], time[sizeof "2030-01-31T00:00:00"];
    db_copy_text(date, sizeof date, row->at[0]);
    const uint8_t *text = (const uint8_t *)time;
    const int length = snprintf(time, sizeof time, "%sT00:00:00", date);
    const uint64_t day = dm_date_parse((dm_span){text, text + length}) / DAY_MS;
    if (day == run->last_day) return;
    run->days = day == run->last_day + 1 ? run->days + 1 : 1;
    run->last_day = day;
    if (run->days > run->longest) run->longest = run->days;
}

void write_streak(database *db, const char *player, uint64_t now_ms, dm_json *json)
{
    streak run = {0};
    DB_READ(db,
            "SELECT leaderboard FROM results WHERE player = $1 AND mode = 'daily' AND completed = 1"
            " AND state <> " RESULT_REMOVED " ORDER BY leaderboard",
            extend_streak, &run, db_text(player));
    db_wait(db);
    const uint64_t today = now_ms / DAY_MS;
    dm_json_begin_object(json, "streak");
    dm_json_integer(json, "days", run.last_day + 1 >= today ? run.days : 0);
    dm_json_integer(json, "longest", run.longest);
    dm_json_bool(json, "today", run.last_day == today);
    dm_json_end_object(json);
}
