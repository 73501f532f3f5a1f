#include "record/level.h"

const dm_level DM_LEVELS[DM_CUSTOM_LEVEL + 1] = {
    {"Beginner", 8, 8, 10},
    {"Intermediate", 16, 16, 40},
    {"Expert", 30, 16, 99},
    {.name = "Custom"},
};

size_t dm_level_of(uint32_t width, uint32_t height, uint32_t mines)
{
    for (size_t i = 0; i < DM_CUSTOM_LEVEL; i++) {
        const dm_level *level = &DM_LEVELS[i];
        if (level->width == width && level->height == height && level->mines == mines) return i;
    }
    return DM_CUSTOM_LEVEL;
}
