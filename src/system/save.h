/* Replacing a file whole or not at all. */
#ifndef DEMINE_SYSTEM_SAVE_H
#define DEMINE_SYSTEM_SAVE_H

#include <stddef.h>
#include <stdint.h>

/* Why `path` must not be replaced, or NULL if it may be or does not exist. */
const char *sys_objection_to_replacing(const char *path);

/* A file that is replaced keeps its mode. Returns 0, or the errno of the step that failed. */
int sys_save(const char *path, const uint8_t *bytes, size_t size);

#endif
