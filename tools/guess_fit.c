/* Fits the guesser's network by playing, and prints src/solver/guess/weights.c.
 *
 * A position that needs a guess is taught the value that the search gives it, which in an endgame
 * is exact. The scene after each of a few candidates is taught its value by one more move, and, as
 * a playout, the estimate of the position where safe moves next run out. So the endgames' values
 * spread back to the first click. */
#include "learner.h"
#include "settings.h"
#include "survivor.h"

#include "base/array.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>

enum {
    ROUND_GAMES = 50,
    DRAWS_PER_EXAMPLE = 14,
    FEW_SAFE_CELLS = 3,
    TRIED = 4,
    EXPLORING_PERCENT = 15
};

/* It looks one move ahead in every scene, and values by the network alone. */
static const char TEACHER[] =
    "normal,candidates=4,reach=999,safe_cells=99,replies=3,endgame_layouts=300,caution=0,rounds=0";

static const char *const BOARDS[] = {
    "size=30x16x99&safe-radius=0", "size=16x16x40&safe-radius=0", "size=30x16x99&safe-radius=0",
    "size=9x9x10&safe-radius=0",   "size=30x16x99&safe-radius=0", "size=30x16x99&safe-radius=1",
    "size=30x16x99&safe-radius=0", "size=16x16x54&safe-radius=0", "size=30x16x99&safe-radius=0",
    "size=12x12x35&safe-radius=1",
};

typedef struct course {
    learner pupil;
    demine_guesser *guesser;
    dm_arena arena; /* lasts for one position */
    dm_budget budget;
    /* A search mostly repeats the network's own opinion, and a playout is noisy. So playouts set
     * the level first, and searches then refine it. */
    float search_trust, playout_trust;
    survivor games[DM_COUNT(BOARDS)], branches[DM_COUNT(BOARDS)];
} course;

static void count_view(course *state, const demine_view *view, dm_scene *scene)
{
    dm_counter *counter = &state->guesser->counter;
    demine_odds odds;
    require(demine_solver_solve(counter->solver, view, &odds));
    require(dm_scene_init(scene, &counter->solver->knowns, 0, &state->arena) ? DEMINE_OK
                                                                             : DEMINE_NO_MEMORY);
    require(dm_scene_start(scene, counter, &state->budget));
}

/* Opens the cell as the layout has it, and teaches the scene what a search makes of it. */
static void teach_reveal(course *state, const dm_scene *scene, const survivor *game, uint32_t cell,
                         dm_scene *next, dm_features *features)
{
    require(dm_scene_init(next, &scene->knowns, 1, &state->arena) ? DEMINE_OK : DEMINE_NO_MEMORY);
    require(dm_scene_reveal(next, scene, cell, game->table.field.under[cell],
                            &state->guesser->counter, &state->budget));
    dm_estimate(state->guesser, next, features);
    double worth;
    require(dm_back_up(state->guesser, next, &state->budget, &worth));
    learner_add(&state->pupil, features, worth, features->safe_count ? state->search_trust : 1);
}

static void teach_candidate(course *state, const dm_scene *scene, survivor *branch, uint32_t cell)
{
    if (branch->table.field.under[cell] == DEMINE_CELL_MINE) return;
    dm_scene first, next;
    dm_features features, later;
    teach_reveal(state, scene, branch, cell, &first, &features);
    if (features.safe_count == 0) return;
    if (features.safe_count <= FEW_SAFE_CELLS)
        teach_reveal(state, &first, branch, features.safe_cell, &next, &later);

    require(dm_table_open(&branch->table, branch->solver, cell));
    const bool is_won = dm_table_is_over(&branch->table);
    if (!is_won) count_view(state, &branch->table.view, &next);
    learner_add(&state->pupil, &features, is_won ? 1 : dm_estimate(state->guesser, &next, &later),
                state->playout_trust);
}

static double value_of(course *state, const dm_scene *scene, const demine_guess *guess)
{
    if (guess->is_solved) return guess->win_chance;
    dm_shortlist list = dm_shortlist_new(1);
    dm_shortlist_offer(&list, guess->cell, 0);
    require(dm_search(state->guesser, scene, &state->budget, &list));
    return list.items[0].value;
}

static void teach_position(course *state, survivor *game, survivor *branch)
{
    demine_guess guess;
    dm_scene scene;
    dm_features features;
    dm_shortlist list = dm_shortlist_new(2 * TRIED);
    require(demine_guesser_choose(state->guesser, &game->table.view, &guess));
    dm_arena_reset(&state->arena);
    count_view(state, &game->table.view, &scene);
    dm_estimate(state->guesser, &scene, &features);
    dm_shortlist_from_sketch(&list, &state->guesser->sketch);
    dm_shortlist_narrow(&list, &state->guesser->policy);
    learner_add(&state->pupil, &features, value_of(state, &scene, &guess), 1);

    uint32_t cell = guess.cell;
    for (uint32_t i = 0; i < TRIED && list.count > 0; i++) {
        if (i > 0) {
            dm_candidate *drawn = &list.items[dm_random_below(&game->random, list.count)];
            cell = drawn->cell;
            *drawn = list.items[--list.count];
            if (cell == guess.cell) continue;
        }
        survivor_copy(branch, game);
        teach_candidate(state, &scene, branch, cell);
    }
    if (dm_random_below(&game->random, 100) >= EXPLORING_PERCENT) cell = guess.cell;
    survivor_open(game, cell, scene.probability[cell]);
}

static void teach_round(course *state, uint64_t seed, double done)
{
    state->search_trust = (float)fmin(1, 0.02 + 100 * done * done);
    state->playout_trust = (float)(0.04 + 0.2 * (1 - done) * (1 - done));
    const uint64_t before = state->pupil.example_count;
    for (uint64_t i = 0; i < ROUND_GAMES; i++) {
        const size_t board = i % DM_COUNT(BOARDS);
        survivor *game = &state->games[board];
        survivor_start(game, seed + i);
        while (!dm_table_is_over(&game->table))
            teach_position(state, game, &state->branches[board]);
    }
    const uint64_t draws = DRAWS_PER_EXAMPLE * (state->pupil.example_count - before);
    const double error =
        learner_study(&state->pupil, draws, (float)(0.003 * (1 - done) * (1 - done) + 0.0002));
    fprintf(stderr, "\r%3.0f%%: %" PRIu64 " examples, error %.4f", 100 * done,
            state->pupil.example_count, error);
}

static void print_weights(const float *weights)
{
    printf("/* Printed by tools/guess_fit.c; docs/guessing.md has the command. */\n"
           "#include \"solver/guess/network.h\"\n\n/* clang-format off */\n"
           "const float DM_FITTED_WEIGHTS[DM_WEIGHT_COUNT] = {");
    for (size_t i = 0; i < DM_WEIGHT_COUNT; i++) {
        printf("%s%9.5fF,", i % 8 ? " " : "\n    ", weights[i]);
    }
    printf("\n};\n/* clang-format on */\n");
}

int main(int argc, char **argv)
{
    if (argc != 3) quit("usage", "guess_fit SEED GAMES");
    const uint64_t seed = read_number(argv[1], TUNING_SEEDS);
    const uint64_t rounds = read_number(argv[2], TUNING_SEEDS - seed) / ROUND_GAMES;
    const dm_policy policy = read_policy(TEACHER);

    static course state = {.budget.max_steps = UINT64_MAX};
    learner_init(&state.pupil);
    demine_guesser *guesser;
    require(dm_guesser_new(&policy, 0, &guesser));
    guesser->weights = state.pupil.settled;
    state.guesser = guesser;
    for (size_t i = 0; i < DM_COUNT(BOARDS); i++) {
        const demine_rules rules = read_rules(BOARDS[i]);
        survivor_init(&state.games[i], &rules);
        survivor_init(&state.branches[i], &rules);
    }
    for (uint64_t round = 0; round < rounds; round++) {
        teach_round(&state, seed + round * ROUND_GAMES, (double)(round + 1) / (double)rounds);
    }
    fputc('\n', stderr);
    print_weights(state.pupil.settled);

    for (size_t i = 0; i < DM_COUNT(BOARDS); i++) {
        survivor_release(&state.games[i]);
        survivor_release(&state.branches[i]);
    }
    dm_arena_release(&state.arena);
    demine_guesser_free(state.guesser);
    learner_release(&state.pupil);
    return 0;
}
