/* A guest's account: the folder that belongs to their SSH key or --player name, and the profile in
 * it. */
#ifndef OWLBEAST_APP_HOST_HOST_ACCOUNT_H
#define OWLBEAST_APP_HOST_HOST_ACCOUNT_H

#include "app/host/host.h"

enum { PLAYER_NAME_LENGTH = 20, PLAYER_NAME_SIZE = PLAYER_NAME_LENGTH * UTF8_MAX_BYTES + 1 };

typedef struct {
    PlayerId id;
    char name[PLAYER_NAME_SIZE];
    bool unicode;
    bool name_is_fixed; /* the host chose the name, with --player */
} Account;

/* Finds or makes the account of `player`, or of the key that sshd let in if that is NULL. */
bool account_log_in(Account *account, const Host *host, const char *player, Report *report);
/* Reads any player's profile. If that fails, the Account still gets the default name. */
bool account_read(Account *account, const Host *host, PlayerId id, Report *report);
/* NO_PLAYER if nobody has that name. Linear in the number of accounts. */
PlayerId account_find(const Host *host, const char *name);
Path account_folder(const Host *host, PlayerId id);

/* These two change nothing if they fail. */
bool account_rename(Account *account, const Host *host, const char *name, Report *report);
bool account_set_unicode(Account *account, const Host *host, bool unicode, Report *report);

#endif
