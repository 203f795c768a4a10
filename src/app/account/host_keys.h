/* Which SSH keys are whose. A player's first key is in their identity file. Each key that they have
 * joined since has a file in keys/, which is named after its fingerprint and holds their ID. */
#ifndef OWLBEAST_APP_ACCOUNT_HOST_KEYS_H
#define OWLBEAST_APP_ACCOUNT_HOST_KEYS_H

#include "app/host/host.h"
#include "app/host/ssh_key.h"

/* The caller frees `keys`, which is NULL if they could not all be listed. */
typedef struct {
    KeyPrint *keys;
    size_t count;
} KeyList;

/* The key that made the account; "" if --player did. */
KeyPrint host_keys_first(const Host *host, PlayerId id);
/* The player's first key, and then those that they have joined. Linear in all joined keys. */
KeyList host_keys_list(const Host *host, PlayerId id);
/* Finds the player that this key has been joined to, or NO_PLAYER. It fails if the key has a file
 * that cannot be read, so that its owner is not taken for a stranger and given a new account. */
bool host_keys_find_joined(const Host *host, const KeyPrint *key, PlayerId *id, Report *report);
/* The same, where a file that cannot be read may count as joining the key to nobody. */
PlayerId host_keys_joined_to(const Host *host, const KeyPrint *key);
/* The newest account that this key made, or NO_PLAYER. Linear in the number of accounts. */
PlayerId host_keys_account_made_by(const Host *host, const KeyPrint *key);

/* Call these two with the host's lock held. */
bool host_keys_join(const Host *host, const KeyPrint *key, PlayerId id, Report *report);
/* It succeeds if the key was not joined. */
bool host_keys_unjoin(const Host *host, const KeyPrint *key, Report *report);

#endif
