/* The tables are built on the stack, which keeps them out of the WebAssembly modules and costs
 * about as much as summing 200 bytes bit by bit. */
#include "record/bytes.h"

enum { SLICES = 8, WORTH_TABLES = 256 };

static uint32_t shift_byte(uint32_t crc)
{
    for (int bit = 0; bit < 8; bit++) crc = (crc >> 1) ^ (crc & 1 ? 0xEDB88320 : 0);
    return crc;
}

/* tables[n][b] is the sum of byte b followed by n zeros. The sum is linear, so only the entries
 * with one bit set need working out. */
static void fill_tables(uint32_t tables[SLICES][256])
{
    for (int n = 0; n < SLICES; n++) {
        uint32_t *table = tables[n];
        table[0] = 0;
        for (size_t bit = 1; bit < 256; bit *= 2) {
            const uint32_t sum = shift_byte(n ? tables[n - 1][bit] : (uint32_t)bit);
            for (size_t low = 0; low < bit; low++) table[bit + low] = sum ^ table[low];
        }
    }
}

static uint32_t sum_blocks(uint32_t crc, const uint8_t *b, size_t block_count)
{
    uint32_t t[SLICES][256];
    fill_tables(t);
    for (; block_count > 0; block_count--, b += SLICES) {
        crc ^= b[0] | (uint32_t)b[1] << 8 | (uint32_t)b[2] << 16 | (uint32_t)b[3] << 24;
        crc = t[7][crc & 0xFF] ^ t[6][crc >> 8 & 0xFF] ^ t[5][crc >> 16 & 0xFF] ^ t[4][crc >> 24] ^
              t[3][b[4]] ^ t[2][b[5]] ^ t[1][b[6]] ^ t[0][b[7]];
    }
    return crc;
}

uint32_t dm_crc32(uint32_t crc, const uint8_t *bytes, size_t count)
{
    const size_t block_count = count >= WORTH_TABLES ? count / SLICES : 0;
    crc = block_count ? sum_blocks(~crc, bytes, block_count) : ~crc;
    for (size_t i = block_count * SLICES; i < count; i++) crc = shift_byte(crc ^ bytes[i]);
    return ~crc;
}
