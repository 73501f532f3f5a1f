#include "cli/names.h"

#include "base/text.h"
#include "record/formats/span.h"

#include <errno.h>
#include <iconv.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define REPLACEMENT "\xEF\xBF\xBD"

/* No byte of these encodings takes more than this in UTF-8. */
enum { GROWTH = 3 };

/* Returns true if it had nothing to replace. */
static bool copy_utf8(const char *bytes, char *text)
{
    bool is_valid = true;
    for (dm_span rest = dm_span_of(bytes); rest.at < rest.end;) {
        const size_t length = dm_span_utf8_length(rest), size = length ? length : GROWTH;
        memcpy(text, length ? (const char *)rest.at : REPLACEMENT, size);
        text += size;
        rest.at += length ? length : 1;
        is_valid = is_valid && length;
    }
    *text = '\0';
    return is_valid;
}

static bool convert(const char *encoding, bool may_replace, const char *bytes, char *text)
{
    iconv_t converter = iconv_open("UTF-8", encoding);
    if ((intptr_t)converter == -1) return false;

    char *in = (char *)bytes;
    size_t left = strlen(bytes), room = GROWTH * left;
    while (iconv(converter, &in, &left, &text, &room) == (size_t)-1 && errno == EILSEQ &&
           may_replace) {
        text = stpcpy(text, REPLACEMENT);
        room -= GROWTH;
        in++;
        left--;
    }
    *text = '\0';
    iconv_close(converter);
    return left == 0;
}

char *cli_decode_name(const char *bytes, bool is_utf8)
{
    char *text = malloc(GROWTH * strlen(bytes) + 1);
    if (!text || copy_utf8(bytes, text) || is_utf8) return text;
    if (!dm_looks_european(bytes) && convert("GB18030", false, bytes, text)) return text;
    if (!convert("WINDOWS-1252", true, bytes, text)) copy_utf8(bytes, text);
    return text;
}

const char *cli_path_name(const char *path)
{
    return strcmp(path, "-") == 0 ? "standard input" : path;
}

static void print_character(dm_character next)
{
    if (next.length == 1 || dm_is_control(next.code)) {
        putchar(dm_is_control(next.code) ? '?' : (int)next.code);
    } else {
        fwrite(next.bytes, 1, next.length, stdout);
    }
}

void cli_defuse_text(char *text)
{
    char *end = text;
    for (const char *rest = text; *rest;) {
        const dm_character next = dm_take_character(&rest);
        const bool is_harmless = !dm_is_control(next.code);
        const size_t length = is_harmless ? next.length : 1;
        memmove(end, is_harmless ? next.bytes : "?", length);
        end += length;
    }
    *end = '\0';
}

void cli_print_json_text(const char *text)
{
    putchar('"');
    while (*text) {
        const dm_character next = dm_take_character(&text);
        if (next.code == '"' || next.code == '\\') putchar('\\');
        if (dm_is_control(next.code)) {
            printf("\\u%04x", (unsigned)next.code);
        } else {
            print_character(next);
        }
    }
    putchar('"');
}

void cli_print_csv_text(const char *text)
{
    const char first = text[strspn(text, " ")];
    fputs(first && strchr("=+-@", first) ? "\"'" : "\"", stdout);
    while (*text) {
        const dm_character next = dm_take_character(&text);
        if (next.code == '"') putchar('"');
        print_character(next);
    }
    putchar('"');
}

/* wcwidth() would need a UTF-8 locale. These ranges cover East Asian scripts and emoji. */
static int columns_of(uint32_t code)
{
    if (code >= 0x300 && code < 0x370) return 0;
    const bool is_wide = (code >= 0x2E80 && code < 0xD7A4) || (code >= 0xF900 && code < 0xFB00) ||
                         (code > 0xFF00 && code <= 0xFF60) || code >= 0x1F300;
    return is_wide ? 2 : 1;
}

void cli_print_text(const char *text, int columns)
{
    while (*text) {
        const dm_character next = dm_take_character(&text);
        print_character(next);
        columns -= columns_of(next.code);
    }
    if (columns > 0) printf("%*s", columns, "");
}
