/* A room's history: each event as it is stored, what it did, and an index of the move ids.
 * Only the functions that reserve can fail, so the reducer calls them before it changes anything.
 */
#ifndef DEMINE_MATCH_LOG_H
#define DEMINE_MATCH_LOG_H

#include "match/match.h"

enum { DM_NOBODY = UINT16_MAX };

/* Whoever took a seat. A seat in the lobby can have one after another. */
typedef struct dm_person {
    char player[DM_ID_SIZE];
    char name[DM_NAME_SIZE];
    uint8_t strength;
} dm_person;

typedef struct dm_log_entry {
    uint64_t time_ms;
    dm_scoreboard scoreboard;
    dm_standing standing;
    uint32_t bytes_end; /* each entry's bytes and changes follow those of the one before */
    uint32_t changes_end;
    uint16_t person; /* or DM_NOBODY */
    uint16_t cell;
    uint8_t kind;
    uint8_t seat;
    uint8_t action;
} dm_log_entry;

/* All zero at the start. */
typedef struct dm_log {
    dm_log_entry *entries;
    uint8_t *bytes;
    dm_cell_change *changes;
    dm_person *people;
    uint32_t *moves; /* a hash table of seqs, by seat and id, in which 0 is free */
    uint32_t count, byte_count, change_count, person_count, move_count;
    size_t capacity, byte_capacity, change_capacity, person_capacity, move_capacity;
} dm_log;

void dm_log_release(dm_log *log);

/* Makes room for an event of this kind, which may deal or change `cell_count` cells. */
bool dm_log_reserve(dm_log *log, dm_room_event_kind kind, uint32_t cell_count);

/* These add to the event that the next dm_log_append() completes. */
uint16_t dm_log_add_person(dm_log *log, const dm_seat *seat);
void dm_log_add_change(dm_log *log, dm_cell_change change);

/* Fills in the fields of `entry` that come from `event` and the log. */
void dm_log_append(dm_log *log, const dm_room_event *event, uint32_t cell_count,
                   dm_log_entry entry);

/* The seq of that move, or 0. */
uint32_t dm_log_find_move(const dm_log *log, uint8_t seat, const char *id);

const uint8_t *dm_log_bytes(const dm_log *log, uint32_t seq, size_t *size);
dm_happening dm_log_happening(const dm_log *log, uint32_t seq);

#endif
