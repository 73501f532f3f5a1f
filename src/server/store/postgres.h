/* The driver for PostgreSQL. */
#ifndef DEMINE_SERVER_STORE_POSTGRES_H
#define DEMINE_SERVER_STORE_POSTGRES_H

#include "server/store/db.h"

bool postgres_is_url(const char *address);

/* It does not connect yet, and borrows both strings. `node` is our name in notifications. NULL when
 * memory runs out. */
database *postgres_new(const char *url, const char *node);

#endif
