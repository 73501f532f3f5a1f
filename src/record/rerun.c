#include "record/rerun.h"

#include <stdlib.h>

dm_rerun dm_rerun_start(const demine_record *record)
{
    const demine_game *game = record->game;
    dm_rerun rerun = {
        .layout = calloc(record->codec.cell_count, 1),
        .reader = {.bytes = record->bytes, .size = record->length, .at = record->header_length},
        .codec = {.cell_count = record->codec.cell_count, .has_items = game->rules.items},
    };
    rerun.status =
        rerun.layout ? dm_game_new(&game->rules, &game->grid, &rerun.game) : DEMINE_NO_MEMORY;
    return rerun;
}

demine_status dm_rerun_end(dm_rerun *rerun)
{
    demine_game_free(rerun->game);
    free(rerun->layout);
    return rerun->status;
}
