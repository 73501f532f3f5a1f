/* What nodes tell each other through PostgreSQL's NOTIFY.
 *
 * A payload is words with a space after each: the sender's name, and then the ids of rooms that
 * changed, or pairs of a room and a text. Bytes outside printable ASCII are written as in URLs, so
 * a payload is valid in any database's encoding. */
#ifndef DEMINE_SERVER_STORE_NOTICE_H
#define DEMINE_SERVER_STORE_NOTICE_H

#include "server/store/db.h"

#define NOTICE_CHANGED "demine_changed"
#define NOTICE_ANNOUNCED "demine_announced"

enum { NOTICE_NODE_SIZE = 17 };

/* A payload in the making. */
typedef struct notice_draft {
    const char *channel;
    const char *node;
    size_t size;
    char text[7999]; /* the most that PostgreSQL takes */
} notice_draft;

/* Adds a room, with a text unless that is NULL. A payload that is full is sent first. */
void notice_add(notice_draft *notice, database *db, const char *room, const char *text);

/* Sends the payload, if it holds anything, and empties it. */
void notice_send(notice_draft *notice, database *db);

/* Decodes the word at `*payload` in place, and moves past it. NULL at the end. */
const char *notice_next_word(char **payload);

#endif
