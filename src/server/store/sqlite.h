/* The driver for an SQLite file. */
#ifndef DEMINE_SERVER_STORE_SQLITE_H
#define DEMINE_SERVER_STORE_SQLITE_H

#include "server/store/db.h"

/* It does not open the file yet. NULL when memory runs out. */
database *sqlite_new(const char *path);

#endif
