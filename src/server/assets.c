#include "server/assets.h"

#include <string.h>

const asset *asset_find(const char *path)
{
    for (const asset *file = ASSETS; file->path; file++) {
        if (strcmp(file->path, path) == 0) return file;
    }
    return NULL;
}
