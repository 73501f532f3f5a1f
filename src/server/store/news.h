/* A bounded box of rooms and texts that one thread fills and another empties. */
#ifndef DEMINE_SERVER_STORE_NEWS_H
#define DEMINE_SERVER_STORE_NEWS_H

#include "server/store/store.h"

typedef struct news_box {
    uv_mutex_t mutex;
    size_t most_bytes;
    dm_sink items;
    bool any_changed;
} news_box;

void news_init(news_box *news, size_t most_bytes);
void news_destroy(news_box *news);

/* A NULL `room` is any room. So is one that does not fit. */
void news_add_change(news_box *news, const char *room);

/* One that does not fit is dropped. True if it is the first in the box. */
bool news_add_announcement(news_box *news, const char *room, const char *text);

/* Empties the box into `*watcher`, which may change meanwhile and whose functions may be NULL. */
void news_deliver(news_box *news, const store_watcher *watcher);

#endif
