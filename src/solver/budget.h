/* Work and memory are counted by formula and never measured, so that the budget runs out at the
 * same point on every machine. A step is a few nanoseconds' work. */
#ifndef DEMINE_SOLVER_BUDGET_H
#define DEMINE_SOLVER_BUDGET_H

#include <stdbool.h>
#include <stdint.h>

typedef struct dm_budget {
    uint64_t steps;
    uint64_t max_steps;
    uint64_t peak_bytes;
    uint64_t max_bytes;
} dm_budget;

/* These come before the work, and refuse it rather than overspend. */
static inline bool dm_budget_spend(dm_budget *budget, uint64_t steps)
{
    if (steps > budget->max_steps - budget->steps) return false;
    budget->steps += steps;
    return true;
}

static inline bool dm_budget_hold(dm_budget *budget, uint64_t bytes)
{
    if (bytes > budget->max_bytes) return false;
    if (bytes > budget->peak_bytes) budget->peak_bytes = bytes;
    return true;
}

#endif
