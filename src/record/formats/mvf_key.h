/* From 0.97 on, Minesweeper Clone shuffles the bits of each sample in a way that a key decides. */
#ifndef DEMINE_RECORD_FORMATS_MVF_KEY_H
#define DEMINE_RECORD_FORMATS_MVF_KEY_H

#include <stddef.h>
#include <stdint.h>

enum { DM_MVF_MAX_SAMPLE_BYTES = 6 };

typedef struct dm_mvf_key {
    size_t sample_bytes;
    /* What each value of each half byte adds to the plain sample. */
    uint64_t nibbles[2 * DM_MVF_MAX_SAMPLE_BYTES][16];
} dm_mvf_key;

/* The numbers whose digits, once rounded, give the order of the bits. They come from sin() and
 * cos(), but none lies so near a half that two C libraries could round it differently. */
void dm_mvf_key_values(uint16_t number, double values[DM_MVF_MAX_SAMPLE_BYTES]);

void dm_mvf_key_init(dm_mvf_key *key, uint16_t number, size_t sample_bytes);

static inline uint64_t dm_mvf_unscramble(const dm_mvf_key *key, const uint8_t *sample)
{
    uint64_t bits = 0;
    for (size_t i = 0; i < key->sample_bytes; i++) {
        bits |= key->nibbles[2 * i][sample[i] & 15] | key->nibbles[2 * i + 1][sample[i] >> 4];
    }
    return bits;
}

#endif
