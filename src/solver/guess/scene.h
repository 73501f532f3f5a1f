/* A position that has been counted, and the positions that opening a cell could lead to. */
#ifndef DEMINE_SOLVER_GUESS_SCENE_H
#define DEMINE_SOLVER_GUESS_SCENE_H

#include "solver/solver.h"

typedef struct dm_scene {
    /* Only its view, certainty, counts and clues. A clue has uncertain cells, at least one. */
    dm_knowns knowns;
    demine_view view;
    uint8_t *cells; /* of the view */
    double *probability;
    double sea; /* the probability of an uncertain cell that touches no number */
    dm_wide layouts;
} dm_scene;

/* Counts scenes. All zeros, with a solver, is one that has no memory yet. */
typedef struct dm_counter {
    demine_solver *solver;
    dm_wide *factorials;
    size_t factorial_capacity;
    uint32_t factorial_count;
} dm_counter;

/* Makes room for any scene that is up to `moves` after the position of `knowns`. */
bool dm_scene_init(dm_scene *scene, const dm_knowns *knowns, uint32_t moves, dm_arena *arena);

/* Counts the position that the solver has just solved exactly, without the cells that it settled.
 * The solver keeps the scene's frontier until it is next used. */
demine_status dm_scene_start(dm_scene *scene, dm_counter *counter, dm_budget *budget);

/* Counts the scene in which `cell` of `parent` has been opened and shows `number`. */
demine_status dm_scene_reveal(dm_scene *scene, const dm_scene *parent, uint32_t cell,
                              uint32_t number, dm_counter *counter, dm_budget *budget);

static inline bool dm_scene_is_uncertain(const dm_scene *scene, uint32_t cell)
{
    return scene->knowns.certainty[cell] == DEMINE_CERTAINTY_NONE;
}

static inline bool dm_scene_is_mine(const dm_scene *scene, uint32_t cell)
{
    return scene->probability[cell] == 1;
}

#endif
