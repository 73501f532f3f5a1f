#include "match/settings.h"

#include "base/text.h"
#include "game/rules.h"

#include <string.h>

enum {
    DEFAULT_COUNTDOWN_S = 3,
    MAX_COUNTDOWN_S = 30,
    DEFAULT_TURN_S = 20,
    MAX_TURN_S = 600,
    LEAST_DEFAULT_LIVES = 3,
    MINES_PER_DEFAULT_LIFE = 100,
    MAX_LIVES = 999,
    MAX_CONTEST_CELLS = 10000,
};

dm_settings dm_settings_default(dm_mode mode)
{
    return (dm_settings){
        .mode = mode,
        .rules = demine_rules_default(),
        .countdown_s = DEFAULT_COUNTDOWN_S,
        .turn_s = DEFAULT_TURN_S,
    };
}

static bool refuse(demine_error *error, const char *why)
{
    dm_fail(error, DEMINE_UNSUPPORTED, "%s", why);
    return false;
}

static bool check_range(const char *what, uint64_t number, uint32_t least, uint32_t most,
                        demine_error *error)
{
    if (number >= least && number <= most) return true;
    dm_fail(error, DEMINE_UNSUPPORTED, "%s must be a whole number from %u to %u", what,
            (unsigned)least, (unsigned)most);
    return false;
}

static bool check_countdown(uint64_t seconds, demine_error *error)
{
    return check_range("the countdown, in seconds,", seconds, 0, MAX_COUNTDOWN_S, error);
}

static bool check_turn_time(uint64_t seconds, demine_error *error)
{
    return check_range("the turn time, in seconds,", seconds, 1, MAX_TURN_S, error);
}

static bool check_lives(uint64_t lives, demine_error *error)
{
    return check_range("the lives", lives, 1, MAX_LIVES, error);
}

static bool set_number(uint32_t *setting, const char *value,
                       bool (*check)(uint64_t, demine_error *), demine_error *error)
{
    uint64_t number;
    if (!dm_parse_number(value, UINT32_MAX, &number)) number = UINT64_MAX;
    if (!check(number, error)) return false;
    *setting = (uint32_t)number;
    return true;
}

bool dm_settings_set(dm_settings *settings, const char *name, const char *value,
                     demine_error *error)
{
    if (!strcmp(name, "countdown")) {
        return set_number(&settings->countdown_s, value, check_countdown, error);
    }
    if (!strcmp(name, "turn-time")) {
        return set_number(&settings->turn_s, value, check_turn_time, error);
    }
    if (!strcmp(name, "lives")) {
        return set_number(&settings->rules.lives, value, check_lives, error);
    }
    if (!strcmp(name, "public")) {
        return dm_switch_parse(value, &settings->is_public, error) == DEMINE_OK;
    }
    if (!strcmp(name, "open-boards")) {
        return dm_switch_parse(value, &settings->open_boards, error) == DEMINE_OK;
    }
    return demine_rules_set(&settings->rules, name, value, error) == DEMINE_OK;
}

/* NULL if the mode can be played by these rules. */
static const char *objection(dm_mode mode, const demine_rules *rules)
{
    if (rules->fair) return "a room cannot be fair: the mines must stay where they were dealt";
    if (rules->items) return "a room cannot have items";
    if (rules->adaptive) return "a room cannot be adaptive: that follows one player's results";
    if (rules->time_limit_s) return "a room cannot have a time limit";
    if (mode == DM_MODE_COOP) return NULL;

    if (rules->lives) return "only co-op has lives: in other modes, play goes on after any mine";
    if ((uint64_t)rules->width * rules->height > MAX_CONTEST_CELLS) {
        return "only a co-op board may have more than 10000 cells";
    }
    if (mode == DM_MODE_TURNS) {
        return rules->no_guess ? "turns cannot be no-guess: the board starts closed" : NULL;
    }
    return rules->clustered ? "a race cannot be clustered: its board is no-guess" : NULL;
}

static void add_what_mode_implies(dm_settings *settings)
{
    demine_rules *rules = &settings->rules;
    if (dm_mode_is_race(settings->mode)) rules->no_guess = true;
    if (settings->mode != DM_MODE_RACE) settings->open_boards = false;
    if (settings->mode == DM_MODE_TURNS) rules->safe_radius = 0;
    if (settings->mode == DM_MODE_COOP && rules->lives == 0) {
        rules->lives = rules->mines / MINES_PER_DEFAULT_LIFE;
        if (rules->lives < LEAST_DEFAULT_LIVES) rules->lives = LEAST_DEFAULT_LIVES;
    }
    if (settings->mode == DM_MODE_DAILY) {
        settings->is_public = false;
        settings->auto_start = 1;
    }
}

bool dm_settings_finish(dm_settings *settings, demine_error *error)
{
    if ((unsigned)settings->mode > DM_MODE_DAILY) return refuse(error, "there is no such mode");
    const char *why = objection(settings->mode, &settings->rules);
    if (why) return refuse(error, why);

    add_what_mode_implies(settings);
    return demine_rules_check(&settings->rules, error) == DEMINE_OK &&
           (settings->mode != DM_MODE_COOP || check_lives(settings->rules.lives, error)) &&
           check_countdown(settings->countdown_s, error) &&
           check_turn_time(settings->turn_s, error) &&
           check_range("the seats for a start", settings->auto_start, 0, DM_MAX_SEATS, error);
}

uint32_t dm_settings_first_cell(const dm_settings *settings, const dm_room_event *event,
                                uint32_t lot)
{
    const demine_rules *rules = &settings->rules;
    if (event->kind == DM_ROOM_MOVE) return event->y * rules->width + event->x;
    /* A deal spares its first cell, so nobody may know which that was. */
    if (settings->mode == DM_MODE_TURNS) return lot % (rules->width * rules->height);
    return rules->height / 2 * rules->width + rules->width / 2;
}
