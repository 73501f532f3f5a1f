/* Explains one loss without reviewing the game that led to it. */
#include "game/game.h"
#include "review/critic.h"

/* A lost game takes no more clicks, so the last of them is the fatal one. */
static void seek_last_click(demine_playback *playback)
{
    for (size_t position = demine_playback_count(playback); position-- > 0;) {
        const demine_entry entry = demine_playback_entry(playback, position);
        const demine_event_kind kind = entry.event.kind;
        if (!entry.is_pointer && (kind == DEMINE_EVENT_OPEN || kind == DEMINE_EVENT_CHORD)) {
            demine_playback_seek(playback, position);
            return;
        }
    }
}

static demine_status choose_shown_cell(dm_critic *critic, demine_loss *loss)
{
    demine_status status = DEMINE_OK;
    if (loss->move.verdict == DEMINE_VERDICT_PROVABLE_MINE) {
        loss->shown_cell = loss->move.cell;
    } else if (loss->move.verdict == DEMINE_VERDICT_POOR_GUESS) {
        loss->shown_cell = critic->advice.cell;
    } else if (loss->move.verdict == DEMINE_VERDICT_NEEDLESS_GUESS) {
        demine_hint hint;
        status = dm_critic_find_safe_cell(critic, loss->move.cell, &hint);
        loss->shown_cell = hint.cell;
    }
    if (status == DEMINE_OK && loss->shown_cell != DEMINE_NO_CELL) {
        loss->shown_risk = critic->odds.probability[loss->shown_cell];
    }
    return status;
}

static demine_status judge_action(dm_critic *critic, dm_review_action *action)
{
    if (action->is_first) {
        dm_critic_judge_first(critic, &action->moves[0]);
        return DEMINE_OK;
    }
    const demine_status status = dm_critic_solve(critic);
    return status == DEMINE_OK ? dm_critic_judge(critic, action) : status;
}

static demine_status explain(demine_playback *playback, dm_critic *critic, demine_loss *loss)
{
    dm_review_action action;
    seek_last_click(playback);
    dm_review_action_read(&action, playback);
    demine_status status = judge_action(critic, &action);
    if (status != DEMINE_OK) return status;

    loss->move = action.moves[action.count - 1];
    status = choose_shown_cell(critic, loss);
    demine_playback_step(playback);
    loss->move.solved_bbbv = demine_playback_result(playback).solved_bbbv;
    loss->exploded = status == DEMINE_OK;
    return status;
}

demine_status demine_record_explain_loss(const demine_record *record, uint64_t max_steps,
                                         demine_loss *loss)
{
    *loss = (demine_loss){.shown_cell = DEMINE_NO_CELL};
    if (demine_record_game(record)->board.exploded_count == 0) return DEMINE_OK;

    demine_playback *playback;
    demine_status status = demine_playback_new(record, &playback);
    if (status != DEMINE_OK) return status;

    dm_critic critic;
    status = dm_critic_init(&critic, demine_playback_view(playback), max_steps);
    if (status == DEMINE_OK) status = explain(playback, &critic, loss);
    dm_critic_release(&critic);
    demine_playback_free(playback);
    return status;
}
