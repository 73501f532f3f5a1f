#include "cli/folders.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

void cli_join_path(char path[PATH_MAX], const char *folder, const char *name)
{
    if (!*folder || snprintf(path, PATH_MAX, "%s/%s", folder, name) >= PATH_MAX) *path = '\0';
}

static void find_path(char path[PATH_MAX], const char *variable, const char *under_home,
                      const char *name)
{
    const char *chosen = getenv(variable), *home = getenv("HOME");
    char usual[PATH_MAX];
    cli_join_path(usual, home ? home : "", under_home);
    cli_join_path(path, chosen && *chosen == '/' ? chosen : usual, name);
}

void cli_data_path(char path[PATH_MAX], const char *name)
{
    find_path(path, "XDG_DATA_HOME", ".local/share", name);
}

void cli_state_path(char path[PATH_MAX], const char *name)
{
    find_path(path, "XDG_STATE_HOME", ".local/state", name);
}

void cli_make_folder(char *path)
{
    for (char *slash = path; *path && (slash = strchr(slash + 1, '/')) != NULL;) {
        *slash = '\0';
        mkdir(path, 0700);
        *slash = '/';
    }
    mkdir(path, 0700);
}
