/* Reads the boards that `sgt-mines --generate` prints, such as "30x16:13,13,m0897...".
 *
 * After the m comes a bitmap of the mines in hex, highest bit first. It is masked so that players
 * cannot read it: each half is XORed with SHA-1 digests of the other half and a decimal counter. */
#ifndef BENCH_SGT_MINES_H
#define BENCH_SGT_MINES_H

#include <openssl/sha.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

/* The counter then has one digit. */
enum { SGT_MAX_CELLS = 800 };

static inline void sgt_unmask(uint8_t *half, const uint8_t *other, uint32_t size)
{
    uint8_t message[SGT_MAX_CELLS / 16 + 1], digest[SHA_DIGEST_LENGTH];
    memcpy(message, other, size);
    for (uint32_t i = 0; i < size; i++) {
        message[size] = (uint8_t)('0' + i / SHA_DIGEST_LENGTH);
        if (i % SHA_DIGEST_LENGTH == 0) SHA1(message, size + 1, digest);
        half[i] ^= digest[i % SHA_DIGEST_LENGTH];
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
