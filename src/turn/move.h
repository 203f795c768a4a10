/* Plays one move: decides it, applies its Effects, and runs the triggers that it sets off. */
#ifndef OWLBEAST_TURN_MOVE_H
#define OWLBEAST_TURN_MOVE_H

#include "turn/commit.h"
#include "turn/decide.h"

/* Leaves the Decision in `decision`. False if the move was cut short, because the sink refused an
 * Effect, memory ran out or the Fields' Work was stopped. */
bool move_play(const Stage *stage, Mover mover, Decision *decision);
/* The same for a move that has been decided, as far as its first pause. */
bool move_finish(const Stage *stage, Mover mover, Decision *decision);

#endif
