/* Making HTTP responses, each with the security headers. NULL means that memory ran out. */
#ifndef DEMINE_SERVER_NET_REPLY_H
#define DEMINE_SERVER_NET_REPLY_H

#include "server/assets.h"

#include <microhttpd.h>

typedef struct http_fault {
    unsigned status;
    const char *code;
    const char *message;
} http_fault;

/* The file must outlast the response. It is compressed if the request allows. */
struct MHD_Response *reply_with_file(struct MHD_Connection *connection, const asset *file);

/* For the API. The body is copied. */
struct MHD_Response *reply_with_data(unsigned status, const char *type, const void *body,
                                     size_t size);
struct MHD_Response *reply_with_refusal(http_fault why);

/* Adds a header, or else destroys the response. It passes NULL on. */
struct MHD_Response *reply_add(struct MHD_Response *response, const char *name, const char *value);

/* Writes a refusal straight to a socket that is about to be closed. libmicrohttpd can send none
 * before a request or in the middle of a body. */
void reply_at_once(int socket, http_fault why);

#endif
