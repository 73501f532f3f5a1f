/* The files in tests/fixtures/replays. Each named game-* or game.* holds the same Beginner game: an
 * opening, a flag, a chord and five more clicks, won in 2.5 s. */
#ifndef TESTS_SUPPORT_REPLAYS_H
#define TESTS_SUPPORT_REPLAYS_H

#include "support/picture.h"

#define FIXTURE_LAYOUT                                                                             \
    "........\n........\n........\n........\n........\n........\n*.**.***\n****....\n"

typedef struct sample {
    uint8_t bytes[2048];
    size_t size;
} sample;

sample sample_named(const char *name);

/* Reads from a block of exactly `size` bytes, so that the sanitizer sees a read past them. */
demine_status read_exactly(const void *bytes, size_t size, const char *name, demine_file *file,
                           demine_error *error);

/* Each must succeed. The caller frees the record. */
demine_record *record_of_bytes(const void *bytes, size_t size);
demine_record *record_of_fixture(const char *name);
demine_metrics metrics_of(const demine_record *record);

/* Checks the layout, the outcome, the time, the solved 3BV and every count of clicks. */
void assert_same_game(const demine_record *actual, const demine_record *expected);

/* Plays at random by mouse, touch and keys, with pauses and cancelled presses, but no undo. */
demine_record *random_game(const char *rules, uint64_t seed);

#endif
