/* Serves the web game over HTTP, on a thread of its own. */
#ifndef DEMINE_SERVER_HTTP_H
#define DEMINE_SERVER_HTTP_H

#include "server/assets.h"

typedef struct http_server {
    struct MHD_Daemon *daemon;
    asset presets;
} http_server;

/* Takes over the listening `socket`. `presets_json` and `server` must last until the stop. */
bool http_start(http_server *server, int socket, const char *presets_json);
void http_stop(http_server *server);

#endif
