/* Reading a replay or a board from a file. */
#ifndef DEMINE_CLI_LOAD_H
#define DEMINE_CLI_LOAD_H

#include <demine/file.h>

/* As demine_file_read(). The path "-" is standard input, and nothing past the size limit is read.
 * If the system refuses, the status is DEMINE_DAMAGED and the message is the system's. */
demine_status cli_load(const char *path, demine_file *file, demine_error *error);

/* The same, with demine_file_skim(). */
demine_status cli_skim(const char *path, demine_file *file, demine_error *error);

/* What messages call the file. */
const char *cli_path_name(const char *path);

#endif
