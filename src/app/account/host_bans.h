/* The file of bans. A ban lists a player's keys as well as their ID, so it outlasts their account.
 * Call the functions that change it with the host's lock held. */
#ifndef OWLBEAST_APP_ACCOUNT_HOST_BANS_H
#define OWLBEAST_APP_ACCOUNT_HOST_BANS_H

#include "app/account/host_account.h"
#include "app/host/ssh_key.h"

/* One line of the file. A player with several keys has a line for each. */
typedef struct {
    PlayerId player;
    char name[PLAYER_NAME_SIZE]; /* when they were banned */
    KeyPrint key;                /* "" for a --player */
} Ban;

/* The caller frees `items`. */
typedef struct {
    Ban *items;
    size_t count, capacity;
} Bans;

bool host_bans_read(const Host *host, Bans *bans, Report *report);
/* Whether a ban names that player or that key, which may be "". */
bool bans_include(const Bans *bans, PlayerId id, const KeyPrint *key);
/* False, with an error for the guest, if they are banned or the file cannot be read. */
bool host_bans_admit(const Host *host, PlayerId id, const KeyPrint *key, Report *report);

bool host_bans_add(const Host *host, const Account *account, Report *report);
bool host_bans_lift(const Host *host, PlayerId id, Report *report);

#endif
