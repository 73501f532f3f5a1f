#include "terminal/words.h"

#include "base/array.h"
#include "solver/proof/phrases.h"

#include <langinfo.h>
#include <locale.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char *const WORDS[][DM_LANGUAGES] = {
#define WORD(name, english, simplified, traditional) {english, simplified, traditional},
#include "terminal/words.def"
#undef WORD
};

static char language_tag[32] = "en";

static const char *locale_name(const char *category)
{
    const char *const variables[] = {"LC_ALL", category, "LANG"};
    for (size_t i = 0; i < DM_COUNT(variables); i++) {
        const char *name = getenv(variables[i]);
        if (name && *name) return name;
    }
    return "C";
}

void term_adopt_locale(void)
{
    /* A locale that came over ssh is often not installed, but still tells what the terminal is. */
    const char *name = locale_name("LC_CTYPE");
    if (!setlocale(LC_CTYPE, "") && (strstr(name, "UTF-8") || strstr(name, "utf8"))) {
        setlocale(LC_CTYPE, "C.UTF-8");
    }
    if (!term_is_utf8()) return;

    const char *preferred = getenv("LANGUAGE");
    name = preferred && *preferred ? preferred : locale_name("LC_MESSAGES");
    snprintf(language_tag, sizeof language_tag, "%.*s", (int)strcspn(name, ".@:"), name);
}

bool term_is_utf8(void)
{
    return strcmp(nl_langinfo(CODESET), "UTF-8") == 0;
}

const char *term_language(void)
{
    return language_tag;
}

const char *term_say(term_word word)
{
    return WORDS[word][dm_language_of(language_tag)];
}

void term_text_clear(term_text *text)
{
    text->length = 0;
    text->bytes[0] = '\0';
}

static void append(term_text *text, const char *format, va_list arguments)
{
    char *end = text->bytes + text->length;
    vsnprintf(end, sizeof text->bytes - text->length, format, arguments);
    text->length += strlen(end);
}

void term_text_add(term_text *text, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    append(text, format, arguments);
    va_end(arguments);
}

static bool is_inside_line(const term_text *text)
{
    return text->length > 0 && text->bytes[text->length - 1] != '\n';
}

void term_text_break(term_text *text)
{
    if (is_inside_line(text)) term_text_add(text, "\n");
}

void term_text_drop_first_line(term_text *text)
{
    const char *end = strchr(text->bytes, '\n');
    const size_t dropped = end ? (size_t)(end + 1 - text->bytes) : text->length;
    text->length -= dropped;
    memmove(text->bytes, text->bytes + dropped, text->length + 1);
}

void term_text_sentence(term_text *text, int word, ...)
{
    if (is_inside_line(text)) term_text_add(text, "%s", term_say(SAY_SPACE));
    va_list arguments;
    va_start(arguments, word);
    append(text, term_say((term_word)word), arguments);
    va_end(arguments);
}

void term_text_line(term_text *text, int word, ...)
{
    term_text_break(text);
    va_list arguments;
    va_start(arguments, word);
    append(text, term_say((term_word)word), arguments);
    va_end(arguments);
}
