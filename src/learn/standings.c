#include "learn/standings.h"

#define MISS_WEIGHT 3.0
#define FAILURE_WEIGHT 2.0

void dm_standing_add_attempt(dm_standing *standing, bool solved)
{
    standing->attempts++;
    standing->solved += solved;
    standing->streak = solved ? standing->streak + 1 : 0;
}

/* A streak divides the evidence and never cancels it: drills can be easy while games go wrong. */
double dm_standing_need(const dm_standing *standing)
{
    const bool has_just_failed = standing->attempts > 0 && standing->streak == 0;
    const double evidence =
        MISS_WEIGHT * standing->missed + standing->hesitated + FAILURE_WEIGHT * has_just_failed;
    const uint32_t streak = standing->streak;
    return evidence / (1 + (streak < DM_MASTERY_STREAK ? streak : DM_MASTERY_STREAK));
}

void dm_standings_rank(const dm_standing standings[DM_TECHNIQUES],
                       demine_technique order[DM_TECHNIQUES])
{
    for (int technique = 0; technique < DM_TECHNIQUES; technique++) {
        const double need = dm_standing_need(&standings[technique]);
        int place = technique;
        for (; place > 0 && dm_standing_need(&standings[order[place - 1]]) < need; place--) {
            order[place] = order[place - 1];
        }
        order[place] = (demine_technique)technique;
    }
}
