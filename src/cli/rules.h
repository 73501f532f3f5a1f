/* The flags that choose a game's rules and seed. */
#ifndef DEMINE_CLI_RULES_H
#define DEMINE_CLI_RULES_H

#include "cli/cli.h"

#include <demine/rules.h>

/* Each is named as demine_rules_set() names the rule. */
extern const cli_flag CLI_RULE_FLAGS[];

/* These report a bad value and return false. */
bool cli_rules(const cli_arguments *arguments, demine_rules *rules);

/* Reads --seed, or picks a random one, for `count` boards with consecutive seeds. */
bool cli_seed(const cli_arguments *arguments, uint64_t count, uint64_t *seed);

#endif
