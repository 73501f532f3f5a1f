/* How the library reports failure. */
#ifndef DEMINE_STATUS_H
#define DEMINE_STATUS_H

#include <demine/api.h>

#include <stddef.h>
#include <stdint.h>

/* New values are only ever added at the end. */
typedef enum demine_status {
    DEMINE_OK,
    DEMINE_NO_MEMORY,

    DEMINE_UNKNOWN_RULE,
    DEMINE_BAD_SIZE,
    DEMINE_BAD_WIDTH,
    DEMINE_BAD_HEIGHT,
    DEMINE_TOO_FEW_MINES,
    DEMINE_TOO_MANY_MINES,
    DEMINE_BAD_SAFE_RADIUS,
    DEMINE_BAD_GRID,
    DEMINE_BAD_SWITCH,
    DEMINE_BAD_TIME_LIMIT,
    DEMINE_ODD_HEX_WRAP,
    DEMINE_BAD_SEED,

    DEMINE_BAD_EVENT,
    DEMINE_OFF_BOARD,
    DEMINE_TIME_REVERSED,
    DEMINE_NO_LAYOUT,
    DEMINE_BAD_LAYOUT,
    DEMINE_NOT_PLAYING,
    DEMINE_NOT_PAUSED,
    DEMINE_NOTHING_TO_UNDO,
    DEMINE_TIME_IS_UP,
    DEMINE_TIME_IS_NOT_UP,

    DEMINE_NOT_A_RECORD,
    DEMINE_NEWER_RECORD,
    DEMINE_TRUNCATED,
    DEMINE_DAMAGED,
    DEMINE_TOO_LARGE,

    DEMINE_BAD_GRADE,
    DEMINE_GRADE_WITHOUT_NO_GUESS,
    DEMINE_FAIR_WITH_NO_GUESS,
    DEMINE_TOO_DENSE,
    DEMINE_GRADE_NOT_MET,
    DEMINE_BAD_POSITION,
    DEMINE_IMPOSSIBLE,
    DEMINE_OVER_BUDGET,

    DEMINE_UNKNOWN_FORMAT,
    DEMINE_UNSUPPORTED,
    DEMINE_CANNOT_WRITE_FORMAT,
    DEMINE_CANNOT_HOLD_GRID,
    DEMINE_CANNOT_HOLD_WRAP,
    DEMINE_CANNOT_HOLD_UNDO,
    DEMINE_CANNOT_HOLD_REDEAL,
    DEMINE_CANNOT_HOLD_TIMEOUT,
    DEMINE_CANNOT_HOLD_LENGTH,
    DEMINE_EXTRA_ROW,

    DEMINE_BAD_PATTERN,
    DEMINE_EMPTY_PATTERN,
    DEMINE_UNPAIRED_PATTERN,
    DEMINE_PATTERN_TOO_LARGE,
    DEMINE_PATTERN_COUNTS_ITSELF,
    DEMINE_PATTERN_WITH_GRID,
    DEMINE_PATTERN_SPLITS_BOARD,
    DEMINE_CLUSTERED_WITH_NO_GUESS,
    DEMINE_CLUSTERED_WITH_FAIR,
    DEMINE_BAD_ADAPTIVE,
    DEMINE_ADAPTIVE_NOT_ORDINARY,
    DEMINE_NO_ITEM,
    DEMINE_NOT_CLOSED,
    DEMINE_CANNOT_HOLD_ITEMS,

    DEMINE_TOO_MUCH_WORK,

    DEMINE_BAD_LIVES,
    DEMINE_CANNOT_HOLD_LIVES,
} demine_status;

/* The cause of a failure in full. Functions that take one accept NULL, and fill it only when they
 * fail. `message` is English, names the place where there is one, and holds printable ASCII only,
 * whatever the input held. */
typedef struct demine_error {
    demine_status status;
    size_t offset;   /* into binary input; otherwise 0 */
    uint32_t line;   /* of text input, from 1; otherwise 0 */
    uint32_t column; /* in characters, from 1; otherwise 0 */
    char message[200];
} demine_error;

/* A name for programs, such as "too_many_mines". It never changes. */
DEMINE_API const char *demine_status_name(demine_status status);

/* A short English phrase for people. */
DEMINE_API const char *demine_status_text(demine_status status);

#endif
