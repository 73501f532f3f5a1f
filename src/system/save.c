#include "system/save.h"

#include <errno.h>
#include <signal.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

const char *sys_objection_to_replacing(const char *path)
{
    struct stat target;
    if (stat(path, &target) != 0) return NULL;
    if (!S_ISREG(target.st_mode)) return "this is not a regular file";
    return access(path, W_OK) == 0 ? NULL : strerror(errno);
}

static mode_t mode_for(const char *path)
{
    struct stat target;
    if (stat(path, &target) == 0) return target.st_mode & 0777;
    const mode_t mask = umask(0);
    umask(mask);
    return 0666 & ~mask;
}

static bool write_all(int descriptor, const uint8_t *bytes, size_t size)
{
    for (size_t done = 0; done < size;) {
        const ssize_t count = write(descriptor, bytes + done, size - done);
        if (count < 0) return false;
        done += (size_t)count;
    }
    return true;
}

static int write_and_rename(char *draft, const char *path, const uint8_t *bytes, size_t size)
{
    const int descriptor = mkstemp(draft);
    if (descriptor < 0) return errno;
    /* Not every file system has modes, and the file is good without. */
    fchmod(descriptor, mode_for(path));
    int cause = write_all(descriptor, bytes, size) && fsync(descriptor) == 0 ? 0 : errno;
    if (close(descriptor) != 0 && !cause) cause = errno;
    if (!cause && rename(draft, path) != 0) cause = errno;
    if (cause) unlink(draft);
    return cause;
}

/* The file is written beside its place and then renamed. Signals wait, so no draft is left. */
int sys_save(const char *path, const uint8_t *bytes, size_t size)
{
    static const char DRAFT_NAME[] = ".demine-XXXXXX";
    const char *slash = strrchr(path, '/');
    const int folder_length = slash ? (int)(slash + 1 - path) : 0;
    const size_t draft_size = (size_t)folder_length + sizeof DRAFT_NAME;
    char *draft = malloc(draft_size);
    if (!draft) return ENOMEM;
    snprintf(draft, draft_size, "%.*s%s", folder_length, path, DRAFT_NAME);

    sigset_t all, before;
    sigfillset(&all);
    signal(SIGXFSZ, SIG_IGN);
    pthread_sigmask(SIG_BLOCK, &all, &before);
    const int cause = write_and_rename(draft, path, bytes, size);
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    free(draft);
    return cause;
}
