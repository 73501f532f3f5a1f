/* What each address holds of the server's connections, HTTP and WebSockets together. */
#ifndef DEMINE_SERVER_NET_PEERS_H
#define DEMINE_SERVER_NET_PEERS_H

#include "server/net/address.h"

#include <stdint.h>
#include <uthash.h>

/* One address, for as long as it has a connection. */
typedef struct peer {
    struct peer_table *table;
    uint32_t connection_count;
    size_t unsent_bytes;     /* of replies and messages, and of large uploads */
    uint64_t free_read_ms;   /* the loop's time at its last read outside the turn's budget */
    struct connection *idle; /* those with no whole request, the longest idle first */
    UT_hash_handle hh;
    char address[ADDRESS_TEXT_SIZE];
} peer;

/* Set the limit, and the rest to zero. */
typedef struct peer_table {
    uint32_t limit;
    uint32_t connection_count;
    peer *peers;
} peer_table;

/* NULL if the address has no connection. */
peer *peers_find(const peer_table *table, const char *address);

/* Counts one more connection. NULL if memory runs out. */
peer *peers_join(peer_table *table, const char *address);
void peer_leave(peer *holder);

/* `holder` may be NULL, for an address that has none yet. */
bool peers_allow_connection(const peer_table *table, const peer *holder);

/* True if a large reply or message would take the address past its share of memory. */
bool peer_has_too_much_unsent(const peer *holder);

#endif
