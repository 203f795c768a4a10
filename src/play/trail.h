/* Follows one actor through past and future turns, however it is moved: by steps, jumps, pushes or
 * swaps. */
#ifndef OWLBEAST_PLAY_TRAIL_H
#define OWLBEAST_PLAY_TRAIL_H

#include "timeline/timeline.h"

typedef void TrailVisitor(void *context, Pos cell);

/* Visits, in order, each cell that one entry of the History puts an actor on. False when memory
 * runs out. */
bool trail_follow(const Timeline *timeline, size_t index, ActorId id, TrailVisitor *visit,
                  void *context);
/* How many turns can be foreseen for that much effort, counted as actors times cells times turns.
 * It is from 1 to `most`. */
int32_t trail_affordable_turns(const World *world, int32_t effort, int32_t most);
/* Visits each cell that an actor would be put on in up to that many turns from the cursor, until it
 * strikes someone or is gone. The player waits, unless it is the one followed, and then it plays on
 * autopilot. `*scratch` is as for preview_copy. */
void trail_foresee(const Timeline *timeline, World **scratch, ActorId id, int32_t turns,
                   TrailVisitor *visit, void *context);

#endif
