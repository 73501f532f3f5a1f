/* The cells that one click or chord opens directly. */
#ifndef DEMINE_REVIEW_ACTION_H
#define DEMINE_REVIEW_ACTION_H

#include <demine/playback.h>
#include <demine/review.h>

typedef struct dm_review_action {
    demine_move moves[DEMINE_MAX_NEIGHBOURS];
    uint32_t count;
    bool is_first;
    bool is_fatal;
} dm_review_action;

/* For the entry that `playback` is about to apply. The moves are not yet judged, and there are none
 * if it opens nothing. */
void dm_review_action_read(dm_review_action *action, const demine_playback *playback);

/* Puts judged moves in order, so that the last is the one to blame for a loss. */
void dm_review_action_sort(dm_review_action *action);

#endif
