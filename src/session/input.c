#include "session/input.h"

#include "game/game.h"

enum { MOVE_SAMPLE_MS = 8 };

/* Moves are sampled, and leave half the record's size limit free for the actions. */
static bool is_worth_logging(const dm_input *input, const dm_session *session,
                             demine_pointer pointer)
{
    if (pointer.kind != DEMINE_POINTER_MOVE) return true;
    size_t size;
    demine_record_bytes(session->record, &size);
    const demine_pointer last = input->last_pointer;
    return dm_session_game(session)->phase == DEMINE_PHASE_PLAYING &&
           (pointer.x != last.x || pointer.y != last.y) &&
           pointer.time_ms >= last.time_ms + MOVE_SAMPLE_MS && size < DEMINE_MAX_RECORD_BYTES / 2;
}

static demine_status log_pointer(dm_input *input, dm_session *session, demine_pointer pointer)
{
    pointer.time_ms = dm_session_time_ms(session, pointer.time_ms);
    if (!is_worth_logging(input, session, pointer)) return DEMINE_OK;
    input->last_pointer = pointer;
    return demine_record_add_pointer(session->record, pointer);
}

demine_status dm_input_pointer(dm_input *input, dm_session *session, demine_pointer pointer,
                               uint32_t cell)
{
    const demine_game *game = dm_session_game(session);
    const dm_click click = dm_controls_track(input, &game->view, &pointer.kind, cell);

    demine_status status = dm_session_tick(session, pointer.time_ms);
    if (status != DEMINE_OK || !dm_game_is_live(game)) return status;
    status = log_pointer(input, session, pointer);
    if (status != DEMINE_OK || click == DM_CLICK_NONE) return status;

    const demine_event event = dm_controls_click(input, &game->view, click, cell, pointer.time_ms);
    return dm_session_apply(session, event, pointer.time_ms);
}

demine_status dm_input_gesture(dm_input *input, dm_session *session, dm_gesture gesture,
                               uint32_t cell, uint64_t now_ms)
{
    const demine_view *view = &dm_session_game(session)->view;
    return dm_session_apply(session, dm_controls_gesture(input, view, gesture, cell, now_ms),
                            now_ms);
}

dm_cell_list dm_input_pressed(const dm_input *input, const dm_session *session)
{
    const demine_game *game = dm_session_game(session);
    return dm_game_is_live(game) ? dm_controls_pressed(input, &game->view) : (dm_cell_list){0};
}

dm_cell_list dm_input_refused(const dm_input *input, const dm_session *session)
{
    const demine_game *game = dm_session_game(session);
    return dm_game_is_live(game) ? dm_controls_refused(input, &game->view) : (dm_cell_list){0};
}
