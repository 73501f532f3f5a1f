/* How a player stands with each technique: a fold over findings and attempts at drills. */
#ifndef DEMINE_LEARN_STANDINGS_H
#define DEMINE_LEARN_STANDINGS_H

#include "solver/proof/technique.h"

enum { DM_MASTERY_STREAK = 5 };

/* Start from zero, and add up `missed` and `hesitated` from the findings. */
typedef struct dm_standing {
    uint32_t missed;
    uint32_t hesitated;
    uint32_t attempts;
    uint32_t solved;
    uint32_t streak; /* solved since the last failure */
} dm_standing;

/* Attempts come oldest first. */
void dm_standing_add_attempt(dm_standing *standing, bool solved);

/* How much practice is called for; 0 if nothing suggests any. */
double dm_standing_need(const dm_standing *standing);

/* The greatest need first, and among equals the simplest. */
void dm_standings_rank(const dm_standing standings[DM_TECHNIQUES],
                       demine_technique order[DM_TECHNIQUES]);

#endif
