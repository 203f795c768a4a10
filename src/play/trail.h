/* Follows one actor through the History, however it is moved: by steps, jumps, pushes or swaps. */
#ifndef OWLBEAST_PLAY_TRAIL_H
#define OWLBEAST_PLAY_TRAIL_H

#include "timeline/timeline.h"

typedef void TrailVisitor(void *context, Pos cell);

/* Visits, in order, each cell that one entry of the History puts an actor on. False when memory
 * runs out. */
bool trail_follow(const Timeline *timeline, size_t index, ActorId id, TrailVisitor *visit,
                  void *context);

#endif
