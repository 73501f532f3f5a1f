#include "match/log.h"

#include "base/array.h"
#include "match/codec.h"
#include "record/bytes.h"

#include <stdlib.h>
#include <string.h>

enum { LEAST_MOVE_CAPACITY = 64 };

void dm_log_release(dm_log *log)
{
    free(log->entries);
    free(log->bytes);
    free(log->changes);
    free(log->people);
    free(log->moves);
}

const uint8_t *dm_log_bytes(const dm_log *log, uint32_t seq, size_t *size)
{
    const uint32_t start = seq > 1 ? log->entries[seq - 2].bytes_end : 0;
    *size = log->entries[seq - 1].bytes_end - start;
    return log->bytes + start;
}

static const char *id_of(const dm_log *log, uint32_t seq)
{
    size_t size;
    return (const char *)dm_log_bytes(log, seq, &size) + DM_MOVE_ID_OFFSET;
}

/* Players choose their ids. The table's address salts the hash, so they cannot aim at one slot. */
static size_t first_slot(const dm_log *log, uint8_t seat, const char *id)
{
    uint64_t hash = (uintptr_t)log->moves ^ (uint64_t)seat << 56;
    do {
        hash = (hash ^ (uint8_t)*id) * UINT64_C(0x9E3779B97F4A7C15);
        hash ^= hash >> 32;
    } while (*id++);
    return hash & (log->move_capacity - 1);
}

/* The slot that holds the move, or else the free one where it belongs. */
static uint32_t *find_slot(const dm_log *log, uint8_t seat, const char *id)
{
    for (size_t at = first_slot(log, seat, id);; at = (at + 1) & (log->move_capacity - 1)) {
        const uint32_t seq = log->moves[at];
        if (seq == 0 || (log->entries[seq - 1].seat == seat && !strcmp(id_of(log, seq), id))) {
            return &log->moves[at];
        }
    }
}

uint32_t dm_log_find_move(const dm_log *log, uint8_t seat, const char *id)
{
    return log->moves ? *find_slot(log, seat, id) : 0;
}

static void index_move(dm_log *log, uint32_t seq)
{
    *find_slot(log, log->entries[seq - 1].seat, id_of(log, seq)) = seq;
}

/* Keeps the table at most half full. */
static bool reserve_move(dm_log *log)
{
    if (log->move_count < log->move_capacity / 2) return true;
    const size_t capacity = log->moves ? 2 * log->move_capacity : LEAST_MOVE_CAPACITY;
    uint32_t *moves = calloc(capacity, sizeof *moves);
    if (!moves) return false;

    free(log->moves);
    log->moves = moves;
    log->move_capacity = capacity;
    for (uint32_t seq = 1; seq <= log->count; seq++) {
        if (log->entries[seq - 1].kind == DM_ROOM_MOVE) index_move(log, seq);
    }
    return true;
}

static bool reserve_person(dm_log *log)
{
    dm_person *people =
        dm_array_reserve(log->people, &log->person_capacity, log->person_count + 1, sizeof *people);
    if (people) log->people = people;
    return people != NULL;
}

static bool reserve_changes(dm_log *log, uint32_t count)
{
    dm_cell_change *changes = dm_array_reserve(log->changes, &log->change_capacity,
                                               log->change_count + count, sizeof *changes);
    if (changes) log->changes = changes;
    return changes != NULL;
}

static bool reserve_entry(dm_log *log, uint32_t cell_count)
{
    dm_log_entry *entries =
        dm_array_reserve(log->entries, &log->capacity, log->count + 1, sizeof *entries);
    if (!entries) return false;
    log->entries = entries;

    const size_t needed = log->byte_count + DM_MAX_ROOM_EVENT_BYTES + dm_bitmap_size(cell_count);
    uint8_t *bytes = dm_array_reserve(log->bytes, &log->byte_capacity, needed, 1);
    if (bytes) log->bytes = bytes;
    return bytes != NULL;
}

bool dm_log_reserve(dm_log *log, dm_room_event_kind kind, uint32_t cell_count)
{
    if (!reserve_entry(log, cell_count)) return false;
    switch (kind) {
    case DM_ROOM_CREATE:
    case DM_ROOM_JOIN:
    case DM_ROOM_ADD_BOT: return reserve_person(log);
    case DM_ROOM_START:
    case DM_ROOM_GO: return reserve_changes(log, cell_count);
    case DM_ROOM_MOVE: return reserve_changes(log, cell_count) && reserve_move(log);
    default: return true;
    }
}

uint16_t dm_log_add_person(dm_log *log, const dm_seat *seat)
{
    dm_person *person = &log->people[log->person_count];
    memcpy(person->player, seat->player, sizeof person->player);
    memcpy(person->name, seat->name, sizeof person->name);
    person->strength = (uint8_t)seat->strength;
    return (uint16_t)log->person_count++;
}

void dm_log_add_change(dm_log *log, dm_cell_change change)
{
    log->changes[log->change_count++] = change;
}

void dm_log_append(dm_log *log, const dm_room_event *event, uint32_t cell_count, dm_log_entry entry)
{
    const uint8_t *end = dm_room_event_write(log->bytes + log->byte_count, event, cell_count);
    entry.kind = (uint8_t)event->kind;
    entry.time_ms = event->time_ms;
    entry.bytes_end = log->byte_count = (uint32_t)(end - log->bytes);
    entry.changes_end = log->change_count;
    log->entries[log->count++] = entry;
    if (event->kind != DM_ROOM_MOVE) return;
    log->move_count++;
    index_move(log, log->count);
}

dm_happening dm_log_happening(const dm_log *log, uint32_t seq)
{
    static const dm_person NOBODY = {0};
    const dm_log_entry *entry = &log->entries[seq - 1];
    const dm_person *person = entry->person == DM_NOBODY ? &NOBODY : &log->people[entry->person];
    const uint32_t first_change = seq > 1 ? entry[-1].changes_end : 0;
    return (dm_happening){
        .kind = (dm_room_event_kind)entry->kind,
        .time_ms = entry->time_ms,
        .scoreboard = entry->scoreboard,
        .seat = entry->seat,
        .player = person->player,
        .name = person->name,
        .strength = (dm_strength)person->strength,
        .standing = entry->standing,
        .move_id = entry->kind == DM_ROOM_MOVE ? id_of(log, seq) : "",
        .action = (dm_action)entry->action,
        .cell = entry->cell,
        .changes = log->changes ? log->changes + first_change : NULL,
        .change_count = entry->changes_end - first_change,
    };
}
