/* Works out which player a connection is, from its SSH key or from --player. */
#ifndef OWLBEAST_APP_ACCOUNT_HOST_LOGIN_H
#define OWLBEAST_APP_ACCOUNT_HOST_LOGIN_H

#include "app/account/host_account.h"

typedef enum {
    STRANGER_GETS_ACCOUNT,
    STRANGER_STAYS_UNKNOWN, /* the Account's id is then NO_PLAYER */
} StrangerPolicy;

/* Finds the account of `player`, or of the key that sshd let in if that is NULL. It refuses a guest
 * who is banned. It sets the Host's `key` and `visitor`, and marks the player as present. */
bool host_log_in(Host *host, const char *player, StrangerPolicy policy, Account *account,
                 Report *report);

#endif
