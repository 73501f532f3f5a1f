/* What a scene has settled stays settled in all that follow from it, so each is counted from its
 * parent's clues and one more. Most of its regions are then in the solver's cache. */
#include "solver/guess/scene.h"

#include "base/array.h"

/* The work that the solver does not charge for, and that of judging the scene. */
enum { SCENE_STEPS = 300, STEPS_PER_CLUE = 80, CELLS_PER_STEP = 3 };

bool dm_scene_init(dm_scene *scene, const dm_knowns *knowns, uint32_t moves, dm_arena *arena)
{
    const uint32_t cell_count = knowns->view->grid->cell_count;
    *scene = (dm_scene){.view = *knowns->view};
    scene->view.cells = scene->cells = DM_TAKE(arena, uint8_t, cell_count);
    scene->probability = DM_TAKE(arena, double, cell_count);
    scene->knowns.view = &scene->view;
    scene->knowns.certainty = DM_TAKE(arena, uint8_t, cell_count);
    scene->knowns.clues = DM_TAKE(arena, dm_clue, knowns->clue_count + moves);
    return !arena->failed;
}

static bool reserve_factorials(dm_counter *counter, uint32_t most)
{
    dm_wide *table = dm_array_reserve(counter->factorials, &counter->factorial_capacity, most + 1,
                                      sizeof *table);
    if (!table) return false;
    counter->factorials = table;
    for (; counter->factorial_count <= most; counter->factorial_count++) {
        const uint32_t n = counter->factorial_count;
        table[n] = n ? dm_wide_times(table[n - 1], n) : DM_WIDE_ONE;
    }
    return true;
}

static void copy_settled(dm_knowns *to, const dm_knowns *from)
{
    memcpy(to->certainty, from->certainty, from->view->grid->cell_count);
    to->uncertain_count = from->uncertain_count;
    to->safe_count = from->safe_count;
    to->mine_count = from->mine_count;
    to->revealed_mine_count = from->revealed_mine_count;
}

static void keep_open_clues(dm_knowns *to, const dm_knowns *from)
{
    to->clue_count = 0;
    for (const dm_clue *old = from->clues; old < from->clues + from->clue_count; old++) {
        dm_clue clue = {.cell = old->cell, .need = old->need};
        for (uint32_t i = 0; i < old->size; i++) {
            const uint8_t certainty = from->certainty[old->cells[i]];
            clue.cells[clue.size] = old->cells[i];
            clue.size += certainty == DEMINE_CERTAINTY_NONE;
            clue.need = (int8_t)(clue.need - (certainty == DEMINE_CERTAINTY_MINE));
        }
        if (clue.size > 0) to->clues[to->clue_count++] = clue;
    }
}

static void keep_answer(dm_scene *scene, const dm_counter *counter)
{
    const demine_solver *solver = counter->solver;
    copy_settled(&scene->knowns, &solver->knowns);
    keep_open_clues(&scene->knowns, &solver->knowns);
    memcpy(scene->probability, solver->probability, scene->view.grid->cell_count * sizeof(double));
    scene->layouts = dm_total_layouts(&solver->total, &solver->frontier, counter->factorials);
}

/* The solver's knowns must hold what is settled in the scene, and list its numbers. */
static demine_status count(dm_scene *scene, uint32_t number_count, dm_counter *counter,
                           dm_budget *budget)
{
    const uint64_t steps = SCENE_STEPS + STEPS_PER_CLUE * (uint64_t)number_count +
                           scene->view.grid->cell_count / CELLS_PER_STEP;
    if (!dm_budget_spend(budget, steps)) return DEMINE_OVER_BUDGET;

    demine_solver *solver = counter->solver;
    demine_status status = dm_solver_begin(solver, &scene->view);
    solver->knowns.view = &scene->view;
    solver->budget.max_steps = budget->max_steps - budget->steps;
    if (status == DEMINE_OK) status = dm_solver_resurvey(solver, number_count);
    budget->steps += solver->budget.steps;
    if (status == DEMINE_OK) status = dm_solver_weigh(solver, &scene->sea);
    if (status != DEMINE_OK) return status;
    keep_answer(scene, counter);
    return dm_budget_spend(budget, dm_total_steps(&solver->total)) ? DEMINE_OK : DEMINE_OVER_BUDGET;
}

static uint32_t list_numbers(const dm_knowns *knowns, uint16_t *numbers)
{
    for (uint32_t c = 0; c < knowns->clue_count; c++) numbers[c] = knowns->clues[c].cell;
    return knowns->clue_count;
}

demine_status dm_scene_start(dm_scene *scene, dm_counter *counter, dm_budget *budget)
{
    dm_knowns *knowns = &counter->solver->knowns;
    if (!reserve_factorials(counter, knowns->uncertain_count)) return DEMINE_NO_MEMORY;
    memcpy(scene->cells, knowns->view->cells, scene->view.grid->cell_count);
    return count(scene, list_numbers(knowns, knowns->numbers), counter, budget);
}

demine_status dm_scene_reveal(dm_scene *scene, const dm_scene *parent, uint32_t cell,
                              uint32_t number, dm_counter *counter, dm_budget *budget)
{
    memcpy(scene->cells, parent->cells, scene->view.grid->cell_count);
    scene->cells[cell] = (uint8_t)number;

    dm_knowns *knowns = &counter->solver->knowns;
    copy_settled(knowns, &parent->knowns);
    if (knowns->certainty[cell] == DEMINE_CERTAINTY_NONE) {
        knowns->uncertain_count--;
    } else {
        knowns->safe_count--;
    }
    knowns->certainty[cell] = DEMINE_CERTAINTY_REVEALED;
    const uint32_t number_count = list_numbers(&parent->knowns, knowns->numbers);
    knowns->numbers[number_count] = (uint16_t)cell;
    return count(scene, number_count + 1, counter, budget);
}
