#include "server/net/listener.h"

#include "server/net/address.h"

#include <errno.h>
#include <fcntl.h>
#include <netdb.h>
#include <stdio.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

/* Returns the socket, or -1 with errno set. */
static int listen_at(const struct addrinfo *address)
{
    const int fd = socket(address->ai_family, address->ai_socktype, address->ai_protocol);
    if (fd < 0) return -1;
    /* A restart must not wait for the last run's closed connections to expire. */
    const int on = 1;
    if (setsockopt(fd, SOL_SOCKET, SO_REUSEADDR, &on, sizeof on) == 0 &&
        bind(fd, address->ai_addr, address->ai_addrlen) == 0 && listen(fd, SOMAXCONN) == 0 &&
        fcntl(fd, F_SETFD, FD_CLOEXEC) == 0) {
        return fd;
    }
    const int cause = errno;
    close(fd);
    errno = cause;
    return -1;
}

static void describe_failure(listener *opened, const char *host, unsigned port, int cause)
{
    if (cause == EADDRINUSE) {
        snprintf(opened->failure, sizeof opened->failure,
                 "port %u on %.200s is already in use; choose another with --port, or let "
                 "--port 0 take a free one",
                 port, host);
    } else {
        snprintf(opened->failure, sizeof opened->failure, "cannot listen on %.200s, port %u: %s",
                 host, port, strerror(cause));
    }
}

static void describe(listener *opened, const char *host)
{
    struct sockaddr_storage address;
    socklen_t size = sizeof address;
    char port[8] = "";
    getsockname(opened->socket, (struct sockaddr *)&address, &size);
    opened->is_loopback = address_is_loopback(address_of_socket((struct sockaddr *)&address));
    getnameinfo((struct sockaddr *)&address, size, NULL, 0, port, sizeof port, NI_NUMERICSERV);

    /* "Every address" is not one that a browser can visit. */
    if (strcmp(host, "0.0.0.0") == 0) host = "127.0.0.1";
    if (strcmp(host, "::") == 0) host = "::1";
    const bool is_ipv6 = strchr(host, ':') != NULL;
    snprintf(opened->url, sizeof opened->url, "http://%s%.255s%s:%s/", is_ipv6 ? "[" : "", host,
             is_ipv6 ? "]" : "", port);
}

bool listener_open(listener *opened, const char *host, uint16_t port)
{
    char service[8];
    snprintf(service, sizeof service, "%u", (unsigned)port);
    const struct addrinfo hints = {.ai_socktype = SOCK_STREAM, .ai_flags = AI_NUMERICSERV};
    struct addrinfo *addresses;
    const int lookup = getaddrinfo(host, service, &hints, &addresses);
    if (lookup != 0) {
        snprintf(opened->failure, sizeof opened->failure, "cannot find the host \"%.200s\": %s",
                 host, gai_strerror(lookup));
        return false;
    }
    int cause = 0;
    opened->socket = -1;
    /* A taken port ends the search: on a second address, the URL could lead to the other program.
     */
    for (const struct addrinfo *at = addresses; at && cause != EADDRINUSE; at = at->ai_next) {
        opened->socket = listen_at(at);
        if (opened->socket >= 0) break;
        cause = errno;
    }
    freeaddrinfo(addresses);

    if (opened->socket < 0) {
        describe_failure(opened, host, port, cause);
        return false;
    }
    describe(opened, host);
    return true;
}
