/* The `watch` verb: spectating someone else's game, by reading its save as it grows. */
#ifndef OWLBEAST_APP_HOST_HOST_WATCH_H
#define OWLBEAST_APP_HOST_HOST_WATCH_H

#include "app/host/host.h"
#include "ui/term/terminal.h"

/* Until `q`. Given NO_PLAYER, it starts with whoever moved last. */
void host_watch(const Host *host, Terminal *terminal, PlayerId player);
/* A line for each game that is being played. */
void host_watch_list(const Host *host, Buffer *out);

#endif
