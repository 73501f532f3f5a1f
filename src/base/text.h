/* Reading numbers from text, with no locale, sign or overflow to surprise anyone. */
#ifndef DEMINE_BASE_TEXT_H
#define DEMINE_BASE_TEXT_H

#include <stdbool.h>
#include <stdint.h>

/* Reads the digits at `*text` and moves past them. False if there are none. A number too large for
 * 64 bits reads as UINT64_MAX, so that a range check refuses it. */
bool dm_scan_number(const char **text, uint64_t *number);

/* True if all of `text` is a number no greater than `most`. */
bool dm_parse_number(const char *text, uint64_t most, uint64_t *number);

#endif
