/* What the player's mouse, finger and keys mean for a session. */
#ifndef DEMINE_SESSION_INPUT_H
#define DEMINE_SESSION_INPUT_H

#include "game/mouse.h"
#include "session/session.h"

typedef struct dm_input_options {
    bool question_marks;
    bool click_chords; /* one click on a number chords; otherwise it takes two */
} dm_input_options;

/* All zero at the start of a game, but for the options. */
typedef struct dm_input {
    dm_input_options options;
    dm_mouse mouse;
    uint32_t hover;              /* the cell under the mouse */
    demine_pointer last_pointer; /* the last that was logged */
    /* The first half of what may become a double click on a number. */
    uint32_t armed_cell;
    uint64_t armed_until_ms;
    /* Set if the latest input was a chord that had too few or too many flags. */
    bool chord_refused;
    uint32_t refused_cell;
} dm_input;

typedef enum dm_gesture {
    DM_GESTURE_DIG,      /* as a left click */
    DM_GESTURE_FLAG,     /* as a right click */
    DM_GESTURE_FLAG_TAP, /* a tap in flag mode: marks a closed cell, and digs at a number */
    DM_GESTURE_ACTIVATE, /* a key: opens a closed cell, and chords a number whatever the options */
} dm_gesture;

typedef struct dm_cell_list {
    uint32_t count;
    uint32_t cells[DEMINE_MAX_NEIGHBOURS + 1];
} dm_cell_list;

/* `pointer.time_ms` is on the front end's clock. `cell` is the one under the pointer, or
 * DEMINE_NO_CELL. While the game is paused or over, only the buttons are tracked. */
demine_status dm_input_pointer(dm_input *input, dm_session *session, demine_pointer pointer,
                               uint32_t cell);

demine_status dm_input_gesture(dm_input *input, dm_session *session, dm_gesture gesture,
                               uint32_t cell, uint64_t now_ms);

/* The cells that look pressed under the held mouse buttons. */
dm_cell_list dm_input_pressed(const dm_input *input, const dm_session *session);

/* The cells that a refused chord would have opened. Taps and keys have no held state, so a front
 * end shows these for a moment afterwards. */
dm_cell_list dm_input_refused(const dm_input *input, const dm_session *session);

#endif
