#include "server/metrics.h"

#include "base/array.h"

#include <inttypes.h>
#include <stdatomic.h>

static const struct {
    const char *name;
    const char *help;
} ABOUT[METRIC_COUNT] = {
    [METRIC_REQUESTS] = {"requests_total", "HTTP requests received."},
    [METRIC_REFUSALS] = {"refusals_total", "Requests and messages refused for a limit."},
    [METRIC_MOVES] = {"moves_total", "Moves stored through this node."},
    [METRIC_MESSAGES_SENT] = {"messages_sent_total", "WebSocket messages sent."},
    [METRIC_CLIENTS_DROPPED] = {"clients_dropped_total", "Slow or silent clients dropped."},
    [METRIC_COMMITS] = {"commits_total", "Transactions committed to the store."},
    [METRIC_CONFLICTS] = {"conflicts_total", "Appends that another node got ahead of."},
    [METRIC_STORE_FAILURES] = {"store_failures_total", "Failures of the store."},
    [METRIC_SOCKETS] = {"sockets", "Open WebSockets."},
    [METRIC_ROOMS] = {"rooms", "Rooms in this node's memory."},
};

static const uint32_t BUCKET_BOUNDS_MS[] = {1, 2, 5, 10, 20, 50, 100, 250, 1000, 5000};
enum { BOUND_COUNT = DM_COUNT(BUCKET_BOUNDS_MS), NS_PER_MS = 1000000 };

static _Atomic int64_t values[METRIC_COUNT];
static _Atomic int64_t moves_in_bucket[BOUND_COUNT + 1];
static _Atomic int64_t move_time_ns;

static void add(_Atomic int64_t *value, int64_t amount)
{
    atomic_fetch_add_explicit(value, amount, memory_order_relaxed);
}

void metrics_add(metric which, int64_t amount)
{
    add(&values[which], amount);
}

void metrics_note_move(uint64_t elapsed_ns)
{
    metrics_add(METRIC_MOVES, 1);
    size_t i = 0;
    while (i < BOUND_COUNT && elapsed_ns > (uint64_t)BUCKET_BOUNDS_MS[i] * NS_PER_MS) i++;
    add(&moves_in_bucket[i], 1);
    add(&move_time_ns, (int64_t)elapsed_ns);
}

static void write_heading(dm_sink *sink, const char *name, const char *type, const char *help)
{
    dm_sink_print(sink, "# HELP demine_%s %s\n", name, help);
    dm_sink_print(sink, "# TYPE demine_%s %s\n", name, type);
}

static void write_move_times(dm_sink *sink)
{
    write_heading(sink, "move_seconds", "histogram",
                  "From a move's arrival to its acknowledgement.");
    int64_t count = 0;
    for (size_t i = 0; i < BOUND_COUNT; i++) {
        count += moves_in_bucket[i];
        dm_sink_print(sink, "demine_move_seconds_bucket{le=\"%g\"} %" PRId64 "\n",
                      BUCKET_BOUNDS_MS[i] / 1e3, count);
    }
    count += moves_in_bucket[BOUND_COUNT];
    dm_sink_print(sink, "demine_move_seconds_bucket{le=\"+Inf\"} %" PRId64 "\n", count);
    dm_sink_print(sink, "demine_move_seconds_sum %.6f\n", (double)move_time_ns / 1e9);
    dm_sink_print(sink, "demine_move_seconds_count %" PRId64 "\n", count);
}

void metrics_write(dm_sink *sink)
{
    for (int i = 0; i < METRIC_COUNT; i++) {
        write_heading(sink, ABOUT[i].name, i < METRIC_SOCKETS ? "counter" : "gauge", ABOUT[i].help);
        dm_sink_print(sink, "demine_%s %" PRId64 "\n", ABOUT[i].name, (int64_t)values[i]);
    }
    write_move_times(sink);
}
