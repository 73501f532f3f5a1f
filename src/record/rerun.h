/* One pass over a record's entries, with a game of its own to apply them to. */
#ifndef DEMINE_RECORD_RERUN_H
#define DEMINE_RECORD_RERUN_H

#include "game/game.h"
#include "record/record.h"

typedef struct dm_rerun {
    demine_game *game;
    uint8_t *layout; /* of the latest deal that was read; all zero before one */
    dm_reader reader;
    dm_codec codec;
    demine_status status; /* a failure ends the pass */
} dm_rerun;

/* The record must not change during the pass. */
dm_rerun dm_rerun_start(const demine_record *record);

/* Frees the game and the layout, and returns the status. */
demine_status dm_rerun_end(dm_rerun *rerun);

/* Reads an entry without applying it. False at the end, or after a failure. */
static inline bool dm_rerun_next(dm_rerun *rerun, dm_entry *entry)
{
    if (rerun->status != DEMINE_OK || rerun->reader.at == rerun->reader.size) return false;
    rerun->status = dm_decode_entry(&rerun->codec, &rerun->reader, rerun->layout, entry, NULL);
    return rerun->status == DEMINE_OK;
}

static inline void dm_rerun_apply(dm_rerun *rerun, const dm_entry *entry)
{
    if (entry->kind != DM_ENTRY_EVENT || rerun->status != DEMINE_OK) return;
    rerun->status = demine_game_apply(rerun->game, entry->event);
}

/* The game's clock at the entry that was read last. */
static inline uint64_t dm_rerun_game_ms(const dm_rerun *rerun)
{
    return demine_game_elapsed_ms(rerun->game, rerun->codec.time_ms);
}

#endif
