/* Usage: load_generator demine|socket.io PLAYERS MOVES_PER_S SECONDS
 *
 * run.mjs drives it. Standard input has a line "SOURCE PORT ROOM TOKEN" for each player, four to a
 * room. SOURCE is the address on loopback from which the player connects.
 * It prints one line when all are connected and play begins, and one of JSON when play is over.
 * Then it keeps the sockets open until its input ends.
 *
 * The loop is open: moves are a Poisson process that takes no notice of replies, and a move's
 * latency counts from when it was due. So a stall, even one of this program, cannot hide. */
#include "team.h"
#include "websocket_client.h"

#include "base/text.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    SEATS = 4,
    MAX_PLAYERS = 50000,
    MAX_MOVES_PER_S = 100000,
    MAX_SECONDS = 600,
    CONNECTING_AT_ONCE = 64,
    PATIENCE_S = 20, /* for the next player to connect, and for the last replies */
};

#define NS_PER_S UINT64_C(1000000000)

typedef struct player {
    websocket_client socket; /* first, so that a socket leads to its player */
    char source[16];
    int port;
    char room[32];
    char token[64];
} player;

typedef struct sent_move {
    uint64_t due_ns;
    const player *mover;
} sent_move;

static struct {
    bool is_relay;
    uint64_t player_count, moves_per_s, move_count;
    player *players;
    team_board *boards;
    dm_random timing, choosing;
    uint64_t dialled, connected;
    uint64_t began_ns, next_due_ns, give_up_ns;

    sent_move *moves;
    uint64_t *latencies_ns, *delays_ns; /* of each acknowledgement, and of each sending */
    uint64_t sent, flags, acknowledged, refused, deliveries;
} run;

static void *allocate(size_t count, size_t size)
{
    void *memory = calloc(count, size);
    if (!memory) fail_run("start", "no memory");
    return memory;
}

static team_board *board_of(const player *who)
{
    return &run.boards[(who - run.players) / SEATS];
}

/* Hearing. The generator shares the machine, so it looks for fields and parses no more. */

static const sent_move *own_move(const player *who, const char *text)
{
    static const char key[] = "\"id\":\"";
    const char *id = strstr(text, key);
    if (!id) return NULL;
    id += strlen(key);
    uint64_t index;
    const bool is_known = dm_scan_number(&id, &index) && index < run.sent;
    return is_known && run.moves[index].mover == who ? &run.moves[index] : NULL;
}

static void hear_move(const player *who, const char *text)
{
    run.deliveries++;
    const sent_move *move = own_move(who, text);
    if (!move) return;
    if (run.acknowledged == run.sent) fail_run("acknowledged twice", text);
    run.latencies_ns[run.acknowledged++] = uv_hrtime() - move->due_ns;
    team_learn(board_of(who), text);
}

static void note_connected(void)
{
    run.connected++;
    run.give_up_ns = uv_hrtime() + PATIENCE_S * NS_PER_S;
}

static void hear_demine(websocket_client *from, const char *text)
{
    if (strstr(text, "\"type\":\"move\"")) {
        hear_move((player *)from, text);
    } else if (strstr(text, "\"type\":\"error\"")) {
        if (run.refused++ == 0) fprintf(stderr, "the first refusal: %s\n", text);
    } else if (strstr(text, "\"type\":\"start\"")) {
        note_connected();
    }
}

/* Engine.IO's packets are 0 for open, 2 for ping, 3 for pong and 4 for a message. In a message,
 * Socket.IO's are 0 for connect and 2 for an event. */
static void hear_relay(websocket_client *from, const char *text)
{
    if (text[0] == '0') websocket_client_send(from, "40");
    if (text[0] == '2') websocket_client_send(from, "3");
    if (text[0] == '4' && text[1] == '0') note_connected();
    if (text[0] == '4' && text[1] == '2') hear_move((player *)from, text);
}

/* Playing. */

static void send_move(void)
{
    player *who = &run.players[dm_random_below(&run.timing, (uint32_t)run.player_count)];
    const team_move move = team_choose(board_of(who), &run.choosing);
    char text[128];
    snprintf(text, sizeof text, "%s{\"id\":\"%" PRIu64 "\",\"action\":\"%s\",\"x\":%d,\"y\":%d}%s",
             run.is_relay ? "42[\"move\"," : "", run.sent, move.is_flag ? "flag" : "open",
             move.cell % TEAM_WIDTH, move.cell / TEAM_WIDTH, run.is_relay ? "]" : "");
    run.moves[run.sent] = (sent_move){run.next_due_ns, who};
    run.delays_ns[run.sent++] = uv_hrtime() - run.next_due_ns;
    run.flags += move.is_flag;
    websocket_client_send(&who->socket, text);

    const double uniform = (double)((dm_random_next(&run.timing) >> 11) + 1) * 0x1p-53;
    run.next_due_ns += (uint64_t)(-log(uniform) * 1e9 / (double)run.moves_per_s);
}

static bool is_over(void)
{
    if (run.sent < run.move_count) return false;
    const bool has_heard_all =
        run.acknowledged + run.refused >= run.sent && run.deliveries >= SEATS * run.acknowledged;
    return has_heard_all || uv_hrtime() > run.next_due_ns + PATIENCE_S * NS_PER_S;
}

/* It sleeps between looks at the sockets. If it waited on them, a server's writes would pay for
 * waking it, which they do not for players on other machines. */
static void play(uv_loop_t *loop)
{
    run.began_ns = run.next_due_ns = uv_hrtime();
    while (!is_over()) {
        const uint64_t now_ns = uv_hrtime();
        while (run.sent < run.move_count && run.next_due_ns <= now_ns) send_move();
        uv_run(loop, UV_RUN_NOWAIT);
        if (uv_hrtime() - now_ns < NS_PER_S / 1000) uv_sleep(1);
    }
}

static void dial(player *who, uv_loop_t *loop)
{
    char path[128];
    snprintf(path, sizeof path,
             run.is_relay ? "/socket.io/?EIO=4&transport=websocket&room=%s"
                          : "/api/v1/rooms/%s/socket",
             who->room);
    who->socket.received = run.is_relay ? hear_relay : hear_demine;
    websocket_client_open(&who->socket, loop, who->source, who->port, path, who->token);
}

static void gather(uv_timer_t *timer)
{
    while (run.dialled < run.player_count && run.dialled < run.connected + CONNECTING_AT_ONCE) {
        dial(&run.players[run.dialled++], timer->loop);
    }
    if (uv_hrtime() > run.give_up_ns) fail_run("connect", "the server does not answer");
    if (run.connected < run.player_count) return;
    puts("playing");
    fflush(stdout);
    uv_timer_stop(timer);
    uv_stop(timer->loop);
}

/* Reporting. */

static int compare_times(const void *first, const void *second)
{
    const uint64_t a = *(const uint64_t *)first, b = *(const uint64_t *)second;
    return (a > b) - (a < b);
}

static void print_percentiles(const char *name, uint64_t *times_ns, size_t count)
{
    static const double PERCENTS[] = {50, 90, 99, 99.9, 100};
    qsort(times_ns, count, sizeof *times_ns, compare_times);
    printf(",\"%s\":{", name);
    for (size_t i = 0; count > 0 && i < sizeof PERCENTS / sizeof *PERCENTS; i++) {
        const size_t rank = (size_t)ceil(PERCENTS[i] / 100 * (double)count);
        printf("%s\"%g\":%.3f", i ? "," : "", PERCENTS[i], (double)times_ns[rank - 1] / 1e6);
    }
    printf("}");
}

static void report(void)
{
    printf("{\"seconds\":%.3f,\"sent\":%" PRIu64 ",\"flags\":%" PRIu64 ",\"acknowledged\":%" PRIu64
           ",\"refused\":%" PRIu64 ",\"deliveries\":%" PRIu64,
           (double)(uv_hrtime() - run.began_ns) / 1e9, run.sent, run.flags, run.acknowledged,
           run.refused, run.deliveries);
    print_percentiles("latencyMs", run.latencies_ns, run.acknowledged);
    print_percentiles("delayMs", run.delays_ns, run.sent);
    puts("}");
    fflush(stdout);
}

/* Setting up. */

static void read_arguments(int count, char **arguments)
{
    uint64_t seconds = 0;
    if (count != 5 || !dm_parse_number(arguments[2], MAX_PLAYERS, &run.player_count) ||
        !dm_parse_number(arguments[3], MAX_MOVES_PER_S, &run.moves_per_s) ||
        !dm_parse_number(arguments[4], MAX_SECONDS, &seconds) ||
        run.player_count * run.moves_per_s * seconds == 0 || run.player_count % SEATS != 0) {
        fail_run("usage", "demine|socket.io PLAYERS MOVES_PER_S SECONDS, with up to 50000 players "
                          "in fours, 100000 moves a second and 600 seconds");
    }
    run.is_relay = strcmp(arguments[1], "socket.io") == 0;
    run.move_count = run.moves_per_s * seconds;
}

static void read_players(void)
{
    run.players = allocate(run.player_count, sizeof *run.players);
    run.boards = allocate(run.player_count / SEATS, sizeof *run.boards);
    for (player *who = run.players; who < run.players + run.player_count; who++) {
        char digits[8];
        uint64_t port;
        if (scanf("%15s %7s %31s %63s", who->source, digits, who->room, who->token) != 4 ||
            !dm_parse_number(digits, UINT16_MAX, &port)) {
            fail_run("input", "expected SOURCE PORT ROOM TOKEN");
        }
        who->port = (int)port;
        team_start(board_of(who));
    }
}

int main(int count, char **arguments)
{
    read_arguments(count, arguments);
    read_players();
    run.moves = allocate(run.move_count, sizeof *run.moves);
    run.latencies_ns = allocate(run.move_count, sizeof *run.latencies_ns);
    run.delays_ns = allocate(run.move_count, sizeof *run.delays_ns);
    run.timing = dm_random_seeded(1);
    run.choosing = dm_random_seeded(2);
    run.give_up_ns = uv_hrtime() + PATIENCE_S * NS_PER_S;

    static uv_timer_t timer;
    uv_timer_init(uv_default_loop(), &timer);
    uv_timer_start(&timer, gather, 0, 1);
    uv_run(uv_default_loop(), UV_RUN_DEFAULT);
    play(uv_default_loop());
    report();
    while (getchar() != EOF) continue;
    return EXIT_SUCCESS;
}
