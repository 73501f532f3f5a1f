/* Judging cells and scenes by safety alone, which needs no fitting and so suits every board. A
 * cell that can show only one number is dead: opening it later costs no more and may be avoided. */
#include "solver/guess/policy.h"

/* A second way on is worth having, in case the first leads nowhere. */
#define RUNNER_UP_SHARE 0.2
#define TIE_BREAK 0.001

dm_shortlist dm_shortlist_new(uint32_t room)
{
    return (dm_shortlist){.room = room < DM_MOST_CANDIDATES ? room : DM_MOST_CANDIDATES};
}

void dm_shortlist_trim(dm_shortlist *list, double share)
{
    while (list->count > 1 && list->items[list->count - 1].value < share * list->items[0].value) {
        list->count--;
    }
}

void dm_shortlist_add(dm_shortlist *list, dm_candidate candidate)
{
    const double value = candidate.value;
    if (list->count == list->room && value <= list->items[list->count - 1].value) return;
    if (list->count < list->room) list->count++;
    uint32_t place = list->count - 1;
    for (; place > 0 && list->items[place - 1].value < value; place--) {
        list->items[place] = list->items[place - 1];
    }
    list->items[place] = candidate;
}

void dm_shortlist_offer(dm_shortlist *list, uint32_t cell, double value)
{
    dm_shortlist_add(list, (dm_candidate){cell, value, 1});
}

static uint32_t place_in(const dm_clue *clue, uint32_t cell)
{
    uint32_t place = 0;
    while (place < clue->size && clue->cells[place] != cell) place++;
    return place;
}

/* The cells of `own` that `other` counts, as bits: none unless `own` sees all that `other` does. */
static uint32_t covered_by(const dm_clue *own, const dm_clue *other)
{
    uint32_t covered = 0;
    for (uint32_t i = 0; i < other->size; i++) {
        if (other->cells[i] == own->cell) continue;
        const uint32_t place = place_in(own, other->cells[i]);
        if (place == own->size) return 0;
        covered |= 1U << place;
    }
    return covered;
}

/* Reads the neighbours of `cell`, and returns those whose sum the numbers do not already give. */
static uint32_t untold_neighbours(const dm_scene *scene, uint32_t cell, dm_clue *own)
{
    dm_knowns_read_clue(&scene->knowns, cell, own);
    uint32_t untold = (1U << own->size) - 1;
    for (uint32_t i = 0; i < own->size; i++) {
        const dm_neighbours *around = &scene->view.grid->around[own->cells[i]];
        for (uint32_t j = 0; j < around->count && (untold >> i & 1); j++) {
            if (!dm_cell_is_number(scene->cells[around->cells[j]])) continue;
            dm_clue other = {0};
            dm_knowns_read_clue(&scene->knowns, around->cells[j], &other);
            const uint32_t covered = covered_by(own, &other);
            if ((covered & untold) == covered) untold ^= covered;
        }
    }
    return untold;
}

static bool is_dead(const dm_scene *scene, uint32_t cell)
{
    dm_clue own = {0};
    return untold_neighbours(scene, cell, &own) == 0;
}

static double promise(const dm_scene *scene, uint32_t cell, bool avoids_dead_cells)
{
    dm_clue own = {0};
    uint32_t untold = untold_neighbours(scene, cell, &own);
    const double safety = 1 - scene->probability[cell];
    if (!untold) return avoids_dead_cells ? safety - 1 : safety;
    double all_safe = 1;
    for (; untold; untold &= untold - 1) {
        all_safe *= 1 - scene->probability[own.cells[dm_lowest_bit(untold)]];
    }
    return safety * (1 + DM_PROGRESS_BONUS * all_safe);
}

void dm_shortlist_fill(dm_shortlist *list, const dm_scene *scene, bool avoids_dead_cells)
{
    for (uint32_t cell = 0; cell < scene->view.grid->cell_count; cell++) {
        if (!dm_scene_is_uncertain(scene, cell)) continue;
        const double most = (1 - scene->probability[cell]) * (1 + DM_PROGRESS_BONUS);
        if (list->count == list->room && most <= list->items[list->count - 1].value) continue;
        dm_shortlist_offer(list, cell, promise(scene, cell, avoids_dead_cells));
    }
}

static bool holds_value(const dm_shortlist *list, double value)
{
    for (uint32_t i = 0; i < list->count; i++) {
        if (list->items[i].value == value) return true;
    }
    return false;
}

void dm_shortlist_offer_spots(dm_shortlist *list, const dm_sketch *sketch, const dm_spots *spots)
{
    for (uint32_t i = 0; i < spots->count; i++) {
        const uint32_t spot = spots->items[i];
        const float safety = dm_sketch_safety(sketch, spot),
                    most = safety * (1 + DM_PROGRESS_BONUS);
        if (list->count == list->room && most <= list->items[list->count - 1].value) continue;
        const dm_outlook outlook = dm_sketch_outlook(sketch, spot);
        const float value = outlook.untold ? safety * (1 + DM_PROGRESS_BONUS * outlook.progress)
                                           : -sketch->mine[spot];
        /* Far from the numbers, one cell stands for all that look the same. */
        if (outlook.is_remote && holds_value(list, value)) continue;
        dm_shortlist_offer(list, dm_sketch_cell(sketch, spot), value);
    }
}

void dm_shortlist_from_sketch(dm_shortlist *list, const dm_sketch *sketch)
{
    dm_shortlist_offer_spots(list, sketch, &sketch->frontier);
    dm_shortlist_offer_spots(list, sketch, &sketch->sea);
}

double dm_next_safety(const dm_scene *scene, bool avoids_dead_cells)
{
    if (scene->knowns.uncertain_count == 0) return 1 + TIE_BREAK;
    double best = 0, second = 0;
    for (uint32_t cell = 0; cell < scene->view.grid->cell_count && second < 1; cell++) {
        const double safety = 1 - scene->probability[cell];
        if (scene->knowns.certainty[cell] == DEMINE_CERTAINTY_REVEALED || safety <= second)
            continue;
        if (avoids_dead_cells && is_dead(scene, cell)) continue;
        second = safety > best ? best : safety;
        best = safety > best ? safety : best;
    }
    /* Where every cell is dead, the game is won in just one layout. */
    if (best == 0) return dm_wide_share(DM_WIDE_ONE, scene->layouts);
    if (second == 0) second = best;
    return best + RUNNER_UP_SHARE * (second - best) + (best == 1 ? TIE_BREAK : 0);
}
