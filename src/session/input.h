/* What the player's mouse, finger and keys mean for a session. */
#ifndef DEMINE_SESSION_INPUT_H
#define DEMINE_SESSION_INPUT_H

#include "session/controls.h"
#include "session/session.h"

/* `pointer.time_ms` is on the front end's clock. `cell` is the one under the pointer, or
 * DEMINE_NO_CELL. While the game is paused or over, only the buttons are tracked. */
demine_status dm_input_pointer(dm_input *input, dm_session *session, demine_pointer pointer,
                               uint32_t cell);

demine_status dm_input_gesture(dm_input *input, dm_session *session, dm_gesture gesture,
                               uint32_t cell, uint64_t now_ms);

/* As in controls.h, but no cell while the game is paused or over. */
dm_cell_list dm_input_pressed(const dm_input *input, const dm_session *session);
dm_cell_list dm_input_refused(const dm_input *input, const dm_session *session);

#endif
