/* The first stage, on any grid: a number that has all its mines makes its other cells safe, and one
 * that needs all its cells makes them mines. Every layout that fits agrees with these steps, so
 * they change no odds; on a board from real play they leave little to count. A number is read again
 * only when one of its cells is settled, so the cost is linear. */
#include "solver/knowns.h"

enum { UNLISTED, WAITING, PENDING, SPENT };

uint32_t dm_knowns_start(dm_knowns *knowns, const demine_view *view)
{
    const uint32_t cell_count = view->grid->cell_count;
    uint32_t numbers = 0, mines = 0;
    for (uint32_t cell = 0; cell < cell_count; cell++) {
        const bool is_number = dm_cell_is_number(view->cells[cell]);
        const bool is_mine = dm_cell_is_known_mine(view->cells[cell]);
        knowns->certainty[cell] =
            is_number || is_mine ? DEMINE_CERTAINTY_REVEALED : DEMINE_CERTAINTY_NONE;
        knowns->numbers[numbers] = (uint16_t)cell;
        numbers += is_number;
        mines += is_mine;
    }
    knowns->view = view;
    knowns->uncertain_count = cell_count - numbers - mines;
    knowns->revealed_mine_count = mines;
    knowns->safe_count = knowns->mine_count = 0;
    return numbers;
}

void dm_knowns_settle(dm_knowns *knowns, uint32_t cell, demine_certainty certainty)
{
    knowns->certainty[cell] = (uint8_t)certainty;
    knowns->uncertain_count--;
    knowns->safe_count += certainty == DEMINE_CERTAINTY_SAFE;
    knowns->mine_count += certainty == DEMINE_CERTAINTY_MINE;
}

void dm_knowns_read_clue(const dm_knowns *knowns, uint32_t cell, dm_clue *clue)
{
    const uint8_t *cells = knowns->view->cells, *certainty = knowns->certainty;
    const dm_neighbours *around = &knowns->view->grid->around[cell];
    uint32_t size = 0, mines = 0;
    for (uint32_t i = 0, count = around->count; i < count; i++) {
        const uint16_t other = around->cells[i];
        clue->cells[size] = other;
        size += certainty[other] == DEMINE_CERTAINTY_NONE;
        mines += (certainty[other] == DEMINE_CERTAINTY_MINE) + dm_cell_is_known_mine(cells[other]);
    }
    clue->cell = (uint16_t)cell;
    clue->need = (int8_t)((int)cells[cell] - (int)mines);
    clue->size = (uint8_t)size;
}

/* Returns the new height of the stack. */
static uint32_t wake_numbers_around(dm_knowns *knowns, uint32_t cell, uint32_t height)
{
    const dm_neighbours *around = &knowns->view->grid->around[cell];
    for (uint32_t i = 0; i < around->count; i++) {
        const uint16_t other = around->cells[i];
        if (knowns->standing[other] != WAITING) continue;
        knowns->standing[other] = PENDING;
        knowns->pending[height++] = other;
    }
    return height;
}

static bool empty_stack(dm_knowns *knowns, uint32_t height)
{
    while (height > 0) {
        dm_clue clue = {0};
        dm_knowns_read_clue(knowns, knowns->pending[--height], &clue);
        if (!dm_clue_can_be_met(&clue)) return false;

        const bool decides = clue.need == 0 || (uint8_t)clue.need == clue.size;
        knowns->standing[clue.cell] = decides ? SPENT : WAITING;
        for (uint32_t i = 0; decides && i < clue.size; i++) {
            dm_knowns_settle(knowns, clue.cells[i],
                             clue.need ? DEMINE_CERTAINTY_MINE : DEMINE_CERTAINTY_SAFE);
            height = wake_numbers_around(knowns, clue.cells[i], height);
        }
    }
    return true;
}

bool dm_knowns_propagate(dm_knowns *knowns, uint32_t count)
{
    for (uint32_t i = 0; i < count; i++) {
        knowns->pending[i] = knowns->numbers[i];
        knowns->standing[knowns->numbers[i]] = PENDING;
    }
    const bool possible = empty_stack(knowns, count);

    knowns->clue_count = 0;
    for (uint32_t i = 0; i < count; i++) {
        const uint16_t cell = knowns->numbers[i];
        if (knowns->standing[cell] == WAITING) {
            dm_knowns_read_clue(knowns, cell, &knowns->clues[knowns->clue_count++]);
        }
        knowns->standing[cell] = UNLISTED;
    }
    return possible;
}
