#include "support/picture.h"

#include <stdio.h>
#include <string.h>

static const char CONTENTS[] = ".*SPF";

static uint8_t content_of(char symbol)
{
    const char *found = strchr(CONTENTS, symbol);
    return found ? (uint8_t)(found - CONTENTS) : DEMINE_CONTENT_NOTHING;
}

picture picture_read(const char *more_rules, const char *layout)
{
    picture read = {0};
    const size_t width = strcspn(layout, "\n");
    size_t cells = 0, rows = 0, mines = 0;
    for (const char *c = layout; *c && cells < PICTURE_MAX_CELLS; c++) {
        rows += *c == '\n';
        mines += *c == '*';
        if (*c != '\n') read.layout[cells++] = content_of(*c);
    }
    assert_int_equal(cells, width * rows);

    char text[DEMINE_RULES_TEXT_SIZE];
    snprintf(text, sizeof text, "size=%zux%zux%zu&%s", width, rows, mines, more_rules);
    read.rules = rules_from(text);
    return read;
}

demine_game *picture_game(const char *more_rules, const char *layout)
{
    const picture read = picture_read(more_rules, layout);
    const demine_event deal = {.kind = DEMINE_EVENT_DEAL, .layout = read.layout};
    demine_game *game;
    assert_ok(demine_game_new(&read.rules, &game));
    assert_ok(demine_game_apply(game, deal));
    return game;
}

static const char *draw(const demine_rules *rules, const uint8_t *cells, const char *symbols)
{
    static char text[2 * PICTURE_MAX_CELLS];
    const uint32_t cell_count = rules->width * rules->height;
    assert_in_range(cell_count, 1, PICTURE_MAX_CELLS);
    char *end = text;
    for (uint32_t cell = 0; cell < cell_count; cell++) {
        *end++ = symbols[cells[cell]];
        if ((cell + 1) % rules->width == 0) *end++ = '\n';
    }
    *end = '\0';
    return text;
}

const char *picture_of_cells(const demine_rules *rules, const uint8_t *cells)
{
    return draw(rules, cells, "012345678.F?*!x");
}

const char *picture_of_board(const demine_game *game)
{
    return picture_of_cells(demine_game_rules(game), demine_view_cells(demine_game_view(game)));
}

const char *picture_of_layout(const demine_rules *rules, const uint8_t *layout)
{
    return draw(rules, layout, CONTENTS);
}
