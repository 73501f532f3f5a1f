#include "solver/proof/writer.h"

#include <string.h>

enum { HAN_BYTES = 3 };

static void write_phrase(dm_writer *writer, dm_phrase phrase, dm_blanks blanks);

/* By its first byte in UTF-8. Chinese punctuation lies outside this range. */
static bool is_han(char first)
{
    return (unsigned char)first >= 0xE4 && (unsigned char)first <= 0xE9;
}

static bool is_visible_ascii(char byte)
{
    return byte > ' ' && byte <= '~';
}

static bool needs_space_before(const dm_writer *writer, char next)
{
    const char *end = writer->text + writer->length;
    if (is_han(next)) return writer->length > 0 && is_visible_ascii(end[-1]);
    return is_visible_ascii(next) && writer->length >= HAN_BYTES && is_han(end[-HAN_BYTES]);
}

static void write_byte(dm_writer *writer, char byte)
{
    if (writer->length + 2 >= DEMINE_PROOF_TEXT_SIZE) return;
    if (needs_space_before(writer, byte)) writer->text[writer->length++] = ' ';
    writer->text[writer->length++] = byte;
    writer->text[writer->length] = '\0';
}

static void write_number(dm_writer *writer, int number)
{
    if (number >= 10) write_number(writer, number / 10);
    write_byte(writer, (char)('0' + number % 10));
}

static dm_blanks place_of(const dm_writer *writer, uint32_t cell)
{
    const uint32_t width = writer->view->grid->width;
    return (dm_blanks){
        .n = (int)(cell % width), .m = (int)(cell / width), .k = writer->view->cells[cell]};
}

static void write_cell(dm_writer *writer)
{
    const bool on_board = writer->wording == DEMINE_WORDING_BOARD;
    write_phrase(writer, on_board ? DM_SAY_THIS_CELL : DM_SAY_CELL_AT,
                 place_of(writer, writer->proof->cell));
}

static void write_clue(dm_writer *writer, uint32_t index)
{
    const char letter[] = {(char)('A' + index), '\0'};
    dm_blanks blanks = place_of(writer, writer->proof->clues[index]);
    blanks.t = letter;
    dm_phrase phrase = writer->proof->lettered ? DM_SAY_NUMBER_LETTERED : DM_SAY_NUMBER;
    if (writer->wording != DEMINE_WORDING_BOARD) phrase = DM_SAY_NUMBER_AT;
    write_phrase(writer, phrase, blanks);
}

static void write_need(dm_writer *writer, uint32_t index)
{
    const int need = dm_proof_clue(writer->proof, writer->view, index).need;
    const int known = writer->view->cells[writer->proof->clues[index]] - need;
    write_phrase(writer, known ? DM_SAY_NEEDS_MORE : DM_SAY_NEEDS,
                 (dm_blanks){.n = need, .k = known});
}

static void write_group(dm_writer *writer)
{
    const uint32_t count = writer->proof->clue_count;
    const bool on_board = writer->wording == DEMINE_WORDING_BOARD;
    if (count > DM_MAX_NAMED_CLUES || (on_board && count > 1 && !writer->proof->lettered)) {
        const dm_phrase phrase = on_board ? DM_SAY_GROUP_HIGHLIGHTED : DM_SAY_GROUP_LISTED;
        write_phrase(writer, phrase, (dm_blanks){.n = (int)count});
        return;
    }
    for (uint32_t i = 0; i < count; i++) {
        if (i) write_phrase(writer, i + 1 < count ? DM_SAY_COMMA : DM_SAY_AND, (dm_blanks){0});
        write_clue(writer, i);
    }
}

static void write_state(dm_writer *writer, bool is_mine)
{
    write_phrase(writer, is_mine ? DM_SAY_A_MINE : DM_SAY_SAFE, (dm_blanks){0});
}

/* `forms` is "}" for the figure itself, or "|one|many}". */
static void write_counted(dm_writer *writer, int number, const char *forms)
{
    if (*forms == '}') {
        write_number(writer, number);
        return;
    }
    if (number != 1) forms += 1 + strcspn(forms + 1, "|");
    for (forms++; *forms != '|' && *forms != '}'; forms++) {
        if (*forms == '#') {
            write_number(writer, number);
        } else {
            write_byte(writer, *forms);
        }
    }
}

static void write_text(dm_writer *writer, const char *text)
{
    for (; text && *text; text++) write_byte(writer, *text);
}

static void write_blank(dm_writer *writer, const char *blank, dm_blanks blanks)
{
    switch (*blank) {
    case 'n': write_counted(writer, blanks.n, blank + 1); break;
    case 'm': write_counted(writer, blanks.m, blank + 1); break;
    case 'k': write_counted(writer, blanks.k, blank + 1); break;
    case 'a': write_clue(writer, blanks.a); break;
    case 'b': write_clue(writer, blanks.b); break;
    case 'A': write_need(writer, blanks.a); break;
    case 'g': write_group(writer); break;
    case 'x': write_cell(writer); break;
    case 'v': write_state(writer, writer->proof->is_mine); break;
    case 'o': write_state(writer, !writer->proof->is_mine); break;
    default: write_text(writer, blanks.t); break;
    }
}

static void write_phrase(dm_writer *writer, dm_phrase phrase, dm_blanks blanks)
{
    for (const char *at = dm_phrase_text(phrase, writer->language); *at; at++) {
        if (*at == '{') {
            write_blank(writer, at + 1, blanks);
            at += strcspn(at, "}");
        } else {
            write_byte(writer, *at);
        }
    }
}

void dm_write_sentence(dm_writer *writer, dm_phrase phrase, dm_blanks blanks)
{
    if (writer->length && writer->language == DM_ENGLISH) write_byte(writer, ' ');
    char *first = writer->text + writer->length;
    write_phrase(writer, phrase, blanks);
    if (*first >= 'a' && *first <= 'z') *first = (char)(*first - 'a' + 'A');
}
