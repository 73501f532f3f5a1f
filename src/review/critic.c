#include "review/critic.h"

#include "game/view.h"
#include "solver/advice.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#define POOR_GUESS_MARGIN 0.05
/* Risks that differ by less are equal but for rounding. */
#define ROUNDING 1e-12

enum {
    DEFAULT_MAX_STEPS = 1000000000,
    POSITION_SHARE = 8, /* of the budget, so that one hard position cannot take it all */
    STEPS_PER_CELL = 2,
    STEPS_PER_EDGE = 60,
};

static const char *const VERDICT_NAMES[] = {
    [DEMINE_VERDICT_FIRST] = "first",
    [DEMINE_VERDICT_PROVEN] = "proven",
    [DEMINE_VERDICT_PROVABLE_MINE] = "provable_mine",
    [DEMINE_VERDICT_NEEDLESS_GUESS] = "needless_guess",
    [DEMINE_VERDICT_POOR_GUESS] = "poor_guess",
    [DEMINE_VERDICT_FORCED_GUESS] = "forced_guess",
    [DEMINE_VERDICT_UNKNOWN] = "unknown",
};

const char *demine_verdict_name(demine_verdict verdict)
{
    return VERDICT_NAMES[(unsigned)verdict < DEMINE_VERDICT_UNKNOWN ? verdict
                                                                    : DEMINE_VERDICT_UNKNOWN];
}

demine_status dm_critic_init(dm_critic *critic, const demine_view *view, uint64_t max_steps)
{
    if (max_steps == 0) max_steps = DEFAULT_MAX_STEPS;
    demine_solver_options options = demine_solver_options_default();
    if (options.max_steps > max_steps / POSITION_SHARE) {
        options.max_steps = max_steps / POSITION_SHARE;
    }
    *critic = (dm_critic){
        .view = view,
        .max_steps = max_steps,
        .max_position_steps = options.max_steps,
        .altered_cells = malloc(view->grid->cell_count),
    };
    if (!critic->altered_cells) return DEMINE_NO_MEMORY;

    demine_status status = demine_solver_new(&options, &critic->solver);
    if (status == DEMINE_OK) status = demine_solver_new(&options, &critic->supposer);
    /* To the prover, 0 would mean its default. */
    if (status == DEMINE_OK) status = demine_prover_new(options.max_steps + 1, &critic->prover);
    return status;
}

void dm_critic_release(dm_critic *critic)
{
    demine_solver_free(critic->solver);
    demine_solver_free(critic->supposer);
    demine_prover_free(critic->prover);
    free(critic->altered_cells);
}

/* The solver does not count its passes over the board and along the frontier. The frontier is about
 * as long as there are edges between uncertain cells and others. */
static uint64_t uncounted_steps(const demine_odds *odds, uint32_t cell_count)
{
    const uint8_t *certainty = odds->certainty;
    uint32_t edges = 0;
    for (uint32_t cell = 1; cell < cell_count; cell++) {
        edges += (certainty[cell] == DEMINE_CERTAINTY_NONE) !=
                 (certainty[cell - 1] == DEMINE_CERTAINTY_NONE);
    }
    return STEPS_PER_CELL * cell_count + STEPS_PER_EDGE * edges;
}

static demine_status solve_and_charge(dm_critic *critic, demine_solver *solver,
                                      const demine_view *view, demine_odds *odds)
{
    const demine_status status = demine_solver_solve(solver, view, odds);
    if (status != DEMINE_OK) return status;
    critic->steps += odds->exact ? odds->steps : critic->max_position_steps;
    critic->steps += uncounted_steps(odds, view->grid->cell_count);
    return DEMINE_OK;
}

demine_status dm_critic_solve(dm_critic *critic)
{
    critic->advice.reason = DEMINE_REASON_NONE;
    return solve_and_charge(critic, critic->solver, critic->view, &critic->odds);
}

/* A copy of the view, which `altered_cells` changes. */
static demine_view copy_view(dm_critic *critic)
{
    demine_view copy = *critic->view;
    copy.cells = memcpy(critic->altered_cells, copy.cells, copy.grid->cell_count);
    return copy;
}

/* True if each other cell that could be safe, and counts `a`, counts `b` too. */
static bool is_counted_with(const dm_critic *critic, uint32_t a, uint32_t b)
{
    const dm_grid *grid = critic->view->grid;
    for (uint32_t i = 0; i < grid->around[a].count; i++) {
        const uint32_t other = grid->around[a].cells[i];
        if (other == b || critic->odds.probability[other] == 1) continue;
        if (!dm_cells_touch(grid, b, other)) return false;
    }
    return true;
}

static bool is_even_chance(double risk)
{
    return fabs(risk - 0.5) < ROUNDING;
}

/* A cell that no number, present or future, can tell from `cell`. It may lie anywhere, since two
 * cells that mines wall in are linked by the total. If there are several, none is the partner in a
 * coin flip: they are all alike, and of three cells, some two agree. */
static uint32_t find_twin(const dm_critic *critic, uint32_t cell)
{
    for (uint32_t other = 0; other < critic->view->grid->cell_count; other++) {
        if (other != cell && is_even_chance(critic->odds.probability[other]) &&
            is_counted_with(critic, cell, other) && is_counted_with(critic, other, cell)) {
            return other;
        }
    }
    return DEMINE_NO_CELL;
}

/* A guess beside a safe cell is needless, unless it is a coin flip that waiting would not settle.
 * Two even chances hold exactly one mine if they never hold two. */
static demine_status judge_early_guess(dm_critic *critic, demine_move *move)
{
    move->verdict = DEMINE_VERDICT_NEEDLESS_GUESS;
    const uint32_t twin =
        is_even_chance(move->risk) ? find_twin(critic, move->cell) : DEMINE_NO_CELL;
    if (twin == DEMINE_NO_CELL) return DEMINE_OK;

    const demine_view supposed = copy_view(critic);
    critic->altered_cells[move->cell] = DEMINE_CELL_MINE;
    demine_odds odds;
    const demine_status status = solve_and_charge(critic, critic->supposer, &supposed, &odds);
    if (status != DEMINE_OK) return status;

    if (!odds.exact) move->verdict = DEMINE_VERDICT_UNKNOWN;
    if (odds.certainty[twin] == DEMINE_CERTAINTY_SAFE) move->verdict = DEMINE_VERDICT_FORCED_GUESS;
    return DEMINE_OK;
}

/* A guess well above the lowest risk is poor, unless it is the one that a hint would have given. */
static demine_status judge_unavoidable_guess(dm_critic *critic, demine_move *move)
{
    move->verdict = DEMINE_VERDICT_FORCED_GUESS;
    if (!dm_is_poor_margin(move->risk - move->best_risk)) return DEMINE_OK;

    if (critic->advice.reason == DEMINE_REASON_NONE) {
        const demine_status status = dm_advise(critic->view, &critic->odds, NULL, &critic->advice);
        if (status != DEMINE_OK) return status;
        critic->steps += critic->advice.steps;
    }
    if (move->cell != critic->advice.cell) move->verdict = DEMINE_VERDICT_POOR_GUESS;
    return DEMINE_OK;
}

/* The solver's move need not be the safest, so its risk will not do. */
static double lowest_risk(const dm_critic *critic)
{
    const demine_odds *odds = &critic->odds;
    if (odds->safe_count > 0) return 0;
    if (!odds->exact) return NAN;
    double lowest = 1;
    for (uint32_t cell = 0; cell < critic->view->grid->cell_count; cell++) {
        if (odds->certainty[cell] == DEMINE_CERTAINTY_NONE && odds->probability[cell] < lowest) {
            lowest = odds->probability[cell];
        }
    }
    return lowest;
}

bool dm_is_poor_margin(double margin)
{
    return margin > POOR_GUESS_MARGIN + ROUNDING;
}

static demine_status judge_move(dm_critic *critic, demine_move *move)
{
    const demine_odds *odds = &critic->odds;
    const uint8_t certainty = odds->certainty[move->cell];
    /* Certainties hold on an estimate, but any other cell may yet be provable. */
    if (certainty == DEMINE_CERTAINTY_NONE && !odds->exact) return DEMINE_OK;

    move->risk = odds->probability[move->cell];
    if (certainty != DEMINE_CERTAINTY_NONE) {
        move->verdict = move->risk == 0 ? DEMINE_VERDICT_PROVEN : DEMINE_VERDICT_PROVABLE_MINE;
        return DEMINE_OK;
    }
    if (odds->safe_count > 0) return judge_early_guess(critic, move);

    return judge_unavoidable_guess(critic, move);
}

demine_status dm_critic_judge(dm_critic *critic, dm_review_action *action)
{
    const double best_risk = lowest_risk(critic);
    for (demine_move *move = action->moves; move < action->moves + action->count; move++) {
        if (move->verdict == DEMINE_VERDICT_PROVEN) continue;
        move->best_risk = best_risk;
        const demine_status status = judge_move(critic, move);
        if (status != DEMINE_OK) return status;
    }
    dm_review_action_sort(action);
    return DEMINE_OK;
}

/* A first click that hits a mine shows that the deal did not spare it. */
void dm_critic_judge_first(const dm_critic *critic, demine_move *move)
{
    const double density = (double)critic->view->mines / critic->view->grid->cell_count;
    move->verdict = DEMINE_VERDICT_FIRST;
    move->risk = move->best_risk = move->survived ? 0 : density;
}

demine_status dm_critic_find_safe_cell(dm_critic *critic, uint32_t focus, demine_hint *hint)
{
    /* A hint would point out a wrong flag, however hard that is to prove. */
    const demine_view unflagged = copy_view(critic);
    for (uint32_t cell = 0; cell < unflagged.grid->cell_count; cell++) {
        if (critic->odds.certainty[cell] == DEMINE_CERTAINTY_SAFE) {
            critic->altered_cells[cell] = DEMINE_CELL_CLOSED;
        }
    }
    return demine_prover_hint(critic->prover, &unflagged, &critic->odds, focus, hint);
}
