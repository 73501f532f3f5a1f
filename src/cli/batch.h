/* Working through files and folders of replays on every core, with the results in a fixed order. */
#ifndef DEMINE_CLI_BATCH_H
#define DEMINE_CLI_BATCH_H

#include "cli/cli.h"
#include "system/load.h"

typedef struct cli_batch {
    size_t result_size;
    void *context;

    /* Runs on many threads at once, and prints nothing. `result` starts all zero. */
    demine_status (*work)(const char *path, sys_skimmed *skimmed, void *result,
                          demine_error *error);

    /* Runs on one thread at a time, in order, after a `work` that succeeded. `name` is the path in
     * valid UTF-8. */
    void (*show)(void *context, const char *name, const void *result);

    /* Runs once for every `work`. */
    void (*release)(void *result);
} cli_batch;

/* Reports each file that fails and goes on. In a folder, a file with no replay's extension that is
 * no replay is only counted. */
cli_exit cli_batch_run(const cli_batch *batch, const cli_arguments *arguments);

#endif
