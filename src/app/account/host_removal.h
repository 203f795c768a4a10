/* Removes a player from a host, with all that they stored. */
#ifndef OWLBEAST_APP_ACCOUNT_HOST_REMOVAL_H
#define OWLBEAST_APP_ACCOUNT_HOST_REMOVAL_H

#include "app/host/host.h"

/* Ends the player's connections. Then removes their folder, joined keys and scores, their maps with
 * everyone's scores on those, and every other file or folder that has their ID in its name. Only
 * the log and any ban still mention them. Call it with the host's lock held. If it fails part of
 * the way, the account has gone, and calling it again finishes the job. */
bool host_remove_player(const Host *host, PlayerId id, Report *report);
/* Whether an ID with no account has things left over: from a removal that did not finish, or
 * because its folder was deleted by hand. */
bool host_has_remains_of(const Host *host, PlayerId id);

#endif
