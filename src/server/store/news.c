#include "server/store/news.h"

#include <stdlib.h>
#include <string.h>

/* An item is one of these, a room and a text, with a zero after each string. */
enum { CHANGE, ANNOUNCEMENT };

void news_init(news_box *news, size_t most_bytes)
{
    *news = (struct news_box){.most_bytes = most_bytes};
    uv_mutex_init(&news->mutex);
}

void news_destroy(news_box *news)
{
    uv_mutex_destroy(&news->mutex);
    free(news->items.bytes);
}

static bool add(news_box *news, uint8_t kind, const char *room, const char *text)
{
    const size_t room_size = strlen(room) + 1, text_size = strlen(text) + 1;
    const size_t size = 1 + room_size + text_size;
    if (news->items.size + size > news->most_bytes) return false;
    uint8_t *item = dm_sink_extend(&news->items, size);
    if (!item) return false;
    item[0] = kind;
    memcpy(item + 1, room, room_size);
    memcpy(item + 1 + room_size, text, text_size);
    return true;
}

void news_add_change(news_box *news, const char *room)
{
    uv_mutex_lock(&news->mutex);
    if (!room || !add(news, CHANGE, room, "")) news->any_changed = true;
    uv_mutex_unlock(&news->mutex);
}

bool news_add_announcement(news_box *news, const char *room, const char *text)
{
    uv_mutex_lock(&news->mutex);
    const bool was_empty = news->items.size == 0;
    add(news, ANNOUNCEMENT, room, text);
    uv_mutex_unlock(&news->mutex);
    return was_empty;
}

void news_deliver(news_box *news, const store_watcher *watcher)
{
    uv_mutex_lock(&news->mutex);
    const dm_sink items = news->items;
    const bool any_changed = news->any_changed;
    news->items = (dm_sink){0};
    news->any_changed = false;
    uv_mutex_unlock(&news->mutex);

    if (any_changed && watcher->changed) watcher->changed(watcher->owner, NULL);
    for (size_t at = 0; at < items.size;) {
        const uint8_t kind = items.bytes[at];
        const char *room = (const char *)items.bytes + at + 1;
        const char *text = room + strlen(room) + 1;
        if (kind == CHANGE && watcher->changed) watcher->changed(watcher->owner, room);
        if (kind == ANNOUNCEMENT && watcher->announced) {
            watcher->announced(watcher->owner, room, text);
        }
        at += strlen(room) + strlen(text) + 3;
    }
    free(items.bytes);
}
