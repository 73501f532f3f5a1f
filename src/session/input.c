#include "session/input.h"

#include "game/game.h"

enum { DOUBLE_CLICK_MS = 500, MOVE_SAMPLE_MS = 8 };

/* Off the board counts as open: there is nothing there to mark. */
static uint8_t cell_at(const dm_session *session, uint32_t cell)
{
    const demine_game *game = dm_session_game(session);
    return cell < game->grid.cell_count ? game->view.cells[cell] : 0;
}

static bool is_number(const dm_session *session, uint32_t cell)
{
    const bool on_board = cell < dm_session_game(session)->grid.cell_count;
    return on_board && dm_cell_is_number(cell_at(session, cell));
}

static demine_status chord(dm_input *input, dm_session *session, uint32_t cell,
                           bool absorbs_right_click, uint64_t now_ms)
{
    const demine_game *game = dm_session_game(session);
    input->chord_refused =
        is_number(session, cell) && !dm_chord_is_satisfied(&game->grid, game->view.cells, cell);
    input->refused_cell = cell;
    const demine_event event = {
        .kind = DEMINE_EVENT_CHORD, .cell = cell, .absorbs_right_click = absorbs_right_click};
    return dm_session_apply(session, event, now_ms);
}

static demine_status mark(const dm_input *input, dm_session *session, uint32_t cell,
                          uint64_t now_ms)
{
    const demine_mark next = dm_next_mark(cell_at(session, cell), input->options.question_marks);
    const demine_event event = {.kind = DEMINE_EVENT_MARK, .cell = cell, .mark = next};
    return dm_session_apply(session, event, now_ms);
}

/* A double click needs both its clicks on the open number: the click that opened it is not one. */
static demine_status dig(dm_input *input, dm_session *session, uint32_t cell, uint64_t now_ms)
{
    const bool is_second_click = cell == input->armed_cell && now_ms < input->armed_until_ms;
    input->armed_until_ms = 0;
    if (is_number(session, cell)) {
        if (input->options.click_chords || is_second_click) {
            return chord(input, session, cell, false, now_ms);
        }
        input->armed_cell = cell;
        input->armed_until_ms = now_ms + DOUBLE_CLICK_MS;
    }
    return dm_session_apply(session, (demine_event){.kind = DEMINE_EVENT_OPEN, .cell = cell},
                            now_ms);
}

/* Moves are sampled, and leave half the record's size limit free for the actions. */
static bool is_worth_logging(const dm_input *input, const dm_session *session,
                             demine_pointer pointer)
{
    if (pointer.kind != DEMINE_POINTER_MOVE) return true;
    size_t size;
    demine_record_bytes(session->record, &size);
    const demine_pointer last = input->last_pointer;
    return dm_session_game(session)->phase == DEMINE_PLAYING &&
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
    /* The machine chords on any middle release, as foreign replays need. In live play, one whose
     * press went elsewhere or was cancelled is no click. */
    if (pointer.kind == DEMINE_POINTER_MIDDLE_UP && !input->mouse.middle) {
        pointer.kind = DEMINE_POINTER_MOVE;
    }
    const bool markable = dm_cell_can_mark(cell_at(session, cell));
    const dm_click click = dm_mouse_feed(&input->mouse, pointer.kind, markable);
    input->hover = cell;
    input->chord_refused = false;

    demine_status status = dm_session_tick(session, pointer.time_ms);
    if (status != DEMINE_OK || !dm_game_is_live(dm_session_game(session))) return status;
    status = log_pointer(input, session, pointer);
    if (status != DEMINE_OK || click == DM_CLICK_NONE) return status;

    if (click == DM_CLICK_OPEN) return dig(input, session, cell, pointer.time_ms);
    if (click == DM_CLICK_MARK) return mark(input, session, cell, pointer.time_ms);
    return chord(input, session, cell, click == DM_CLICK_CHORD_ABSORBING_RIGHT, pointer.time_ms);
}

demine_status dm_input_gesture(dm_input *input, dm_session *session, dm_gesture gesture,
                               uint32_t cell, uint64_t now_ms)
{
    const bool on_number = is_number(session, cell);
    input->chord_refused = false;
    if (gesture == DM_GESTURE_FLAG || (gesture == DM_GESTURE_FLAG_TAP && !on_number)) {
        return mark(input, session, cell, now_ms);
    }
    if (gesture == DM_GESTURE_ACTIVATE && on_number) {
        return chord(input, session, cell, false, now_ms);
    }
    return dig(input, session, cell, now_ms);
}

static dm_cell_list openable_cells(const dm_session *session, uint32_t cell, bool with_neighbours)
{
    const demine_game *game = dm_session_game(session);
    dm_cell_list list = {0};
    if (!dm_game_is_live(game) || cell >= game->grid.cell_count) return list;

    if (dm_cell_can_open(game->view.cells[cell])) list.cells[list.count++] = cell;
    const dm_neighbours *around = &game->grid.around[cell];
    for (uint32_t i = 0; with_neighbours && i < around->count; i++) {
        const uint32_t next = around->cells[i];
        if (dm_cell_can_open(game->view.cells[next])) list.cells[list.count++] = next;
    }
    return list;
}

dm_cell_list dm_input_pressed(const dm_input *input, const dm_session *session)
{
    const dm_click pending = dm_mouse_pending(&input->mouse);
    if (pending == DM_CLICK_NONE) return (dm_cell_list){0};
    const bool click_will_chord = input->options.click_chords && is_number(session, input->hover);
    return openable_cells(session, input->hover, pending == DM_CLICK_CHORD || click_will_chord);
}

dm_cell_list dm_input_refused(const dm_input *input, const dm_session *session)
{
    if (!input->chord_refused) return (dm_cell_list){0};
    return openable_cells(session, input->refused_cell, true);
}
