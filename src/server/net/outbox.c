#include "server/net/outbox.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>

/* An empty queue keeps this much, so that ordinary messages need no allocation. */
enum { KEPT_BYTES = 1024 };

void outbox_release(outbox *box)
{
    free(box->queue.bytes);
    *box = (outbox){0};
}

/* Moving the rest only once it is the smaller part keeps the cost linear. */
static void forget_sent(outbox *box)
{
    const size_t rest = outbox_size(box);
    if (rest == 0 && box->queue.capacity > KEPT_BYTES) {
        outbox_release(box);
    } else if (rest <= box->sent) {
        memmove(box->queue.bytes, box->queue.bytes + box->sent, rest);
        box->queue.size = rest;
        box->sent = 0;
    }
}

ssize_t outbox_flush(outbox *box, int socket)
{
    if (box->queue.failed) return -1;
    if (outbox_size(box) == 0) return 0;
    const ssize_t taken = send(socket, box->queue.bytes + box->sent, outbox_size(box), 0);
    if (taken < 0) return errno == EAGAIN || errno == EINTR ? 0 : -1;
    box->sent += (size_t)taken;
    forget_sent(box);
    return taken;
}
