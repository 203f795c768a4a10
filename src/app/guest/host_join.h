/* The verbs with which a player uses more than one SSH key. */
#ifndef OWLBEAST_APP_GUEST_HOST_JOIN_H
#define OWLBEAST_APP_GUEST_HOST_JOIN_H

#include "app/guest/host_verbs.h"

/* Joining takes three steps. The player's key asks for a code with `join`; the new key gives it
 * with `join CODE`, and is shown a word; and the player's key gives that with `confirm WORD`.
 * verb_join with a code is the only verb that a guest with no account may use. */
VerbAction verb_join, verb_confirm, verb_keys, verb_unjoin;

#endif
