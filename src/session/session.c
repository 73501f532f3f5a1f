#include "session/session.h"

#include "base/error.h"
#include "game/game.h"
#include "generate/plain.h"

static void adopt(dm_session *session, demine_record *record, uint64_t seed, uint64_t now_ms)
{
    dm_session_release(session);
    *session = (dm_session){
        .record = record,
        .seed = seed,
        .clock_offset_ms = (int64_t)demine_record_last_time_ms(record) - (int64_t)now_ms,
        .dealt_radius = demine_record_game(record)->rules.safe_radius,
    };
}

demine_status dm_session_start(dm_session *session, const demine_rules *rules, uint64_t seed,
                               uint64_t created_unix_ms, uint64_t now_ms)
{
    demine_record *record;
    const demine_status status = demine_record_new(rules, created_unix_ms, &record);
    if (status == DEMINE_OK) adopt(session, record, seed, now_ms);
    return status;
}

static demine_status stop_clock(demine_record *record)
{
    const demine_game *game = demine_record_game(record);
    const uint64_t time_ms = demine_record_last_time_ms(record);
    if (game->phase != DEMINE_PLAYING) return DEMINE_OK;
    const bool overdue = dm_game_is_overdue(game, time_ms);
    const demine_event_kind kind = overdue ? DEMINE_EVENT_TIMEOUT : DEMINE_EVENT_PAUSE;
    return demine_record_apply(record, (demine_event){.kind = kind, .time_ms = time_ms});
}

demine_status dm_session_restore(dm_session *session, const uint8_t *bytes, size_t size,
                                 uint64_t seed, uint64_t now_ms, demine_error *error)
{
    demine_record *record;
    demine_status status = demine_record_read(bytes, size, &record, error);
    if (status != DEMINE_OK) return status;

    status = stop_clock(record);
    if (status != DEMINE_OK) {
        demine_record_free(record);
        return dm_fail_plainly(error, status);
    }
    adopt(session, record, seed, now_ms);
    return DEMINE_OK;
}

void dm_session_release(dm_session *session)
{
    demine_record_free(session->record);
    session->record = NULL;
}

uint64_t dm_session_time_ms(const dm_session *session, uint64_t now_ms)
{
    const int64_t time_ms = (int64_t)now_ms + session->clock_offset_ms;
    const uint64_t last_ms = demine_record_last_time_ms(session->record);
    return time_ms > (int64_t)last_ms ? (uint64_t)time_ms : last_ms;
}

static demine_status log_event(dm_session *session, demine_event event)
{
    const demine_status status = demine_record_apply(session->record, event);
    if (status == DEMINE_OK) session->event_count++;
    return status;
}

demine_status dm_session_tick(dm_session *session, uint64_t now_ms)
{
    const uint64_t time_ms = dm_session_time_ms(session, now_ms);
    if (!dm_game_is_overdue(dm_session_game(session), time_ms)) return DEMINE_OK;
    return log_event(session, (demine_event){.kind = DEMINE_EVENT_TIMEOUT, .time_ms = time_ms});
}

static demine_status deal_for(dm_session *session, demine_event click)
{
    const demine_game *game = dm_session_game(session);
    dm_plain_deal deal;
    demine_status status =
        dm_plain_deal_init(&deal, &game->grid, &game->rules, session->seed, click.cell);
    if (status == DEMINE_OK) {
        session->dealt_radius = deal.safe_radius;
        status = log_event(session, (demine_event){.kind = DEMINE_EVENT_DEAL,
                                                   .time_ms = click.time_ms,
                                                   .layout = deal.layout});
    }
    dm_plain_deal_release(&deal);
    return status;
}

demine_status dm_session_apply(dm_session *session, demine_event event, uint64_t now_ms)
{
    event.time_ms = dm_session_time_ms(session, now_ms);
    demine_status status = dm_session_tick(session, now_ms);
    if (status == DEMINE_OK) status = log_event(session, event);
    if (status != DEMINE_NO_LAYOUT) return status;

    status = deal_for(session, event);
    return status == DEMINE_OK ? log_event(session, event) : status;
}
