#include "websocket_client.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { READ_BYTES = 64 << 10 };

static const char SERVER_ADDRESS[] = "127.0.0.1";

void fail_run(const char *what, const char *detail)
{
    fprintf(stderr, "load generator: %s: %s\n", what, detail);
    exit(EXIT_FAILURE);
}

static void check(int code, const char *what)
{
    if (code < 0) fail_run(what, uv_strerror(code));
}

/* The kernel holds far more than one player sends in a run, so a write is never left waiting. */
static void flush(websocket_client *self)
{
    if (wslay_event_send(self->wslay) != 0 || self->output.failed) fail_run("send", "no memory");
    if (self->output.size == 0) return;
    const uv_buf_t all = {.base = (char *)self->output.bytes, .len = self->output.size};
    const int written = uv_try_write((uv_stream_t *)&self->tcp, &all, 1);
    check(written, "send");
    if ((size_t)written < all.len) fail_run("send", "the server has stopped reading");
    self->output.size = 0;
}

void websocket_client_send(websocket_client *self, const char *text)
{
    const struct wslay_event_msg message = {WSLAY_TEXT_FRAME, (const uint8_t *)text, strlen(text)};
    if (wslay_event_queue_msg(self->wslay, &message) != 0) fail_run("send", "it has closed");
    flush(self);
}

static ssize_t take_output(wslay_event_context_ptr wslay, const uint8_t *bytes, size_t size,
                           int flags, void *self)
{
    (void)wslay, (void)flags;
    dm_sink_bytes(&((websocket_client *)self)->output, bytes, size);
    return (ssize_t)size;
}

static ssize_t give_input(wslay_event_context_ptr wslay, uint8_t *room, size_t size, int flags,
                          void *self)
{
    (void)flags;
    uv_buf_t *input = &((websocket_client *)self)->input;
    if (input->len == 0) {
        wslay_event_set_error(wslay, WSLAY_ERR_WOULDBLOCK);
        return -1;
    }
    if (size > input->len) size = input->len;
    memcpy(room, input->base, size);
    input->base += size;
    input->len -= size;
    return (ssize_t)size;
}

static int make_mask(wslay_event_context_ptr wslay, uint8_t *mask, size_t size, void *self)
{
    (void)wslay, (void)self;
    memset(mask, 0x5A, size);
    return 0;
}

static void on_message(wslay_event_context_ptr wslay,
                       const struct wslay_event_on_msg_recv_arg *message, void *context)
{
    (void)wslay;
    static dm_sink text;
    if (message->opcode != WSLAY_TEXT_FRAME) return;
    text.size = 0;
    dm_sink_bytes(&text, message->msg, message->msg_length);
    dm_sink_number(&text, 0, 1);
    if (text.failed) fail_run("receive", "no memory");
    websocket_client *self = context;
    self->received(self, (const char *)text.bytes);
}

/* Both servers write their answer to the handshake in one piece. */
static void skip_answer(websocket_client *self)
{
    char *answer = self->input.base;
    answer[self->input.len] = '\0';
    char *end = strstr(answer, "\r\n\r\n");
    if (!end || strstr(answer, "HTTP/1.1 101") != answer) fail_run("handshake", answer);
    self->input.base = end + strlen("\r\n\r\n");
    self->input.len -= (size_t)(self->input.base - answer);
    self->is_upgraded = true;
}

static void lend_room(uv_handle_t *tcp, size_t wanted, uv_buf_t *room)
{
    (void)tcp, (void)wanted;
    static char bytes[READ_BYTES + 1];
    *room = uv_buf_init(bytes, READ_BYTES);
}

static void on_read(uv_stream_t *tcp, ssize_t size, const uv_buf_t *room)
{
    websocket_client *self = tcp->data;
    check((int)size, "receive");
    if (size == 0) return;
    self->input = uv_buf_init(room->base, (unsigned)size);
    if (!self->is_upgraded) skip_answer(self);
    while (self->input.len > 0) {
        if (!wslay_event_want_read(self->wslay) || wslay_event_recv(self->wslay) != 0) {
            fail_run("receive", "the server has closed a socket");
        }
    }
    flush(self);
}

static void on_connected(uv_connect_t *connecting, int status)
{
    check(status, "connect");
    check(uv_read_start(connecting->handle, lend_room, on_read), "receive");
    flush(connecting->handle->data);
}

/* A bound socket shares its port with no other, so one from the default address stays unbound. */
static void choose_source(websocket_client *self, const char *source)
{
    if (strcmp(source, SERVER_ADDRESS) == 0) return;
    struct sockaddr_in address;
    check(uv_ip4_addr(source, 0, &address), "bind");
    check(uv_tcp_bind(&self->tcp, (struct sockaddr *)&address, 0), "bind");
}

void websocket_client_open(websocket_client *self, uv_loop_t *loop, const char *source, int port,
                           const char *path, const char *token)
{
    static const struct wslay_event_callbacks callbacks = {
        .recv_callback = give_input,
        .send_callback = take_output,
        .genmask_callback = make_mask,
        .on_msg_recv_callback = on_message,
    };
    if (wslay_event_context_client_init(&self->wslay, &callbacks, self) != 0) {
        fail_run("connect", "no memory");
    }
    char request[512];
    snprintf(request, sizeof request,
             "GET %s HTTP/1.1\r\nHost: 127.0.0.1:%d\r\nAuthorization: Bearer %s\r\n"
             "Connection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\n"
             "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n",
             path, port, token);
    dm_sink_bytes(&self->output, request, strlen(request));

    struct sockaddr_in address;
    check(uv_ip4_addr(SERVER_ADDRESS, port, &address), "connect");
    check(uv_tcp_init(loop, &self->tcp), "connect");
    self->tcp.data = self;
    choose_source(self, source);
    uv_tcp_nodelay(&self->tcp, 1);
    check(uv_tcp_connect(&self->connecting, &self->tcp, (struct sockaddr *)&address, on_connected),
          "connect");
}
