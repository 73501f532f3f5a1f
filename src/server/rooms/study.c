#include "server/rooms/study.h"

#include "match/debrief.h"
#include "server/rooms/hub.h"

#include <stdlib.h>
#include <utlist.h>

typedef struct study_desk {
    live_room *room;
    dm_match *history;
    room_study *current;
    room_study *waiting;
    work work;
} study_desk;

static void take_next(study_desk *desk);

static void run_current(void *owner)
{
    const study_desk *desk = owner;
    desk->current->run(desk->current->owner, desk->history);
}

static void after_running(void *owner)
{
    study_desk *desk = owner;
    desk->current->done(desk->current->owner);
    if (desk->waiting) {
        take_next(desk);
        return;
    }
    desk->room->desk = NULL;
    dm_match_free(desk->history);
    free(desk);
}

static void take_next(study_desk *desk)
{
    desk->current = desk->waiting;
    DL_DELETE(desk->waiting, desk->current);
    work_start(desk->room->hub->loop, &desk->work, run_current, after_running, desk);
}

static study_desk *new_desk(live_room *room)
{
    study_desk *desk = calloc(1, sizeof *desk);
    if (!desk) return NULL;
    desk->room = room;
    desk->history = dm_match_copy_history(room->match);
    if (desk->history) return desk;
    free(desk);
    return NULL;
}

refusal study_submit(live_room *room, room_study *study)
{
    if (!dm_match_is_revealed(room->match, hub_now_ms(room->hub))) {
        refusal refused = refusal_of_ruling(DM_NOT_FINISHED);
        if (dm_match_settings(room->match)->mode == DM_MODE_DAILY) {
            refused.message = "A daily game is sealed until its day closes.";
        }
        return refused;
    }
    if (!room->desk) room->desk = new_desk(room);
    if (!room->desk) return refuse_no_memory();
    DL_APPEND(room->desk->waiting, study);
    if (!room->desk->current) take_next(room->desk);
    return NO_REFUSAL;
}
