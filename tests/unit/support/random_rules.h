#ifndef TESTS_SUPPORT_RANDOM_RULES_H
#define TESTS_SUPPORT_RANDOM_RULES_H

#include "base/random.h"

#include <demine/rules.h>

enum { RANDOM_RULES_MAX_CELLS = 10 * 10 };

/* A small board on any grid. Most are sparse, and some are nearly all mines. */
static inline demine_rules random_rules(dm_random *random)
{
    demine_rules rules = demine_rules_default();
    rules.width = 3 + dm_random_below(random, 8);
    rules.height = 3 + dm_random_below(random, 8);
    const uint32_t most_mines = rules.width * rules.height - 1;
    const uint32_t sparseness = dm_random_below(random, 8) ? 5 : 1;
    rules.mines = 1 + dm_random_below(random, most_mines / sparseness);
    rules.safe_radius = dm_random_below(random, DEMINE_MAX_SAFE_RADIUS + 1);
    rules.grid = (demine_grid_kind)dm_random_below(random, 4);
    rules.wrap =
        dm_random_below(random, 2) && (rules.grid != DEMINE_GRID_HEX || rules.height % 2 == 0);
    return rules;
}

/* Changes the grid to a pattern of one to four pairs. */
static inline void use_random_pattern(demine_rules *rules, dm_random *random)
{
    char letters[5] = {0};
    for (uint32_t i = 0, count = 1 + dm_random_below(random, 4); i < count; i++) {
        letters[i] = (char)('a' + dm_random_below(random, 12));
    }
    rules->grid = DEMINE_GRID_PATTERN;
    demine_rules_set(rules, "pattern", letters, NULL);
}

#endif
