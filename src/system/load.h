/* Reading a replay or a board from a file. */
#ifndef DEMINE_SYSTEM_LOAD_H
#define DEMINE_SYSTEM_LOAD_H

#include <demine/file.h>

/* As demine_file_read(). The path "-" is standard input, and nothing past the size limit is read.
 * If the system refuses, the status is DEMINE_DAMAGED and the message is the system's. */
demine_status sys_load(const char *path, demine_file *file, demine_error *error);

typedef struct sys_skimmed {
    demine_file file;
    double pointer_path;
} sys_skimmed;

/* The same, with dm_file_skim(). */
demine_status sys_skim(const char *path, sys_skimmed *skimmed, demine_error *error);

#endif
