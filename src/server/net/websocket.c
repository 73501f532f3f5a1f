/* Sending, holding and closing only set a flag, and put the socket on the pool's list. The work is
 * done at the end of the loop's turn, with one write, and outside of any caller's stack. */
#include "server/net/websocket.h"
#include "server/net/websocket_pool.h"

#include "server/metrics.h"
#include "server/net/linger.h"
#include "server/net/outbox.h"

#include <errno.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <stdlib.h>
#include <sys/ioctl.h>
#include <sys/socket.h>
#include <unistd.h>
#include <utlist.h>

enum {
    READ_BYTES = 4096, /* from one socket in one turn */
    /* A read costs 1, and 1 more for each so many bytes and for each message that it causes. */
    READ_COST_PER_TURN = 256,
    BYTES_PER_COST = 32,
    FEW_MOVES_BYTES = 256,
    EVENTS_PER_ROUND = 256,
    DROPS_PER_TICK = 512, /* closing thousands at once would stall the loop */
    BACKED_UP_BYTES = 64 << 10,
    MAX_QUEUED_BYTES = 8 << 20,
    MAX_POOL_QUEUED_BYTES = 256 << 20,
    KERNEL_UNSENT_BYTES = 32 << 10,
};

typedef enum socket_state { OPEN, CLOSING, BROKEN } socket_state;

struct websocket {
    uv_poll_t poll;
    websocket_pool *pool;
    const websocket_handlers *handlers;
    void *owner;
    peer *peer;
    turn_waiter waiter;
    websocket *prev, *next, *next_due;
    frame_inbox inbox;
    outbox outbox;
    int descriptor;
    int events; /* that are polled for */
    socket_state state;
    uint32_t quiet_ticks;
    bool is_due;
    bool is_held;
    bool is_read_paused; /* input came while it could not be taken, and is not polled for */
    bool is_blocked;     /* the last write left something over */
    bool was_backed_up;
    bool sends_much; /* the last read got more than a few moves */
};

static void serve_due(uv_idle_t *turn);

static void make_due(websocket *socket)
{
    if (socket->is_due) return;
    socket->is_due = true;
    if (!socket->pool->due) uv_idle_start(&socket->pool->turn, serve_due);
    LL_PREPEND2(socket->pool->due, socket, next_due);
}

static void mark_broken(websocket *socket)
{
    socket->state = BROKEN;
    make_due(socket);
}

static void drop(websocket *socket)
{
    if (socket->state != BROKEN) metrics_add(METRIC_CLIENTS_DROPPED, 1);
    mark_broken(socket);
}

/* Call it after adding to an outbox that held `before` bytes. */
static void note_queued(websocket *socket, size_t before)
{
    const size_t size = outbox_size(&socket->outbox);
    socket->pool->queued_bytes += size - before;
    socket->peer->unsent_bytes += size - before;
    socket->was_backed_up |= size > BACKED_UP_BYTES;
    if (!socket->is_blocked) make_due(socket);
    if (before > MAX_QUEUED_BYTES) drop(socket);
}

static void queue_frame(websocket *socket, uint8_t opcode, const char *data, size_t size)
{
    const size_t before = outbox_size(&socket->outbox);
    const bool lacks_memory = socket->pool->queued_bytes > MAX_POOL_QUEUED_BYTES ||
                              peer_has_too_much_unsent(socket->peer);
    if (before + size > BACKED_UP_BYTES && lacks_memory) {
        drop(socket);
        return;
    }
    frames_write(&socket->pool->codec, &socket->outbox.queue, opcode, data, size);
    note_queued(socket, before);
}

void websocket_send(websocket *socket, const char *text, size_t size)
{
    if (socket->state != OPEN) return;
    queue_frame(socket, WSLAY_TEXT_FRAME, text, size);
    socket->pool->sent_count++;
    metrics_add(METRIC_MESSAGES_SENT, 1);
}

/* A socket that is closing counts as backed up, so that no more messages are made for it. */
bool websocket_is_backed_up(const websocket *socket)
{
    return socket->was_backed_up || socket->state != OPEN;
}

void websocket_hold(websocket *socket, bool held)
{
    if (socket->is_held && !held) make_due(socket);
    socket->is_held = held;
}

void websocket_close(websocket *socket, uint16_t code, const char *reason)
{
    if (socket->state != OPEN) return;
    socket->state = CLOSING;
    const size_t before = outbox_size(&socket->outbox);
    frames_write_close(&socket->pool->codec, &socket->outbox.queue, code, reason ? reason : "");
    note_queued(socket, before);
}

static bool is_receiving(const websocket *socket)
{
    return socket->state == OPEN && !socket->is_held;
}

static void close_for_input(websocket *socket, uint16_t code)
{
    const char *reason = NULL;
    if (code == WSLAY_CODE_UNSUPPORTED_DATA) reason = "send text, not binary";
    if (code == WSLAY_CODE_MESSAGE_TOO_BIG) {
        reason = "the message is over the size limit";
        metrics_add(METRIC_REFUSALS, 1);
    }
    websocket_close(socket, code, reason);
}

static void deliver(websocket *socket)
{
    while (is_receiving(socket)) {
        size_t size;
        const char *text = frames_take(&socket->inbox, &size);
        if (!text) {
            if (socket->inbox.close_code) close_for_input(socket, socket->inbox.close_code);
            return;
        }
        socket->handlers->received(socket->owner, text, size);
    }
}

/* The silence timeout restarts only for a whole message, from a client that is still reading. */
static void decode(websocket *socket, const char *bytes, size_t size)
{
    const size_t before = outbox_size(&socket->outbox);
    const bool has_message =
        frames_read(&socket->pool->codec, &socket->inbox, &socket->outbox.queue, bytes, size);
    if (has_message && !socket->is_blocked) socket->quiet_ticks = 0;
    if (outbox_size(&socket->outbox) > before) note_queued(socket, before);
}

/* `max_bytes` is at most READ_BYTES. Returns what the read cost. */
static uint32_t read_once(websocket *socket, size_t max_bytes)
{
    websocket_pool *pool = socket->pool;
    const uint32_t sent_before = pool->sent_count;
    deliver(socket);
    if (socket->is_read_paused || !is_receiving(socket))
        make_due(socket); /* to change its polling */
    if (!is_receiving(socket)) {
        socket->is_read_paused = true;
        return 0;
    }
    char bytes[READ_BYTES];
    const ssize_t size = recv(socket->descriptor, bytes, max_bytes, 0);
    socket->sends_much = size >= FEW_MOVES_BYTES;
    if (size > 0) {
        decode(socket, bytes, (size_t)size);
        deliver(socket);
    } else if (size == 0 || (errno != EAGAIN && errno != EINTR)) {
        mark_broken(socket);
    }
    return 1 + (size > 0 ? (uint32_t)size / BYTES_PER_COST : 0) + (pool->sent_count - sent_before);
}

static void read_on_budget(void *owner)
{
    websocket *socket = owner;
    turn_budget_spend(&socket->pool->reads, read_once(socket, READ_BYTES));
}

/* Each address gets one small read a poll outside the budget. The queue would serve every address
 * once anyway, and for a crowd its system calls would take a tenth of the loop's time. A flood gets
 * none, or one from many addresses would hold up the turn. */
static bool take_free_read(websocket *socket)
{
    const uint64_t polled_ms = uv_now(socket->poll.loop);
    if (socket->sends_much || socket->peer->free_read_ms == polled_ms) return false;
    socket->peer->free_read_ms = polled_ms;
    return true;
}

/* An address's sockets queue by how much input they have, so that a move does not wait behind a
 * flood from the same address. */
static const char *queue_for_input(const websocket *socket)
{
    int size = 0;
    ioctl(socket->descriptor, FIONREAD, &size);
    if (size <= FEW_MOVES_BYTES) return "little";
    return size < READ_BYTES ? "some" : "much";
}

/* Most sockets that wait are read before the next poll. Since a change of polling costs system
 * calls, it stops only for those that are reported again. */
static void read_in_turn(websocket *socket)
{
    if (turn_waiter_is_waiting(&socket->waiter)) {
        socket->is_read_paused = true;
        make_due(socket);
        return;
    }
    if (take_free_read(socket)) {
        read_once(socket, FEW_MOVES_BYTES);
        return;
    }
    if (turn_budget_is_open(&socket->pool->reads)) {
        read_on_budget(socket);
        return;
    }
    const requester from = requester_of(socket->peer->address, queue_for_input(socket));
    turn_budget_wait(&socket->pool->reads, &socket->waiter, &from, socket);
}

static void on_ready(uv_poll_t *poll, int status, int events)
{
    websocket *socket = poll->data;
    if (status < 0) mark_broken(socket);
    if (events & UV_WRITABLE) make_due(socket);
    if (events & UV_READABLE) read_in_turn(socket);
    /* Under overload libuv handles some 50,000 events before it ends a turn. */
    if (++socket->pool->unserved_events == EVENTS_PER_ROUND) serve_due(&socket->pool->turn);
}

/* A change costs system calls, so a hold stops the polling only once input has come. */
static void update_polling(websocket *socket)
{
    if (is_receiving(socket) && !turn_waiter_is_waiting(&socket->waiter))
        socket->is_read_paused = false;
    const int events =
        (socket->is_read_paused ? 0 : UV_READABLE) | (socket->is_blocked ? UV_WRITABLE : 0);
    if (events != socket->events) uv_poll_start(&socket->poll, events, on_ready);
    socket->events = events;
}

/* Any write succeeds while the kernel has room. Only one that had to wait shows a live client. */
static void write_once(websocket *socket)
{
    const ssize_t taken = outbox_flush(&socket->outbox, socket->descriptor);
    if (taken < 0) {
        socket->state = BROKEN;
        return;
    }
    socket->pool->queued_bytes -= (size_t)taken;
    socket->peer->unsent_bytes -= (size_t)taken;
    if (taken > 0 && socket->is_blocked) socket->quiet_ticks = 0;
    socket->is_blocked = outbox_size(&socket->outbox) > 0;
}

static void on_closed(uv_handle_t *poll)
{
    websocket *socket = poll->data;
    if (socket->state == CLOSING) {
        linger_close(poll->loop, socket->descriptor);
    } else {
        close(socket->descriptor);
    }
    websocket_pool *pool = socket->pool;
    DL_DELETE(pool->all, socket);
    pool->count--;
    pool->queued_bytes -= outbox_size(&socket->outbox);
    socket->peer->unsent_bytes -= outbox_size(&socket->outbox);
    peer_leave(socket->peer);
    metrics_add(METRIC_SOCKETS, -1);
    socket->handlers->closed(socket->owner);
    frames_release_inbox(&socket->inbox);
    outbox_release(&socket->outbox);
    free(socket);
}

/* A socket that is closed here stays marked as due, which keeps it off the list. */
static void serve(websocket *socket)
{
    deliver(socket);
    if (socket->state != BROKEN) write_once(socket);
    if (socket->state == BROKEN || (socket->state == CLOSING && !socket->is_blocked)) {
        turn_budget_leave(&socket->pool->reads, &socket->waiter);
        uv_close((uv_handle_t *)&socket->poll, on_closed);
        return;
    }
    socket->is_due = false;
    update_polling(socket);
    if (socket->was_backed_up && outbox_size(&socket->outbox) <= BACKED_UP_BYTES) {
        socket->was_backed_up = false;
        if (socket->state == OPEN) socket->handlers->drained(socket->owner);
    }
}

/* What the handlers make due waits for the next turn, so a long catch-up starves nobody. */
static void serve_due(uv_idle_t *turn)
{
    websocket_pool *pool = turn->data;
    websocket *due = pool->due, *socket, *next;
    pool->due = NULL;
    pool->unserved_events = 0;
    uv_idle_stop(turn);
    LL_FOREACH_SAFE2(due, socket, next, next_due) serve(socket);
}

/* With little unsent in the kernel, the progress of writes is that of the client. */
static void tune(int descriptor)
{
    setsockopt(descriptor, IPPROTO_TCP, TCP_NODELAY, &(int){1}, sizeof(int));
#ifdef TCP_NOTSENT_LOWAT
    setsockopt(descriptor, IPPROTO_TCP, TCP_NOTSENT_LOWAT, &(int){KERNEL_UNSENT_BYTES},
               sizeof(int));
#endif
}

bool websocket_pool_adopt(websocket_pool *pool, int descriptor, peer *holder, const char *early,
                          size_t early_size, const websocket_handlers *handlers, void *owner)
{
    websocket *socket = malloc(sizeof *socket);
    if (!socket) return false;
    *socket = (websocket){.pool = pool,
                          .handlers = handlers,
                          .owner = owner,
                          .peer = holder,
                          .descriptor = descriptor};
    if (uv_poll_init(pool->turn.loop, &socket->poll, descriptor) != 0) {
        free(socket);
        return false;
    }
    socket->poll.data = socket;
    tune(descriptor);
    DL_APPEND(pool->all, socket);
    pool->count++;
    metrics_add(METRIC_SOCKETS, 1);
    decode(socket, early, early_size);
    make_due(socket);
    handlers->opened(owner, socket);
    return true;
}

/* Counting ticks, not time, means that a server that was itself stalled drops nobody. */
void websocket_pool_tick(websocket_pool *pool)
{
    uint32_t drop_count = 0;
    for (websocket *socket = pool->all; socket; socket = socket->next) {
        const bool waits_for_us =
            socket->state == OPEN && socket->is_read_paused && !socket->is_blocked;
        socket->quiet_ticks = waits_for_us ? 0 : socket->quiet_ticks + 1;
        if (socket->quiet_ticks > pool->silence_ticks) {
            if (drop_count++ < DROPS_PER_TICK) drop(socket);
        } else if (socket->quiet_ticks == pool->silence_ticks / 2 && socket->state == OPEN) {
            queue_frame(socket, WSLAY_PING, NULL, 0);
        }
    }
}

void websocket_pool_drop_closing(websocket_pool *pool)
{
    for (websocket *socket = pool->all; socket; socket = socket->next) {
        if (socket->state == CLOSING && socket->is_blocked) mark_broken(socket);
    }
}

bool websocket_pool_init(websocket_pool *pool, uv_loop_t *loop, const server_limits *limits)
{
    *pool = (websocket_pool){.silence_ticks = limits->silence_s * TICKS_PER_S};
    if (!frames_init(&pool->codec, limits->message_bytes)) return false;
    uv_idle_init(loop, &pool->turn);
    pool->turn.data = pool;
    turn_budget_init(&pool->reads, loop, READ_COST_PER_TURN, read_on_budget);
    return true;
}

void websocket_pool_close(websocket_pool *pool)
{
    uv_close((uv_handle_t *)&pool->turn, NULL);
    turn_budget_close(&pool->reads);
    frames_release(&pool->codec);
}
