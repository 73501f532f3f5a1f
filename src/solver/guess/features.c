#include "solver/guess/features.h"

#include "solver/guess/policy.h"

enum { NARROW_SHORE = 3 };

/* To base 2, within 0.01, and the same on every machine. */
static float log_of_wide(dm_wide wide)
{
    const float over = (float)wide.fraction - 1;
    return (float)wide.exponent + over + 0.346F * over * (1 - over);
}

static float log_of(float value)
{
    return log_of_wide(dm_wide_from(value + 1e-6, 0));
}

static float log_of_count(uint32_t count)
{
    return log_of((float)count + 1);
}

static float lesser(float a, float b)
{
    return a < b ? a : b;
}

static uint32_t neighbour_count(const dm_sketch *sketch, uint32_t spot)
{
    return sketch->scene->view.grid->around[dm_sketch_cell(sketch, spot)].count;
}

static void read_totals(float *of, const dm_scene *scene)
{
    const uint32_t cells = scene->knowns.uncertain_count;
    const uint32_t mines = (uint32_t)dm_knowns_mines_left(&scene->knowns);
    const float bits = log_of_wide(scene->layouts);
    of[DM_CELLS] = (float)cells / 300;
    of[DM_LOG_CELLS] = log_of_count(cells) / 4 - 1;
    of[DM_LOG_MINES] = log_of_count(mines) / 4 - 1;
    of[DM_DENSITY] = 5 * (float)mines / (float)(cells + 1) - 1;
    of[DM_LOG_LAYOUTS] = log_of(bits + 1) / 4 - 1;
    of[DM_FEW_LAYOUTS] = 8 / (bits + 4);
    of[DM_FEW_MINES] = 3 / (float)(mines + 1);
    of[DM_CLUES] = (float)scene->knowns.clue_count / 30;
    for (uint32_t c = 0; c < scene->knowns.clue_count; c++) {
        const dm_clue *clue = &scene->knowns.clues[c];
        of[DM_TIGHT_CLUES] += clue->size == 2 ? 0.1F : 0;
        of[DM_LOOSE_CLUES] += clue->need > 1 ? 0.1F : 0;
    }
}

static bool is_all_sea(const dm_sketch *sketch, uint32_t spot)
{
    uint32_t count = 0;
    for (uint32_t i = 0; i < DEMINE_MAX_NEIGHBOURS; i++) {
        count += sketch->ground[(int32_t)spot + sketch->around[i]] == DM_SEA;
    }
    return count == neighbour_count(sketch, spot);
}

static uint32_t count_sea(const dm_sketch *sketch, uint32_t cell, int32_t step, uint32_t length)
{
    const uint8_t *ground = sketch->ground + dm_sketch_spot(sketch, cell);
    uint32_t count = 0;
    for (uint32_t i = 0; i < length; i++, ground += step) count += *ground == DM_SEA;
    return count;
}

static void read_sea(float *of, const dm_sketch *sketch)
{
    const dm_grid *grid = sketch->scene->view.grid;
    const uint32_t corners[] = {0, grid->width - 1, grid->cell_count - grid->width,
                                grid->cell_count - 1};
    uint32_t edges = 0;
    for (uint32_t i = 0; i < 4; i++) {
        edges += i < 2 ? count_sea(sketch, corners[i], sketch->stride, grid->height)
                       : count_sea(sketch, corners[2 * (i - 2)], 1, grid->width);
        const uint32_t spot = dm_sketch_spot(sketch, corners[i]);
        if (sketch->ground[spot] != DM_SEA) continue;
        of[DM_SEA_CORNERS] += 0.5F;
        of[DM_FRESH_CORNERS] += is_all_sea(sketch, spot) ? 0.5F : 0;
    }
    of[DM_FRESH_CORNER] = (float)(of[DM_FRESH_CORNERS] > 0);
    of[DM_SEA_EDGES] = (float)edges / 50;
    of[DM_LOG_SEA] = log_of_count(sketch->sea.count) / 4 - 1;
    of[DM_NO_SEA] = (float)(sketch->sea.count == 0);
    of[DM_SEA_RISK] = sketch->sea.count ? 5 * (float)sketch->scene->sea - 1 : 0;
}

typedef struct group {
    float mines, doubt, least_risk;
    uint32_t shore; /* cells that touch the sea */
    bool touches_safe;
} group;

typedef struct walk {
    const dm_sketch *sketch;
    const bool *is_reached;
    bool is_seen[DM_MOST_SPOTS];
    dm_spots queue;
} walk;

static void enqueue(walk *state, int32_t spot)
{
    state->is_seen[spot] = true;
    state->queue.items[state->queue.count++] = (uint16_t)spot;
}

/* Returns the grounds that the spot touches, as bits. */
static uint32_t visit(walk *state, int32_t spot)
{
    const dm_sketch *sketch = state->sketch;
    uint32_t grounds = 0;
    for (uint32_t i = 0; i < DEMINE_MAX_NEIGHBOURS; i++) {
        const int32_t other = spot + sketch->around[i];
        grounds |= 1U << sketch->ground[other];
        if (!sketch->counted[other] | state->is_seen[other]) continue;
        state->is_seen[other] = true;
        for (uint32_t cells = sketch->counted[other]; cells; cells &= cells - 1) {
            const int32_t next = other + sketch->window[DM_WINDOW_CORNER + dm_lowest_bit(cells)];
            if (!state->is_seen[next]) enqueue(state, next);
        }
    }
    return grounds;
}

static group walk_group(float *of, walk *state, uint32_t first)
{
    group found = {.least_risk = 1};
    state->queue.count = 0;
    enqueue(state, (int32_t)first);
    for (uint32_t i = 0; i < state->queue.count; i++) {
        const uint32_t spot = state->queue.items[i], grounds = visit(state, (int32_t)spot);
        const uint32_t neighbours = neighbour_count(state->sketch, spot);
        const float mine = state->sketch->mine[spot], doubt = mine * (1 - mine);
        found.mines += mine;
        found.doubt += doubt;
        found.least_risk = lesser(found.least_risk, mine);
        found.shore += grounds >> DM_SEA & 1;
        found.touches_safe |= state->is_reached[spot];
        of[DM_INLAND_DOUBT] += (grounds >> DM_SEA & 1) || state->is_reached[spot] ? 0 : doubt / 2;
        of[DM_FRONTIER_EDGES] += neighbours < DEMINE_MAX_NEIGHBOURS ? doubt / 2 : 0;
        of[DM_FRONTIER_CORNERS] += neighbours <= 3 ? 2 * doubt : 0;
    }
    return found;
}

static void add_group(float *of, group found)
{
    const float cost = -log_of(1 - found.least_risk);
    if (found.shore > 0 || found.touches_safe) {
        of[DM_GROUPS] += 0.25F;
        of[DM_FRONTIER_DOUBT] += found.doubt / 8;
        if (found.touches_safe) return;
        of[found.shore > NARROW_SHORE ? DM_GROUP_RISKS : DM_NARROW_RISKS] += cost;
        return;
    }
    const float excess = found.mines - (float)(int32_t)(found.mines + 0.5F);
    const bool is_sealed = excess * excess < 1e-8F;
    of[is_sealed ? DM_SEALED_RISKS : DM_POCKET_RISKS] += cost;
    of[is_sealed ? DM_SEALED_DOUBT : DM_POCKET_DOUBT] += found.doubt / 2;
}

static void read_frontier(float *of, const dm_sketch *sketch, const bool *is_reached)
{
    walk state;
    state.sketch = sketch;
    state.is_reached = is_reached;
    memset(state.is_seen, 0, sizeof state.is_seen);
    for (uint32_t i = 0; i < sketch->frontier.count; i++) {
        const uint32_t spot = sketch->frontier.items[i];
        if (!state.is_seen[spot]) add_group(of, walk_group(of, &state, spot));
    }
    of[DM_LOG_FRONTIER] = log_of_count(sketch->frontier.count) / 3 - 1;
    of[DM_SURE_PAIRS] = -log_of(sketch->hazards.sure_pairs);
    of[DM_LIKELY_PAIRS] = -4 * log_of(sketch->hazards.likely_pairs);
    of[DM_SQUARES] = -4 * log_of(sketch->hazards.squares);
}

static void add_island(float *of, dm_island found)
{
    const float smallness = 12 / (float)(found.size + 12),
                cost = -log_of(1 - lesser(found.least_risk, 0.5F));
    of[DM_ISLAND_SIZES] += log_of_count(found.size) / 8;
    of[DM_SMALL_ISLANDS] += smallness / 2;
    of[DM_ISLAND_SHORE] += (float)found.shore / 50;
    if (found.is_active) {
        of[DM_ACTIVE_SIZE] += (float)found.size;
        return;
    }
    of[DM_IDLE_ISLANDS] += 0.5F;
    of[DM_IDLE_RISKS] += 2 * cost * (1 - smallness);
    of[DM_IDLE_SMALL_RISKS] += cost * smallness;
}

static void read_islands(float *of, const dm_sketch *sketch, const bool *is_reached)
{
    dm_island islands[DM_MOST_ISLANDS];
    const uint32_t count = dm_sketch_islands(sketch, is_reached, islands);
    for (uint32_t i = 0; i < count; i++) add_island(of, islands[i]);
    of[DM_ACTIVE_SIZE] = log_of(of[DM_ACTIVE_SIZE] + 1) / 6;
}

static void read_reach(float *of, const dm_sketch *sketch, uint32_t spot, uint64_t untold,
                       bool *is_reached)
{
    for (; untold; untold &= untold - 1) {
        const int32_t other = (int32_t)spot + sketch->window[dm_lowest_bit(untold)];
        of[is_reached[other]                 ? DM_REACHED_TWICE
           : sketch->ground[other] == DM_SEA ? DM_REACHED_SEA
                                             : DM_REACHED_FRONTIER] += 0.125F;
        is_reached[other] = true;
    }
}

static void read_safe_cells(dm_features *features, const dm_sketch *sketch, bool *is_reached)
{
    float *of = features->of;
    uint32_t count = 0;
    of[DM_STALL] = 1;
    for (uint32_t i = 0; i < sketch->safe.count; i++) {
        const uint32_t spot = sketch->safe.items[i];
        const dm_outlook outlook = dm_sketch_outlook(sketch, spot);
        if (!outlook.untold) continue;
        if (count++ == 0 || outlook.progress > of[DM_BEST_PROGRESS]) {
            of[DM_BEST_PROGRESS] = outlook.progress;
            features->safe_cell = dm_sketch_cell(sketch, spot);
        }
        of[DM_STALL] *= 1 - outlook.progress;
        of[DM_SAFE_EDGES] += neighbour_count(sketch, spot) < DEMINE_MAX_NEIGHBOURS ? 0.5F : 0;
        read_reach(of, sketch, spot, outlook.untold, is_reached);
    }
    features->safe_count = count;
    for (uint32_t i = DM_REACHED_SEA; i <= DM_SAFE_EDGES; i++) of[i] = 2 * of[i] / (1 + of[i]);
    of[DM_STUCK] = (float)(count == 0);
    of[DM_ONE_SAFE] = (float)(count == 1);
    of[DM_TWO_SAFE] = (float)(count == 2);
    of[DM_LOG_SAFE] = log_of_count(count) / 2;
}

static void read_guesses(float *of, const dm_sketch *sketch)
{
    dm_shortlist list = dm_shortlist_new(DM_RANKED);
    dm_shortlist_offer_spots(&list, sketch, &sketch->frontier);
    float least = sketch->sea.count ? (float)sketch->scene->sea : 0.5F;
    for (uint32_t i = 0; i < DM_RANKED; i++) {
        of[DM_RISKS + i] = 1.5F;
        if (i >= list.count || list.items[i].value <= 0) continue;
        const uint32_t spot = dm_sketch_spot(sketch, list.items[i].cell);
        const float safety = dm_sketch_safety(sketch, spot);
        least = lesser(least, 1 - safety);
        of[DM_RISKS + i] = 5 * (1 - safety) - 1;
        of[DM_PROGRESSES + i] = ((float)list.items[i].value / safety - 1) / DM_PROGRESS_BONUS;
    }
    of[DM_LEAST_RISK] = 5 * least;
    of[DM_STUCK_RISK] = 5 * least * of[DM_STUCK];
    of[DM_STALL_RISK] = 5 * least * of[DM_STALL];
    of[DM_STUCK_PROMISE] = of[DM_PROGRESSES] * of[DM_STUCK];
}

void dm_features_read(dm_features *features, const dm_sketch *sketch)
{
    *features = (dm_features){0};
    read_totals(features->of, sketch->scene);
    read_sea(features->of, sketch);
    bool is_reached[DM_MOST_SPOTS] = {0};
    read_safe_cells(features, sketch, is_reached);
    read_frontier(features->of, sketch, is_reached);
    read_islands(features->of, sketch, is_reached);
    read_guesses(features->of, sketch);
}
