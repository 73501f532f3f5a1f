/* A client's IP address. */
#ifndef DEMINE_SERVER_NET_ADDRESS_H
#define DEMINE_SERVER_NET_ADDRESS_H

#include <netinet/in.h>
#include <stdbool.h>
#include <sys/socket.h>

enum { ADDRESS_TEXT_SIZE = INET6_ADDRSTRLEN + 4 };

/* IPv4 is held as ::ffff:a.b.c.d, so that an address has one form. */
typedef struct in6_addr ip_address;

ip_address address_of_socket(const struct sockaddr *socket);

/* Reads an address, with or without a port. On failure `address` is unchanged. */
bool address_parse(const char *text, ip_address *address);

bool address_is_loopback(ip_address address);

/* What limits are counted by. For IPv6 that is the /64, since one subscriber has all of it. */
void address_write_key(ip_address address, char text[ADDRESS_TEXT_SIZE]);

#endif
