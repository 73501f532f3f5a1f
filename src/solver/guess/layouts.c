/* Lists a part's layouts by backtracking, cell by cell along its regions. */
#include "solver/guess/endgame.h"

#include <assert.h>
#include <stdlib.h>

enum { STEPS_PER_TRY = 3, STEPS_PER_LAYOUT = 60, MOST_PAIRS = 128, MOST_PAIR_WITNESSES = 4 };

/* A number next to a cell, as it stands when the cell's turn comes. */
typedef struct demand {
    uint16_t number;
    uint8_t later_cells;
} demand;

typedef struct slot {
    uint64_t neighbours;
    demand demands[DEMINE_MAX_NEIGHBOURS];
    uint32_t demand_count;
} slot;

/* Two cells that touch the same numbers, and the cells that are next to only one of them. */
typedef struct pair {
    uint64_t first, second, witnesses;
} pair;

typedef struct lister {
    const dm_part *part;
    dm_budget *budget;
    slot slots[DM_MOST_PART_CELLS];
    uint16_t number_cells[DM_MOST_PART_CELLS * DEMINE_MAX_NEIGHBOURS];
    int8_t needs[DM_MOST_PART_CELLS * DEMINE_MAX_NEIGHBOURS];
    uint32_t number_count;
    pair pairs[MOST_PAIRS];
    uint32_t pair_count;
    dm_layout *layouts;
    uint32_t count;
} lister;

static uint32_t find(const uint16_t *cells, uint32_t count, uint32_t cell)
{
    uint32_t place = 0;
    while (place < count && cells[place] != cell) place++;
    return place;
}

static demand read_demand(lister *list, const dm_scene *scene, uint32_t cell, uint32_t turn)
{
    dm_clue clue = {0};
    dm_knowns_read_clue(&scene->knowns, cell, &clue);
    demand read = {.number = (uint16_t)find(list->number_cells, list->number_count, cell)};
    list->number_count += read.number == list->number_count;
    list->number_cells[read.number] = (uint16_t)cell;
    list->needs[read.number] = clue.need;
    for (uint32_t i = 0; i < clue.size; i++) {
        read.later_cells += find(list->part->cells, turn + 1, clue.cells[i]) > turn;
    }
    return read;
}

static void read_slot(lister *list, const dm_scene *scene, uint32_t turn)
{
    const dm_part *part = list->part;
    const dm_neighbours *around = &scene->view.grid->around[part->cells[turn]];
    slot *read = &list->slots[turn];
    for (uint32_t i = 0; i < around->count; i++) {
        const uint32_t cell = around->cells[i];
        if (dm_scene_is_uncertain(scene, cell)) {
            read->neighbours |= UINT64_C(1) << find(part->cells, part->cell_count, cell);
        } else if (dm_cell_is_number(scene->cells[cell])) {
            read->demands[read->demand_count++] = read_demand(list, scene, cell, turn);
        }
    }
}

static bool share_numbers(const slot *a, const slot *b)
{
    if (a->demand_count != b->demand_count) return false;
    uint32_t shared = 0;
    for (uint32_t i = 0; i < a->demand_count; i++) {
        for (uint32_t j = 0; j < b->demand_count; j++) {
            shared += a->demands[i].number == b->demands[j].number;
        }
    }
    return shared == a->demand_count;
}

static void find_pairs(lister *list, uint32_t turn)
{
    for (uint32_t other = 0; other < turn && list->pair_count < MOST_PAIRS; other++) {
        const slot *a = &list->slots[other], *b = &list->slots[turn];
        pair found = {UINT64_C(1) << other, UINT64_C(1) << turn, a->neighbours ^ b->neighbours};
        found.witnesses &= ~(found.first | found.second);
        if (dm_count_bits(found.witnesses) <= MOST_PAIR_WITNESSES && share_numbers(a, b)) {
            list->pairs[list->pair_count++] = found;
        }
    }
}

/* The layout with the mine of each 50/50 pair moved to its first cell. */
static uint64_t eldest_twin(const lister *list, uint64_t mines)
{
    uint64_t eldest = mines;
    for (const pair *next = list->pairs; next < list->pairs + list->pair_count; next++) {
        const uint64_t both = next->first | next->second;
        if ((mines & next->witnesses) == next->witnesses && (eldest & both) == next->second) {
            eldest ^= both;
        }
    }
    return eldest;
}

static dm_layout describe(const lister *list, uint64_t mines)
{
    dm_layout layout = {.mines = mines, .kin = eldest_twin(list, mines)};
    for (; mines; mines &= mines - 1) {
        uint64_t carry = list->slots[dm_lowest_bit(mines)].neighbours;
        for (uint32_t digit = 0; digit < DM_NUMBER_BITS; digit++) {
            layout.numbers[digit] ^= carry;
            carry &= ~layout.numbers[digit];
        }
    }
    return layout;
}

/* Takes `mines` from what the cell's numbers need, and says whether they can still be met. */
static bool place(lister *list, const slot *at, int32_t mines)
{
    bool fits = true;
    for (const demand *next = at->demands; next < at->demands + at->demand_count; next++) {
        int8_t *need = &list->needs[next->number];
        *need = (int8_t)(*need - mines);
        fits &= *need >= 0 && *need <= next->later_cells;
    }
    return fits;
}

/* False if the budget runs out. */
static bool fill(lister *list, uint32_t turn, uint64_t mines, uint32_t mines_left)
{
    const uint32_t cells_left = list->part->cell_count - turn;
    if (cells_left == 0) {
        assert(list->count < list->part->layout_count);
        list->layouts[list->count++] = describe(list, mines);
        return dm_budget_spend(list->budget, STEPS_PER_LAYOUT);
    }
    if (!dm_budget_spend(list->budget, STEPS_PER_TRY)) return false;
    const slot *at = &list->slots[turn];
    if (mines_left < cells_left && place(list, at, 0) && !fill(list, turn + 1, mines, mines_left)) {
        return false;
    }
    if (mines_left == 0) return true;
    const bool lasted =
        !place(list, at, 1) || fill(list, turn + 1, mines | UINT64_C(1) << turn, mines_left - 1);
    place(list, at, -1);
    return lasted;
}

static int compare_layouts(const void *first, const void *second)
{
    const dm_layout *a = first, *b = second;
    if (a->kin != b->kin) return a->kin < b->kin ? -1 : 1;
    return (a->mines > b->mines) - (a->mines < b->mines);
}

static bool are_twins(const dm_layout *a, const dm_layout *b)
{
    uint64_t differing = 0;
    for (uint32_t digit = 0; digit < DM_NUMBER_BITS; digit++) {
        differing |= a->numbers[digit] ^ b->numbers[digit];
    }
    return (differing & ~(a->mines | b->mines)) == 0;
}

/* Sorting only brings likely twins together; a kin takes none that is not a twin of them all. */
static void form_kins(dm_layout *layouts, uint32_t count)
{
    enum { MOST_KIN = 64 };
    qsort(layouts, count, sizeof *layouts, compare_layouts);
    dm_random random = dm_random_seeded(0);
    for (uint32_t i = 0, first = 0; i < count; i++) {
        uint32_t twin = first;
        while (twin < i && are_twins(&layouts[twin], &layouts[i])) twin++;
        if (twin < i || i - first == MOST_KIN) first = i;
        layouts[i].kin = first;
        layouts[i].key = dm_random_next(&random);
    }
}

demine_status dm_list_layouts(const dm_scene *scene, const dm_part *part, dm_budget *budget,
                              dm_arena *arena, dm_layout **layouts)
{
    lister list = {.part = part, .budget = budget};
    *layouts = list.layouts = DM_TAKE(arena, dm_layout, part->layout_count);
    if (!list.layouts) return DEMINE_NO_MEMORY;
    for (uint32_t turn = 0; turn < part->cell_count; turn++) {
        read_slot(&list, scene, turn);
        find_pairs(&list, turn);
    }
    if (!fill(&list, 0, 0, part->mines)) return DEMINE_OVER_BUDGET;
    assert(list.count == part->layout_count);
    form_kins(list.layouts, list.count);
    return DEMINE_OK;
}
