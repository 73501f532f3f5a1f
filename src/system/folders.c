#include "system/folders.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

void sys_join_path(char path[PATH_MAX], const char *folder, const char *name)
{
    if (!*folder || snprintf(path, PATH_MAX, "%s/%s", folder, name) >= PATH_MAX) *path = '\0';
}

static void find_path(char path[PATH_MAX], const char *variable, const char *under_home,
                      const char *name)
{
    const char *chosen = getenv(variable), *home = getenv("HOME");
    char usual[PATH_MAX];
    sys_join_path(usual, home ? home : "", under_home);
    sys_join_path(path, chosen && *chosen == '/' ? chosen : usual, name);
}

void sys_data_path(char path[PATH_MAX], const char *name)
{
    find_path(path, "XDG_DATA_HOME", ".local/share", name);
}

void sys_state_path(char path[PATH_MAX], const char *name)
{
    find_path(path, "XDG_STATE_HOME", ".local/state", name);
}

void sys_make_folder(char *path)
{
    for (char *slash = path; *path && (slash = strchr(slash + 1, '/')) != NULL;) {
        *slash = '\0';
        mkdir(path, 0700);
        *slash = '/';
    }
    mkdir(path, 0700);
}
