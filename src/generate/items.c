/* Each choice is uniform over safe cells, whose number is the same in every layout that fits the
 * view. So finding an item, or where a flare lands, leaves those layouts equally likely, and the
 * solver's odds stay exact. */
#include "generate/items.h"

#include "base/random.h"
#include "game/view.h"

enum { SAFE_CELLS_PER_ITEM = 60, SEED_BITS = 53 };

typedef enum purpose { TO_HIDE = 1, TO_CARRY_OVER, TO_AIM } purpose;

/* The bits above a seed keep these numbers apart from those that lay the mines. */
static dm_random random_for(purpose use, uint64_t seed, uint32_t open_count)
{
    dm_random start = dm_random_seeded(seed | (uint64_t)use << SEED_BITS);
    return dm_random_seeded(dm_random_next(&start) + open_count);
}

static uint32_t item_count(const demine_rules *rules)
{
    const uint32_t safe_cells = rules->width * rules->height - rules->mines;
    const uint32_t share = safe_cells / SAFE_CELLS_PER_ITEM;
    const uint32_t wanted = share > DM_ITEM_KINDS ? share : DM_ITEM_KINDS;
    return wanted < safe_cells ? wanted : safe_cells - 1;
}

void dm_items_hide(uint8_t *layout, const demine_rules *rules, uint64_t seed, uint32_t first)
{
    if (!rules->items) return;
    dm_random random = random_for(TO_HIDE, seed, 0);
    for (uint32_t hidden = 0, count = item_count(rules); hidden < count;) {
        const uint32_t cell = dm_random_below(&random, rules->width * rules->height);
        if (cell == first || layout[cell] != DEMINE_CONTENT_NOTHING) continue;
        layout[cell] = (uint8_t)(DEMINE_CONTENT_SHIELD + hidden++ % DM_ITEM_KINDS);
    }
}

static uint32_t pick_covered(const dm_board *board, dm_random *random)
{
    for (;;) {
        const uint32_t cell = dm_random_below(random, board->field.grid->cell_count);
        if (!dm_cell_is_number(board->cells[cell])) return cell;
    }
}

void dm_items_carry_over(uint8_t *layout, const dm_board *board, uint64_t seed)
{
    dm_random random = random_for(TO_CARRY_OVER, seed, board->open_count);
    for (uint32_t from = 0; from < board->field.grid->cell_count; from++) {
        if (!dm_is_item(board->layout[from])) continue;
        uint32_t to = from;
        if (!dm_cell_is_number(board->cells[from])) {
            do {
                to = pick_covered(board, &random);
            } while (layout[to] != DEMINE_CONTENT_NOTHING);
        }
        layout[to] = board->layout[from];
    }
}

uint32_t dm_items_aim_flare(const dm_board *board, uint64_t seed)
{
    dm_random random = random_for(TO_AIM, seed, board->open_count);
    for (;;) {
        const uint32_t cell = pick_covered(board, &random);
        if (board->layout[cell] != DEMINE_CONTENT_MINE) return cell;
    }
}
