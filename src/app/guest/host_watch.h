/* The `watch` verb: spectating someone else's game, by reading its save as it grows. */
#ifndef OWLBEAST_APP_GUEST_HOST_WATCH_H
#define OWLBEAST_APP_GUEST_HOST_WATCH_H

#include "app/guest/guest.h"

#include <time.h>

typedef struct {
    PlayerId id;
    char save[NAME_SIZE]; /* the name of the game's file */
    time_t last_moved;
} LivePlayer;

/* Finds the connected players who are in a game, in order of id. The caller frees the array. */
size_t host_watch_find_players(const Host *host, LivePlayer **players);
/* Until `q`. Given NO_PLAYER, it starts with whoever moved last. */
void host_watch(const Guest *guest, Terminal *terminal, PlayerId player);
/* A line for each game that is being played. */
void host_watch_list(const Host *host, Buffer *out);

#endif
