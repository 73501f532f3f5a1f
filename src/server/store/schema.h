/* The tables, and how each version of them follows from the last. */
#ifndef DEMINE_SERVER_STORE_SCHEMA_H
#define DEMINE_SERVER_STORE_SCHEMA_H

#include "server/store/db.h"

/* "DMNE". It marks an SQLite file as ours, and names PostgreSQL's lock on migrations. */
#define SCHEMA_APPLICATION_ID 1145916997

/* True if it needs migrating. It fails for a newer one. */
bool schema_is_old(database *db, int64_t version);

/* Brings a schema of `version`, which is 0 for none, up to date, or fails if it is newer. Call it
 * in a transaction that keeps other nodes out. `mark` is the SQL that records a version, which is
 * added at its end. */
void schema_migrate(database *db, int64_t version, const char *mark);

#endif
