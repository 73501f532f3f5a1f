#include "record/formats/mvf_key.h"

#include <math.h>

enum { DIGITS = 8, SCALE = 100000000 };

void dm_mvf_key_values(uint16_t number, double values[DM_MVF_MAX_SAMPLE_BYTES])
{
    const double a = sqrt(number), b = sqrt(number + 1000.0);
    const double c = sqrt(a + 1000), d = sqrt(b + 1000);
    const double waves[] = {cos(c + 1000),       sin(sqrt(b)), cos(c),
                            sin(sqrt(a) + 1000), cos(d),       sin(d)};
    for (int i = 0; i < DM_MVF_MAX_SAMPLE_BYTES; i++) values[i] = fabs(waves[i]) * SCALE;
}

/* A value that rounds up to nine digits keeps the first eight. */
static void write_digits(double value, uint8_t digits[DIGITS])
{
    uint32_t rest = (uint32_t)lround(value);
    if (rest == SCALE) rest /= 10;
    for (int i = DIGITS - 1; i >= 0; i--, rest /= 10) digits[i] = rest % 10;
}

static void route_bit(dm_mvf_key *key, size_t stored, size_t plain)
{
    for (unsigned nibble = 0; nibble < 16; nibble++) {
        key->nibbles[stored / 4][nibble] |= (uint64_t)(nibble >> stored % 4 & 1) << plain;
    }
}

/* Each stored bit has a digit. Sorting the bits by their digits, stably, gives the plain order. */
void dm_mvf_key_init(dm_mvf_key *key, uint16_t number, size_t sample_bytes)
{
    double values[DM_MVF_MAX_SAMPLE_BYTES];
    uint8_t digits[DM_MVF_MAX_SAMPLE_BYTES * DIGITS];
    dm_mvf_key_values(number, values);
    for (size_t i = 0; i < DM_MVF_MAX_SAMPLE_BYTES; i++)
        write_digits(values[i], digits + i * DIGITS);

    *key = (dm_mvf_key){.sample_bytes = sample_bytes};
    size_t plain = 0;
    for (uint8_t digit = 0; digit <= 9; digit++) {
        for (size_t stored = 0; stored < sample_bytes * DIGITS; stored++) {
            if (digits[stored] == digit) route_bit(key, stored, plain++);
        }
    }
}
