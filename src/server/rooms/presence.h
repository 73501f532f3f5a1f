/* Who is connected. A node logs that a player is away when their last socket there has been closed
 * for a while, and any node that has a socket of theirs logs that they are back. So nodes need not
 * agree, and an ordinary reload logs nothing. */
#ifndef DEMINE_SERVER_ROOMS_PRESENCE_H
#define DEMINE_SERVER_ROOMS_PRESENCE_H

#include "server/rooms/room.h"

void presence_watch(live_room *room, room_watcher *watcher);
void presence_unwatch(live_room *room, room_watcher *watcher);

void presence_check_returns(live_room *room);
void presence_check_absences(live_room *room);

/* Frees the absences of a room that is leaving memory. */
void presence_release(live_room *room);

#endif
