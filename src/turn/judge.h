/* Says whether a game is running, won, lost or over. */
#ifndef OWLBEAST_TURN_JUDGE_H
#define OWLBEAST_TURN_JUDGE_H

#include "world/effect.h"

/* The status that a World has earned, whatever its `status` says now. */
Status judge_world(const World *world);
/* Commits an EFFECT_STATUS if the World has earned another. False when memory runs out. */
bool judge_settle(World *world, Effects *record);

#endif
