#include "server/log.h"

#include <stdarg.h>
#include <stdio.h>
#include <time.h>

enum { LINE_SIZE = 1024 };

/* UTF-8 writes the controls from U+0080 to U+009F as 0xC2 and that byte. */
static void replace_controls(unsigned char *text)
{
    for (; *text; text++) {
        if (text[0] == 0xC2 && text[1] >= 0x80 && text[1] <= 0x9F) text[0] = text[1] = '?';
        if (*text < ' ' || *text == 0x7F) *text = '?';
    }
}

static void write_line(const char *level, const char *format, va_list arguments)
{
    char message[LINE_SIZE], date[32];
    vsnprintf(message, sizeof message, format, arguments);
    replace_controls((unsigned char *)message);

    const time_t now = time(NULL);
    struct tm utc = {0};
    gmtime_r(&now, &utc);
    strftime(date, sizeof date, "%Y-%m-%dT%H:%M:%SZ", &utc);
    fprintf(stderr, "%s %s: %s\n", date, level, message);
}

void log_info(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    write_line("info", format, arguments);
    va_end(arguments);
}

void log_error(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    write_line("error", format, arguments);
    va_end(arguments);
}
