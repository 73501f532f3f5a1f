/* How the page and a WebAssembly module talk. Numbers go in as arguments, and text or bytes
 * through the input buffer. Anything with structure comes back as JSON, so that no field offset is
 * written in two languages. */
#ifndef DEMINE_WASM_BRIDGE_H
#define DEMINE_WASM_BRIDGE_H

#include "base/error.h"

#include <demine/rules.h>

/* The exports also compile natively, where a test compares them with the real module. */
#ifdef __wasm__
#define DM_EXPORT(name) __attribute__((export_name(#name))) name
#else
#define DM_EXPORT(name) name
#endif

/* Makes room for `size` bytes of input and a zero after them. NULL if memory runs out. */
uint8_t *DM_EXPORT(input_reserve)(uint32_t size);

const uint8_t *dm_bridge_input(size_t *size);

/* For input that is a text, a zero byte and then more: gives the text, and the rest. */
const char *dm_bridge_split_input(const uint8_t **rest, size_t *rest_size);

/* A reply is built from pieces. Its text lasts until the next one begins. */
void dm_reply_begin(void);
void dm_reply_add(const char *format, ...) DM_PRINTF(1);
void dm_reply_add_string(const char *text);
void dm_reply_add_number(double number); /* NAN becomes null */
void dm_reply_add_cells(const uint32_t *cells, size_t count);
const char *dm_reply_end(void);

/* A whole reply: {"address": N, "size": N}, for the page to copy from the module's memory. */
const char *dm_reply_bytes(const uint8_t *bytes, size_t size);

/* A whole reply: {"error": NAME, "message": TEXT}. */
const char *dm_reply_error(const demine_error *error);
const char *dm_reply_status(demine_status status);

static inline const char *dm_json_bool(bool value)
{
    return value ? "true" : "false";
}

#endif
