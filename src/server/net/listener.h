/* The listening socket. It is opened here, not by the HTTP library, so that a failure keeps its
 * cause. */
#ifndef DEMINE_SERVER_NET_LISTENER_H
#define DEMINE_SERVER_NET_LISTENER_H

#include <stdbool.h>
#include <stdint.h>

typedef struct listener {
    int socket;
    bool is_loopback;
    char url[320]; /* where a browser on this machine finds it */
    char failure[400];
} listener;

/* Port 0 takes a free one. On failure, `failure` says why and what to do. */
bool listener_open(listener *opened, const char *host, uint16_t port);

#endif
