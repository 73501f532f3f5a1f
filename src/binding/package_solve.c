/* Calls that give the answers of `demine solve`, for the packages. */
#include "binding/package_solve.h"

#include "binding/reply.h"
#include "explain/conflict_text.h"
#include "game/game.h"
#include "game/rule_table.h"
#include "record/formats/valid_text.h"
#include "scan/from_text.h"
#include "scan/total.h"
#include "solver/guess/guesser.h"
#include "json/answer.h"

#include <stdlib.h>
#include <string.h>

#define ANSWER_OPTIONS "effort explain language"

typedef struct solve_job {
    dm_call_options options;
    const demine_rules *start_rules; /* of a game that awaits its first click; otherwise NULL */
    demine_scan *scan;               /* of a picture; otherwise NULL */
    dm_answerer answerer;
    dm_json json;
    dm_sink warnings;
    demine_error error;
    demine_buffer conflict; /* the JSON of an impossible position */
} solve_job;

static demine_status refuse_conflict(solve_job *job, const demine_view *view, uint32_t line)
{
    demine_conflict conflict;
    demine_status status = demine_solver_find_conflict(job->answerer.solver, view, &conflict);
    if (status == DEMINE_OK)
        status = demine_conflict_json(view, &conflict, DEMINE_JSON_COMMAND, &job->conflict);
    if (status != DEMINE_OK) return status;
    dm_describe_conflict(view, &conflict, line, &job->error);
    return DEMINE_IMPOSSIBLE;
}

/* Adds the members of the answer to the open object. */
static demine_status answer(solve_job *job, const demine_view *view, uint32_t line)
{
    const dm_call_options *options = &job->options;
    char *file = options->file ? dm_valid_text(options->file) : NULL;
    if (options->file && !file) return DEMINE_NO_MEMORY;
    job->answerer.effort = options->effort;
    job->answerer.density = options->density;
    job->answerer.explains = options->explain;

    dm_answer made = {.file = file,
                      .line = line,
                      .language = options->language,
                      .scan = job->scan,
                      .solved = view};
    demine_status status = dm_answer_count(&job->answerer, &made);
    if (status == DEMINE_OK) status = dm_answer_complete(&job->answerer, &made);
    if (job->start_rules) {
        made.move = (demine_guess){.cell = dm_first_click(view, job->start_rules->safe_radius),
                                   .reason = DEMINE_REASON_FIRST_CLICK};
    }
    if (status == DEMINE_OK) status = dm_json_answer(&job->json, &made);
    dm_answer_release(&made);
    free(file);
    return status == DEMINE_IMPOSSIBLE ? refuse_conflict(job, view, line) : status;
}

static demine_status add_answer(solve_job *job, const demine_view *view, uint32_t line,
                                bool is_many)
{
    if (is_many) dm_json_begin_object(&job->json, NULL);
    const demine_status status = answer(job, view, line);
    if (is_many) dm_json_end_object(&job->json);
    return status;
}

/* For the job's scan. `total` is the one that the user gave. */
static demine_status add_scan_answer(solve_job *job, uint32_t total, uint32_t line, bool is_many)
{
    demine_position *position;
    demine_status status = dm_scan_position_for_user(job->scan, &job->options.rules, total,
                                                     job->options.is_whole, &position, &job->error);
    if (status != DEMINE_OK) return status;
    if (dm_scan_ignores_total(job->scan, total))
        dm_sink_print(&job->warnings,
                      "the board may go on beyond the picture, so mines needs whole\n");
    status = add_answer(job, demine_position_view(position), line, is_many);
    demine_position_free(position);
    return status;
}

/* A text that `demine scan` printed is answered as its picture is. */
static demine_status add_text_answer(solve_job *job, const demine_position_reader *reader,
                                     const demine_view *view, bool is_many)
{
    const uint32_t line = demine_position_reader_header_line(reader);
    const dm_scan_notes *notes = dm_position_reader_notes(reader);
    if (!notes) return add_answer(job, view, line, is_many);
    demine_status status = dm_scan_from_text(view, notes, &job->scan, &job->error);
    if (status == DEMINE_OK) status = add_scan_answer(job, demine_view_mines(view), line, is_many);
    demine_scan_free(job->scan);
    job->scan = NULL;
    return status;
}

static demine_status reply_conflict(demine_reply *reply, solve_job *job)
{
    demine_buffer fields;
    dm_json json = dm_json_start(&(dm_sink){0});
    dm_json_merge(&json, demine_error_json(&job->error, DEMINE_JSON_INTERACTIVE, &fields), &fields);
    dm_json_merge(&json, DEMINE_OK, &job->conflict);
    const demine_status status = dm_reply_json(reply, &json);
    return status == DEMINE_OK ? DEMINE_IMPOSSIBLE : status;
}

/* Releases the job. */
static demine_status reply_answers(demine_reply *reply, demine_status status, solve_job *job)
{
    dm_answerer_release(&job->answerer);
    status = dm_reply_both(reply, status, &job->json, &job->warnings, &job->error);
    if (!job->conflict.bytes) return status;
    demine_reply_release(reply);
    return reply_conflict(reply, job);
}

demine_status demine_call_solve_game(const demine_session *session, const char *const *options,
                                     size_t count, demine_reply *reply)
{
    const demine_game *game = demine_session_game(session);
    solve_job job = {.start_rules = game->has_layout ? NULL : &game->rules,
                     .json = dm_json_start(&(dm_sink){0})};
    demine_status status =
        dm_call_options_read(options, count, ANSWER_OPTIONS, DM_NO_RULES, &job.options, &job.error);
    if (status == DEMINE_OK) status = answer(&job, demine_session_view(session), 0);
    return reply_answers(reply, status, &job);
}

/* Gives the next position of the text from `*rest` to `end`, or NULL after the last. */
static demine_status next_position(solve_job *job, demine_position_reader *reader,
                                   const char **rest, const char *end, const demine_view **view)
{
    for (;;) {
        const bool is_at_end = *rest == end;
        const demine_status status =
            is_at_end ? demine_position_reader_finish(reader, view, &job->error)
                      : demine_position_reader_feed(reader, rest, end, view, &job->error);
        if (status == DEMINE_EXTRA_ROW) {
            dm_sink_bytes(&job->warnings, job->error.message, strlen(job->error.message));
            dm_sink_print(&job->warnings, "; ignoring it\n");
        } else if (status != DEMINE_OK || *view || is_at_end) {
            return status;
        }
    }
}

static demine_status answer_text(solve_job *job, demine_position_reader *reader, const char *text,
                                 size_t size, bool is_many)
{
    const char *rest = text;
    for (bool is_first = true;; is_first = false) {
        const demine_view *view;
        demine_status status = next_position(job, reader, &rest, text + size, &view);
        if (status != DEMINE_OK || !view) return status;
        if (!is_many && !is_first)
            return dm_fail(&job->error, DEMINE_BAD_POSITION,
                           "the text holds several positions, not one");
        status = add_text_answer(job, reader, view, is_many);
        if (status != DEMINE_OK) return status;
    }
}

demine_status dm_solve_options_read(const char *const *entries, size_t count,
                                    dm_call_options *options, demine_error *error)
{
    return dm_call_options_read(entries, count, ANSWER_OPTIONS " file mines density whole",
                                DM_RULE_FOR_POSITION, options, error);
}

demine_status demine_call_solve_text(const uint8_t *text, size_t size, bool is_many,
                                     const char *const *options, size_t count, demine_reply *reply)
{
    solve_job job = {.json = dm_json_start(&(dm_sink){0})};
    demine_position_reader *reader = NULL;
    demine_status status = dm_solve_options_read(options, count, &job.options, &job.error);
    if (status == DEMINE_OK) status = demine_position_reader_new(&job.options.rules, &reader);
    if (status == DEMINE_OK) {
        demine_position_reader_set_total(reader, job.options.total);
        if (is_many) dm_json_begin_array(&job.json, "answers");
        status = answer_text(&job, reader, size ? (const char *)text : "", size, is_many);
        if (is_many) dm_json_end_array(&job.json);
    }
    demine_position_reader_free(reader);
    return reply_answers(reply, status, &job);
}

demine_status dm_call_solve_scan(demine_scan *scan, bool is_many, const dm_call_options *options,
                                 demine_reply *reply)
{
    solve_job job = {.options = *options, .scan = scan, .json = dm_json_start(&(dm_sink){0})};
    if (is_many) dm_json_begin_array(&job.json, "answers");
    const demine_status status = add_scan_answer(&job, options->total, 0, is_many);
    if (is_many) dm_json_end_array(&job.json);
    return reply_answers(reply, status, &job);
}

demine_status demine_call_solve_scan(demine_scan *scan, const char *const *options, size_t count,
                                     demine_reply *reply)
{
    dm_call_options read;
    demine_error error = {0};
    const demine_status status = dm_solve_options_read(options, count, &read, &error);
    if (status != DEMINE_OK) return dm_reply_status(reply, status, &error);
    return dm_call_solve_scan(scan, false, &read, reply);
}
