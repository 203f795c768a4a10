/* What goes on in an actor besides its rule lines: its pace, its healing and its memory. Only what
 * some rule in the game could read is remembered, so the rest adds nothing to a hash or a replay.
 */
#ifndef OWLBEAST_TURN_MIND_H
#define OWLBEAST_TURN_MIND_H

#include "rules/action.h"

/* How many moves a living actor has in the turn being played. It may be none. */
uint32_t mind_moves(const World *world, ActorId id);
/* Before the rule lines are read: notes what it sees. */
void mind_observe(const Situation *situation, Decision *decision);
/* Once an action has been chosen: adds the Intent to regenerate. */
void mind_regenerate(const Situation *situation, Decision *decision);
/* Once the Intents have been resolved: notes what it must remember of this move. */
void mind_conclude(const Situation *situation, Decision *decision);
/* Whether mind_observe and mind_conclude have nothing to do for a kind, while the same kinds live.
 */
bool mind_is_blank(const World *world, KindId kind);
/* Whether some living kind's rules could read this kind's scent, or its last step. */
bool mind_leaves_scent(const World *world, KindId kind);
bool mind_keeps_heading(const World *world, KindId kind);

#endif
