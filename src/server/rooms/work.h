/* Work that is too slow for the loop's thread: deals, bots and reviews. */
#ifndef DEMINE_SERVER_ROOMS_WORK_H
#define DEMINE_SERVER_ROOMS_WORK_H

#include "match/event.h"

#include <uv.h>

/* Its owner keeps it until `done`. */
typedef struct work {
    void (*run)(void *owner); /* on another thread */
    void (*done)(void *owner);
    void *owner;
    uv_work_t request;
} work;

void work_start(uv_loop_t *loop, work *job, void (*run)(void *), void (*done)(void *), void *owner);

/* A random board, for `run` to deal. The layout is the caller's to free. */
typedef struct deal_order {
    demine_rules rules;
    uint32_t first_cell;
    demine_status status;
    uint8_t *layout;
} deal_order;

deal_order deal_order_for(const dm_settings *settings, const dm_room_event *event);
void deal_order_fill(deal_order *order);

#endif
