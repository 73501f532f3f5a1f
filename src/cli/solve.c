#include "cli/solve.h"

#include "base/language.h"
#include "binding/option_values.h"
#include "cli/rules.h"
#include "cli/scan.h"
#include "cli/text.h"
#include "explain/conflict_text.h"
#include "image/image.h"
#include "record/formats/valid_text.h"
#include "scan/from_text.h"
#include "scan/total.h"
#include "system/clock.h"
#include "system/read_file.h"
#include "json/answer.h"

#include <demine/json.h>

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* Input that holds no position for this long is some other kind of file, and may be endless. */
enum { MAX_IDLE_MIB = 32 };

typedef struct solve_job {
    demine_rules shape;
    uint32_t total; /* of a position that gives none */
    dm_answerer answerer;
    bool json;
    bool is_whole; /* the board in a picture */
    const char *language;
    const char *file; /* its path, in valid UTF-8 */
    uint64_t answers;
    size_t idle_bytes;
    bool failed;
    bool stopped; /* output can no longer be written */
} solve_job;

typedef struct solve_error {
    demine_error error;
    const demine_view *view; /* of an impossible position; NULL for any other fault */
    demine_conflict conflict;
} solve_error;

static void print_error_json(const solve_error *fault, const char *file)
{
    demine_buffer fields;
    dm_json json = dm_json_start(&(dm_sink){0});
    dm_json_merge(&json, demine_error_json(&fault->error, DEMINE_JSON_COMMAND, &fields), &fields);
    if (fault->view) {
        dm_json_merge(
            &json,
            demine_conflict_json(fault->view, &fault->conflict, DEMINE_JSON_COMMAND, &fields),
            &fields);
    }
    dm_json_string(&json, "file", file);
    cli_print_json(&json);
}

static void report(solve_job *job, const solve_error *fault)
{
    job->failed = true;
    cli_fail("%s: %s", cli_path_name(job->file), fault->error.message);
    if (job->json) print_error_json(fault, job->file);
    job->stopped |= !cli_flush();
}

static void report_cause(solve_job *job, const char *cause)
{
    solve_error fault = {0};
    dm_fail(&fault.error, DEMINE_BAD_POSITION, "%s", cause);
    report(job, &fault);
}

static demine_status report_conflict(solve_job *job, const demine_view *view, uint32_t line)
{
    solve_error fault = {.view = view};
    const demine_status status =
        demine_solver_find_conflict(job->answerer.solver, view, &fault.conflict);
    if (status != DEMINE_OK) return status;
    dm_describe_conflict(view, &fault.conflict, line, &fault.error);
    report(job, &fault);
    return DEMINE_OK;
}

static demine_status print_json(const dm_answer *answer)
{
    dm_json json = dm_json_start(&(dm_sink){0});
    const demine_status status = dm_json_answer(&json, answer);
    if (status == DEMINE_OK) {
        cli_print_json(&json);
    } else {
        free(json.out->bytes);
    }
    return status;
}

static demine_status print_answer(solve_job *job, const dm_answer *answer)
{
    if (job->json) {
        const demine_status status = print_json(answer);
        if (status != DEMINE_OK) return status;
    } else {
        if (job->answers++ > 0) putchar('\n');
        solve_print_answer(answer);
        if (answer->has_proofs) solve_print_proofs(answer);
    }
    job->stopped |= !cli_flush();
    return DEMINE_OK;
}

/* The first position's time includes making the solver. `scan` is NULL for a plain text. */
static void answer_position(solve_job *job, const demine_view *view, uint32_t line,
                            demine_scan *scan)
{
    dm_answer answer = {
        .file = job->file, .line = line, .language = job->language, .scan = scan, .solved = view};
    const uint64_t start_ns = sys_now_ns();
    demine_status status = dm_answer_count(&job->answerer, &answer);
    answer.count_us = (double)(sys_now_ns() - start_ns) / 1e3;

    job->idle_bytes = 0;
    if (status == DEMINE_OK) status = dm_answer_complete(&job->answerer, &answer);
    if (status == DEMINE_OK) status = print_answer(job, &answer);
    if (status == DEMINE_IMPOSSIBLE) status = report_conflict(job, view, line);
    if (status != DEMINE_OK) report_cause(job, demine_status_text(status));
    dm_answer_release(&answer);
}

/* `total` is the one that the user gave. */
static demine_status answer_scan(solve_job *job, demine_scan *scan, uint32_t total, uint32_t line,
                                 demine_error *error)
{
    demine_position *position;
    const demine_status status =
        dm_scan_position_for_user(scan, &job->shape, total, job->is_whole, &position, error);
    if (status != DEMINE_OK) return status;
    if (dm_scan_ignores_total(scan, total))
        cli_warn("%s: the board may go on beyond the picture, so --mines needs --whole",
                 cli_path_name(job->file));
    answer_position(job, demine_position_view(position), line, scan);
    demine_position_free(position);
    return DEMINE_OK;
}

/* The picture begins with the `size` bytes at `start`, and `input` has the rest. */
static void answer_picture(solve_job *job, int input, const char *start, size_t size)
{
    solve_error fault = {0};
    demine_buffer content;
    demine_scan *scan = NULL;
    demine_status status = sys_read_rest(input, start, size, &content, &fault.error);
    if (status == DEMINE_OK)
        status = image_scan(content.bytes, content.size, false, &scan, &fault.error);
    if (status == DEMINE_OK) status = answer_scan(job, scan, job->total, 0, &fault.error);
    if (status != DEMINE_OK) report(job, &fault);
    demine_scan_free(scan);
    demine_buffer_release(&content);
}

/* A text that `demine scan` printed is answered as its picture is. */
static void answer_text(solve_job *job, const demine_position_reader *reader,
                        const demine_view *view)
{
    const uint32_t line = demine_position_reader_header_line(reader);
    const dm_scan_notes *notes = dm_position_reader_notes(reader);
    if (!notes) {
        answer_position(job, view, line, NULL);
        return;
    }
    solve_error fault = {0};
    demine_scan *scan;
    demine_status status = dm_scan_from_text(view, notes, &scan, &fault.error);
    if (status == DEMINE_OK)
        status = answer_scan(job, scan, demine_view_mines(view), line, &fault.error);
    if (status != DEMINE_OK) report(job, &fault);
    demine_scan_free(scan);
}

/* A `size` of 0 means the end of the input. */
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
            answer_text(job, reader, view);
        } else if (status == DEMINE_EXTRA_ROW) {
            cli_warn("%s: %s; ignoring it", cli_path_name(job->file), error.message);
        } else {
            report(job, &(solve_error){.error = error});
        }
    }
}

/* Unlike stdio, read() hands over what a pipe holds without waiting for more. */
static ssize_t read_some(int input, char *buffer, size_t capacity)
{
    for (;;) {
        const ssize_t size = read(input, buffer, capacity);
        if (size >= 0 || errno != EINTR) return size;
    }
}

/* Waits for no more than it takes to tell a picture from a text. */
static ssize_t read_start(int input, char *buffer, size_t capacity)
{
    size_t size = 0;
    do {
        const ssize_t added = read_some(input, buffer + size, capacity - size);
        if (added < 0) return added;
        if (added == 0) break;
        size += (size_t)added;
    } while (size < IMAGE_SIGNATURE_BYTES && image_has_signature((uint8_t *)buffer, size));
    return (ssize_t)size;
}

/* Returns the cause of a failure, or NULL. */
static const char *answer_stream(solve_job *job, demine_position_reader *reader, int input)
{
    char buffer[1 << 14];
    ssize_t size = read_start(input, buffer, sizeof buffer);
    if (size >= IMAGE_SIGNATURE_BYTES && image_has_signature((uint8_t *)buffer, (size_t)size)) {
        answer_picture(job, input, buffer, (size_t)size);
        return NULL;
    }
    for (job->idle_bytes = 0; job->idle_bytes <= (size_t)MAX_IDLE_MIB << 20;
         size = read_some(input, buffer, sizeof buffer)) {
        if (size < 0) return strerror(errno);
        job->idle_bytes += (size_t)size;
        answer_bytes(job, reader, buffer, (size_t)size);
        if (size == 0 || job->stopped) return NULL;
    }
    return "gave up after 32 MiB with no position in it";
}

static void read_file(solve_job *job, const char *path)
{
    const bool is_standard = strcmp(path, "-") == 0;
    const int input = is_standard ? STDIN_FILENO : open(path, O_RDONLY);
    if (input < 0) {
        report_cause(job, strerror(errno));
        return;
    }
    demine_position_reader *reader;
    const demine_status status = demine_position_reader_new(&job->shape, &reader);
    if (status == DEMINE_OK) demine_position_reader_set_total(reader, job->total);
    const char *cause =
        status == DEMINE_OK ? answer_stream(job, reader, input) : demine_status_text(status);
    if (cause) report_cause(job, cause);
    demine_position_reader_free(reader);
    if (!is_standard) close(input);
}

static void answer_file(solve_job *job, const char *path)
{
    char *name = dm_valid_text(path);
    job->file = name ? name : "a file";
    read_file(job, path);
    job->file = NULL;
    free(name);
}

static bool read_values(const cli_arguments *arguments, solve_job *job)
{
    const char *mines = cli_value(arguments, "mines"), *density = cli_value(arguments, "density");
    demine_error error;
    if (dm_parse_total(mines, &job->total, &error) != DEMINE_OK)
        return cli_refuse_flag("mines", mines, &error);
    if (dm_parse_density(density, &job->answerer.density, &error) != DEMINE_OK)
        return cli_refuse_flag("density", density, &error);
    return dm_check_language(job->language, &error) == DEMINE_OK ||
           cli_refuse_flag("language", job->language, &error);
}

static cli_exit run(const cli_arguments *arguments)
{
    solve_job job = {.json = cli_value(arguments, "json") != NULL,
                     .answerer.explains = cli_value(arguments, "explain") != NULL,
                     .is_whole = cli_value(arguments, "whole") != NULL,
                     .language = cli_value(arguments, "language")};
    if (!cli_rules(arguments, &job.shape) || !cli_effort(arguments, &job.answerer.effort) ||
        !read_values(arguments, &job))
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
    cli_progress_erase();
    dm_answerer_release(&job.answerer);
    return job.failed || job.stopped ? CLI_FAILED : CLI_DONE;
}

static const cli_flag FLAGS[] = {
    {"mines", "N", "the mine total, where the input has none"},
    CLI_WHOLE_FLAG,
    {"density", "D",
     "with no total, the share of cells that the odds take for mines (default 0.2)"},
    {"clustered", NULL, "the board was dealt with clustered mines"},
    {"no-guess", NULL, "the board was dealt to need no guess, so its odds are not known"},
    {"effort", "EFFORT", "quick (the safest cell), normal (default) or deep"},
    {"explain", NULL, "prove each certain cell, the simplest first"},
    {"language", "TAG", "of the proofs: en (default)" DM_OTHER_LANGUAGES},
    {"json", NULL, "print one JSON object a position"},
    {0},
};

const cli_command CLI_SOLVE = {
    .name = "solve",
    .summary = "give the odds of a mine under each closed cell of a position",
    .operands = "[FILE]...",
    .details =
        "Gives the odds of a mine under each closed cell, the cells that are certain, and a move. "
        "With no FILE, or with -, it reads standard input. A file may hold many positions.\n\n"
        "A position is a line WIDTHxHEIGHTxMINES and then the rows, where 0 to 8 are open, . is "
        "closed, F is a flag and * is a revealed mine:\n\n"
        "  3x2x2\n  ...\n  121\n\n"
        "The first line may be left out. Positions pasted from other solvers, coding sites and "
        "chats are read too, and so is the link of the analysis board.\n\n"
        "A FILE may be a PNG, JPEG or WebP screenshot, as for 'demine scan'. Nothing is claimed "
        "that rests on a cell that may be misread (~), or on an edge where the picture may be "
        "cropped.",
    .rules = DM_RULE_FOR_SHAPE,
    .flags = FLAGS,
    .run = run,
};
