/* The fields that grow with the board are written directly: building them as a tree of JSON values
 * takes twenty times as long as counting the odds. */
#include "cli/solve.h"

#include "cli/names.h"
#include "game/view.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { NUMBER_SIZE = 32 };

/* Runs of cells have the same odds, so the last text is kept. */
typedef struct number_text {
    double value;
    char text[NUMBER_SIZE];
} number_text;

static const char *probability_text(const solve_answer *answer, uint32_t cell, number_text *last)
{
    const double probability = answer->odds.probability[cell];
    if (dm_cell_is_number(answer->view->cells[cell])) return "null";
    if (answer->odds.certainty[cell] != DEMINE_CERTAINTY_NONE) return probability == 0 ? "0" : "1";
    if (probability != last->value) snprintf(last->text, NUMBER_SIZE, "%.17g", probability);
    last->value = probability;
    return last->text;
}

static void print_probabilities(const solve_answer *answer)
{
    const dm_grid *grid = answer->view->grid;
    number_text last = {0};
    char row[DEMINE_MAX_SIDE * NUMBER_SIZE];
    for (uint32_t y = 0, cell = 0; y < grid->height; y++) {
        char *end = row;
        for (uint32_t x = 0; x < grid->width; x++) {
            *end++ = x ? ',' : '[';
            end = stpcpy(end, probability_text(answer, cell++, &last));
        }
        stpcpy(end, y + 1 < grid->height ? "]," : "]");
        fputs(row, stdout);
    }
}

static void print_move(const demine_guess *move, uint32_t width)
{
    if (move->cell == DEMINE_NO_CELL) {
        fputs(",\"move\":null,\"risk\":null", stdout);
    } else {
        printf(",\"move\":[%" PRIu32 ",%" PRIu32 "],\"risk\":%.17g", move->cell % width,
               move->cell / width, move->risk);
    }
    printf(",\"reason\":\"%s\"", demine_reason_name(move->reason));
    if (move->is_solved) {
        printf(",\"win_chance\":%.17g", move->win_chance);
    } else {
        fputs(",\"win_chance\":null", stdout);
    }
}

static void print_fields(const solve_answer *answer)
{
    const demine_odds *odds = &answer->odds;
    const dm_grid *grid = answer->view->grid;
    printf("\"exact\":%s,\"probability\":[", odds->exact ? "true" : "false");
    print_probabilities(answer);
    fputs("],\"safe\":", stdout);
    cli_print_json_cells(odds->certainty, DEMINE_CERTAINTY_SAFE, grid->width, grid->height);
    fputs(",\"mines\":", stdout);
    cli_print_json_cells(odds->certainty, DEMINE_CERTAINTY_MINE, grid->width, grid->height);
    print_move(&answer->move, grid->width);
    printf(",\"count_us\":%.3f,\"file\":", answer->count_us);
    cli_print_json_text(answer->file);
}

/* For the caller to free, or NULL without memory. */
static char *proofs_text(const solve_answer *answer)
{
    json_t *proofs = solve_proofs_json(answer);
    char *text = proofs ? json_dumps(proofs, JSON_COMPACT) : NULL;
    json_decref(proofs);
    return text;
}

bool solve_print_json(const solve_answer *answer, bool with_proofs)
{
    char *proofs = with_proofs ? proofs_text(answer) : NULL;
    if (with_proofs && !proofs) return false;
    putchar('{');
    print_fields(answer);
    if (proofs) printf(",\"proofs\":%s", proofs);
    puts("}");
    free(proofs);
    return true;
}
