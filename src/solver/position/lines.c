#include "solver/position/lines.h"

enum { UTF8, UTF16_LITTLE, UTF16_BIG };

enum {
    NOTHING = 0x110000, /* the byte did not complete a character */
    BYTE_ORDER_MARK = 0xFEFF,
    ZERO_WIDTH_SPACE = 0x200B,
    END_OF_FILE_MARK = 0x1A,
};

static uint32_t decode_utf16(dm_lines *lines, uint8_t byte)
{
    lines->bytes_missing ^= 1;
    if (lines->bytes_missing) {
        lines->first_byte = byte;
        return NOTHING;
    }
    const uint32_t first = lines->first_byte;
    return lines->encoding == UTF16_BIG ? first << 8 | byte : (uint32_t)byte << 8 | first;
}

static uint32_t decode_utf8(dm_lines *lines, uint8_t byte)
{
    if (lines->bytes_missing) {
        lines->partial = lines->partial << 6 | (byte & 0x3FU);
        if (--lines->bytes_missing) return NOTHING;
        return lines->partial < 0x80 || lines->partial >= NOTHING ? 0xFFFD : lines->partial;
    }
    if (byte < 0xC2 || byte > 0xF4) return byte;
    lines->bytes_missing = byte < 0xE0 ? 1 : byte < 0xF0 ? 2 : 3;
    lines->partial = byte & (0x3FU >> lines->bytes_missing);
    lines->first_byte = byte;
    return NOTHING;
}

static uint32_t plain_form(uint32_t c)
{
    if (c == '\t' || c == 0xA0 || (c >= 0x2000 && c <= 0x200A) || c == 0x202F || c == 0x3000)
        return ' ';
    return c >= 0xFF01 && c <= 0xFF5E ? c - 0xFF01 + '!' : c;
}

static bool give_line(dm_lines *lines)
{
    lines->number += lines->number < UINT32_MAX;
    lines->given = true;
    return true;
}

static bool add_character(dm_lines *lines, uint32_t c)
{
    if (c == NOTHING || c == BYTE_ORDER_MARK || c == ZERO_WIDTH_SPACE || c == END_OF_FILE_MARK)
        return false;
    const bool ends_crlf = c == '\n' && lines->after_return;
    lines->after_return = c == '\r';
    if (c == '\n' || c == '\r') {
        const bool already_given = ends_crlf || lines->too_long;
        lines->too_long = false;
        return !already_given && give_line(lines);
    }
    if (lines->too_long) return false;
    if (lines->length == DM_MAX_LINE) {
        lines->too_long = true;
        return give_line(lines);
    }
    lines->characters[lines->length++] = plain_form(c);
    return false;
}

/* True if `byte` belongs to a UTF-16 byte order mark. Neither of its bytes occurs in UTF-8. */
static bool is_utf16_mark(dm_lines *lines, uint8_t byte)
{
    if (lines->bytes_seen >= 2) return false;
    lines->bytes_seen = byte >= 0xFE ? lines->bytes_seen + 1 : 2;
    if (byte >= 0xFE && lines->bytes_seen == 2)
        lines->encoding = byte == 0xFE ? UTF16_LITTLE : UTF16_BIG;
    return byte >= 0xFE;
}

/* A lead byte that nothing follows is taken for Latin-1, where it may be the times sign. */
static bool end_broken_character(dm_lines *lines)
{
    lines->bytes_missing = 0;
    return add_character(lines, lines->first_byte);
}

static void start_line(dm_lines *lines)
{
    if (lines->given) lines->length = 0;
    lines->given = false;
}

bool dm_lines_feed(dm_lines *lines, const char **text, const char *end)
{
    start_line(lines);
    while (*text < end) {
        const uint8_t byte = (uint8_t) * *text;
        const bool is_utf8 = lines->encoding == UTF8;
        if (is_utf8 && lines->bytes_missing && (byte & 0xC0) != 0x80 && end_broken_character(lines))
            return true;
        ++*text;
        if (is_utf16_mark(lines, byte)) continue;
        if (add_character(lines, is_utf8 ? decode_utf8(lines, byte) : decode_utf16(lines, byte)))
            return true;
    }
    return false;
}

bool dm_lines_finish(dm_lines *lines)
{
    start_line(lines);
    if (lines->encoding == UTF8 && lines->bytes_missing && end_broken_character(lines)) return true;
    return lines->length > 0 && give_line(lines);
}
