/* Each entry has a signature and its own checksums, so a reader can find the next after damage. */
#include <demine/archive.h>

#include "record/codec.h"
#include "record/sink.h"

#include <string.h>

static const uint8_t MAGIC[] = {'D', 'M', 'H', 'I', 'S', 'T'};

enum { VERSION = 1 };

static bool is_id(const char *id, size_t length)
{
    for (size_t i = 0; i < length; i++) {
        if (id[i] < ' ' || id[i] > '~') return false;
    }
    return length > 0 && length <= DEMINE_MAX_ARCHIVE_ID;
}

static bool is_intact(const uint8_t *record, size_t size)
{
    if (size <= DM_TRAILER_BYTES) return false;
    const size_t body_size = size - DM_TRAILER_BYTES;
    uint8_t trailer[DM_TRAILER_BYTES];
    dm_encode_trailer(trailer, dm_crc32(0, record, body_size));
    return memcmp(trailer, record + body_size, sizeof trailer) == 0;
}

demine_status demine_archive_write(const demine_archive_entry *entry, demine_buffer *bytes)
{
    *bytes = (demine_buffer){0};
    const char *id_end = memchr(entry->id, 0, sizeof entry->id);
    const size_t id_length = id_end ? (size_t)(id_end - entry->id) : 0;
    if (entry->record_size > DEMINE_MAX_RECORD_BYTES) return DEMINE_TOO_LARGE;
    if (!is_id(entry->id, id_length) || entry->ended_unix_ms > DEMINE_MAX_TIME_MS ||
        !is_intact(entry->record, entry->record_size)) {
        return DEMINE_DAMAGED;
    }
    dm_sink out = {0};
    dm_sink_bytes(&out, MAGIC, sizeof MAGIC);
    dm_sink_number(&out, VERSION, 1);
    dm_sink_number(&out, id_length, 1);
    dm_sink_bytes(&out, entry->id, id_length);
    dm_sink_number(&out, entry->ended_unix_ms, 8);
    dm_sink_number(&out, entry->record_size, 4);
    dm_sink_number(&out, dm_crc32(0, out.bytes, out.size), 4);
    dm_sink_bytes(&out, entry->record, entry->record_size);
    return dm_sink_finish(&out, DEMINE_OK, bytes);
}

bool demine_archive_detect(const uint8_t *bytes, size_t size)
{
    return size >= sizeof MAGIC && memcmp(bytes, MAGIC, sizeof MAGIC) == 0;
}

/* True of a signature that the end cuts short too, since the caller may have more to come. */
static bool may_start_entry(const uint8_t *bytes, size_t size)
{
    return memcmp(bytes, MAGIC, size < sizeof MAGIC ? size : sizeof MAGIC) == 0;
}

static demine_status cut_short(size_t start, demine_error *error)
{
    return dm_fail_at(error, DEMINE_TRUNCATED, start, "the entry is cut short");
}

static demine_status read_header(dm_reader *in, demine_archive_entry *entry, demine_error *error)
{
    const size_t start = in->at;
    if (!may_start_entry(in->bytes + start, in->size - start)) {
        return dm_fail_at(error, DEMINE_DAMAGED, start, "no entry starts here");
    }
    dm_read_bytes(in, sizeof MAGIC);
    const uint8_t version = dm_read_u8(in), id_length = dm_read_u8(in);
    const char *id = (const char *)dm_read_bytes(in, id_length);
    const uint64_t high_ms = dm_read_u32(in);
    entry->ended_unix_ms = high_ms << 32 | dm_read_u32(in);
    entry->record_size = dm_read_u32(in);
    const uint32_t crc = dm_crc32(0, in->bytes + start, in->at - start), stated = dm_read_u32(in);
    if (in->overrun) return cut_short(start, error);

    if (crc == stated && version > VERSION) {
        return dm_fail_at(error, DEMINE_NEWER_RECORD, start,
                          "the entry comes from a newer Demine; upgrade to open it");
    }
    if (crc != stated || version != VERSION || !is_id(id, id_length) ||
        entry->ended_unix_ms > DEMINE_MAX_TIME_MS || entry->record_size > DEMINE_MAX_RECORD_BYTES) {
        return dm_fail_at(error, DEMINE_DAMAGED, start, "the entry's header is damaged");
    }
    memcpy(entry->id, id, id_length);
    return DEMINE_OK;
}

static demine_status read_entry(dm_reader *in, demine_archive_entry *entry, demine_error *error)
{
    const size_t start = in->at;
    const demine_status status = read_header(in, entry, error);
    if (status != DEMINE_OK) return status;
    entry->record = dm_read_bytes(in, entry->record_size);
    if (!entry->record) return cut_short(start, error);
    if (is_intact(entry->record, entry->record_size)) return DEMINE_OK;
    return dm_fail_at(error, DEMINE_DAMAGED, start, "the entry's game is damaged");
}

demine_status demine_archive_read(const uint8_t *bytes, size_t size, size_t *offset,
                                  demine_archive_entry *entry, demine_error *error)
{
    *entry = (demine_archive_entry){0};
    if (*offset >= size) return cut_short(*offset = size, error);
    dm_reader in = {.bytes = bytes, .size = size, .at = *offset};
    const demine_status status = read_entry(&in, entry, error);
    if (status == DEMINE_OK) {
        *offset = in.at;
        return status;
    }
    /* The stated length is no guide: bytes may be missing from the middle. */
    *entry = (demine_archive_entry){0};
    ++*offset;
    while (*offset < size && !may_start_entry(bytes + *offset, size - *offset)) ++*offset;
    return status;
}
