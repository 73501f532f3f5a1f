/* Names from files, and of files: any bytes, which must reach the user as nothing but text. */
#ifndef DEMINE_CLI_NAMES_H
#define DEMINE_CLI_NAMES_H

#include <stdbool.h>

/* Gives valid UTF-8, for the caller to free, or NULL without memory. It tries UTF-8, then GB18030,
 * then Windows-1252; with `is_utf8`, only the first. What is left over becomes U+FFFD. */
char *cli_decode_name(const char *bytes, bool is_utf8);

/* What messages call the file. */
const char *cli_path_name(const char *path);

/* Puts a question mark for each control code or change of writing direction in valid UTF-8. */
void cli_defuse_text(char *text);

/* Each prints valid UTF-8 on standard output, with no control code or change of writing direction
 * left to act. JSON escapes them; the other two show a question mark. */
void cli_print_json_text(const char *text);
/* Quoted, and with an apostrophe before what a spreadsheet would take for a formula. */
void cli_print_csv_text(const char *text);
/* Padded with spaces to `columns` on a terminal. */
void cli_print_text(const char *text, int columns);

#endif
