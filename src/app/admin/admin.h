/* The operator's way into a host's data folder, and to the players in it. */
#ifndef OWLBEAST_APP_ADMIN_ADMIN_H
#define OWLBEAST_APP_ADMIN_ADMIN_H

#include "app/account/host_account.h"

/* Opens a data folder that exists already. If root calls this, the process becomes the folder's
 * owner for good. So whatever it makes is usable by the game, and nothing that the game's account
 * has left in the folder is opened with root's powers. Call host_close whatever this returns. */
bool admin_open(Host *host, const DataFolder *data, Report *report);
/* Finds a player by their name, their ID or the fingerprint of one of their keys. An ID is also
 * found when its account has gone but has left things behind. */
bool admin_find_player(const Host *host, const char *word, Account *account, Report *report);
/* Makes the log's next lines say that the operator did something to this player. */
void admin_log_about(Host *host, const Account *account);

#endif
