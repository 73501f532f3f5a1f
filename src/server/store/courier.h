/* A thread with its own connection to PostgreSQL, which hears other nodes and announces to them. */
#ifndef DEMINE_SERVER_STORE_COURIER_H
#define DEMINE_SERVER_STORE_COURIER_H

#include "server/store/news.h"

typedef struct store_courier store_courier;

/* It is listening when this returns, and signals `arrival` when it has added to `inbox`. It borrows
 * all that it is given. On failure it returns NULL. */
store_courier *courier_start(const char *url, const char *node, news_box *inbox,
                             uv_async_t *arrival, demine_error *error);
void courier_stop(store_courier *courier);

void courier_announce(store_courier *courier, const char *room, const char *text);

#endif
