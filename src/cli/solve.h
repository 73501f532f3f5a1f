/* How `demine solve` shows an answer. */
#ifndef DEMINE_CLI_SOLVE_H
#define DEMINE_CLI_SOLVE_H

#include "cli/output.h"

#include <demine/solver.h>

typedef struct solve_answer {
    const char *file; /* printable, and valid UTF-8 */
    uint32_t line;    /* of the position's header */
    const demine_view *view;
    demine_odds odds;
    double count_us;
} solve_answer;

/* NULL without memory. */
json_t *solve_answer_json(const solve_answer *answer);

void solve_print_answer(const solve_answer *answer);

#endif
