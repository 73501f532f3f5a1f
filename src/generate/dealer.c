#include <demine/layout.h>

#include "game/field.h"
#include "generate/uniform.h"

#include <stdlib.h>

struct demine_dealer {
    demine_rules rules;
    dm_grid grid;
    dm_pool pool;
    dm_field field;
    uint8_t *layout;
};

static demine_status init_parts(demine_dealer *dealer)
{
    demine_status status = dm_grid_init(&dealer->grid, &dealer->rules);
    if (status == DEMINE_OK) status = dm_pool_init(&dealer->pool, &dealer->grid);
    if (status == DEMINE_OK) status = dm_field_init(&dealer->field, &dealer->grid);
    if (status != DEMINE_OK) return status;

    dealer->layout = malloc(dealer->grid.cell_count);
    return dealer->layout ? DEMINE_OK : DEMINE_NO_MEMORY;
}

demine_status demine_dealer_new(const demine_rules *rules, demine_dealer **dealer)
{
    *dealer = NULL;
    demine_status status = demine_rules_check(rules, NULL);
    if (status != DEMINE_OK) return status;

    demine_dealer *made = calloc(1, sizeof *made);
    if (!made) return DEMINE_NO_MEMORY;
    made->rules = *rules;
    status = init_parts(made);
    if (status == DEMINE_OK) {
        *dealer = made;
    } else {
        demine_dealer_free(made);
    }
    return status;
}

void demine_dealer_free(demine_dealer *dealer)
{
    if (!dealer) return;
    dm_field_release(&dealer->field);
    dm_pool_release(&dealer->pool);
    dm_grid_release(&dealer->grid);
    free(dealer->layout);
    free(dealer);
}

demine_status demine_dealer_deal(demine_dealer *dealer, uint64_t seed, uint32_t first,
                                 demine_deal *deal)
{
    if (first >= dealer->grid.cell_count) return DEMINE_OFF_BOARD;
    if (seed > DEMINE_MAX_SEED) return DEMINE_BAD_SEED;
    if (dealer->rules.no_guess) return DEMINE_NO_LAYOUT;

    dm_random random = dm_random_seeded(seed);
    dm_pool_fill(&dealer->pool, &dealer->rules, first);
    dm_pool_draw(&dealer->pool, dealer->rules.mines, &random, dealer->layout);

    dm_field_lay(&dealer->field, dealer->layout);
    *deal = (demine_deal){
        .layout = dealer->layout,
        .safe_radius = dealer->pool.safe_radius,
        .bbbv = dm_field_measure(&dealer->field, NULL).total,
        .uniform = true,
    };
    return DEMINE_OK;
}
