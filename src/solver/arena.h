/* Memory that is handed out in pieces and taken back all at once. */
#ifndef DEMINE_SOLVER_ARENA_H
#define DEMINE_SOLVER_ARENA_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* All zeros is an empty arena. */
typedef struct dm_arena {
    struct dm_chunk *chunks; /* the newest first */
    char *next;
    size_t room;
    size_t held; /* bytes in all chunks, or in those that the last reset gave up */
    bool failed; /* since the last reset, so that one test covers several requests */
} dm_arena;

/* Adds a chunk of at least `size` bytes, or notes the failure. */
bool dm_arena_grow(dm_arena *arena, uint64_t size);

/* Uninitialised, and aligned for a double. NULL when memory runs out. */
static inline void *dm_arena_take(dm_arena *arena, size_t count, size_t item_size)
{
    const uint64_t size =
        ((uint64_t)count * item_size + sizeof(double) - 1) & ~(uint64_t)(sizeof(double) - 1);
    if (size >= arena->room && !dm_arena_grow(arena, size)) return NULL;
    void *piece = arena->next;
    arena->next += size;
    arena->room -= (size_t)size;
    return piece;
}

#define DM_TAKE(arena, type, count) ((type *)dm_arena_take(arena, count, sizeof(type)))

/* Takes everything back. Work of an ordinary size soon stops calling malloc(). */
void dm_arena_reset(dm_arena *arena);
void dm_arena_release(dm_arena *arena);

#endif
