#include "record/bytes.h"

#include <demine/layout.h>

#include <string.h>

const char *dm_read_text(dm_reader *reader)
{
    const size_t start = reader->at;
    while (dm_read_u8(reader) != 0) continue;
    return reader->overrun ? "" : (const char *)reader->bytes + start;
}

uint32_t dm_read_u32(dm_reader *reader)
{
    uint32_t number = 0;
    for (int i = 0; i < 4; i++) number = number << 8 | dm_read_u8(reader);
    return number;
}

uint64_t dm_read_varint(dm_reader *reader)
{
    uint64_t number = 0;
    for (int shift = 0; shift < 63; shift += 7) {
        const uint8_t byte = dm_read_u8(reader);
        number |= (uint64_t)(byte & 0x7F) << shift;
        if (byte < 0x80) return number;
    }
    return UINT64_MAX;
}

uint8_t *dm_write_u32(uint8_t *out, uint32_t number)
{
    for (int shift = 24; shift >= 0; shift -= 8) *out++ = (uint8_t)(number >> shift);
    return out;
}

uint8_t *dm_write_varint(uint8_t *out, uint64_t number)
{
    for (; number >= 0x80; number >>= 7) *out++ = (uint8_t)(number | 0x80);
    *out++ = (uint8_t)number;
    return out;
}

uint8_t *dm_write_bitmap(uint8_t *out, const uint8_t *layout, uint32_t cell_count)
{
    memset(out, 0, dm_bitmap_size(cell_count));
    for (uint32_t cell = 0; cell < cell_count; cell++) {
        if (layout[cell] == DEMINE_CONTENT_MINE) out[cell / 8] |= 0x80 >> (cell % 8);
    }
    return out + dm_bitmap_size(cell_count);
}

void dm_read_bitmap(dm_reader *reader, uint8_t *layout, uint32_t cell_count)
{
    const uint8_t *bits = dm_read_bytes(reader, dm_bitmap_size(cell_count));
    for (uint32_t cell = 0; layout && cell < cell_count; cell++) {
        layout[cell] = bits && (bits[cell / 8] & (0x80 >> (cell % 8)));
    }
}
