/* The parts of a reply that both modules give. */
#ifndef DEMINE_WASM_REPLIES_H
#define DEMINE_WASM_REPLIES_H

#include "wasm/bridge.h"

#include <demine/game.h>

void dm_reply_add_rules(const demine_rules *rules);
void dm_reply_add_result(const demine_result *result);

/* Adds the fields `items` and `shieldsSpent`, if the rules have items. */
void dm_reply_add_items(const demine_game *game);

/* A whole reply: [[CELL,"shield"],...] for the items under the cells that `view` shows open. */
const char *dm_reply_found_items(const demine_game *game, const demine_view *view);

/* Adds ,"NAME":NUMBER */
void dm_reply_add_field(const char *name, double number);

const char *dm_phase_name(demine_phase phase);

#endif
