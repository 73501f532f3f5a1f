#include "server/store/courier.h"

#include "server/store/notice.h"
#include "server/store/pipeline.h"

#include <poll.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum {
    OUTBOX_BYTES = 64 * 1024,
    SEND_INTERVAL_MS = 20,
    RETRY_MS = 100,
    HEARTBEAT_MS = 2000, /* only asking shows that a silent connection is lost */
};

struct store_courier {
    pg_pipeline pipeline;
    const char *url;
    news_box *inbox;
    uv_async_t *arrival;
    news_box outbox;
    notice_draft announcements;
    uint64_t sent_ms;
    bool has_mail;
    uv_file bell[2]; /* a pipe that wakes the thread */
    atomic_bool is_stopping;
    uv_thread_t thread;
};

static uint64_t monotonic_ms(void)
{
    return uv_hrtime() / 1000000;
}

static bool start_listening(store_courier *self)
{
    database *db = &self->pipeline.db;
    db->status = STORE_OK;
    pipeline_connect(&self->pipeline, self->url);
    db_execute(db, "LISTEN " NOTICE_CHANGED);
    db_execute(db, "LISTEN " NOTICE_ANNOUNCED);
    if (db_wait(db)) return true;
    pipeline_disconnect(&self->pipeline);
    return false;
}

static void read_notice(store_courier *self, const char *channel, char *payload)
{
    const char *node = notice_next_word(&payload);
    if (!node || strcmp(node, self->announcements.node) == 0) return;
    const bool is_change = strcmp(channel, NOTICE_CHANGED) == 0;
    for (const char *room; (room = notice_next_word(&payload));) {
        const char *text = is_change ? NULL : notice_next_word(&payload);
        if (is_change) news_add_change(self->inbox, room);
        if (text) news_add_announcement(self->inbox, room, text);
    }
    uv_async_send(self->arrival);
}

static void receive(store_courier *self)
{
    for (PGnotify *heard; (heard = PQnotifies(self->pipeline.connection)); PQfreemem(heard)) {
        read_notice(self, heard->relname, heard->extra);
    }
}

static void add_announcement(void *owner, const char *room, const char *text)
{
    store_courier *self = owner;
    notice_add(&self->announcements, &self->pipeline.db, room, text);
}

static void send_mail(store_courier *self)
{
    database *db = &self->pipeline.db;
    db->status = STORE_OK;
    self->has_mail = false;
    news_deliver(&self->outbox, &(store_watcher){.announced = add_announcement, .owner = self});
    if (self->announcements.size == 0) db_run(db, SQL_NOW, (db_reader){0}, NULL, 0);
    notice_send(&self->announcements, db);
    db_wait(db);
    self->sent_ms = monotonic_ms();
}

/* Waits for the server or the bell. */
static void rest(store_courier *self, int timeout_ms)
{
    struct pollfd sources[] = {
        {.fd = self->bell[0], .events = POLLIN},
        {.fd = PQsocket(self->pipeline.connection), .events = POLLIN},
    };
    char rings[64];
    if (poll(sources, DM_COUNT(sources), timeout_ms) <= 0 || !sources[0].revents) return;
    if (read(self->bell[0], rings, sizeof rings) > 0) self->has_mail = true;
}

static void serve(store_courier *self)
{
    receive(self);
    const uint64_t due_ms = self->sent_ms + (self->has_mail ? SEND_INTERVAL_MS : HEARTBEAT_MS);
    const uint64_t now_ms = monotonic_ms();
    if (now_ms >= due_ms) {
        send_mail(self);
    } else {
        rest(self, (int)(due_ms - now_ms));
    }
}

static void reconnect(store_courier *self)
{
    if (!start_listening(self)) {
        uv_sleep(RETRY_MS);
        return;
    }
    /* What waited is stale, and what others said meanwhile is lost. */
    news_deliver(&self->outbox, &(store_watcher){0});
    news_add_change(self->inbox, NULL);
    uv_async_send(self->arrival);
}

static void run(void *context)
{
    store_courier *self = context;
    while (!self->is_stopping) {
        if (pipeline_is_connected(&self->pipeline.db)) {
            serve(self);
        } else {
            reconnect(self);
        }
    }
}

/* A bell that cannot be rung is full, and so ringing already. */
static bool ring(store_courier *self)
{
    return write(self->bell[1], "", 1) == 1;
}

static void free_courier(store_courier *self)
{
    pipeline_disconnect(&self->pipeline);
    news_destroy(&self->outbox);
    if (self->bell[0] >= 0) close(self->bell[0]);
    if (self->bell[1] >= 0) close(self->bell[1]);
    free(self);
}

static const char *start(store_courier *self)
{
    if (!start_listening(self)) return self->pipeline.db.cause;
    int code = uv_pipe(self->bell, UV_NONBLOCK_PIPE, UV_NONBLOCK_PIPE);
    if (code == 0) code = uv_thread_create(&self->thread, run, self);
    return code == 0 ? NULL : uv_strerror(code);
}

store_courier *courier_start(const char *url, const char *node, news_box *inbox,
                             uv_async_t *arrival, demine_error *error)
{
    static const db_driver driver = {.run = pipeline_run, .wait = pipeline_wait};
    store_courier *self = malloc(sizeof *self);
    if (!self) {
        dm_fail_plainly(error, DEMINE_NO_MEMORY);
        return NULL;
    }
    *self = (store_courier){.pipeline.db.driver = &driver,
                            .url = url,
                            .inbox = inbox,
                            .arrival = arrival,
                            .announcements = {.channel = NOTICE_ANNOUNCED, .node = node},
                            .bell = {-1, -1}};
    news_init(&self->outbox, OUTBOX_BYTES);
    const char *cause = start(self);
    if (!cause) return self;
    dm_fail(error, DEMINE_UNSUPPORTED, "cannot listen to PostgreSQL: %s", cause);
    free_courier(self);
    return NULL;
}

void courier_stop(store_courier *courier)
{
    courier->is_stopping = true;
    ring(courier);
    uv_thread_join(&courier->thread);
    free_courier(courier);
}

void courier_announce(store_courier *courier, const char *room, const char *text)
{
    if (strlen(room) >= DM_ID_SIZE || strlen(text) > STORE_MAX_ANNOUNCEMENT) return;
    if (news_add_announcement(&courier->outbox, room, text)) ring(courier);
}
