/* The user's own folders, by the XDG Base Directory Specification. */
#ifndef DEMINE_CLI_FOLDERS_H
#define DEMINE_CLI_FOLDERS_H

#include <limits.h>

/* These leave `path` empty, which no call accepts, if it would be too long or there is no home. */
void cli_join_path(char path[PATH_MAX], const char *folder, const char *name);
void cli_data_path(char path[PATH_MAX], const char *name);
void cli_state_path(char path[PATH_MAX], const char *name);

/* With its parents, for this user only. A failure shows when the folder is used. */
void cli_make_folder(char *path);

#endif
