/* The state behind a demine_game, for the layers of the library that may see the mines. */
#ifndef DEMINE_GAME_GAME_H
#define DEMINE_GAME_GAME_H

#include <demine/game.h>

#include "game/board.h"
#include "game/clock.h"
#include "game/view.h"

#include <math.h>

struct demine_game {
    demine_rules rules;
    dm_grid grid;
    bool borrows_grid;
    dm_board board;
    demine_view view;
    demine_view paused_view;
    uint8_t *all_closed; /* the cells of `paused_view` */

    demine_phase phase;
    bool has_layout;
    bool timed_out;
    bool limit_lifted; /* a timeout was undone, so the time limit no longer applies */
    dm_clock clock;
    uint64_t last_time_ms;

    uint32_t assists;
    uint32_t left_clicks;
    uint32_t right_clicks;
    uint32_t chords;
    demine_result first_ending; /* unfinished until there is one */
    bool skips_first_ending;    /* Nobody will read it, and its 3BV is slow to measure. */
};

/* As demine_game_new(), for any board that a record may hold. `grid` is NULL, or one for
 * these rules, which is quicker to copy than to work out again. */
demine_status dm_game_new(const demine_rules *rules, const dm_grid *grid, demine_game **game);

/* The same, but it borrows `grid`, which must outlive the game. */
demine_status dm_game_new_on(const demine_rules *rules, const dm_grid *grid, demine_game **game);

/* Back to before the first event. It keeps its memory, so replaying its events cannot fail. */
void dm_game_rewind(demine_game *game);

/* True if the time limit has passed at `now_ms`, so that only a timeout may follow. */
bool dm_game_is_overdue(const demine_game *game, uint64_t now_ms);

/* The event that stops a running clock: a timeout if the limit has passed, or else a pause. */
static inline demine_event dm_game_stop_event(const demine_game *game, uint64_t now_ms)
{
    const bool overdue = dm_game_is_overdue(game, now_ms);
    return (demine_event){.kind = overdue ? DEMINE_EVENT_TIMEOUT : DEMINE_EVENT_PAUSE,
                          .time_ms = now_ms};
}

/* True if clicks are accepted. */
static inline bool dm_game_is_live(const demine_game *game)
{
    return game->phase == DEMINE_PHASE_IDLE || game->phase == DEMINE_PHASE_PLAYING;
}

/* NAN if the divisor is zero. */
static inline double dm_ratio(double dividend, double divisor)
{
    return divisor > 0 ? dividend / divisor : NAN;
}

static inline double dm_bbbv_per_s(double solved_bbbv, double time_ms)
{
    return dm_ratio(solved_bbbv * 1000, time_ms);
}

static inline double dm_efficiency(double solved_bbbv, double clicks)
{
    return dm_ratio(solved_bbbv, clicks);
}

/* As demine_game_result(), with the clock read at `now_ms`. */
demine_result dm_game_result_at(demine_game *game, uint64_t now_ms);

#endif
