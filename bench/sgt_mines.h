/* Reads the boards that `sgt-mines --generate` prints, such as "30x16:13,13,m0897...".
 *
 * After the m comes a bitmap of the mines in hex, highest bit first. It is masked so that players
 * cannot read it: each half is XORed with SHA-1 digests of the other half and a decimal counter. */
#ifndef BENCH_SGT_MINES_H
#define BENCH_SGT_MINES_H

#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

/* Half of the bitmap and the counter then fit in one block of SHA-1. */
enum { SGT_MAX_CELLS = 800, SHA1_SIZE = 20 };

static inline uint32_t sha1_rotate(uint32_t word, int by)
{
    return word << by | word >> (32 - by);
}

static inline uint32_t sha1_mix(int round, uint32_t b, uint32_t c, uint32_t d)
{
    if (round < 20) return ((b & c) | (~b & d)) + 0x5A827999;
    if (round < 40) return (b ^ c ^ d) + 0x6ED9EBA1;
    if (round < 60) return ((b & c) | (b & d) | (c & d)) + 0x8F1BBCDC;
    return (b ^ c ^ d) + 0xCA62C1D6;
}

/* For a message of at most 55 bytes. */
static inline void sha1_short(const uint8_t *message, uint32_t size, uint8_t digest[SHA1_SIZE])
{
    static const uint32_t START[] = {0x67452301, 0xEFCDAB89, 0x98BADCFE, 0x10325476, 0xC3D2E1F0};
    uint32_t w[80] = {[15] = 8 * size}, h[5];
    for (uint32_t i = 0; i <= size; i++) {
        w[i / 4] |= (uint32_t)(i < size ? message[i] : 0x80) << (24 - i % 4 * 8);
    }
    memcpy(h, START, sizeof h);
    for (int i = 0; i < 80; i++) {
        if (i >= 16) w[i] = sha1_rotate(w[i - 3] ^ w[i - 8] ^ w[i - 14] ^ w[i - 16], 1);
        const uint32_t next = sha1_rotate(h[0], 5) + sha1_mix(i, h[1], h[2], h[3]) + h[4] + w[i];
        h[1] = sha1_rotate(h[1], 30);
        memmove(h + 1, h, 4 * sizeof *h);
        h[0] = next;
    }
    for (int i = 0; i < SHA1_SIZE; i++)
        digest[i] = (uint8_t)((h[i / 4] + START[i / 4]) >> (24 - i % 4 * 8));
}

static inline void sgt_unmask(uint8_t *half, const uint8_t *other, uint32_t size)
{
    uint8_t message[SGT_MAX_CELLS / 16 + 1], digest[SHA1_SIZE];
    memcpy(message, other, size);
    for (uint32_t i = 0; i < size; i++) {
        message[size] = (uint8_t)('0' + i / SHA1_SIZE);
        if (i % SHA1_SIZE == 0) sha1_short(message, size + 1, digest);
        half[i] ^= digest[i % SHA1_SIZE];
    }
}

/* `cell_count` must be a multiple of 16. False unless the line holds a board with `mines` mines. */
static inline bool sgt_read_layout(const char *line, uint32_t cell_count, uint32_t mines,
                                   uint8_t *layout)
{
    const char *hex = strstr(line, ",m");
    if (!hex || strspn(hex + 2, "0123456789abcdef") != cell_count / 4) return false;
    uint8_t bitmap[SGT_MAX_CELLS / 8] = {0};
    for (uint32_t i = 0; i < cell_count / 8; i++) {
        bitmap[i] = (uint8_t)strtoul((const char[]){hex[2 + 2 * i], hex[3 + 2 * i], 0}, NULL, 16);
    }
    const uint32_t half = cell_count / 16;
    sgt_unmask(bitmap + half, bitmap, half);
    sgt_unmask(bitmap, bitmap + half, half);

    uint32_t found = 0;
    for (uint32_t cell = 0; cell < cell_count; cell++) {
        layout[cell] = bitmap[cell / 8] >> (7 - cell % 8) & 1;
        found += layout[cell];
    }
    return found == mines;
}

#endif
