#include "wasm/bridge.h"

#include "base/array.h"

#include <inttypes.h>
#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

static struct {
    uint8_t *bytes;
    size_t size;
    size_t capacity;
} input;

static struct {
    char *text;
    size_t length;
    size_t capacity;
    bool failed;
} reply;

uint8_t *input_reserve(uint32_t size)
{
    if (size == UINT32_MAX) return NULL;
    uint8_t *bytes = dm_array_reserve(input.bytes, &input.capacity, (size_t)size + 1, 1);
    if (!bytes) return NULL;
    bytes[size] = 0;
    input.bytes = bytes;
    input.size = size;
    return bytes;
}

const uint8_t *dm_bridge_input(size_t *size)
{
    if (size) *size = input.size;
    return input.bytes;
}

const char *dm_bridge_split_input(const uint8_t **rest, size_t *rest_size)
{
    const char *text = (const char *)input.bytes;
    const size_t length = strlen(text);
    const size_t skip = length < input.size ? length + 1 : length;
    *rest = input.bytes + skip;
    *rest_size = input.size - skip;
    return text;
}

void dm_reply_begin(void)
{
    reply.length = 0;
    reply.failed = false;
}

void dm_reply_add(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const size_t length = (size_t)vsnprintf(NULL, 0, format, arguments);
    va_end(arguments);

    char *text = dm_array_reserve(reply.text, &reply.capacity, reply.length + length + 1, 1);
    if (!text) {
        reply.failed = true;
        return;
    }
    reply.text = text;
    va_start(arguments, format);
    vsnprintf(text + reply.length, length + 1, format, arguments);
    va_end(arguments);
    reply.length += length;
}

static bool needs_escape(char c)
{
    return c == '"' || c == '\\' || (unsigned char)c < ' ';
}

void dm_reply_add_string(const char *text)
{
    dm_reply_add("\"");
    while (*text) {
        int plain = 0;
        while (!needs_escape(text[plain])) plain++;
        dm_reply_add("%.*s", plain, text);
        text += plain;
        if (*text) dm_reply_add("\\u%04x", (unsigned)*text++);
    }
    dm_reply_add("\"");
}

void dm_reply_add_number(double number)
{
    if (isfinite(number)) {
        dm_reply_add("%.17g", number);
    } else {
        dm_reply_add("null");
    }
}

void dm_reply_add_cells(const uint32_t *cells, size_t count)
{
    dm_reply_add("[");
    for (size_t i = 0; i < count; i++) dm_reply_add("%s%" PRIu32, i ? "," : "", cells[i]);
    dm_reply_add("]");
}

const char *dm_reply_end(void)
{
    return reply.failed ? "{\"error\":\"no_memory\",\"message\":\"out of memory\"}" : reply.text;
}

const char *dm_reply_bytes(const uint8_t *bytes, size_t size)
{
    dm_reply_begin();
    dm_reply_add("{\"address\":%zu,\"size\":%zu}", (size_t)bytes, size);
    return dm_reply_end();
}

const char *dm_reply_error(const demine_error *error)
{
    dm_reply_begin();
    dm_reply_add("{\"error\":\"%s\",\"message\":", demine_status_name(error->status));
    dm_reply_add_string(error->message);
    if (error->line) {
        dm_reply_add(",\"line\":%" PRIu32 ",\"column\":%" PRIu32, error->line, error->column);
    }
    dm_reply_add("}");
    return dm_reply_end();
}

const char *dm_reply_status(demine_status status)
{
    demine_error error;
    dm_fail_plainly(&error, status);
    return dm_reply_error(&error);
}
