/* Whom an actor can hear. Sound travels as a walker does, and pays no heed to spikes. */
#ifndef OWLBEAST_RULES_HEARING_H
#define OWLBEAST_RULES_HEARING_H

#include "rules/situation.h"

/* One actor listening for others of some kinds. Set the first two members, and leave the last 0. */
typedef struct {
    const Situation *situation;
    KindSet kinds;
    Search *sound; /* spreads from the actor, and is begun when it is first needed */
} Listener;

/* Whether one of those others is within `hearing` steps' walk. */
bool listener_hears(Listener *listener, ActorId other);

#endif
