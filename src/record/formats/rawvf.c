/* Reading RAWVF, the text that converters write: "Key: value" lines, the board, then events. */
#include "record/formats/rawvf.h"

#include "base/array.h"
#include "base/error.h"
#include "record/formats/date.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

enum { WIDTH = 1, HEIGHT = 2, MINES = 4 };

/* A stated time may be rounded to hundredths. */
enum { TIME_ROUNDING_MS = 10 };

typedef struct parser {
    dm_replay *replay;
    dm_span rest;
    dm_span line; /* trimmed */
    uint32_t line_number;
    bool line_is_ended;
    char line_break;
    unsigned keys_seen;
    size_t size_at; /* where the last of the sizes was given */
    uint32_t size_line;
    int64_t stated_ms;
    uint32_t listed_assists;
} parser;

/* Moves to the next line that is not blank. */
static inline bool next_line(parser *text)
{
    while (text->rest.at < text->rest.end) {
        text->line_number++;
        text->line_is_ended = dm_span_split(&text->rest, text->line_break, &text->line);
        if (!text->line_is_ended) {
            text->line = text->rest;
            text->rest.at = text->rest.end;
        }
        text->line = dm_span_trim(text->line);
        if (text->line.at < text->line.end) return true;
    }
    return false;
}

/* Puts the line's number before a failure that has only its offset. */
static bool add_line(dm_replay *replay, uint32_t line)
{
    const demine_error cause = replay->error;
    dm_fail(&replay->error, cause.status, "line %" PRIu32 ", %s", line, cause.message);
    replay->error.offset = cause.offset;
    replay->error.line = line;
    return false;
}

static size_t line_offset(const parser *text)
{
    return (size_t)(text->line.at - text->replay->in.bytes);
}

static bool refuse(const parser *text, demine_status status, const char *cause)
{
    const size_t offset = status == DEMINE_TRUNCATED ? text->replay->in.size : line_offset(text);
    dm_replay_fail(text->replay, status, offset, cause);
    return add_line(text->replay, text->line_number);
}

static bool read_size(parser *text, dm_span value, unsigned key, uint32_t *size)
{
    int64_t number;
    text->keys_seen |= key;
    /* A pasted position may have a "mines:" line too. */
    if (key != MINES) text->replay->is_recognised = true;
    text->size_at = line_offset(text);
    text->size_line = text->line_number;
    if (dm_span_take_number(&value, &number) && value.at == value.end && number <= UINT16_MAX) {
        *size = (uint32_t)number;
        return true;
    }
    if (!text->line_is_ended) return refuse(text, DEMINE_TRUNCATED, "the file ends in its header");
    return refuse(text, DEMINE_DAMAGED, "expected a whole number up to 65535");
}

static void read_version(dm_replay *replay, dm_span value)
{
    size_t size = 0;
    for (; value.at < value.end && size + 1 < sizeof replay->version; value.at++) {
        replay->version[size++] = (char)(*value.at >= ' ' && *value.at <= '~' ? *value.at : '?');
    }
    replay->version[size] = '\0';
    replay->is_recognised = true;
}

/* As digits: through a double, 1.001 s would come out as 1000 ms. */
static bool take_time(dm_span *line, int64_t *time_ms)
{
    const bool is_negative = dm_span_take(line, '-');
    int64_t seconds;
    if (!dm_span_take_number(line, &seconds) || seconds > UINT32_MAX) return false;
    int64_t size_ms = seconds * 1000;
    if (dm_span_take(line, '.') || dm_span_take(line, ',')) {
        for (int unit = 100; line->at < line->end && dm_is_digit(*line->at); unit /= 10) {
            size_ms += (*line->at++ - '0') * unit;
        }
    }
    *time_ms = is_negative ? -size_ms : size_ms;
    return true;
}

/* Unix seconds name an instant. The other forms are a reading of the player's clock. */
static void read_date(dm_replay *replay, dm_span value)
{
    replay->unix_ms = dm_date_parse(value);
    dm_span_take_digits(&value, 10);
    replay->is_date_local = value.at < value.end;
}

static void read_encoding(dm_replay *replay, dm_span value)
{
    char name[DEMINE_MAX_NAME_BYTES + 1];
    dm_span_copy_name(value, name);
    if (dm_is_encoding_name(name)) memcpy(replay->encoding, name, strlen(name) + 1);
}

/* The first word decides, as in "Cheat (hinted)" and "Classic NG". */
static uint32_t assists_of_mode(dm_span mode)
{
    const dm_span word = dm_span_take_digits(&mode, DM_NO_DIGIT);
    if (dm_span_is(word, "UPK")) return DEMINE_ASSIST_KNOWN_BOARD;
    return dm_span_is(word, "Cheat") || dm_span_is(word, "Lucky") ? DEMINE_ASSIST_HINT : 0;
}

static uint32_t assists_listed(dm_span list)
{
    uint32_t assists = 0;
    for (int bit = 0; bit < DM_RAWVF_ASSIST_COUNT; bit++) {
        dm_span rest = list;
        if (dm_span_skip_past(&rest, DM_RAWVF_ASSISTS[bit])) assists |= 1U << bit;
    }
    return assists;
}

static void read_mode(dm_replay *replay, dm_span mode)
{
    replay->assists = assists_of_mode(mode);
    replay->no_guess = dm_span_is(mode, "Classic NG");
    /* LlamaSweeper writes "Cheat (hinted)" in place of "Classic NG" and "Eff Boards" too. */
    replay->is_deal_unknown |= dm_span_is(mode, "Eff Boards") || dm_span_is(mode, "Lucky") ||
                               dm_span_is(mode, "Cheat (hinted)");
}

static void read_description(dm_replay *replay, dm_span key, dm_span value)
{
    if (dm_span_is(key, "RawVF_Version")) read_version(replay, value);
    if (dm_span_is(key, "Player")) dm_span_copy_name(value, replay->player);
    if (dm_span_is(key, "Program")) dm_span_copy_name(value, replay->program);
    if (dm_span_is(key, "NameEncoding")) read_encoding(replay, value);
    if (dm_span_is(key, "Timestamp")) read_date(replay, value);
    if (dm_span_is(key, "Marks") || dm_span_is(key, "QuestionMarks")) {
        replay->question_marks = dm_span_is(value, "On");
    }
    if (dm_span_is(key, "Mode")) read_mode(replay, value);
    if (dm_span_is(key, "Deal")) replay->is_deal_unknown |= dm_span_is(value, "unknown");
}

static bool refuse_rule(parser *text, const char *rule)
{
    char cause[100];
    snprintf(cause, sizeof cause, "the game was played with %s, a cheat that Demine cannot replay",
             rule);
    text->replay->is_recognised = true;
    return refuse(text, DEMINE_UNSUPPORTED, cause);
}

/* Under the ordinary rules, the events of a game with one of these would give another game. */
static bool check_rule(parser *text, dm_span key, dm_span value)
{
    static const char *const SWITCHES[] = {"SuperFlag", "Autoflag", "Lawnmower", "ElmarTechnique",
                                           "NonoMouse"};
    for (size_t i = 0; i < DM_COUNT(SWITCHES); i++) {
        if (dm_span_is(key, SWITCHES[i]) && dm_span_is(value, "On"))
            return refuse_rule(text, SWITCHES[i]);
    }
    int64_t lives;
    const bool has_spare_lives =
        dm_span_is(key, "Lives") && dm_span_take_number(&value, &lives) && lives > 1;
    return !has_spare_lives || refuse_rule(text, "more Lives than one");
}

static bool read_setting(parser *text, dm_span key, dm_span value)
{
    dm_replay *replay = text->replay;
    if (dm_span_is(key, "Width")) return read_size(text, value, WIDTH, &replay->width);
    if (dm_span_is(key, "Height")) return read_size(text, value, HEIGHT, &replay->height);
    if (dm_span_is(key, "Mines")) return read_size(text, value, MINES, &replay->mines);
    if (dm_span_is(key, "SquareSize")) return read_size(text, value, 0, &replay->cell_size);
    if (dm_span_is(key, "Level") && dm_span_is(value, "Marathon")) {
        replay->is_recognised = true;
        return refuse(text, DEMINE_UNSUPPORTED, "Marathon is a different game");
    }
    if (dm_span_is(key, "SuperClick")) replay->click_chords = dm_span_is(value, "On");
    if (dm_span_is(key, "Time")) take_time(&value, &text->stated_ms);
    if (dm_span_is(key, "Assists")) text->listed_assists = assists_listed(value);
    read_description(replay, key, value);
    return check_rule(text, key, value);
}

static bool is_plain_row(dm_span line)
{
    while (dm_span_take(&line, '0') || dm_span_take(&line, '*')) continue;
    return line.at == line.end;
}

/* Stops on the board's first row. One tool leaves out the "Board:" before it. */
static bool read_header(parser *text)
{
    while (next_line(text)) {
        if (is_plain_row(text->line)) return true;
        dm_span key, value = text->line;
        if (!dm_span_split(&value, ':', &key)) continue;
        key = dm_span_trim(key);
        if (dm_span_is(key, "Board") && next_line(text)) return true;
        if (!read_setting(text, key, dm_span_trim(value))) return false;
    }
    return refuse(text, DEMINE_TRUNCATED, "the file ends before its board");
}

static bool read_row(parser *text, uint8_t *row, uint32_t *mines)
{
    const size_t size = dm_span_size(text->line), width = text->replay->width;
    if (size < width && !text->line_is_ended) {
        return refuse(text, DEMINE_TRUNCATED, "the file ends inside its board");
    }
    if (size != width) return refuse(text, DEMINE_DAMAGED, "the row's length is not the Width");
    for (size_t x = 0; x < width; x++) *mines += row[x] = text->line.at[x] == '*';
    return true;
}

static bool read_board(parser *text)
{
    dm_replay *replay = text->replay;
    if (!(text->keys_seen & WIDTH) || !(text->keys_seen & HEIGHT)) {
        return refuse(text, DEMINE_DAMAGED, "Width and Height must come before the board");
    }
    if (!dm_replay_make_board(replay, text->size_at)) return add_line(replay, text->size_line);

    uint32_t mines = 0;
    for (uint32_t y = 0; y < replay->height; y++) {
        if (y > 0 && !next_line(text)) {
            return refuse(text, DEMINE_TRUNCATED, "the file ends inside its board");
        }
        if (!read_row(text, replay->layout + y * replay->width, &mines)) return false;
    }
    if (!(text->keys_seen & MINES))
        return dm_replay_count_mines(replay, line_offset(text)) ||
               add_line(replay, text->line_number);
    return mines == replay->mines ||
           refuse(text, DEMINE_DAMAGED, "the board does not hold the stated number of mines");
}

static inline bool take_signed(dm_span *line, int64_t *number)
{
    dm_span_skip_blanks(line);
    const bool is_negative = dm_span_take(line, '-');
    if (!dm_span_take_number(line, number)) return false;
    if (is_negative) *number = -*number;
    return true;
}

static int take_kind(dm_span *line)
{
    enum { LOWER_CASE = 0x20 };
    dm_span_skip_blanks(line);
    const uint8_t *word = line->at;
    const size_t size = dm_span_size(*line);
    if (size < 2 || (size > 2 && !dm_is_blank(word[2]) && word[2] != '(')) return -1;
    for (int kind = 0; kind < DM_RAW_KINDS; kind++) {
        const char *name = DM_RAWVF_NAMES[kind];
        if ((word[0] | LOWER_CASE) != name[0] || (word[1] | LOWER_CASE) != name[1]) continue;
        line->at += 2;
        return kind;
    }
    return -1;
}

static bool take_position(dm_span *line, int64_t *x, int64_t *y)
{
    if (!take_signed(line, x) || !take_signed(line, y)) return false;
    dm_span_skip_blanks(line);
    return dm_span_take(line, ')');
}

/* Lines without a time or a position describe effects, which replaying gives anyway. */
static bool read_event(parser *text)
{
    dm_span line = text->line;
    if (!dm_is_digit(*line.at) && *line.at != '-') return true;
    int64_t time_ms = 0, x, y;
    const int kind = take_time(&line, &time_ms) ? take_kind(&line) : -1;
    while (line.at < line.end && *line.at != '(') line.at++;
    const bool has_bracket = dm_span_take(&line, '(');

    if (has_bracket && take_position(&line, &x, &y)) {
        if (kind < 0) return refuse(text, DEMINE_DAMAGED, "expected a time and a mouse event");
        text->replay->in.at = line_offset(text);
        return dm_replay_add(text->replay, kind, time_ms, x, y);
    }
    if (kind < 0) return true;
    if (!text->line_is_ended) text->replay->is_cut_short = true;
    return !has_bracket || !text->line_is_ended ||
           refuse(text, DEMINE_DAMAGED, "expected a position in pixels, such as (24 8)");
}

/* Each of these three reads from a line that has a line feed after it, which stops every loop. They
 * give the end of what they read, or NULL if the text is not as expected. */

static inline const uint8_t *take_usual_number(const uint8_t *at, uint8_t after, uint32_t *number)
{
    enum { MAX_DIGITS = 9 };
    const uint8_t *start = at;
    for (*number = 0; dm_is_digit(*at); at++) *number = *number * 10 + (uint32_t)(*at - '0');
    return at > start && at - start <= MAX_DIGITS && *at == after ? at + 1 : NULL;
}

static inline const uint8_t *take_usual_time(const uint8_t *at, int64_t *time_ms)
{
    uint32_t seconds;
    if (!(at = take_usual_number(at, '.', &seconds))) return NULL;
    if (!dm_is_digit(at[0]) || !dm_is_digit(at[1])) return NULL;
    *time_ms = (int64_t)seconds * 1000 + (at[0] - '0') * 100 + (at[1] - '0') * 10;
    if (!dm_is_digit(at[2])) return at + 2;
    *time_ms += at[2] - '0';
    return at + 3;
}

/* A whole line such as "0.57 mv 3 4 (44 63)". */
static inline const uint8_t *take_usual_move(const uint8_t *at, dm_raw_event *move)
{
    int64_t time_ms;
    uint32_t x, y;
    if (!(at = take_usual_time(at, &time_ms))) return NULL;
    if (at[0] != ' ' || at[1] != 'm' || at[2] != 'v' || at[3] != ' ') return NULL;
    for (at += 4; *at != '('; at++) {
        if (*at == '\n') return NULL;
    }
    if (!(at = take_usual_number(at + 1, ' ', &x)) || !(at = take_usual_number(at, ')', &y)))
        return NULL;
    *move = dm_raw_event_make(DEMINE_POINTER_MOVE, time_ms, x, y);
    while (*at != '\n') at++;
    return at + 1;
}

/* Nearly every line is a move, written in one way. This reads a run of them several times as fast
 * as read_event() would, and leaves it every other line, and any that needs more room. */
static void read_usual_moves(parser *text, const uint8_t *lines_end)
{
    dm_replay *replay = text->replay;
    size_t count = replay->count;
    const uint8_t *at = text->rest.at, *next;
    while (at < lines_end && count < replay->capacity &&
           (next = take_usual_move(at, &replay->events[count]))) {
        at = next;
        count++;
    }
    text->rest.at = at;
    text->line_number += (uint32_t)(count - replay->count);
    replay->count = count;
}

static bool read_events(parser *text)
{
    const uint8_t *lines_end = text->rest.end; /* just past the last line feed */
    while (lines_end > text->rest.at && lines_end[-1] != '\n') lines_end--;
    while (next_line(text)) {
        if (!read_event(text)) return false;
        read_usual_moves(text, lines_end);
    }
    return true;
}

bool dm_read_rawvf(dm_replay *replay)
{
    const dm_span all = {replay->in.bytes, replay->in.bytes + replay->in.size};
    parser text = {.replay = replay, .rest = all, .line = all};
    text.line_break = memchr(all.at, '\n', replay->in.size) ? '\n' : '\r';
    dm_span_skip_byte_order_mark(&text.rest);
    replay->is_utf8 = text.rest.at != all.at;
    if (dm_span_starts_with(all, "\xFF\xFE") || dm_span_starts_with(all, "\xFE\xFF")) {
        return dm_replay_fail(replay, DEMINE_UNSUPPORTED, 0,
                              "the text is UTF-16; save it as UTF-8");
    }
    if (!read_header(&text) || !read_board(&text) || !read_events(&text)) return false;
    if (text.listed_assists) replay->assists = text.listed_assists;
    const int64_t last_ms = replay->count ? replay->events[replay->count - 1].time_ms : 0;
    replay->stops_early = text.stated_ms > 0 && text.stated_ms > last_ms + TIME_ROUNDING_MS;
    return true;
}
