/* The memory that a node's rooms take: four-player Expert co-op games, played side by side. */
#include "match/match.h"
#include "match/settings.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>

enum { ROOMS = 2500, PLAYERS = 4, MOVES = 300, TARGET_MB = 100, MOVE_MS = 500 };

typedef struct room {
    dm_match *match;
    uint64_t time_ms;
} room;

static void require(bool condition)
{
    if (condition) return;
    fputs("a room refused an event\n", stderr);
    exit(EXIT_FAILURE);
}

static double peak_mb(void)
{
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    return (double)usage.ru_maxrss * 1024 / 1e6;
}

static void apply(room *at, dm_room_event event, uint32_t player)
{
    uint32_t seq;
    snprintf(event.player, sizeof event.player, "%016u", player % PLAYERS);
    snprintf(event.name, sizeof event.name, "Player %u", player % PLAYERS);
    event.time_ms = at->time_ms += MOVE_MS;
    require(dm_match_apply(at->match, &event, &seq) == DM_ACCEPTED);
}

static void start(room *at, dm_grid_pool *pool)
{
    *at = (room){.match = dm_match_new(), .time_ms = UINT64_C(1893456000000)};
    require(at->match);
    dm_match_use_pool(at->match, pool);
    apply(at,
          (dm_room_event){.kind = DM_ROOM_CREATE, .settings = dm_settings_default(DM_MODE_COOP)},
          0);
    for (uint32_t player = 1; player < PLAYERS; player++) {
        apply(at, (dm_room_event){.kind = DM_ROOM_JOIN}, player);
    }
    apply(at, (dm_room_event){.kind = DM_ROOM_START}, 0);
}

/* Row by row, it opens the safe cells and flags the mines. */
static void move(room *at, uint32_t cell, const uint8_t *layout)
{
    dm_room_event event = {
        .kind = DM_ROOM_MOVE,
        .action = layout[cell] ? DM_ACTION_FLAG : DM_ACTION_OPEN,
        .x = cell % 30,
        .y = cell / 30,
        .layout = layout,
    };
    snprintf(event.move_id, sizeof event.move_id, "%012u", cell);
    apply(at, event, cell);
}

int main(void)
{
    static room rooms[ROOMS];
    const demine_rules rules = demine_rules_default();
    dm_grid_pool pool = {0};
    demine_dealer *dealer;
    require(demine_dealer_new(&rules, &dealer) == DEMINE_OK);

    const double before_mb = peak_mb();
    for (uint32_t i = 0; i < ROOMS; i++) start(&rooms[i], &pool);
    for (uint32_t cell = 0; cell < MOVES; cell++) {
        for (uint32_t i = 0; i < ROOMS; i++) {
            demine_deal deal;
            require(demine_dealer_deal(dealer, i, 0, &deal) == DEMINE_OK);
            move(&rooms[i], cell, deal.layout);
        }
    }
    printf("%d Expert co-op rooms of %d players and %d moves: %.0f MB resident (target %d)\n",
           ROOMS, PLAYERS, MOVES, peak_mb() - before_mb, TARGET_MB);

    for (uint32_t i = 0; i < ROOMS; i++) dm_match_free(rooms[i].match);
    demine_dealer_free(dealer);
    return EXIT_SUCCESS;
}
