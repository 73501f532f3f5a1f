#include "server/rooms/presence.h"

#include "server/rooms/hub.h"

#include <stdlib.h>
#include <string.h>
#include <utlist.h>

typedef struct absence {
    char player[DM_ID_SIZE];
    uint64_t counts_from_ms; /* on the loop's clock */
    struct absence *next;
} absence;

static uint8_t seat_of(const live_room *room, const char *player)
{
    return *player && room->stored_seq > 0 ? dm_match_find_seat(room->match, player) : DM_NO_SEAT;
}

static void after_note(room_task *task, live_room *room)
{
    /* After a refusal the bit stays until the next sweep, so a store that is down is not hammered.
     */
    if (task->is_logged && !task->refused.status) room->returning &= ~(1U << task->event.seat);
    free(task);
}

static void log_note(live_room *room, dm_room_event_kind kind, uint8_t seat)
{
    room_task *task = malloc(sizeof *task);
    if (!task) return;
    *task = (room_task){.has_event = true, .event = {kind, .seat = seat}, .done = after_note};
    room_submit(room, task);
}

static absence *find_absence(const live_room *room, const char *player)
{
    absence *gone = room->absences;
    while (gone && strcmp(gone->player, player) != 0) gone = gone->next;
    return gone;
}

static bool is_connected(const live_room *room, const char *player)
{
    for (const room_watcher *watcher = room->watchers; watcher; watcher = watcher->next) {
        if (strcmp(watcher->player, player) == 0) return true;
    }
    return false;
}

void presence_watch(live_room *room, room_watcher *watcher)
{
    DL_APPEND(room->watchers, watcher);
}

void presence_unwatch(live_room *room, room_watcher *watcher)
{
    DL_DELETE(room->watchers, watcher);
    hub_touch(room);
    if (seat_of(room, watcher->player) == DM_NO_SEAT) return;
    absence *gone = find_absence(room, watcher->player);
    if (!gone) {
        gone = malloc(sizeof *gone);
        if (!gone) return;
        memcpy(gone->player, watcher->player, sizeof gone->player);
        LL_PREPEND(room->absences, gone);
    }
    gone->counts_from_ms = uv_now(room->hub->loop) + room->hub->limits.away_s * UINT64_C(1000);
}

void presence_check_returns(live_room *room)
{
    if (room->stored_finished || room->hub->is_stopping) return;
    for (uint8_t index = 0; index < DM_MAX_SEATS && room->stored_seq > 0; index++) {
        const dm_seat *seat = dm_match_seat(room->match, index);
        if (!seat || !seat->standing.away || (room->returning >> index & 1)) continue;
        if (!is_connected(room, seat->player)) continue;
        room->returning |= 1U << index;
        log_note(room, DM_ROOM_BACK, index);
    }
}

static absence *take_ripe_absence(live_room *room)
{
    absence *gone = room->absences;
    while (gone && gone->counts_from_ms > uv_now(room->hub->loop)) gone = gone->next;
    if (gone) LL_DELETE(room->absences, gone);
    return gone;
}

void presence_check_absences(live_room *room)
{
    for (absence *gone; (gone = take_ripe_absence(room)); free(gone)) {
        const uint8_t seat = seat_of(room, gone->player);
        if (seat == DM_NO_SEAT || room->stored_finished) continue;
        if (!is_connected(room, gone->player)) log_note(room, DM_ROOM_AWAY, seat);
    }
    if (room->returning && !room->is_busy) {
        room->returning = 0;
        presence_check_returns(room);
    }
}

void presence_release(live_room *room)
{
    while (room->absences) {
        absence *gone = room->absences;
        room->absences = gone->next;
        free(gone);
    }
}
