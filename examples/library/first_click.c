/* Deals a Beginner board, opens its centre, and prints what the player sees. */
#include <demine/demine.h>

#include <stdio.h>
#include <stdlib.h>

static void check(demine_status status)
{
    if (status == DEMINE_OK) return;
    fprintf(stderr, "%s\n", demine_status_text(status));
    exit(EXIT_FAILURE);
}

int main(void)
{
    const uint64_t seed = 7;
    const uint32_t first = 4 * 9 + 4;
    demine_rules rules;
    check(demine_rules_parse("size=9x9x10", &rules, NULL));

    demine_dealer *dealer;
    demine_deal deal;
    check(demine_dealer_new(&rules, &dealer));
    check(demine_dealer_deal(dealer, seed, first, &deal));

    demine_game *game;
    check(demine_game_new(&rules, &game));
    check(
        demine_game_apply(game, (demine_event){.kind = DEMINE_EVENT_DEAL, .layout = deal.layout}));
    check(demine_game_apply(game, (demine_event){.kind = DEMINE_EVENT_OPEN, .cell = first}));

    const uint8_t *cells = demine_view_cells(demine_game_view(game));
    for (uint32_t cell = 0; cell < rules.width * rules.height; cell++) {
        putchar(cells[cell] == DEMINE_CELL_CLOSED ? '.' : '0' + cells[cell]);
        if ((cell + 1) % rules.width == 0) putchar('\n');
    }
    demine_game_free(game);
    demine_dealer_free(dealer);
    return EXIT_SUCCESS;
}
