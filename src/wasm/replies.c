#include "wasm/replies.h"

#include "game/game.h"
#include "game/pattern.h"
#include "game/rules.h"

static const char *const PHASE_NAMES[] = {
    [DEMINE_PHASE_IDLE] = "idle",     [DEMINE_PHASE_PLAYING] = "playing",
    [DEMINE_PHASE_PAUSED] = "paused", [DEMINE_PHASE_WON] = "won",
    [DEMINE_PHASE_LOST] = "lost",
};

static const char *const OUTCOME_NAMES[] = {
    [DEMINE_OUTCOME_UNFINISHED] = "unfinished",
    [DEMINE_OUTCOME_WON] = "won",
    [DEMINE_OUTCOME_EXPLODED] = "exploded",
    [DEMINE_OUTCOME_TIMED_OUT] = "timeout",
};

const char *dm_phase_name(demine_phase phase)
{
    return PHASE_NAMES[phase];
}

void dm_reply_add_field(const char *name, double number)
{
    dm_reply_add(",\"%s\":", name);
    dm_reply_add_number(number);
}

static void add_pattern(uint32_t pattern)
{
    const dm_steps list = dm_pattern_steps(pattern);
    dm_reply_add(",\"pattern\":[");
    for (int i = 0; i < list.count; i++) {
        dm_reply_add("%s[%d,%d]", i ? "," : "", list.steps[i].dx, list.steps[i].dy);
    }
    dm_reply_add("]");
}

void dm_reply_add_rules(const demine_rules *rules)
{
    char text[DEMINE_RULES_TEXT_SIZE];
    demine_rules_format(rules, text);
    dm_reply_add("{\"text\":\"%s\"", text);
    dm_reply_add_field("width", rules->width);
    dm_reply_add_field("height", rules->height);
    dm_reply_add_field("mines", rules->mines);
    dm_reply_add_field("safeRadius", rules->safe_radius);
    dm_reply_add_field("timeLimitS", rules->time_limit_s);
    if (rules->grid == DEMINE_GRID_PATTERN) add_pattern(rules->pattern);
    dm_reply_add("}");
}

void dm_reply_add_result(const demine_result *result)
{
    dm_reply_add("{\"outcome\":\"%s\"", OUTCOME_NAMES[result->outcome]);
    dm_reply_add_field("assists", result->assists);
    dm_reply_add_field("timeMs", (double)result->time_ms);
    dm_reply_add_field("bbbv", result->bbbv);
    dm_reply_add_field("solvedBbbv", result->solved_bbbv);
    dm_reply_add_field("leftClicks", result->left_clicks);
    dm_reply_add_field("rightClicks", result->right_clicks);
    dm_reply_add_field("chords", result->chords);
    dm_reply_add_field("bbbvPerS", result->bbbv_per_s);
    dm_reply_add_field("efficiency", result->efficiency);
    dm_reply_add("}");
}

void dm_reply_add_items(const demine_game *game)
{
    if (!dm_rules_have_shields(&game->rules)) return;
    const demine_items items = demine_game_items(game);
    dm_reply_add(",\"items\":{\"shield\":%u,\"probe\":%u,\"flare\":%u},\"shieldsSpent\":%u",
                 items.shields, items.probes, items.flares, items.shields_spent);
}

const char *dm_reply_found_items(const demine_game *game, const demine_view *view)
{
    const char *comma = "";
    dm_reply_begin();
    dm_reply_add("[");
    for (uint32_t cell = 0; cell < game->grid.cell_count; cell++) {
        const demine_content item = (demine_content)game->board.layout[cell];
        if (!dm_is_item(item) || !dm_cell_is_number(view->cells[cell])) continue;
        dm_reply_add("%s[%u,\"%s\"]", comma, cell, dm_item_name(item));
        comma = ",";
    }
    dm_reply_add("]");
    return dm_reply_end();
}
