/* What a monster is about to do, as things stand. It never gives away a roll of the dice. */
#ifndef OWLBEAST_PLAY_INSIGHT_PROSPECT_H
#define OWLBEAST_PLAY_INSIGHT_PROSPECT_H

#include "play/play.h"

typedef struct {
    Activity activity;
    const char *words;  /* such as "chasing" or "skips this turn" */
    bool is_up_to_dice; /* it does this only if a `chance` comes up */
    const Kind *lure;   /* the ally of the player that it chases or flees in the player's place */
} Prospect;

/* For the next move of a living monster. */
Prospect prospect_of(const Play *play, ActorId id);
/* What it did last, which takes no work to find. */
Prospect prospect_from_last_move(const Play *play, ActorId id);

#endif
