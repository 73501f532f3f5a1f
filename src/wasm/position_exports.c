#include "wasm/solve.h"

#include <inttypes.h>
#include <stdlib.h>

static demine_position *position;

const demine_view *dm_module_view(void)
{
    return demine_position_view(position);
}

void dm_module_adopt_position(demine_position *made)
{
    demine_position_free(position);
    position = made;
}

static const char *adopt(demine_position *made)
{
    dm_module_adopt_position(made);
    const demine_view *view = dm_module_view();
    dm_reply_begin();
    dm_reply_add("{\"width\":%" PRIu32 ",\"height\":%" PRIu32 ",\"mines\":%" PRIu32 "}",
                 demine_view_width(view), demine_view_height(view), demine_view_mines(view));
    return dm_reply_end();
}

const char *position_load(uint32_t width, uint32_t height, uint32_t mines)
{
    const uint8_t *cells;
    size_t size;
    demine_rules shape;
    demine_error error;
    if (demine_rules_parse(dm_bridge_split_input(&cells, &size), &shape, &error) != DEMINE_OK) {
        return dm_reply_error(&error);
    }
    if (size != (uint64_t)width * height) return dm_reply_status(DEMINE_BAD_POSITION);

    shape.width = width;
    shape.height = height;
    shape.mines = mines;
    demine_position *made;
    const demine_status status = demine_position_new(&shape, cells, &made, &error);
    return status == DEMINE_OK ? adopt(made) : dm_reply_error(&error);
}

const char *position_parse(void)
{
    const uint8_t *text;
    size_t size;
    demine_rules shape;
    demine_error error;
    demine_position *made = NULL;
    demine_status status = demine_rules_parse(dm_bridge_split_input(&text, &size), &shape, &error);
    if (status == DEMINE_OK) {
        status = demine_position_parse((const char *)text, size, &shape, &made, &error);
    }
    return status == DEMINE_OK ? adopt(made) : dm_reply_error(&error);
}

const uint8_t *position_cells(void)
{
    return demine_view_cells(dm_module_view());
}

const char *position_text(void)
{
    const size_t capacity = demine_view_format(dm_module_view(), NULL, 0);
    char *text = malloc(capacity);
    if (!text) return dm_reply_status(DEMINE_NO_MEMORY);
    demine_view_format(dm_module_view(), text, capacity);
    dm_reply_begin();
    dm_reply_add_string(text);
    free(text);
    return dm_reply_end();
}
