/* Talking to a person at a terminal, or to a program down a pipe. */
#ifndef DEMINE_CLI_OUTPUT_H
#define DEMINE_CLI_OUTPUT_H

#include "cli/cli.h"

#include <jansson.h>
#include <stdio.h>

/* Each prints one line on standard error. Control codes in it become question marks, so it is safe
 * to quote any input. `command` may be NULL. */
cli_exit cli_fail(const char *format, ...) DM_PRINTF(1);
cli_exit cli_misuse(const char *command, const char *format, ...) DM_PRINTF(2);
void cli_warn(const char *format, ...) DM_PRINTF(1);

cli_exit cli_print_version(void);

/* Follows each result. False once standard output has failed, which cli_finish() then reports. */
bool cli_flush(void);
cli_exit cli_finish(cli_exit status);

/* Prints `object` as one line, flushes, and frees it. False if it is NULL or cannot be written. */
bool cli_print_json(json_t *object);

/* A cell as [x, y]. */
json_t *cli_json_cell(uint32_t cell, uint32_t width);

/* Prints, as a JSON list of [x, y], the cells of a board that hold `value`. */
void cli_print_json_cells(const uint8_t *cells, uint8_t value, uint32_t width, uint32_t height);

/* Prints `text` on standard output, in the SGR `style` if that is a terminal that wants colour. */
void cli_print_styled(const char *style, const char *text);

/* The SGR style of the number 0 to 8. */
const char *cli_number_style(unsigned number);

/* A line of progress on standard error. It appears once the work has taken half a second, and only
 * on a terminal that is not also showing the results. A message takes its place. */
typedef struct cli_progress {
    const char *unit;
    uint64_t total;
    uint64_t next_draw_ms;
    bool enabled;
} cli_progress;

cli_progress cli_progress_start(const char *unit, uint64_t total);
void cli_progress_update(cli_progress *progress, uint64_t done);
void cli_progress_erase(void);

#endif
