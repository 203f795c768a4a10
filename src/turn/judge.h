/* Says whether a game is running, won, lost or over. The Fields are for `goal = when`, whose
 * condition may ask for routes. */
#ifndef OWLBEAST_TURN_JUDGE_H
#define OWLBEAST_TURN_JUDGE_H

#include "grid/path/field.h"
#include "world/effect.h"

/* The status that a World has earned, just after someone's move. */
Status judge_move(const World *world, Fields *fields);
/* The same between turns, whatever the World's `status` says now. */
Status judge_world(const World *world, Fields *fields);
/* Commits an EFFECT_STATUS if the World has earned another. False when memory runs out. */
bool judge_settle(World *world, Fields *fields, Effects *record);

#endif
