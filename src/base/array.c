#include "base/array.h"

#include <stdint.h>
#include <stdlib.h>

void *dm_array_reserve(void *items, size_t *capacity, size_t needed, size_t item_size)
{
    if (needed <= *capacity) return items;
    if (needed > SIZE_MAX / 2 / item_size) return NULL;

    const size_t grown_capacity = needed + needed / 2;
    void *grown = realloc(items, grown_capacity * item_size);
    if (grown) *capacity = grown_capacity;
    return grown;
}
