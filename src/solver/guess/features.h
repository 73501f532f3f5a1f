/* What the fitted network is told of a scene. After any change here, fit it again. */
#ifndef DEMINE_SOLVER_GUESS_FEATURES_H
#define DEMINE_SOLVER_GUESS_FEATURES_H

#include "solver/guess/sketch.h"

enum { DM_RANKED = 3 };

/* Each is scaled to be of the order of 1. A cell's doubt is its risk times its safety, and a sum of
 * risks takes the safest cell of each group or island. */
enum {
    /* What is left. */
    DM_CELLS,
    DM_LOG_CELLS,
    DM_LOG_MINES,
    DM_DENSITY,
    DM_LOG_LAYOUTS,
    DM_FEW_LAYOUTS,
    DM_FEW_MINES,
    /* The sea. */
    DM_LOG_SEA,
    DM_NO_SEA,
    DM_SEA_RISK,
    DM_SEA_EDGES,
    DM_SEA_CORNERS,
    DM_FRESH_CORNERS,
    DM_FRESH_CORNER,
    /* The frontier, in groups that numbers join. A pocket touches no safe cell and no sea. */
    DM_LOG_FRONTIER,
    DM_FRONTIER_EDGES,
    DM_FRONTIER_CORNERS,
    DM_FRONTIER_DOUBT,
    DM_INLAND_DOUBT,
    DM_CLUES,
    DM_TIGHT_CLUES,
    DM_LOOSE_CLUES,
    DM_GROUPS,
    DM_GROUP_RISKS,
    DM_NARROW_RISKS,
    DM_POCKET_RISKS,
    DM_POCKET_DOUBT,
    DM_SEALED_RISKS,
    DM_SEALED_DOUBT,
    /* Islands of uncertain cells. One that no safe cell reaches is idle, and will take a guess. */
    DM_IDLE_ISLANDS,
    DM_IDLE_RISKS,
    DM_IDLE_SMALL_RISKS,
    DM_ISLAND_SIZES,
    DM_SMALL_ISLANDS,
    DM_ACTIVE_SIZE,
    DM_ISLAND_SHORE,
    /* 50/50s. */
    DM_SURE_PAIRS,
    DM_LIKELY_PAIRS,
    DM_SQUARES,
    /* Safe cells that are not dead. */
    DM_STUCK,
    DM_ONE_SAFE,
    DM_TWO_SAFE,
    DM_LOG_SAFE,
    DM_STALL,
    DM_BEST_PROGRESS,
    DM_REACHED_SEA,
    DM_REACHED_FRONTIER,
    DM_REACHED_TWICE,
    DM_SAFE_EDGES,
    /* Guesses: the least risk, and the frontier's best few. */
    DM_LEAST_RISK,
    DM_STUCK_RISK,
    DM_STALL_RISK,
    DM_STUCK_PROMISE,
    DM_RISKS,
    DM_PROGRESSES = DM_RISKS + DM_RANKED,
    DM_FEATURE_COUNT = DM_PROGRESSES + DM_RANKED
};

typedef struct dm_features {
    float of[DM_FEATURE_COUNT];
    uint32_t safe_count; /* of the safe cells that are not dead */
    uint32_t safe_cell;  /* the one of them that is likeliest to prove more */
} dm_features;

void dm_features_read(dm_features *features, const dm_sketch *sketch);

#endif
