/* Cutting a stream of bytes into lines of characters, however it was typed or saved. */
#ifndef DEMINE_SOLVER_POSITION_LINES_H
#define DEMINE_SOLVER_POSITION_LINES_H

#include <stdbool.h>
#include <stdint.h>

/* Room for the widest row with generous spacing. */
enum { DM_MAX_LINE = 2048 };

/* All zeros is the start of a stream. */
typedef struct dm_lines {
    /* Code points. Every kind of space is ' ', and full-width forms are their ASCII twins. */
    uint32_t characters[DM_MAX_LINE];
    uint32_t length;
    uint32_t number; /* of the line that was last given out, from 1 */
    bool too_long;   /* it was given out at the limit, and its rest will be skipped */

    bool given;
    bool after_return;
    uint8_t encoding;
    uint8_t first_byte;    /* of the stream, or of a UTF-16 unit */
    uint8_t bytes_seen;    /* in the stream, up to 2 */
    uint8_t bytes_missing; /* from `partial` */
    uint32_t partial;
} dm_lines;

/* Reads from `*text` and moves it on. True when a line is ready, which lasts until the next call.
 * Lines end in LF, CR LF or CR. Text is UTF-8, or UTF-16 if it starts with a byte order mark. */
bool dm_lines_feed(dm_lines *lines, const char **text, const char *end);

/* True if the stream ended inside a line, which is then ready. */
bool dm_lines_finish(dm_lines *lines);

#endif
