/* Two cells side by side are a 50/50 if they hold one mine, and every cell that touches only one of
 * them is a mine too. A square of four is one if it holds a diagonal, and its outer corners are
 * mines. Half of those layouts are lost whatever is played, so a guess at any of the cells that
 * they depend on costs that much less than it seems to. */
#include "solver/guess/sketch.h"

/* Chances that the mines around are all there. Less is left to the network, as a matter of how much
 * edge and sea remain. */
#define LEAST_FOR_PAIR 0.015F
#define LEAST_FOR_SQUARE 0.06F
#define SURE 0.999F

static float independent_split(const dm_sketch *sketch, int32_t a, int32_t b)
{
    return sketch->mine[a] * (1 - sketch->mine[b]) + sketch->mine[b] * (1 - sketch->mine[a]);
}

/* The chance of just one mine in `a` and the next cell along. */
static float split_chance(const dm_sketch *sketch, int32_t a, int32_t along, int32_t across)
{
    const int32_t b = a + along, sides[] = {a - across, b - across, a + across, b + across};
    const float mines = sketch->mine[a] + sketch->mine[b];
    for (int i = 0; i < 4 && sketch->ground[a] == DM_FRONTIER; i++) {
        if (!sketch->counted[sides[i]]) continue;
        if (sketch->need[sides[i]] == 1) return mines;
        if (sketch->need[sides[i]] + 1 == sketch->size[sides[i]]) return 2 - mines;
    }
    return independent_split(sketch, a, b);
}

static void relieve(dm_sketch *sketch, const int32_t spots[8], float chance)
{
    for (int i = 0; i < 8; i++) sketch->relief[spots[i]] += chance / 2;
}

/* Rises from 0 without a step, which the search would take for a gain or a loss. */
static float excess(float chance, float least)
{
    return (chance - least) / (1 - least);
}

static void foresee_pair(dm_sketch *sketch, int32_t a, int32_t along, int32_t across, float chance)
{
    if (sketch->ground[a + along] < DM_SEA) return;
    const int32_t before = a - along, after = a + 2 * along;
    chance *= split_chance(sketch, a, along, across);
    *(chance > SURE ? &sketch->hazards.sure_pairs : &sketch->hazards.likely_pairs) *=
        1 - chance / 2;
    const int32_t spots[] = {a,     a + along,      before,        before - across, before + across,
                             after, after - across, after + across};
    relieve(sketch, spots, chance);
}

/* How much likelier the numbers make one mine in a side of a square than it would be by chance. */
static float side_factor(const dm_sketch *sketch, int32_t a, int32_t along, int32_t across)
{
    return split_chance(sketch, a, along, across) /
           (independent_split(sketch, a, a + along) + 1e-3F);
}

static void foresee_square(dm_sketch *sketch, int32_t a, float corners)
{
    const float *mine = sketch->mine;
    const int32_t down = sketch->stride, b = a + 1, c = a + down, d = c + 1;
    const int32_t spots[] = {a, b, c, d, a - down - 1, b - down + 1, c + down - 1, d + down + 1};
    if (sketch->ground[b] < DM_SEA || sketch->ground[c] < DM_SEA || sketch->ground[d] < DM_SEA)
        return;

    const float falling = mine[a] * mine[d] * (1 - mine[b]) * (1 - mine[c]);
    const float rising = mine[b] * mine[c] * (1 - mine[a]) * (1 - mine[d]);
    float diagonal = (falling + rising) * side_factor(sketch, a, 1, down) *
                     side_factor(sketch, c, 1, down) * side_factor(sketch, a, down, 1) *
                     side_factor(sketch, b, down, 1);
    for (int i = 0; i < 4; i++) {
        const float most = 2 * (mine[spots[i]] < 0.5F ? mine[spots[i]] : 1 - mine[spots[i]]);
        if (diagonal > most) diagonal = most;
    }
    sketch->hazards.squares *= 1 - corners * diagonal / 2;
    relieve(sketch, spots, corners * diagonal);
}

/* For the pair to the right of each spot, the pair below it and the square, the chance that all the
 * cells which could tell of it are mines. */
typedef struct walls {
    float right[DM_MOST_SPOTS], below[DM_MOST_SPOTS], square[DM_MOST_SPOTS];
} walls;

static void find_walls(walls *restrict found, const dm_sketch *sketch)
{
    const float *restrict mine = sketch->mine;
    const ptrdiff_t down = sketch->stride;
    const ptrdiff_t last = dm_sketch_spot(sketch, sketch->scene->view.grid->cell_count - 1);
    for (ptrdiff_t a = dm_sketch_spot(sketch, 0); a <= last; a++) {
        const float *up = mine + a - down, *level = mine + a, *low = level + down,
                    *far = low + down;
        found->right[a] = up[-1] * up[2] * (level[-1] * level[2]) * (low[-1] * low[2]);
        found->below[a] = up[-1] * far[-1] * (up[0] * far[0]) * (up[1] * far[1]);
        found->square[a] = up[-1] * up[2] * (far[-1] * far[2]);
    }
}

static void foresee_from(dm_sketch *sketch, const walls *found, const dm_spots *spots)
{
    for (uint32_t i = 0; i < spots->count; i++) {
        const int32_t a = spots->items[i];
        if (found->right[a] > LEAST_FOR_PAIR) {
            foresee_pair(sketch, a, 1, sketch->stride, excess(found->right[a], LEAST_FOR_PAIR));
        }
        if (found->below[a] > LEAST_FOR_PAIR) {
            foresee_pair(sketch, a, sketch->stride, 1, excess(found->below[a], LEAST_FOR_PAIR));
        }
        if (found->square[a] > LEAST_FOR_SQUARE) {
            foresee_square(sketch, a, excess(found->square[a], LEAST_FOR_SQUARE));
        }
    }
}

void dm_sketch_foresee(dm_sketch *sketch)
{
    walls found;
    find_walls(&found, sketch);
    foresee_from(sketch, &found, &sketch->frontier);
    foresee_from(sketch, &found, &sketch->sea);
}
