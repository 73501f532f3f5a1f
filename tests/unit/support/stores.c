#include "support/stores.h"

#include "base/array.h"

#include <libpq-fe.h>
#include <sqlite3.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { HANG_MS = 60 * 1000 };

static const char *postgres_url;
static char folder[256], address[512];
static uv_loop_t loop;
static store *nodes[4];
static PGconn *postgres;
static sqlite3 *sqlite;

void choose_back_end(int argc, char **argv)
{
    postgres_url = argc > 1 ? argv[1] : NULL;
}

bool is_on_postgres(void)
{
    return postgres_url != NULL;
}

static void make_schema(void)
{
    static int count;
    char name[32], sql[64];
    snprintf(name, sizeof name, "test_%d_%d", (int)getpid(), ++count);
    snprintf(address, sizeof address, "%s?options=-csearch_path%%3D%s", postgres_url, name);
    snprintf(sql, sizeof sql, "CREATE SCHEMA %s", name);
    run_sql(sql);
}

int make_place(void **state)
{
    (void)state;
    if (postgres_url) {
        make_schema();
    } else {
        const char *parent = getenv("TMPDIR");
        snprintf(folder, sizeof folder, "%s/demine-XXXXXX", parent ? parent : "/tmp");
        assert_non_null(mkdtemp(folder));
        snprintf(address, sizeof address, "%s/store.db", folder);
    }
    return uv_loop_init(&loop);
}

static int remove_folder(void)
{
    const char *const endings[] = {"", "-wal", "-shm"};
    for (size_t i = 0; i < DM_COUNT(endings); i++) {
        char path[sizeof address + 4];
        snprintf(path, sizeof path, "%s%s", address, endings[i]);
        remove(path);
    }
    return rmdir(folder);
}

int clear_place(void **state)
{
    (void)state;
    close_sql();
    for (size_t i = 0; i < DM_COUNT(nodes); i++) {
        if (nodes[i]) close_store(nodes[i]);
    }
    uv_run(&loop, UV_RUN_DEFAULT);
    return uv_loop_close(&loop) || (!postgres_url && remove_folder()) ? -1 : 0;
}

const char *place_address(void)
{
    return address;
}

static store **slot_of(const store *node)
{
    size_t at = 0;
    while (at + 1 < DM_COUNT(nodes) && nodes[at] != node) at++;
    assert_ptr_equal(nodes[at], node);
    return &nodes[at];
}

store *try_store(const char *where, demine_error *error)
{
    return *slot_of(NULL) = store_open(&loop, where, error);
}

store *open_store(void)
{
    demine_error error;
    store *node = try_store(address, &error);
    if (!node) fail_msg("%s", error.message);
    return node;
}

void close_store(store *node)
{
    *slot_of(node) = NULL;
    store_close(node);
}

static int64_t run_on_postgres(const char *sql)
{
    if (!postgres) postgres = PQconnectdb(address);
    PGresult *result = PQexec(postgres, sql);
    const int64_t number = PQntuples(result) ? strtoll(PQgetvalue(result, 0, 0), NULL, 10) : 0;
    PQclear(result);
    assert_string_equal(PQerrorMessage(postgres), "");
    return number;
}

static int keep_number(void *number, int count, char **values, char **names)
{
    (void)count, (void)names;
    *(int64_t *)number = values[0] ? strtoll(values[0], NULL, 10) : 0;
    return 0;
}

int64_t run_sql(const char *sql)
{
    if (postgres_url) return run_on_postgres(sql);
    int64_t number = 0;
    if (!sqlite) sqlite3_open(address, &sqlite);
    sqlite3_busy_timeout(sqlite, HANG_MS);
    if (sqlite3_exec(sqlite, sql, keep_number, &number, NULL)) {
        fail_msg("%s", sqlite3_errmsg(sqlite));
    }
    return number;
}

void close_sql(void)
{
    PQfinish(postgres);
    sqlite3_close(sqlite);
    postgres = NULL;
    sqlite = NULL;
}

void fill_append(test_job *test, const char *room, uint32_t expected_seq, const char *words)
{
    *test = (test_job){.job.append = {.expected_seq = expected_seq, .events = test->events}};
    store_append *filled = &test->job.append;
    snprintf(filled->room, sizeof filled->room, "%s", room);
    snprintf(test->words, sizeof test->words, "%s", words);
    for (const char *word = test->words; *word; word += strspn(word, " ")) {
        const size_t size = strcspn(word, " ");
        test->events[filled->event_count++] = (store_bytes){(const uint8_t *)word, size};
        word += size;
    }
}

static void keep_blob(test_job *test, store_bytes blob)
{
    const size_t at = strlen(test->blobs);
    test->blob_bytes += blob.size;
    snprintf(test->blobs + at, sizeof test->blobs - at, "%s%.*s", at ? " " : "", (int)blob.size,
             (const char *)blob.bytes);
}

static void keep_findings(store_job *job)
{
    test_job *test = job->owner;
    test->is_done = true;
    for (uint32_t i = 0; i < job->found.count; i++) {
        if (job->found.blobs) keep_blob(test, job->found.blobs[i]);
        if (job->found.results) test->results[i] = job->found.results[i];
        if (job->found.totals) test->totals[i] = job->found.totals[i];
    }
}

void submit(store *node, test_job *test)
{
    test->job.done = keep_findings;
    test->job.owner = test;
    test->is_done = false;
    test->blobs[0] = '\0';
    test->blob_bytes = 0;
    store_submit(node, &test->job);
    assert_false(test->is_done);
}

uv_loop_t *test_loop(void)
{
    return &loop;
}

void run_until(const bool *flag)
{
    for (int waited_ms = 0; !*flag; waited_ms++) {
        assert_in_range(waited_ms, 0, HANG_MS);
        uv_sleep(1);
        uv_run(&loop, UV_RUN_NOWAIT);
    }
}

store_status wait_for(test_job *test)
{
    run_until(&test->is_done);
    return test->job.status;
}

store_status perform(store *node, test_job *test)
{
    submit(node, test);
    return wait_for(test);
}

store_status append(store *node, const char *room, uint32_t expected_seq, const char *words)
{
    test_job test;
    fill_append(&test, room, expected_seq, words);
    return perform(node, &test);
}

const char *events_of(store *node, const char *room)
{
    static test_job load;
    fill_append(&load, room, 0, "");
    return perform(node, &load) == STORE_BEHIND ? load.blobs : "(none)";
}
