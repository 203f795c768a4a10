/* Copies of a World's state. */
#include "world/snapshot.h"

#include "world/crowd.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

/* A World with no indices, whose arrays follow it in the same block. */
struct Snapshot {
    World world;
    Actor actors[];
};

size_t snapshot_size(const World *world) {
    return sizeof(Snapshot) + world->actor_count * sizeof(Actor) +
           world->mark_count * sizeof(Mark) + world->scenario->item_count * sizeof(bool);
}

static void copy_state(World *to, const World *from) {
    const World own = *to;
    *to = *from;
    to->actors = memcpy(own.actors, from->actors, from->actor_count * sizeof(Actor));
    to->taken = memcpy(own.taken, from->taken, from->scenario->item_count * sizeof(bool));
    to->marks = memcpy(own.marks, from->marks, from->mark_count * sizeof(Mark));
    to->actor_capacity = own.actor_capacity;
    to->occupants = own.occupants;
    to->crowd_tree = own.crowd_tree;
}

Snapshot *snapshot_new(const World *world) {
    Snapshot *snapshot = malloc(snapshot_size(world));
    if (!snapshot)
        return NULL;
    Mark *marks = (Mark *)(snapshot->actors + world->actor_count);
    snapshot->world = (World){
        .actors = snapshot->actors, .marks = marks, .taken = (bool *)(marks + world->mark_count)};
    copy_state(&snapshot->world, world);
    return snapshot;
}

void snapshot_free(Snapshot *snapshot) {
    free(snapshot);
}

static void mark_occupants(World *world, bool present) {
    for (ActorId id = 0; id < world->actor_count; id++)
        if (world_is_alive(world, id))
            world->occupants[grid_index(&world->scenario->grid, world->actors[id].pos)] =
                present ? occupant_of(id, world->actors[id].kind) : 0;
}

bool world_copy(World *to, const World *from) {
    assert(to != from && to->scenario == from->scenario);
    if (!world_reserve(to, from->actor_count))
        return false;
    mark_occupants(to, false);
    copy_state(to, from);
    mark_occupants(to, true);
    crowd_refresh(to);
    return true;
}

bool snapshot_restore(const Snapshot *snapshot, World *world) {
    return world_copy(world, &snapshot->world);
}
