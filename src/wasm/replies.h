/* The parts of a reply that both modules give. */
#ifndef DEMINE_WASM_REPLIES_H
#define DEMINE_WASM_REPLIES_H

#include "wasm/bridge.h"

#include <demine/game.h>

void dm_reply_add_rules(const demine_rules *rules);
void dm_reply_add_result(const demine_result *result);

/* Adds ,"NAME":NUMBER */
void dm_reply_add_field(const char *name, double number);

const char *dm_phase_name(demine_phase phase);

#endif
