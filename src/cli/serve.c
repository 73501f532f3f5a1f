#include "cli/load.h"
#include "cli/output.h"
#include "server/http.h"
#include "server/listener.h"
#include "server/presets.h"

#include <fcntl.h>
#include <signal.h>
#include <spawn.h>
#include <stdlib.h>
#include <unistd.h>

extern char **environ;

/* Browser storage belongs to an origin, so the default port must stay what it is. */
enum { DEFAULT_PORT = 8099 };

/* The caller frees the text. NULL after reporting a failure. */
static char *read_presets(const char *path)
{
    presets loaded;
    demine_error error;
    if (!(path ? presets_load_file(&loaded, path, &error)
               : presets_load_built_in(&loaded, &error))) {
        cli_fail("%s: %s", path ? cli_path_name(path) : "built-in presets", error.message);
        return NULL;
    }
    char *json = json_dumps(loaded.root, JSON_COMPACT);
    presets_release(&loaded);
    if (!json) cli_fail("out of memory");
    return json;
}

/* Runs a program in the background, silently, and out of reach of this terminal's Ctrl-C. */
static bool launch(char *const *command)
{
    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    for (int fd = STDIN_FILENO; fd <= STDERR_FILENO; fd++) {
        posix_spawn_file_actions_addopen(&files, fd, "/dev/null", O_RDWR, 0);
    }
    sigset_t none;
    sigemptyset(&none);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setsigmask(&attributes, &none);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETPGROUP);

    pid_t child;
    const int failure = posix_spawnp(&child, command[0], &files, &attributes, command, environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&files);
    return failure == 0;
}

static void open_browser(char *url)
{
#ifdef __APPLE__
    const bool launched = launch((char *[]){"open", url, NULL});
#else
    const bool has_desktop = getenv("DISPLAY") || getenv("WAYLAND_DISPLAY") || getenv("BROWSER");
    const bool launched = has_desktop && launch((char *[]){"xdg-open", url, NULL});
#endif
    if (!launched) cli_warn("found no browser to start; open %s yourself", url);
}

static cli_exit serve_until_stopped(listener *socket, const char *presets_json, bool open)
{
    /* Blocked before the server's thread starts, so that only sigwait() sees them. */
    sigset_t stop_signals;
    sigemptyset(&stop_signals);
    sigaddset(&stop_signals, SIGINT);
    sigaddset(&stop_signals, SIGTERM);
    pthread_sigmask(SIG_BLOCK, &stop_signals, NULL);
    signal(SIGPIPE, SIG_IGN);

    http_server server;
    if (!http_start(&server, socket->socket, presets_json)) {
        return cli_fail("cannot start the HTTP server");
    }
    printf("Demine is ready at %s\nPress Ctrl-C to stop.\n", socket->url);
    fflush(stdout);
    if (open) open_browser(socket->url);

    int received;
    sigwait(&stop_signals, &received);
    http_stop(&server);
    return CLI_DONE;
}

static cli_exit run(const cli_arguments *arguments)
{
    const char *host = cli_value(arguments, "host");
    uint64_t port = DEFAULT_PORT;
    if (!cli_number(arguments, "port", 0, UINT16_MAX, &port)) return CLI_FAILED;
    char *presets_json = read_presets(cli_value(arguments, "presets"));
    if (!presets_json) return CLI_FAILED;

    listener socket;
    const cli_exit result =
        listener_open(&socket, host ? host : "127.0.0.1", (uint16_t)port)
            ? serve_until_stopped(&socket, presets_json, cli_value(arguments, "open") != NULL)
            : cli_fail("%s", socket.failure);
    free(presets_json);
    return result;
}

static const cli_flag FLAGS[] = {
    {"host", "HOST", "the address to listen on (default 127.0.0.1; 0.0.0.0 for all)"},
    {"port", "PORT", "the port (default 8099; 0 takes a free one)"},
    {"presets", "FILE", "offer these presets instead of the built-in ones"},
    {"open", NULL, "open the game in a browser"},
    {0},
};

const cli_command CLI_SERVE = {
    .name = "serve",
    .summary = "serve the game to a browser",
    .details = "Serves the game until Ctrl-C. The first line of output holds its URL.",
    .flags = FLAGS,
    .run = run,
};
