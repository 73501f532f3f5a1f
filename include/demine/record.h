/* The .demine record: rules, layout, timed actions and pointer events. It is a replay and a saved
 * game at once. docs/formats.md gives the bytes. */
#ifndef DEMINE_RECORD_H
#define DEMINE_RECORD_H

#include <demine/game.h>
#include <demine/pointer.h>

#define DEMINE_RECORD_VERSION 1
#define DEMINE_MAX_RECORD_BYTES ((size_t)32 << 20)

typedef struct demine_record demine_record;

/* `created_unix_ms` is the date of the game, or 0 if it is not known. */
DEMINE_API demine_status demine_record_new(const demine_rules *rules, uint64_t created_unix_ms,
                                           demine_record **record);

/* Checks the whole of a record and replays it. The bytes are copied. */
DEMINE_API demine_status demine_record_read(const uint8_t *bytes, size_t size,
                                            demine_record **record, demine_error *error);

DEMINE_API void demine_record_free(demine_record *record);

/* Applies an event to the record's game and logs it, or does neither. */
DEMINE_API demine_status demine_record_apply(demine_record *record, demine_event event);

DEMINE_API demine_status demine_record_add_pointer(demine_record *record, demine_pointer pointer);

/* The record as a file, in constant time. Borrowed until the record next changes. */
DEMINE_API const uint8_t *demine_record_bytes(const demine_record *record, size_t *size);

/* The game after the last event. Borrowed until the record is freed. */
DEMINE_API const demine_game *demine_record_game(const demine_record *record);

/* As demine_game_result(). An unfinished game's clock stops at the record's last entry. */
DEMINE_API demine_result demine_record_result(demine_record *record);

/* The time of the last entry. Later ones must not be earlier. */
DEMINE_API uint64_t demine_record_last_time_ms(const demine_record *record);

DEMINE_API uint64_t demine_record_created_unix_ms(const demine_record *record);

#endif
