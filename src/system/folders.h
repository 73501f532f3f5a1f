/* The user's own folders, by the XDG Base Directory Specification. */
#ifndef DEMINE_SYSTEM_FOLDERS_H
#define DEMINE_SYSTEM_FOLDERS_H

#include <limits.h>

/* These leave `path` empty, which no call accepts, if it would be too long or there is no home. */
void sys_join_path(char path[PATH_MAX], const char *folder, const char *name);
void sys_data_path(char path[PATH_MAX], const char *name);
void sys_state_path(char path[PATH_MAX], const char *name);

/* With its parents, for this user only. A failure shows when the folder is used. */
void sys_make_folder(char *path);

#endif
