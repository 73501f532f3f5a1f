#include "cli/solve.h"

#include "cli/autoplay.h"
#include "cli/load.h"

#include <demine/position.h>

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

enum {
    /* So much with no position in it is some other kind of file, and may have no end. */
    MOST_IDLE_MIB = 32,
    MOST_NAMED_NUMBERS = 8,
};

typedef struct solve_job {
    demine_rules shape;
    demine_effort effort;
    bool json;
    bool explain;
    const char *language;
    demine_solver *solver;
    demine_prover *prover;
    char file[512];
    uint64_t answers;
    size_t idle_bytes;
    bool failed;
    bool stopped; /* output can no longer be written */
} solve_job;

static uint64_t monotonic_ns(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (uint64_t)now.tv_sec * 1000000000 + (uint64_t)now.tv_nsec;
}

/* A name is any bytes, but it must be fit for a terminal and for JSON. */
static void set_file(solve_job *job, const char *path)
{
    snprintf(job->file, sizeof job->file, "%s", path);
    json_t *as_text = json_string(job->file);
    for (unsigned char *c = (unsigned char *)job->file; *c; c++) {
        if (c[0] == 0xC2 && c[1] >= 0x80 && c[1] < 0xA0) c[0] = c[1] = '?';
        if (*c < ' ' || *c == 0x7F || (*c > 0x7F && !as_text)) *c = '?';
    }
    json_decref(as_text);
}

/* Frees both and returns NULL if either is NULL or memory runs out. */
static json_t *with_field(json_t *object, const char *name, json_t *value)
{
    if (json_object_set_new(object, name, value) == 0) return object;
    json_decref(object);
    return NULL;
}

static void print_json(solve_job *job, json_t *object)
{
    job->stopped |= !cli_print_json(with_field(object, "file", json_string(job->file)));
}

static json_t *place_json(uint32_t place)
{
    return place ? json_integer(place) : json_null();
}

static json_t *error_json(const demine_error *error)
{
    return json_pack("{ss so so}", "error", error->message, "line", place_json(error->line),
                     "column", place_json(error->column));
}

static void report(solve_job *job, const demine_error *error)
{
    job->failed = true;
    cli_fail("%s: %s", cli_path_name(job->file), error->message);
    if (job->json) print_json(job, error_json(error));
}

static void report_cause(solve_job *job, const char *cause)
{
    demine_error error;
    dm_fail(&error, DEMINE_BAD_POSITION, "%s", cause);
    report(job, &error);
}

static void describe_conflict(const demine_view *view, const demine_conflict *conflict, char *text,
                              size_t size)
{
    const uint32_t width = demine_view_width(view), count = conflict->count;
    if (conflict->uses_total) {
        snprintf(text, size, "no layout that fits it has a mine total of %" PRIu32,
                 demine_view_mines(view));
        return;
    }
    char *end =
        text + snprintf(text, size, count == 1 ? "the cells around" : "these numbers conflict:");
    for (uint32_t i = 0; i < count && i < MOST_NAMED_NUMBERS; i++) {
        const uint32_t cell = conflict->cells[i];
        end += snprintf(end, size - (size_t)(end - text), "%s %d at %" PRIu32 ",%" PRIu32,
                        count == 1 ? " the"
                        : i        ? ";"
                                   : "",
                        demine_view_cells(view)[cell], cell % width, cell / width);
    }
    if (count == 1) snprintf(end, size - (size_t)(end - text), " cannot hold that many mines");
    if (count > MOST_NAMED_NUMBERS) {
        snprintf(end, size - (size_t)(end - text), "; and %" PRIu32 " more",
                 count - MOST_NAMED_NUMBERS);
    }
}

static json_t *conflict_json(const demine_view *view, const demine_conflict *conflict,
                             const demine_error *error)
{
    json_t *cells = json_array();
    for (uint32_t i = 0; i < conflict->count; i++) {
        json_array_append_new(cells, cli_json_cell(conflict->cells[i], demine_view_width(view)));
    }
    json_t *object = json_array_size(cells) == conflict->count ? error_json(error) : NULL;
    return with_field(with_field(object, "conflict", cells), "uses_total",
                      json_boolean(conflict->uses_total));
}

static demine_status report_conflict(solve_job *job, const demine_view *view, uint32_t line)
{
    demine_conflict conflict;
    const demine_status status = demine_solver_find_conflict(job->solver, view, &conflict);
    if (status != DEMINE_OK) return status;

    char cause[200];
    demine_error error;
    describe_conflict(view, &conflict, cause, sizeof cause);
    dm_fail(&error, DEMINE_IMPOSSIBLE, "line %" PRIu32 ": impossible position: %s", line, cause);
    error.line = line;
    error.column = 1;
    job->failed = true;
    cli_fail("%s: %s", cli_path_name(job->file), error.message);
    if (job->json) print_json(job, conflict_json(view, &conflict, &error));
    return DEMINE_OK;
}

static void print_answer(solve_job *job, const solve_answer *answer)
{
    if (job->json) {
        json_t *more = json_pack("{ss}", "file", job->file);
        if (job->explain) more = with_field(more, "proofs", solve_proofs_json(answer));
        job->stopped |= !solve_print_json(answer, more);
        return;
    }
    if (job->answers++ > 0) putchar('\n');
    solve_print_answer(answer);
    if (job->explain) solve_print_proofs(answer);
    job->stopped |= fflush(stdout) != 0;
}

/* The first position's time includes making the solver. */
static void answer_position(solve_job *job, const demine_view *view, uint32_t line)
{
    solve_answer answer = {
        .file = cli_path_name(job->file), .line = line, .view = view, .language = job->language};
    const uint64_t start_ns = monotonic_ns();
    demine_status status = job->solver ? DEMINE_OK : solve_new_solver(job->effort, &job->solver);
    if (status == DEMINE_OK) status = demine_solver_solve(job->solver, view, &answer.odds);
    answer.count_us = (double)(monotonic_ns() - start_ns) / 1e3;

    job->idle_bytes = 0;
    if (status == DEMINE_OK) status = solve_choose_move(job->effort, &answer);
    if (status == DEMINE_OK && job->explain)
        status = solve_explain(&job->prover, job->json, &answer);
    if (status == DEMINE_OK) print_answer(job, &answer);
    if (status == DEMINE_IMPOSSIBLE) status = report_conflict(job, view, line);
    if (status != DEMINE_OK) report_cause(job, demine_status_text(status));
}

/* No bytes at all are the end of the input. */
static void answer_bytes(solve_job *job, demine_position_reader *reader, const char *text,
                         size_t size)
{
    const char *end = text + size;
    while (!job->stopped) {
        const demine_view *view;
        demine_error error;
        const demine_status status =
            size ? demine_position_reader_feed(reader, &text, end, &view, &error)
                 : demine_position_reader_finish(reader, &view, &error);
        if (status == DEMINE_OK && !view) return;
        if (view) {
            answer_position(job, view, demine_position_reader_header_line(reader));
        } else if (status == DEMINE_EXTRA_ROW) {
            cli_warn("%s: %s; ignoring it", cli_path_name(job->file), error.message);
        } else {
            report(job, &error);
        }
    }
}

/* Unlike stdio, read() hands over what a pipe holds without waiting for more. Returns the cause of
 * a failure, or NULL. */
static const char *answer_stream(solve_job *job, demine_position_reader *reader, int input)
{
    char buffer[1 << 14];
    for (job->idle_bytes = 0; job->idle_bytes <= (size_t)MOST_IDLE_MIB << 20;) {
        const ssize_t size = read(input, buffer, sizeof buffer);
        if (size < 0 && errno == EINTR) continue;
        if (size < 0) return strerror(errno);
        job->idle_bytes += (size_t)size;
        answer_bytes(job, reader, buffer, (size_t)size);
        if (size == 0 || job->stopped) return NULL;
    }
    return "gave up after 32 MiB with no position in it";
}

static void answer_file(solve_job *job, const char *path)
{
    set_file(job, path);
    const bool is_standard = strcmp(path, "-") == 0;
    const int input = is_standard ? STDIN_FILENO : open(path, O_RDONLY);
    if (input < 0) {
        report_cause(job, strerror(errno));
        return;
    }
    demine_position_reader *reader;
    const demine_status status = demine_position_reader_new(&job->shape, &reader);
    const char *cause =
        status == DEMINE_OK ? answer_stream(job, reader, input) : demine_status_text(status);
    if (cause) report_cause(job, cause);
    demine_position_reader_free(reader);
    if (!is_standard) close(input);
}

static bool read_rule(const cli_arguments *arguments, const char *name, demine_rules *shape)
{
    demine_error error;
    const char *value = cli_value(arguments, name);
    if (!value || demine_rules_set(shape, name, value, &error) == DEMINE_OK) return true;
    cli_fail("--%s %.80s: %s", name, value, error.message);
    return false;
}

static bool read_shape(const cli_arguments *arguments, demine_rules *shape)
{
    demine_error error;
    *shape = demine_rules_default();
    shape->wrap = cli_value(arguments, "wrap") != NULL;
    if (!read_rule(arguments, "grid", shape) || !read_rule(arguments, "pattern", shape))
        return false;
    if (demine_rules_check(shape, &error) == DEMINE_OK) return true;
    cli_fail("%s", error.message);
    return false;
}

static cli_exit run(const cli_arguments *arguments)
{
    solve_job job = {.json = cli_value(arguments, "json") != NULL,
                     .explain = cli_value(arguments, "explain") != NULL};
    if (!read_shape(arguments, &job.shape) || !cli_effort(arguments, &job.effort) ||
        !solve_read_language(arguments, &job.language))
        return CLI_FAILED;
    if (arguments->operand_count == 0) {
        if (isatty(STDIN_FILENO)) cli_warn("type or paste a position; Ctrl-D ends the input");
        answer_file(&job, "-");
    }
    cli_progress progress = cli_progress_start("files", (uint64_t)arguments->operand_count);
    for (int i = 0; i < arguments->operand_count && !job.stopped; i++) {
        cli_progress_update(&progress, (uint64_t)i);
        answer_file(&job, arguments->operands[i]);
    }
    cli_progress_end(&progress);
    demine_solver_free(job.solver);
    demine_prover_free(job.prover);
    return job.failed || job.stopped ? CLI_FAILED : CLI_DONE;
}

static const cli_flag FLAGS[] = {
    {"grid", "GRID", "square (default), hex, knight or cross"},
    {"pattern", "PAD", "the cells that a number counts: five rows of . and #, joined by /"},
    {"wrap", NULL, "join the opposite edges"},
    {"effort", "EFFORT", "quick (the safest cell), normal (default) or deep"},
    {"explain", NULL, "prove each certain cell, the simplest first"},
    {"language", "TAG", "of the proofs: en (default), zh-Hans or zh-Hant"},
    {"json", NULL, "print one JSON object a position"},
    {0},
};

const cli_command CLI_SOLVE = {
    .name = "solve",
    .summary = "give the odds of a mine under each closed cell of a position",
    .operands = "[FILE]...",
    .details =
        "Gives the odds of a mine under each closed cell, the cells that are certain, and a move.\n"
        "With no FILE, or with -, it reads standard input. A file may hold many positions.\n\n"
        "A position is a line WIDTHxHEIGHTxMINES and then the rows, where 0 to 8 are open, . is\n"
        "closed, F is a flag and * is a revealed mine:\n\n"
        "  3x2x2\n  ...\n  121",
    .flags = FLAGS,
    .run = run,
};
