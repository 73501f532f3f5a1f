#include "wasm/play.h"

#include "game/pattern.h"
#include "wasm/replies.h"

#include <inttypes.h>

static demine_rules draft;

void rules_reset(void)
{
    draft = demine_rules_default();
}

const char *rules_set(void)
{
    size_t size;
    const uint8_t *value;
    const char *name = dm_bridge_split_input(&value, &size);

    demine_error error;
    const demine_status status = demine_rules_set(&draft, name, (const char *)value, &error);
    return status == DEMINE_OK ? "{}" : dm_reply_error(&error);
}

const char *rules_finish(void)
{
    demine_error error;
    if (demine_rules_check(&draft, &error) != DEMINE_OK) return dm_reply_error(&error);
    dm_reply_begin();
    dm_reply_add_rules(&draft);
    return dm_reply_end();
}

const char *rules_limits(void)
{
    dm_reply_begin();
    dm_reply_add("{\"minSide\":%d,\"maxSide\":%d,\"maxSafeRadius\":%d,\"maxTimeLimitS\":%d,"
                 "\"maxLives\":%d,\"maxSeed\":%" PRIu64 "}",
                 DEMINE_MIN_SIDE, DEMINE_MAX_SIDE, DEMINE_MAX_SAFE_RADIUS, DEMINE_MAX_TIME_LIMIT_S,
                 DEMINE_MAX_LIVES, DEMINE_MAX_SEED);
    return dm_reply_end();
}

const char *rules_pattern(uint32_t pad)
{
    demine_error error;
    if (dm_pattern_check(pad, &error) != DEMINE_OK) return dm_reply_error(&error);
    char letters[DM_PATTERN_TEXT_SIZE];
    dm_pattern_format(pad, letters);
    dm_reply_begin();
    dm_reply_add("{\"value\":\"%s\"}", letters);
    return dm_reply_end();
}

const char *seed_parse(void)
{
    uint64_t seed;
    demine_error error;
    if (demine_seed_parse((const char *)dm_bridge_input(NULL), &seed, &error) != DEMINE_OK) {
        return dm_reply_error(&error);
    }
    dm_reply_begin();
    dm_reply_add("{\"seed\":%" PRIu64 "}", seed);
    return dm_reply_end();
}
