/* Repair: play the layout, and wherever play is stuck, move one mine so that it can go on.
 *
 * Single numbers and pairs do not depend on the cells that they leave hidden, so moving a mine
 * between two hidden cells spoils nothing, and play goes on from where it stopped. A whole repair
 * then costs little more than one game. */
#include "generate/workshop.h"

/* What a swap must achieve to be kept. Repair asks for less the longer it is stuck. */
typedef enum demand {
    OPENS_A_CELL, /* asked first, since play that only finds mines soon walls itself in */
    SETTLES_A_CELL,
    NOTHING, /* for the numbers that one swap cannot rescue */
} demand;

static const int SWAPS_TO_TRY[] = {[OPENS_A_CELL] = 16, [SETTLES_A_CELL] = 8, [NOTHING] = 4};

enum { PARTNER_DRAWS = 16, LONGEST_WALK = 256, CELLS_PER_BROKEN_WALL = 512 };

typedef struct repair {
    dm_workshop *shop;
    dm_deduction *deduction;
    demine_grade hardest;
    /* The shop's cells list every number with a hidden neighbour among the first `listed`
     * settled cells, and some that have had one. */
    uint32_t frontier_count;
    uint32_t listed;
} repair;

static void list_frontier(repair *r)
{
    const dm_deduction *deduction = r->deduction;
    r->deduction->steps += (deduction->settled - r->listed) / 16;
    for (; r->listed < deduction->settled; r->listed++) {
        const uint16_t cell = deduction->order[r->listed];
        const dm_spot spot = deduction->spots[cell];
        r->shop->cells[r->frontier_count] = cell;
        r->frontier_count += (spot.open & spot.nearby) != 0;
    }
}

static bool draw_number(repair *r, uint32_t *number)
{
    while (r->frontier_count > 0) {
        uint16_t *drawn = &r->shop->cells[dm_random_below(&r->shop->random, r->frontier_count)];
        *number = *drawn;
        if (r->deduction->spots[*number].nearby) return true;
        *drawn = r->shop->cells[--r->frontier_count];
    }
    return false;
}

/* Where singles are stuck, a number with a hidden neighbour has one of each kind. */
static uint32_t draw_neighbour(repair *r, uint32_t number, uint8_t kind)
{
    for (;;) {
        const uint32_t cell = dm_workshop_wander(r->shop, number);
        if (r->deduction->spots[cell].self == kind) return cell;
    }
}

static uint32_t draw_hidden(repair *r)
{
    const uint32_t at = dm_random_below(&r->shop->random, dm_deduction_hidden_count(r->deduction));
    return r->deduction->order[r->deduction->settled + at];
}

static bool draw_partner(repair *r, uint32_t cell, uint32_t *partner)
{
    for (int i = 0; i < PARTNER_DRAWS; i++) {
        *partner = draw_hidden(r);
        if (dm_workshop_can_swap(r->shop, cell, *partner)) return true;
    }
    return false;
}

/* Taking a mine off the frontier helps more often than adding one, and would sweep the mines ahead
 * of play into a heap at the far edges. So a mine is added whenever the hidden cells have more than
 * their share. */
static uint8_t kind_to_change(const repair *r)
{
    const uint64_t hidden = dm_deduction_hidden_count(r->deduction);
    const uint64_t hidden_mines = hidden - r->deduction->hidden_safe;
    const bool crowded = hidden_mines * r->shop->pool->count > r->shop->mines * hidden;
    return crowded ? DM_ONE_SAFE : DM_ONE_MINE;
}

/* Swaps a cell of the frontier with any hidden one. True if play then goes on. */
static bool nudge(repair *r, demand asked)
{
    dm_deduction *deduction = r->deduction;
    uint32_t number, partner;
    deduction->steps++;
    if (!draw_number(r, &number)) return false;
    const uint8_t kind = asked == NOTHING ? DM_ONE_MINE : kind_to_change(r);
    const uint32_t cell = draw_neighbour(r, number, kind);
    if (!draw_partner(r, cell, &partner)) return false;

    const uint32_t settled = deduction->settled, hidden_safe = deduction->hidden_safe;
    dm_deduction_swap(deduction, cell, partner);
    dm_deduction_run(deduction, r->hardest, UINT32_MAX);
    if (deduction->hidden_safe < hidden_safe) return true;
    if (asked != OPENS_A_CELL && deduction->settled > settled) return true;
    if (asked != NOTHING) dm_deduction_swap(deduction, cell, partner);
    return false;
}

static uint32_t draw_hidden_safe(repair *r)
{
    for (;; r->deduction->steps++) {
        const uint32_t cell = draw_hidden(r);
        if (!r->deduction->layout[cell]) return cell;
    }
}

/* A settled mine near `cell`, or `cell` itself if none turns up. It is not always the closest, or
 * the next nudge could build the same wall again for ever. */
static uint32_t draw_wall(repair *r, uint32_t cell)
{
    const uint32_t shortest_walk = 1U << dm_random_below(&r->shop->random, 4);
    uint32_t mine = cell;
    for (uint32_t walked = 1; walked <= LONGEST_WALK; walked++, r->deduction->steps++) {
        mine = dm_workshop_wander(r->shop, mine);
        if (walked < shortest_walk || dm_deduction_is_hidden(r->deduction, mine)) continue;
        if (dm_workshop_can_swap(r->shop, cell, mine)) return mine;
    }
    return cell;
}

/* For safe cells that mines have walled in, and for a last pocket that has nobody to trade with:
 * moves a settled mine to a hidden cell, which takes back the play since then. That is dear on a
 * large board, so there many walls are broken at once. */
static void break_walls(repair *r)
{
    dm_deduction *deduction = r->deduction;
    const uint32_t for_size = deduction->grid->cell_count / CELLS_PER_BROKEN_WALL;
    const uint32_t for_need = deduction->hidden_safe / 2;
    const uint32_t count = 1 + (for_size < for_need ? for_size : for_need);
    uint16_t *cells = r->shop->cells, *mines = cells + count;
    for (uint32_t i = 0; i < count; i++) {
        mines[i] = (uint16_t)draw_wall(r, draw_hidden_safe(r));
        cells[i] = (uint16_t)draw_hidden_safe(r); /* anywhere, or the wall would only thicken */
    }
    for (uint32_t i = 0; i < count; i++) {
        if (dm_workshop_can_swap(r->shop, cells[i], mines[i])) {
            dm_deduction_swap(deduction, cells[i], mines[i]);
        }
    }
    r->frontier_count = r->listed = 0;
}

static void unstick(repair *r)
{
    list_frontier(r);
    for (demand asked = OPENS_A_CELL; asked <= NOTHING; asked++) {
        for (int i = 0; i < SWAPS_TO_TRY[asked]; i++) {
            if (nudge(r, asked)) return;
        }
    }
    break_walls(r);
}

bool dm_workshop_repair(dm_workshop *shop, demine_grade hardest)
{
    repair r = {.shop = shop, .deduction = &shop->judge.deduction, .hardest = hardest};
    dm_deduction_start(r.deduction, shop->first);
    while (!dm_deduction_run(r.deduction, hardest, UINT32_MAX)) {
        if (dm_workshop_is_spent(shop)) return false;
        unstick(&r);
    }
    return true;
}
