#include "server/net/address.h"

#include <arpa/inet.h>
#include <stdio.h>
#include <string.h>

enum { IPV4_AT = 12, PREFIX_BYTES = 8, IPV4_LOOPBACK = 127 };

static ip_address of_ipv4(struct in_addr ipv4)
{
    ip_address address = {0};
    memset(address.s6_addr + IPV4_AT - 2, 0xFF, 2);
    memcpy(address.s6_addr + IPV4_AT, &ipv4, sizeof ipv4);
    return address;
}

ip_address address_of_socket(const struct sockaddr *socket)
{
    if (socket->sa_family == AF_INET6) return ((const struct sockaddr_in6 *)socket)->sin6_addr;
    return of_ipv4(((const struct sockaddr_in *)socket)->sin_addr);
}

/* Reads `text` as far as `end`. */
static bool parse_up_to(int family, const char *text, const char *end, void *address)
{
    char copy[ADDRESS_TEXT_SIZE];
    const size_t length = strcspn(text, end);
    if (length >= sizeof copy) return false;
    memcpy(copy, text, length);
    copy[length] = '\0';
    return inet_pton(family, copy, address) == 1;
}

bool address_parse(const char *text, ip_address *address)
{
    struct in_addr ipv4;
    ip_address parsed;
    if (parse_up_to(AF_INET, text, ": \t", &ipv4)) {
        parsed = of_ipv4(ipv4);
    } else if (!parse_up_to(AF_INET6, text + (*text == '['), "] \t", &parsed)) {
        return false;
    }
    *address = parsed;
    return true;
}

bool address_is_loopback(ip_address address)
{
    return IN6_IS_ADDR_V4MAPPED(&address) ? address.s6_addr[IPV4_AT] == IPV4_LOOPBACK
                                          : IN6_IS_ADDR_LOOPBACK(&address);
}

void address_write_key(ip_address address, char text[ADDRESS_TEXT_SIZE])
{
    if (IN6_IS_ADDR_V4MAPPED(&address)) {
        inet_ntop(AF_INET, address.s6_addr + IPV4_AT, text, ADDRESS_TEXT_SIZE);
        return;
    }
    char prefix[INET6_ADDRSTRLEN];
    memset(address.s6_addr + PREFIX_BYTES, 0, sizeof address - PREFIX_BYTES);
    inet_ntop(AF_INET6, &address, prefix, sizeof prefix);
    snprintf(text, ADDRESS_TEXT_SIZE, "%s/64", prefix);
}
