#include "system/load.h"

#include "base/array.h"
#include "base/error.h"
#include "record/formats/skim.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { PIPE_CHUNK = 65536 };

static demine_status refuse_as_system(demine_error *error)
{
    char cause[100] = "cannot be read";
    strerror_r(errno, cause, sizeof cause);
    return dm_fail(error, DEMINE_DAMAGED, "%s", cause);
}

static demine_status refuse_size(demine_error *error)
{
    return dm_fail(error, DEMINE_TOO_LARGE, "the file is over the limit of %zu MiB",
                   DEMINE_MAX_FILE_BYTES >> 20);
}

static demine_status read_all(int descriptor, demine_buffer *content, demine_error *error)
{
    struct stat about;
    if (fstat(descriptor, &about) != 0) return refuse_as_system(error);
    if (about.st_size > (off_t)DEMINE_MAX_FILE_BYTES) return refuse_size(error);

    size_t capacity = 0, wanted = S_ISREG(about.st_mode) ? (size_t)about.st_size + 1 : PIPE_CHUNK;
    for (; content->size <= DEMINE_MAX_FILE_BYTES; wanted = content->size + 1) {
        uint8_t *bytes = dm_array_reserve(content->bytes, &capacity, wanted, 1);
        if (!bytes) return dm_fail_plainly(error, DEMINE_NO_MEMORY);
        content->bytes = bytes;

        const ssize_t count = read(descriptor, bytes + content->size, capacity - content->size);
        if (count == 0) return DEMINE_OK;
        if (count < 0 && errno != EINTR) return refuse_as_system(error);
        if (count > 0) content->size += (size_t)count;
    }
    return refuse_size(error);
}

/* Skims unless `pointer_path` is NULL. */
static demine_status load(const char *path, demine_file *file, double *pointer_path,
                          demine_error *error)
{
    *file = (demine_file){0};
    const bool is_input = strcmp(path, "-") == 0;
    const int descriptor = is_input ? STDIN_FILENO : open(path, O_RDONLY);
    if (descriptor < 0) return refuse_as_system(error);

    demine_buffer content = {0};
    demine_status status = read_all(descriptor, &content, error);
    if (!is_input) close(descriptor);
    if (status == DEMINE_OK) {
        status = pointer_path
                     ? dm_file_skim(content.bytes, content.size, path, file, pointer_path, error)
                     : demine_file_read(content.bytes, content.size, path, file, error);
    }
    free(content.bytes);
    return status;
}

demine_status sys_load(const char *path, demine_file *file, demine_error *error)
{
    return load(path, file, NULL, error);
}

demine_status sys_skim(const char *path, sys_skimmed *skimmed, demine_error *error)
{
    return load(path, &skimmed->file, &skimmed->pointer_path, error);
}
