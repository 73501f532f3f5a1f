/* A client's WebSocket to a port on loopback. Any failure ends the program, and so the run. */
#ifndef DEMINE_BENCH_LOAD_WEBSOCKET_CLIENT_H
#define DEMINE_BENCH_LOAD_WEBSOCKET_CLIENT_H

#include "base/sink.h"

#include <uv.h>
#include <wslay/wslay.h>

/* Set `received`, and the rest to zero. It must not move. */
typedef struct websocket_client {
    void (*received)(struct websocket_client *from, const char *text);
    uv_tcp_t tcp;
    uv_connect_t connecting;
    wslay_event_context_ptr wslay;
    dm_sink output;
    uv_buf_t input;
    bool is_upgraded;
} websocket_client;

/* It connects from `source`, which is an address on loopback. */
void websocket_client_open(websocket_client *self, uv_loop_t *loop, const char *source, int port,
                           const char *path, const char *token);

void websocket_client_send(websocket_client *self, const char *text);

_Noreturn void fail_run(const char *what, const char *detail);

#endif
