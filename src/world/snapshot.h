/* Copies of a World's state. Their cost follows the actors and items, not the size of the map. */
#ifndef OWLBEAST_WORLD_SNAPSHOT_H
#define OWLBEAST_WORLD_SNAPSHOT_H

#include "world/world.h"

typedef struct Snapshot Snapshot;

/* NULL when memory runs out. */
Snapshot *snapshot_new(const World *world);
void snapshot_free(Snapshot *snapshot);
/* How many bytes a snapshot of this World takes. */
size_t snapshot_size(const World *world);
/* These two need Worlds of one scenario. False, with nothing changed, when memory runs out. */
bool snapshot_restore(const Snapshot *snapshot, World *world);
bool world_copy(World *to, const World *from);

#endif
