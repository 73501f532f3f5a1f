/* Reading and writing the integers of binary formats. */
#ifndef DEMINE_RECORD_BYTES_H
#define DEMINE_RECORD_BYTES_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { DM_MAX_VARINT_BYTES = 10 };

/* Reading past the end sets `overrun` and gives zeros, so one check can follow many reads. */
typedef struct dm_reader {
    const uint8_t *bytes;
    size_t size;
    size_t at;
    bool overrun;
} dm_reader;

/* Each takes its highest byte first. */
static inline uint16_t dm_u16_at(const uint8_t *bytes)
{
    return (uint16_t)(bytes[0] << 8 | bytes[1]);
}

static inline int32_t dm_i16_at(const uint8_t *bytes)
{
    return (dm_u16_at(bytes) ^ 0x8000) - 0x8000;
}

static inline uint32_t dm_u24_at(const uint8_t *bytes)
{
    return (uint32_t)dm_u16_at(bytes) << 8 | bytes[2];
}

/* NULL if fewer than `count` bytes are left. */
static inline const uint8_t *dm_read_bytes(dm_reader *reader, size_t count)
{
    if (count > reader->size - reader->at) {
        reader->overrun = true;
        return NULL;
    }
    reader->at += count;
    return reader->bytes + reader->at - count;
}

static inline uint8_t dm_read_u8(dm_reader *reader)
{
    if (reader->at < reader->size) return reader->bytes[reader->at++];
    reader->overrun = true;
    return 0;
}

static inline uint16_t dm_read_u16(dm_reader *reader)
{
    const uint8_t high = dm_read_u8(reader), low = dm_read_u8(reader);
    return reader->overrun ? 0 : (uint16_t)(high << 8 | low);
}

uint32_t dm_read_u32(dm_reader *reader);
/* A number that needs more than 63 bits reads as UINT64_MAX. */
uint64_t dm_read_varint(dm_reader *reader);

/* A signed varint holds 0, -1, 1, -2 and so on as 0, 1, 2, 3. */
static inline uint32_t dm_fold_sign(int32_t number)
{
    return (uint32_t)number << 1 ^ -(uint32_t)(number < 0);
}

static inline int64_t dm_unfold_sign(uint64_t folded)
{
    return (int64_t)(folded / 2) ^ -(int64_t)(folded % 2);
}

/* Bytes up to a zero; "" if there is no zero. */
const char *dm_read_text(dm_reader *reader);

/* Each writes at `out`, which must have the room, and returns the end of what it wrote. */
uint8_t *dm_write_u32(uint8_t *out, uint32_t number);
uint8_t *dm_write_varint(uint8_t *out, uint64_t number);

/* A bitmap holds the mines of a layout, eight cells a byte, the first in the highest bit. */
static inline size_t dm_bitmap_size(uint32_t cell_count)
{
    return (cell_count + 7) / 8;
}
uint8_t *dm_write_bitmap(uint8_t *out, const uint8_t *layout, uint32_t cell_count);
/* A NULL `layout` skips it. */
void dm_read_bitmap(dm_reader *reader, uint8_t *layout, uint32_t cell_count);

/* The CRC-32 of zlib and PNG. Start from 0, and pass a result back in to continue it. */
uint32_t dm_crc32(uint32_t crc, const uint8_t *bytes, size_t count);

#endif
