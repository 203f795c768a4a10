/* The xlogfile, which gains a line whenever a game ends, and the tables made from it. */
#ifndef OWLBEAST_APP_HOST_SCORES_H
#define OWLBEAST_APP_HOST_SCORES_H

#include "app/host_account.h"
#include "app/host_maps.h"

/* The cursor is at the end of the game. The line is added whole or not at all. */
bool scores_add(const Host *host, const Account *account, const Timeline *timeline, Report *report);
/* Each player's best win without a what-if, on one map or, given NULL, on all. */
bool scores_describe(const Host *host, const MapName *map, Buffer *out, Report *report);

#endif
