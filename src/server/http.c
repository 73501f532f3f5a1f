#include "server/http.h"

#include "base/array.h"
#include "server/presets.h"

#include <microhttpd.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { MAX_CONNECTIONS = 1000, IDLE_TIMEOUT_S = 30 };

static asset text_asset(const char *type, const char *text)
{
    return (asset){.type = type, .plain = {(const unsigned char *)text, strlen(text)}};
}

static bool accepts_gzip(struct MHD_Connection *connection)
{
    const char *list = MHD_lookup_connection_value(connection, MHD_HEADER_KIND, "Accept-Encoding");
    const char *gzip = list ? strstr(list, "gzip") : NULL;
    if (!gzip) return false;
    const char *rest = gzip + strlen("gzip");
    rest += strspn(rest, "; ");
    return strncasecmp(rest, "q=", 2) != 0 || strtod(rest + 2, NULL) > 0;
}

static bool add_headers(struct MHD_Response *response, const asset *file, bool gzipped)
{
    const char *const headers[][2] = {
        {"Content-Type", file->type},
        {"Content-Encoding", gzipped ? "gzip" : NULL},
        {"Vary", "Accept-Encoding"},
        {"Cache-Control", file->immutable ? "public, max-age=31536000, immutable" : "no-cache"},
        {"Allow", "GET, HEAD"},
        {"Content-Security-Policy", CONTENT_SECURITY_POLICY},
        {"X-Content-Type-Options", "nosniff"},
        {"Referrer-Policy", "no-referrer"},
        {"Cross-Origin-Resource-Policy", "same-origin"},
    };
    for (size_t i = 0; i < DM_COUNT(headers); i++) {
        if (!headers[i][1]) continue;
        if (MHD_add_response_header(response, headers[i][0], headers[i][1]) != MHD_YES)
            return false;
    }
    return true;
}

static enum MHD_Result send_asset(struct MHD_Connection *connection, unsigned status,
                                  const asset *file)
{
    const bool gzipped = file->gzipped.size > 0 && accepts_gzip(connection);
    const blob body = gzipped ? file->gzipped : file->plain;
    struct MHD_Response *response =
        MHD_create_response_from_buffer(body.size, (void *)body.bytes, MHD_RESPMEM_PERSISTENT);
    if (!response) return MHD_NO;

    enum MHD_Result result = MHD_NO;
    if (add_headers(response, file, gzipped)) {
        result = MHD_queue_response(connection, status, response);
    }
    MHD_destroy_response(response);
    return result;
}

static enum MHD_Result send_refusal(struct MHD_Connection *connection, unsigned status,
                                    const char *text)
{
    const asset page = text_asset("text/plain; charset=utf-8", text);
    return send_asset(connection, status, &page);
}

static const asset *find_file(const http_server *server, const char *path)
{
    if (strcmp(path, PRESETS_PATH) == 0) return &server->presets;
    return asset_find(strcmp(path, "/") == 0 ? "/index.html" : path);
}

/* libmicrohttpd fixes this signature. */
// NOLINTBEGIN(readability-non-const-parameter)
static enum MHD_Result handle(void *server, struct MHD_Connection *connection, const char *path,
                              const char *method, const char *version, const char *body,
                              size_t *body_size, void **request)
// NOLINTEND(readability-non-const-parameter)
{
    (void)version;
    (void)body;
    if (strcmp(method, "GET") != 0 && strcmp(method, "HEAD") != 0) {
        return send_refusal(connection, MHD_HTTP_METHOD_NOT_ALLOWED, "Use GET or HEAD.\n");
    }
    /* The first call brings only the headers. Answering then would close the connection. */
    if (!*request) {
        *request = server;
        return MHD_YES;
    }
    if (*body_size > 0) return MHD_NO;

    const asset *file = find_file(server, path);
    if (!file) return send_refusal(connection, MHD_HTTP_NOT_FOUND, "No such file.\n");
    return send_asset(connection, MHD_HTTP_OK, file);
}

bool http_start(http_server *server, int socket, const char *presets_json)
{
    server->presets = text_asset("application/json", presets_json);
    server->daemon = MHD_start_daemon(
        MHD_USE_AUTO_INTERNAL_THREAD | MHD_USE_ITC, 0, NULL, NULL, handle, server,
        MHD_OPTION_LISTEN_SOCKET, socket, MHD_OPTION_CONNECTION_LIMIT, (unsigned)MAX_CONNECTIONS,
        MHD_OPTION_CONNECTION_TIMEOUT, (unsigned)IDLE_TIMEOUT_S, MHD_OPTION_END);
    return server->daemon != NULL;
}

void http_stop(http_server *server)
{
    MHD_stop_daemon(server->daemon);
}
