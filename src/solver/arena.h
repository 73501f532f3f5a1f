/* Memory that is handed out in pieces and taken back all at once. */
#ifndef DEMINE_SOLVER_ARENA_H
#define DEMINE_SOLVER_ARENA_H

#include <stdbool.h>
#include <stddef.h>

/* All zeros is an empty arena. */
typedef struct dm_arena {
    struct dm_chunk *chunks; /* the newest first */
    char *next;
    size_t room;
    size_t held; /* bytes in all chunks, or in those that the last reset gave up */
    bool failed; /* since the last reset, so that one test covers several requests */
} dm_arena;

/* Uninitialised, and aligned for a double. NULL when memory runs out. */
void *dm_arena_take(dm_arena *arena, size_t count, size_t item_size);
#define DM_TAKE(arena, type, count) ((type *)dm_arena_take(arena, count, sizeof(type)))

/* Takes everything back. Work of an ordinary size soon stops calling malloc(). */
void dm_arena_reset(dm_arena *arena);
void dm_arena_release(dm_arena *arena);

#endif
