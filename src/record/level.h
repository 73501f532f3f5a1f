/* The three traditional boards, which other programs' files and the STNB metric know by number. */
#ifndef DEMINE_RECORD_LEVEL_H
#define DEMINE_RECORD_LEVEL_H

#include <stddef.h>
#include <stdint.h>

typedef struct dm_level {
    const char *name;
    uint32_t width;
    uint32_t height;
    uint32_t mines;
} dm_level;

/* Beginner, Intermediate and Expert are 0 to 2. Any other board is custom. */
enum { DM_CUSTOM_LEVEL = 3 };
extern const dm_level DM_LEVELS[DM_CUSTOM_LEVEL + 1];

size_t dm_level_of(uint32_t width, uint32_t height, uint32_t mines);

#endif
