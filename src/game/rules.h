/* Other programs allow boards that Demine does not deal: sides of 1 or 2, and no mine at all. A
 * record may hold one. These are demine_rules_check() and demine_rules_parse() with that leeway. */
#ifndef DEMINE_GAME_RULES_H
#define DEMINE_GAME_RULES_H

#include <demine/rules.h>

demine_status dm_rules_check_recorded(const demine_rules *rules, demine_error *error);
demine_status dm_rules_parse_recorded(const char *text, demine_rules *rules, demine_error *error);

#endif
