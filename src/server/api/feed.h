/* What goes down a room's sockets. */
#ifndef DEMINE_SERVER_API_FEED_H
#define DEMINE_SERVER_API_FEED_H

#include "server/api/client.h"

extern const hub_hooks FEED_HOOKS;

/* Sends the events that the client lacks, and then any state that it wants, once the room is at
 * rest. */
void feed_catch_up(room_client *client);

/* Takes over `message`. If it is NULL, for lack of memory, the socket is closed. */
void feed_send(room_client *client, json_t *message);

/* `move_id` may be "". */
void feed_refuse(room_client *client, const char *move_id, refusal refused);

/* Passes a message that is not logged to everyone else in the room, on any node. */
void feed_relay(room_client *sender, json_t *message);

void feed_close(room_client *client, refusal cause);
void feed_close_all(live_room *room, refusal cause);

#endif
