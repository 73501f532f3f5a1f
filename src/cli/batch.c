/* Workers take files in order. Whoever finishes the oldest outstanding one shows it and any that
 * were waiting behind it, so no thread sleeps just to print. */
#include "cli/batch.h"

#include "cli/names.h"
#include "cli/output.h"
#include "cli/walk.h"
#include "system/threads.h"

#include <pthread.h>
#include <stdlib.h>
#include <string.h>

/* No worker gets further than WINDOW files ahead of the output, which bounds the memory. */
enum { WINDOW = 256 };

typedef struct slot {
    bool is_done;
    bool was_loaded;
    bool is_cut_short;
    demine_error error;
} slot;

typedef struct pool {
    const cli_batch *batch;
    cli_paths paths;
    slot slots[WINDOW];
    char *results;

    pthread_mutex_t lock;
    pthread_cond_t has_room;
    size_t taken;
    size_t shown;
    size_t skipped;
    bool failed;
    cli_progress progress;
} pool;

static void *result_of(const pool *shared, size_t index)
{
    return shared->results + index % WINDOW * shared->batch->result_size;
}

static slot process(const pool *shared, size_t index)
{
    const char *path = shared->paths.items[index].text;
    slot done = {.is_done = true};
    sys_skimmed skimmed;
    if (sys_skim(path, &skimmed, &done.error) != DEMINE_OK) return done;

    done.was_loaded = true;
    done.is_cut_short = skimmed.file.is_cut_short;
    void *result = memset(result_of(shared, index), 0, shared->batch->result_size);
    done.error.status = shared->batch->work(path, &skimmed, result, &done.error);
    demine_file_release(&skimmed.file);
    return done;
}

static bool is_bystander(const cli_path *path, const slot *done)
{
    const demine_error *error = &done->error;
    const bool is_empty = error->status == DEMINE_TRUNCATED && !error->offset && !error->line;
    return path->is_found && !done->was_loaded &&
           demine_format_of_name(path->text) == DEMINE_FORMAT_UNKNOWN &&
           (error->status == DEMINE_UNKNOWN_FORMAT || error->status == DEMINE_TOO_LARGE ||
            is_empty);
}

static void show(pool *shared, const cli_path *path, const slot *done, const void *result)
{
    char *name = cli_decode_name(path->text, false);
    if (!name || done->error.status != DEMINE_OK) {
        cli_fail("%s: %s", name ? cli_path_name(name) : "a file",
                 name ? done->error.message : "out of memory");
        shared->failed = true;
    } else {
        shared->batch->show(shared->batch->context, name, result);
        cli_flush();
        if (done->is_cut_short) {
            cli_warn("%s: the file is cut short, so this is the game so far", cli_path_name(name));
        }
    }
    free(name);
}

static void show_ready(pool *shared)
{
    for (slot *next; (next = &shared->slots[shared->shown % WINDOW])->is_done; shared->shown++) {
        const cli_path *path = &shared->paths.items[shared->shown];
        void *result = result_of(shared, shared->shown);
        if (is_bystander(path, next)) {
            shared->skipped++;
        } else {
            show(shared, path, next, result);
        }
        if (next->was_loaded) shared->batch->release(result);
        next->is_done = false;
    }
    cli_progress_update(&shared->progress, shared->shown);
    pthread_cond_broadcast(&shared->has_room);
}

static void *run_worker(void *argument)
{
    pool *shared = argument;
    pthread_mutex_lock(&shared->lock);
    while (shared->taken < shared->paths.count && !ferror(stdout)) {
        if (shared->taken - shared->shown == WINDOW) {
            pthread_cond_wait(&shared->has_room, &shared->lock);
            continue;
        }
        const size_t index = shared->taken++;
        pthread_mutex_unlock(&shared->lock);
        const slot done = process(shared, index);
        pthread_mutex_lock(&shared->lock);
        shared->slots[index % WINDOW] = done;
        show_ready(shared);
    }
    pthread_mutex_unlock(&shared->lock);
    return NULL;
}

cli_exit cli_batch_run(const cli_batch *batch, const cli_arguments *arguments)
{
    if (arguments->operand_count == 0) {
        return cli_misuse(arguments->command->name,
                          "name a file or a folder, or - for standard input");
    }
    pool shared = {.batch = batch,
                   .results = calloc(WINDOW, batch->result_size),
                   .lock = PTHREAD_MUTEX_INITIALIZER,
                   .has_room = PTHREAD_COND_INITIALIZER};
    if (!shared.results) return cli_fail("out of memory");
    shared.failed = !cli_walk(arguments->operands, arguments->operand_count, &shared.paths);
    shared.progress = cli_progress_start("files", shared.paths.count);
    const uint64_t cores = sys_core_count();
    sys_run_threads(cores < shared.paths.count ? cores : shared.paths.count, run_worker, &shared);
    cli_progress_erase();

    const bool found_none = shared.skipped == shared.paths.count && !shared.failed;
    cli_paths_release(&shared.paths);
    free(shared.results);
    if (found_none) return cli_fail("found no replay or board");
    if (shared.skipped) cli_warn("skipped other kinds of file: %zu", shared.skipped);
    return shared.failed ? CLI_FAILED : CLI_DONE;
}
