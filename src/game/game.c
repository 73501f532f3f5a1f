/* Making a game and reading it. reducer.c changes it. */
#include "game/game.h"

#include "game/rules.h"

#include <stdlib.h>
#include <string.h>

static demine_status copy_grid(dm_grid *copy, const dm_grid *grid)
{
    const size_t size = grid->cell_count * sizeof *grid->around;
    *copy = *grid;
    copy->around = malloc(size);
    if (!copy->around) return DEMINE_NO_MEMORY;
    memcpy(copy->around, grid->around, size);
    return DEMINE_OK;
}

static demine_status init_grid(demine_game *game, const dm_grid *grid)
{
    if (!grid) return dm_grid_init(&game->grid, &game->rules);
    if (!game->borrows_grid) return copy_grid(&game->grid, grid);
    game->grid = *grid;
    return DEMINE_OK;
}

static demine_status init_cells(demine_game *game, const dm_grid *grid)
{
    demine_status status = init_grid(game, grid);
    if (status == DEMINE_OK) status = dm_board_init(&game->board, &game->grid);
    if (status != DEMINE_OK) return status;
    game->board.spare_lives = dm_rules_spare_lives(&game->rules);

    game->all_closed = malloc(game->grid.cell_count);
    if (!game->all_closed) return DEMINE_NO_MEMORY;
    memset(game->all_closed, DEMINE_CELL_CLOSED, game->grid.cell_count);

    game->view = dm_view_make(&game->grid, game->board.cells, &game->rules);
    game->paused_view = dm_view_make(&game->grid, game->all_closed, &game->rules);
    return DEMINE_OK;
}

static demine_status make_game(const demine_rules *rules, const dm_grid *grid, bool borrows_grid,
                               demine_game **game)
{
    *game = NULL;
    demine_status status = dm_rules_check_recorded(rules, NULL);
    if (status != DEMINE_OK) return status;

    demine_game *made = calloc(1, sizeof *made);
    if (!made) return DEMINE_NO_MEMORY;
    made->rules = *rules;
    made->borrows_grid = borrows_grid;
    status = init_cells(made, grid);
    if (status == DEMINE_OK) {
        *game = made;
    } else {
        demine_game_free(made);
    }
    return status;
}

demine_status dm_game_new(const demine_rules *rules, const dm_grid *grid, demine_game **game)
{
    return make_game(rules, grid, false, game);
}

demine_status dm_game_new_on(const demine_rules *rules, const dm_grid *grid, demine_game **game)
{
    return make_game(rules, grid, true, game);
}

demine_status demine_game_new(const demine_rules *rules, demine_game **game)
{
    *game = NULL;
    const demine_status status = demine_rules_check(rules, NULL);
    return status == DEMINE_OK ? dm_game_new(rules, NULL, game) : status;
}

void dm_game_rewind(demine_game *game)
{
    const demine_game old = *game;
    *game = (demine_game){
        .rules = old.rules,
        .grid = old.grid,
        .borrows_grid = old.borrows_grid,
        .board = {.field = old.board.field,
                  .cells = old.board.cells,
                  .layout = old.board.layout,
                  .spare_lives = old.board.spare_lives,
                  .journal = old.board.journal,
                  .journal_capacity = old.board.journal_capacity},
        .view = old.view,
        .paused_view = old.paused_view,
        .all_closed = old.all_closed,
    };
    memset(game->board.cells, DEMINE_CELL_CLOSED, game->grid.cell_count);
}

void demine_game_free(demine_game *game)
{
    if (!game) return;
    dm_board_release(&game->board);
    if (!game->borrows_grid) dm_grid_release(&game->grid);
    free(game->all_closed);
    free(game);
}

const demine_rules *demine_game_rules(const demine_game *game)
{
    return &game->rules;
}

demine_phase demine_game_phase(const demine_game *game)
{
    return game->phase;
}

const demine_view *demine_game_view(const demine_game *game)
{
    return game->phase == DEMINE_PHASE_PAUSED ? &game->paused_view : &game->view;
}

int32_t demine_game_mines_left(const demine_game *game)
{
    const dm_board *board = &game->board;
    return (int32_t)game->rules.mines - (int32_t)(board->flag_count + board->disarmed_count);
}

demine_items demine_game_items(const demine_game *game)
{
    const dm_board *board = &game->board;
    return (demine_items){
        .shields = dm_board_held(board, DEMINE_CONTENT_SHIELD),
        .probes = dm_board_held(board, DEMINE_CONTENT_PROBE),
        .flares = dm_board_held(board, DEMINE_CONTENT_FLARE),
        .shields_spent = board->spent[DEMINE_CONTENT_SHIELD],
    };
}

demine_content demine_game_found_item(const demine_game *game, uint32_t cell)
{
    const bool is_open =
        cell < game->grid.cell_count && dm_cell_is_number(demine_game_view(game)->cells[cell]);
    return is_open ? (demine_content)game->board.layout[cell] : DEMINE_CONTENT_NOTHING;
}

static uint64_t limit_ms(const demine_game *game)
{
    if (game->rules.time_limit_s == 0 || game->limit_lifted) return UINT64_MAX;
    return (uint64_t)game->rules.time_limit_s * 1000;
}

uint64_t demine_game_elapsed_ms(const demine_game *game, uint64_t now_ms)
{
    const uint64_t elapsed_ms = dm_clock_read(&game->clock, now_ms);
    return elapsed_ms < limit_ms(game) ? elapsed_ms : limit_ms(game);
}

bool dm_game_is_overdue(const demine_game *game, uint64_t now_ms)
{
    return game->phase == DEMINE_PHASE_PLAYING &&
           dm_clock_read(&game->clock, now_ms) >= limit_ms(game);
}

bool demine_game_can_undo(const demine_game *game)
{
    return game->phase != DEMINE_PHASE_PAUSED &&
           (game->board.journal_length > 0 || game->timed_out);
}

static demine_outcome outcome_of(const demine_game *game)
{
    if (game->phase == DEMINE_PHASE_WON) return DEMINE_OUTCOME_WON;
    if (game->phase != DEMINE_PHASE_LOST) return DEMINE_OUTCOME_UNFINISHED;
    return game->timed_out ? DEMINE_OUTCOME_TIMED_OUT : DEMINE_OUTCOME_EXPLODED;
}

demine_result dm_game_result_at(demine_game *game, uint64_t now_ms)
{
    const dm_bbbv bbbv =
        game->has_layout ? dm_minefield_bbbv(&game->board.field, game->board.cells) : (dm_bbbv){0};
    const uint64_t time_ms = demine_game_elapsed_ms(game, now_ms);
    const double clicks = (double)game->left_clicks + game->right_clicks + game->chords;
    return (demine_result){
        .outcome = outcome_of(game),
        .assists = game->assists,
        .time_ms = time_ms,
        .bbbv = bbbv.total,
        .solved_bbbv = bbbv.solved,
        .left_clicks = game->left_clicks,
        .right_clicks = game->right_clicks,
        .chords = game->chords,
        .bbbv_per_s = dm_bbbv_per_s(bbbv.solved, (double)time_ms),
        .efficiency = dm_efficiency(bbbv.solved, clicks),
    };
}

demine_result demine_game_result(demine_game *game)
{
    return dm_game_result_at(game, game->last_time_ms);
}

const demine_result *demine_game_first_ending(const demine_game *game)
{
    return game->first_ending.outcome == DEMINE_OUTCOME_UNFINISHED ? NULL : &game->first_ending;
}
