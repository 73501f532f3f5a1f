/* The text of positions. No row can hold an x, so a header is known wherever it stands: it cuts a
 * position short, and it is where reading resumes after a fault. */
#include "base/error.h"
#include "solver/position/lines.h"
#include "solver/position/position.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    TIMES_SIGN = 0xD7,
    NOT_A_CELL = UINT8_MAX,
    HEADER_NUMBERS = 3,
    HUGE_NUMBER = 100000000,
    MOST_HEADER_PARTS = 10, /* numbers, and other characters but spaces */
};

typedef enum stage {
    BEFORE_FIRST, /* only a header will do */
    IN_ROWS,
    AFTER_ROWS, /* other text is a note, but one more row is a mistake */
    IN_NOTES,
    AFTER_FAULT, /* only a whole header ends it, so that one position gives one fault */
} stage;

struct demine_position_reader {
    demine_rules shape;
    demine_position *position; /* kept while the size stays the same */
    stage stage;
    uint32_t rows;
    uint32_t header_line;
    uint32_t suspect_line; /* the last line, if it was a note that resembled a header; or 0 */
    bool line_waits;       /* it was a header that cut a position short */
    dm_lines lines;
};

typedef struct header {
    uint32_t numbers[HEADER_NUMBERS];
    uint32_t columns[HEADER_NUMBERS];
    uint32_t stop; /* the index of the first character that does not belong */
    bool begun;    /* a number and an x, so nothing else can have been meant */
    bool whole;
} header;

demine_status demine_position_reader_new(const demine_rules *shape, demine_position_reader **reader)
{
    *reader = calloc(1, sizeof **reader);
    if (!*reader) return DEMINE_NO_MEMORY;
    (*reader)->shape = shape ? *shape : demine_rules_default();
    return DEMINE_OK;
}

void demine_position_reader_free(demine_position_reader *reader)
{
    if (reader) demine_position_free(reader->position);
    free(reader);
}

uint32_t demine_position_reader_header_line(const demine_position_reader *reader)
{
    return reader->header_line;
}

/* Puts the place into the fault that `error` holds, and skips to the next header. */
static demine_status place_fault_at(demine_position_reader *reader, uint32_t line, uint32_t column,
                                    demine_error *error)
{
    const demine_error cause = *error;
    dm_fail(error, cause.status, "line %" PRIu32 ", column %" PRIu32 ": %s", line, column,
            cause.message);
    error->line = line;
    error->column = column;
    reader->stage = AFTER_FAULT;
    return cause.status;
}

static demine_status place_fault(demine_position_reader *reader, uint32_t column,
                                 demine_error *error)
{
    return place_fault_at(reader, reader->lines.number ? reader->lines.number : 1, column, error);
}

/* The character at `index`, or a line feed past the end. */
static uint32_t character_at(const dm_lines *line, uint32_t index)
{
    return index < line->length ? line->characters[index] : '\n';
}

static uint32_t skip_spaces(const dm_lines *line, uint32_t index)
{
    while (character_at(line, index) == ' ') index++;
    return index;
}

static bool scan_number(const dm_lines *line, uint32_t *index, uint32_t *number)
{
    const uint32_t start = *index;
    for (*number = 0; character_at(line, *index) - '0' <= 9; ++*index) {
        if (*number < HUGE_NUMBER) *number = *number * 10 + (line->characters[*index] - '0');
    }
    return *index > start;
}

static bool is_times_sign(uint32_t c)
{
    return c == 'x' || c == 'X' || c == TIMES_SIGN;
}

static header scan_header(const dm_lines *line)
{
    header found = {.stop = skip_spaces(line, 0)};
    for (int i = 0; i < HEADER_NUMBERS; i++) {
        found.columns[i] = found.stop + 1;
        if (!scan_number(line, &found.stop, &found.numbers[i])) return found;
        found.stop = skip_spaces(line, found.stop);
        if (i == HEADER_NUMBERS - 1) break;

        if (!is_times_sign(character_at(line, found.stop))) return found;
        found.begun = true;
        found.stop = skip_spaces(line, found.stop + 1);
    }
    found.whole = found.stop == line->length && !line->too_long;
    return found;
}

static void ask_for_header(demine_error *error)
{
    dm_fail(error, DEMINE_BAD_SIZE, "expected a header WIDTHxHEIGHTxMINES, such as 30x16x99");
}

static demine_status refuse_header(demine_position_reader *reader, uint32_t column,
                                   demine_error *error)
{
    ask_for_header(error);
    return place_fault(reader, column, error);
}

static demine_status make_position(demine_position_reader *reader, demine_error *error)
{
    const demine_rules *shape = &reader->shape;
    demine_position *old = reader->position;
    if (old && old->grid.width == shape->width && old->grid.height == shape->height) {
        old->view.mines = shape->mines;
        return dm_position_check_shape(shape, error);
    }
    demine_position_free(old);
    return demine_position_new(shape, NULL, &reader->position, error);
}

static demine_status read_header(demine_position_reader *reader, const header *found,
                                 demine_error *error)
{
    if (!found->whole) return refuse_header(reader, found->stop + 1, error);
    reader->shape.width = found->numbers[0];
    reader->shape.height = found->numbers[1];
    reader->shape.mines = found->numbers[2];
    reader->header_line = reader->lines.number;
    reader->stage = IN_ROWS;
    reader->rows = 0;
    reader->suspect_line = 0;

    switch (make_position(reader, error)) {
    case DEMINE_OK: return DEMINE_OK;
    case DEMINE_BAD_HEIGHT:
    case DEMINE_ODD_HEX_WRAP: return place_fault(reader, found->columns[1], error);
    case DEMINE_TOO_MANY_MINES: return place_fault(reader, found->columns[2], error);
    default: return place_fault(reader, found->columns[0], error);
    }
}

static uint8_t cell_for(uint32_t c)
{
    if (c - '0' <= 8) return (uint8_t)(c - '0');
    switch (c - 'a' < 26 ? c - 'a' + 'A' : c) {
    case '.':
    case 'H':
    case 'M':
    case 'I':
    case 'O': return DEMINE_CELL_CLOSED;
    case 'F': return DEMINE_CELL_FLAG;
    case '?': return DEMINE_CELL_QUESTION;
    case '*': return DEMINE_CELL_MINE;
    default: return NOT_A_CELL;
    }
}

static void refuse_character(uint32_t c, demine_error *error)
{
    char name[16];
    snprintf(name, sizeof name, c > ' ' && c <= '~' ? "'%c'" : "U+%04X", (unsigned)c);
    dm_fail(error, DEMINE_BAD_POSITION,
            "unknown character %s; a cell is 0 to 8, . (closed), F (flag) or * (mine)", name);
}

/* Returns the column of a fault, or 0. `cells` may be NULL. */
static uint32_t scan_row(const dm_lines *line, uint32_t width, uint8_t *cells, demine_error *error)
{
    uint32_t count = 0, end = 0;
    for (uint32_t i = skip_spaces(line, 0); i < line->length; i = skip_spaces(line, end)) {
        const uint8_t cell = cell_for(line->characters[i]);
        end = i + 1;
        if (cell == NOT_A_CELL) {
            refuse_character(line->characters[i], error);
            return end;
        }
        if (count == width) {
            dm_fail(error, DEMINE_BAD_POSITION,
                    "the row is too long: the header gives a width of %" PRIu32, width);
            return end;
        }
        if (cells) cells[count] = cell;
        count++;
    }
    if (line->too_long) {
        dm_fail(error, DEMINE_TOO_LARGE, "the line is over %d characters long", DM_MAX_LINE);
        return DM_MAX_LINE + 1;
    }
    if (count == width) return 0;
    dm_fail(error, DEMINE_BAD_POSITION,
            "the row is too short: it has %" PRIu32 " of %" PRIu32 " cells", count, width);
    return end + 1;
}

static demine_status read_row(demine_position_reader *reader, const demine_view **view,
                              demine_error *error)
{
    const uint32_t width = reader->shape.width;
    uint8_t *cells = reader->position->cells + reader->rows * width;
    const uint32_t column = scan_row(&reader->lines, width, cells, error);
    if (column) return place_fault(reader, column, error);
    if (++reader->rows < reader->shape.height) return DEMINE_OK;

    reader->stage = AFTER_ROWS;
    *view = &reader->position->view;
    return DEMINE_OK;
}

/* A further row suggests that the height was wrong. */
static demine_status read_note(demine_position_reader *reader, demine_error *error)
{
    if (scan_row(&reader->lines, reader->shape.width, NULL, NULL) != 0) {
        reader->stage = IN_NOTES;
        return DEMINE_OK;
    }
    dm_fail(error, DEMINE_EXTRA_ROW, "one row too many: the header gives a height of %" PRIu32,
            reader->shape.height);
    return place_fault(reader, 1, error);
}

static bool holds_only_cells(const dm_lines *line)
{
    for (uint32_t i = skip_spaces(line, 0); i < line->length; i = skip_spaces(line, i + 1)) {
        if (cell_for(line->characters[i]) == NOT_A_CELL) return false;
    }
    return true;
}

/* Three numbers, or two signs, in no more room than a header takes: 30,16,99 or WxHxM. */
static bool resembles_header(const dm_lines *line)
{
    uint32_t numbers = 0, signs = 0, size = 0, unused;
    for (uint32_t i = skip_spaces(line, 0); i < line->length; i = skip_spaces(line, i), size++) {
        if (scan_number(line, &i, &unused)) {
            numbers++;
        } else {
            signs += is_times_sign(line->characters[i++]);
        }
    }
    return size <= MOST_HEADER_PARTS && (numbers == HEADER_NUMBERS || signs == HEADER_NUMBERS - 1);
}

/* A row under such a line shows that it was no note, and that a position would go unanswered. */
static demine_status read_between_positions(demine_position_reader *reader, demine_error *error)
{
    const dm_lines *line = &reader->lines;
    if (reader->suspect_line && holds_only_cells(line)) {
        ask_for_header(error);
        return place_fault_at(reader, reader->suspect_line, 1, error);
    }
    reader->suspect_line = resembles_header(line) ? line->number : 0;
    return reader->stage == AFTER_ROWS ? read_note(reader, error) : DEMINE_OK;
}

static demine_status refuse_missing_rows(demine_position_reader *reader, demine_error *error)
{
    dm_fail(error, DEMINE_TRUNCATED,
            "the position from line %" PRIu32 " ends after %" PRIu32 " of its %" PRIu32 " rows",
            reader->header_line, reader->rows, reader->shape.height);
    return place_fault(reader, 1, error);
}

static demine_status read_line(demine_position_reader *reader, const demine_view **view,
                               demine_error *error)
{
    const dm_lines *line = &reader->lines;
    reader->line_waits = false;
    if (skip_spaces(line, 0) == line->length && !line->too_long) return DEMINE_OK;

    const header found = scan_header(line);
    if (reader->stage == IN_ROWS) {
        reader->line_waits = found.whole;
        return found.whole ? refuse_missing_rows(reader, error) : read_row(reader, view, error);
    }
    if (found.whole || reader->stage == BEFORE_FIRST) return read_header(reader, &found, error);
    if (reader->stage == AFTER_FAULT) return DEMINE_OK;
    return found.begun ? read_header(reader, &found, error) : read_between_positions(reader, error);
}

static demine_status report(demine_status status, const demine_error *fault, demine_error *error)
{
    if (status != DEMINE_OK && error) *error = *fault;
    return status;
}

demine_status demine_position_reader_feed(demine_position_reader *reader, const char **text,
                                          const char *end, const demine_view **view,
                                          demine_error *error)
{
    demine_error fault;
    demine_status status = DEMINE_OK;
    *view = NULL;
    while (status == DEMINE_OK && !*view &&
           (reader->line_waits || dm_lines_feed(&reader->lines, text, end))) {
        status = read_line(reader, view, &fault);
    }
    return report(status, &fault, error);
}

static demine_status finish(demine_position_reader *reader, const demine_view **view,
                            demine_error *error)
{
    if (reader->line_waits || dm_lines_finish(&reader->lines)) {
        const demine_status status = read_line(reader, view, error);
        if (status != DEMINE_OK || *view) return status;
    }
    if (reader->stage == BEFORE_FIRST) return refuse_header(reader, 1, error);
    if (reader->stage != IN_ROWS) return DEMINE_OK;
    /* The fault is where the next row should have been. */
    reader->lines.number += reader->lines.number < UINT32_MAX;
    return refuse_missing_rows(reader, error);
}

demine_status demine_position_reader_finish(demine_position_reader *reader,
                                            const demine_view **view, demine_error *error)
{
    demine_error fault;
    *view = NULL;
    return report(finish(reader, view, &fault), &fault, error);
}

/* Reads the line after a position, which is a fault only if it is one more row. */
static demine_status check_height(demine_position_reader *reader, const char *text, const char *end,
                                  demine_error *error)
{
    dm_lines *line = &reader->lines;
    while (dm_lines_feed(line, &text, end) || dm_lines_finish(line)) {
        if (skip_spaces(line, 0) == line->length) continue;
        demine_error fault;
        return report(read_note(reader, &fault), &fault, error);
    }
    return DEMINE_OK;
}

demine_status demine_position_parse(const char *text, size_t size, const demine_rules *shape,
                                    demine_position **position, demine_error *error)
{
    *position = NULL;
    demine_position_reader *reader;
    if (demine_position_reader_new(shape, &reader) != DEMINE_OK)
        return dm_fail_plainly(error, DEMINE_NO_MEMORY);

    const char *end = size ? text + size : text;
    const demine_view *view;
    demine_status status = demine_position_reader_feed(reader, &text, end, &view, error);
    if (status == DEMINE_OK && !view) status = demine_position_reader_finish(reader, &view, error);
    if (status == DEMINE_OK) status = check_height(reader, text, end, error);
    if (status == DEMINE_OK) {
        *position = reader->position;
        reader->position = NULL;
    }
    demine_position_reader_free(reader);
    return status;
}
