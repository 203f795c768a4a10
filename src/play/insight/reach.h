/* Which cells the monsters threaten, found by playing each one's moves on a copy of the World. */
#ifndef OWLBEAST_PLAY_INSIGHT_REACH_H
#define OWLBEAST_PLAY_INSIGHT_REACH_H

#include "play/play.h"

typedef enum {
    REACH_SAFE,
    REACH_NEAR,   /* a monster could strike the cell, but as things stand would not */
    REACH_STRUCK, /* one would take HP from the player there, by any means */
} Reach;

/* For a cell that the player is on or could be on. `*scratch` is as for preview_copy. */
Reach reach_at(const Play *play, World **scratch, Pos cell);

#endif
