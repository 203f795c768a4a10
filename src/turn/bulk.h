/* The fast version of move_play, for a run of monsters of one kind that nobody is asking about.
 *
 * It reads the same lines, with the same actions and the same chooser. What it saves is the rest:
 * it sets up the Situation once for the whole run, and a move that turns out to be only a step
 * needs no resolving, no queue of events and no judging. Any other move is handed over to
 * move_finish. Traced play never comes here, and the tests check that both give the same Effects.
 */
#ifndef OWLBEAST_TURN_BULK_H
#define OWLBEAST_TURN_BULK_H

#include "turn/move.h"

/* Whether a move may start a run. */
bool bulk_suits(const Stage *stage, Mover mover);
/* Plays that move, and those of the monsters of its kind that follow it in order of id, up to but
 * not including `end`. It stops early after a move that was more than a step. It leaves the last
 * move's Decision in `decision`, and is false if move_play would have been. The Stage's sink is
 * commit_to_record. */
bool bulk_play(const Stage *stage, ActorId first, ActorId end, Decision *decision);

#endif
