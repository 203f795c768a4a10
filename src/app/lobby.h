/* The menu on the terminal, for someone at their own machine or for a host's guest. */
#ifndef OWLBEAST_APP_LOBBY_H
#define OWLBEAST_APP_LOBBY_H

#include "app/guest.h"

/* Until `q`. `guest` may be NULL. Leaves in `farewell` and the report what the last game did. */
void lobby_run(Terminal *terminal, const Options *options, Guest *guest, Buffer *farewell,
               Report *report);

#endif
