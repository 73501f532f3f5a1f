/* What http.c, which keeps the connections, shares with request.c, which reads and answers. */
#ifndef DEMINE_SERVER_NET_CONNECTION_H
#define DEMINE_SERVER_NET_CONNECTION_H

#include "server/assets.h"
#include "server/net/address.h"
#include "server/net/http.h"
#include "server/net/pool.h"

#include <microhttpd.h>

typedef enum request_stage {
    STAGE_AWAITED,  /* its headers have not all come */
    STAGE_ARRIVING, /* its body has not all come */
    STAGE_WHOLE,
    STAGE_HANDLING, /* inside the call to the handler */
    STAGE_DEFERRED, /* suspended, so that libmicrohttpd keeps its text */
    STAGE_ANSWERED,
} request_stage;

/* One request and its answer. All zero before it. */
typedef struct exchange {
    http_request request;
    request_stage stage;
    dm_sink body;
    char address[ADDRESS_TEXT_SIZE];
    unsigned status;
    struct MHD_Response *response;
    const websocket_handlers *handlers; /* while an upgrade is owed */
    void *owner;
} exchange;

typedef struct connection {
    exchange exchange; /* first, so that a request leads to its connection */
    http_server *server;
    struct MHD_Connection *http;
    struct connection *prev, *next;
    int socket;
    uint32_t waited_ticks; /* for this request to arrive */
    bool has_been_served;
    bool is_upgraded;
    bool lingers; /* the client may still be sending when it is closed */
} connection;

struct http_server {
    http_options options;
    asset presets;
    struct MHD_Daemon *daemon;
    websocket_pool pool;
    connection *connections;
    uint32_t connection_count; /* without the WebSockets */
    uint32_t stopping_ticks;
    uint64_t next_warning_ms;
    bool is_stopping;
    bool is_polled; /* libmicrohttpd has a descriptor that tells when it has work */
    uv_poll_t listener, activity;
    uv_idle_t turn;
    uv_timer_t ticker, poller;
};

/* Runs libmicrohttpd at the end of this turn of the loop. */
void http_wake(http_server *server);

/* libmicrohttpd calls this with the headers, with each piece of the body, and until it is given a
 * response. False closes the connection. */
bool request_advance(connection *client, const char *method, const char *path, const char *version,
                     const char *piece, size_t piece_size);

/* Makes ready for the next request, whatever became of this one. */
void request_end(connection *client);

#endif
