/* Decides a move in advance. A line of effects must be applied before the lines below it can be
 * read, so such a move is played on a copy of the World. */
#ifndef OWLBEAST_PLAY_PREVIEW_H
#define OWLBEAST_PLAY_PREVIEW_H

#include "turn/move.h"

/* Makes `*scratch` a copy of a World, and returns it. `*scratch` is NULL at first, and the caller
 * frees it in the end. NULL when memory runs out. */
World *preview_copy(const World *world, World **scratch);
/* Decides all of a move, as far as the action that takes the turn. Returns the World in which that
 * action was chosen, which is `world` or else `*scratch`; or NULL when memory runs out. */
const World *preview_move(const World *world, Fields *fields, Mover mover, World **scratch,
                          Decision *decision);

#endif
