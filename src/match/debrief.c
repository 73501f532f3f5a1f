#include "match/debrief.h"

#include "game/view.h"
#include "match/state.h"
#include "record/record.h"
#include "review/critic.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* For a whole room, which a race's boards share out. */
#define MAX_STEPS UINT64_C(1000000000)

dm_match *dm_match_copy_history(const dm_match *match)
{
    dm_match *copy = malloc(sizeof *copy);
    if (!copy) return NULL;
    *copy = *match;
    copy->pool = NULL;
    copy->grid = NULL;
    copy->shared_game = NULL;
    for (int seat = 0; seat < DM_MAX_SEATS; seat++) copy->places[seat].game = NULL;

    const size_t size = dm_cell_count(&match->settings.rules);
    copy->layout = match->layout ? malloc(size) : NULL;
    if (copy->layout) memcpy(copy->layout, match->layout, size);
    if (dm_log_copy(&copy->log, &match->log) && (copy->layout || !match->layout)) return copy;
    dm_match_free(copy);
    return NULL;
}

/* One board's game. */
typedef struct replay {
    demine_record *record;
    uint8_t *movers; /* a seat for each entry, or DM_NO_SEAT for the deal and the opening */
    size_t count;
} replay;

static void release(replay *game)
{
    demine_record_free(game->record);
    free(game->movers);
}

static demine_status add_entry(replay *game, demine_event event, uint8_t mover)
{
    game->movers[game->count++] = mover;
    return dm_record_append_event(game->record, &event);
}

static bool is_move_on_board(const dm_match *match, const dm_happening *event, uint8_t seat)
{
    const bool is_pass = event->strength != DM_HUMAN && event->change_count == 0;
    return event->kind == DM_ROOM_MOVE && !is_pass &&
           (event->seat == seat || !dm_mode_is_race(match->settings.mode));
}

static demine_status add_entries(replay *game, const dm_match *match, uint8_t seat)
{
    const demine_event deal = {.kind = DEMINE_EVENT_DEAL, .layout = match->layout};
    demine_status status = add_entry(game, deal, DM_NO_SEAT);
    if (status == DEMINE_OK && match->opening_size > 0) {
        status =
            add_entry(game, dm_move_as_event(DM_ACTION_OPEN, match->first_cell, 0), DM_NO_SEAT);
    }
    for (uint32_t seq = 1; status == DEMINE_OK && seq <= dm_match_seq(match); seq++) {
        const dm_happening move = dm_match_happening(match, seq);
        if (!is_move_on_board(match, &move, seat)) continue;
        const uint64_t time_ms = move.time_ms - match->scoreboard.started_ms;
        status = add_entry(game, dm_move_as_event(move.action, move.cell, time_ms), move.seat);
    }
    return status;
}

/* Release the replay after a failure too. */
static demine_status make_replay(replay *game, const dm_match *match, uint8_t seat)
{
    *game = (replay){.movers = malloc(dm_match_seq(match) + 2)};
    if (!game->movers) return DEMINE_NO_MEMORY;

    const demine_rules rules = dm_board_rules(&match->settings);
    demine_origin origin = DM_PLAIN_ORIGIN;
    origin.is_utf8 = true;
    origin.program = "Demine multiplayer";
    if (dm_mode_is_race(match->settings.mode)) origin.player = match->places[seat].seat.name;

    const demine_status status =
        dm_record_new(&rules, match->scoreboard.started_ms, &origin, &game->record);
    if (status != DEMINE_OK) return status;
    return dm_record_finish(&game->record, add_entries(game, match, seat));
}

demine_status dm_match_record(const dm_match *match, uint8_t seat, demine_record **record)
{
    *record = NULL;
    if (!match->layout || !dm_match_seat(match, seat)) return DEMINE_NO_LAYOUT;
    replay game;
    const demine_status status = make_replay(&game, match, seat);
    *record = game.record;
    free(game.movers);
    return status;
}

/* `chance` is that of the outcome which the mode rewards. */
static void count_move(dm_conduct *conduct, demine_verdict verdict, double chance, bool went_well)
{
    switch (verdict) {
    case DEMINE_VERDICT_FIRST: conduct->guesses += !went_well; break;
    case DEMINE_VERDICT_PROVEN: conduct->proven++; break;
    case DEMINE_VERDICT_FORCED_GUESS: conduct->guesses++; break;
    case DEMINE_VERDICT_UNKNOWN: conduct->unknown++; break;
    default: conduct->mistakes++;
    }
    if (!isnan(chance)) conduct->luck += went_well - chance;
}

static demine_status judge_sweep(const replay *game, uint64_t max_steps, dm_debrief *debrief)
{
    demine_review *review;
    const demine_status status = demine_review_new(game->record, max_steps, &review);
    if (status != DEMINE_OK) return status;

    const demine_report *report = demine_review_report(review);
    for (size_t i = 0; i < report->move_count; i++) {
        const demine_move *move = &report->moves[i];
        const uint8_t mover = game->movers[move->position];
        if (mover == DM_NO_SEAT) continue;
        count_move(&debrief->seats[mover], move->verdict, 1 - move->risk, move->survived);
    }
    demine_review_free(review);
    return DEMINE_OK;
}

/* The review's verdicts, turned round for a player who wants a mine. */
static demine_verdict judge_hunt(const demine_odds *odds, uint32_t cell_count, uint32_t cell)
{
    if (odds->certainty[cell] == DEMINE_CERTAINTY_MINE) return DEMINE_VERDICT_PROVEN;
    if (!odds->exact) return DEMINE_VERDICT_UNKNOWN;
    if (odds->mine_count > 0) return DEMINE_VERDICT_NEEDLESS_GUESS;
    for (uint32_t other = 0; other < cell_count; other++) {
        if (odds->certainty[other] == DEMINE_CERTAINTY_NONE &&
            dm_is_poor_margin(odds->probability[other] - odds->probability[cell])) {
            return DEMINE_VERDICT_POOR_GUESS;
        }
    }
    return DEMINE_VERDICT_FORCED_GUESS;
}

static demine_status judge_turn(dm_critic *critic, uint32_t cell, bool is_mine, dm_conduct *conduct)
{
    if (critic->steps >= critic->max_steps) {
        conduct->unknown++;
        return DEMINE_OK;
    }
    const demine_status status = dm_critic_solve(critic);
    if (status != DEMINE_OK) return status;

    const demine_odds *odds = &critic->odds;
    const demine_verdict verdict = judge_hunt(odds, critic->view->grid->cell_count, cell);
    count_move(conduct, verdict, odds->exact ? odds->probability[cell] : NAN, is_mine);
    return DEMINE_OK;
}

static demine_status judge_turns(const replay *game, const uint8_t *layout, dm_debrief *debrief)
{
    demine_playback *playback;
    demine_status status = demine_playback_new(game->record, &playback);
    if (status != DEMINE_OK) return status;

    dm_critic critic;
    status = dm_critic_init(&critic, demine_game_view(demine_playback_game(playback)), MAX_STEPS);
    for (size_t i = 0; status == DEMINE_OK && i < game->count; i++) {
        if (game->movers[i] == DM_NO_SEAT) continue;
        const uint32_t cell = demine_playback_entry(playback, i).event.cell;
        demine_playback_seek(playback, i);
        status = judge_turn(&critic, cell, layout[cell] == DEMINE_CONTENT_MINE,
                            &debrief->seats[game->movers[i]]);
    }
    dm_critic_release(&critic);
    demine_playback_free(playback);
    return status;
}

static demine_status judge_board(const dm_match *match, uint8_t seat, uint64_t max_steps,
                                 dm_debrief *debrief)
{
    replay game;
    demine_status status = make_replay(&game, match, seat);
    if (status == DEMINE_OK) {
        status = match->settings.mode == DM_MODE_TURNS ? judge_turns(&game, match->layout, debrief)
                                                       : judge_sweep(&game, max_steps, debrief);
    }
    release(&game);
    return status;
}

static bool has_moved(const dm_place *place)
{
    return place->is_taken && place->move_count > 0;
}

demine_status dm_match_debrief(const dm_match *match, dm_debrief *debrief)
{
    *debrief = (dm_debrief){0};
    const uint32_t movers = dm_count_places(match, has_moved);
    if (!match->layout || movers == 0) return DEMINE_OK;
    if (!dm_mode_is_race(match->settings.mode)) return judge_board(match, 0, MAX_STEPS, debrief);

    demine_status status = DEMINE_OK;
    for (uint8_t seat = 0; status == DEMINE_OK && seat < DM_MAX_SEATS; seat++) {
        if (has_moved(&match->places[seat])) {
            status = judge_board(match, seat, MAX_STEPS / movers, debrief);
        }
    }
    return status;
}
