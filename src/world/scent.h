/* The scent that actors have left: a bounded trail of cells, oldest first. */
#ifndef OWLBEAST_WORLD_SCENT_H
#define OWLBEAST_WORLD_SCENT_H

#include "world/world.h"

#define SCENT_NONE UINT64_MAX

/* For effect_apply. It replaces any mark on that cell, or else the oldest if the trail is full. */
void scent_leave(World *world, ActorId id);
/* How stale the scent of these kinds on a cell is: turns in the high half, and in the low half
 * what orders marks of the same turn. SCENT_NONE if there is none, or it has faded. */
uint64_t scent_at(const World *world, Pos cell, KindSet kinds);

#endif
