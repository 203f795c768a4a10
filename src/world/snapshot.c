/* Copies of a World's state. */
#include "world/snapshot.h"

#include "world/crowd.h"
#include "world/state.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

/* The World's struct, whose pointers to arrays are not to be followed, and then those arrays. */
struct Snapshot {
    World world;
    StateArray arrays[STATE_ARRAY_COUNT];
    char bytes[];
};

size_t snapshot_size(const World *world) {
    StateArray arrays[STATE_ARRAY_COUNT];
    size_t size = sizeof(Snapshot);
    state_list_arrays(world, arrays);
    for (size_t i = 0; i < STATE_ARRAY_COUNT; i++)
        size += arrays[i].bytes;
    return size;
}

Snapshot *snapshot_new(const World *world) {
    Snapshot *snapshot = malloc(snapshot_size(world));
    if (!snapshot)
        return NULL;
    snapshot->world = *world;
    state_list_arrays(world, snapshot->arrays);
    char *at = snapshot->bytes;
    for (StateArray *array = snapshot->arrays; array < snapshot->arrays + STATE_ARRAY_COUNT;
         array++) {
        if (array->bytes > 0)
            array->start = memcpy(at, array->start, array->bytes);
        at += array->bytes;
    }
    return snapshot;
}

void snapshot_free(Snapshot *snapshot) {
    free(snapshot);
}

static void empty_indices(World *world) {
    FOR_EACH_LIVING (world, id) {
        *world_occupant(world, world->actors[id].pos) = 0;
        id_set_remove(&world->living, id);
    }
}

static void fill_indices(World *world) {
    for (ActorId id = 0; id < world->actor_count; id++) {
        if (world_is_alive(world, id)) {
            *world_occupant(world, world->actors[id].pos) = occupant_of(id, world->actors[id].kind);
            id_set_add(&world->living, id);
        }
    }
    crowd_refresh(world);
}

/* Copies the struct, but for the memory that each World owns. */
static void copy_members(World *to, const World *from) {
    const World own = *to;
    *to = *from;
    to->actors = own.actors;
    to->actor_capacity = own.actor_capacity;
    to->living = own.living;
    to->slots = own.slots;
    to->slot_capacity = own.slot_capacity;
    to->move_order = own.move_order;
    to->move_order_capacity = own.move_order_capacity;
    to->marks = own.marks;
    to->taken = own.taken;
    to->occupants = own.occupants;
    to->crowd_tree = own.crowd_tree;
    to->rig = own.rig;
}

static bool restore(World *to, const World *from, const StateArray sources[STATE_ARRAY_COUNT]) {
    assert(to != from && to->scenario == from->scenario);
    if (!world_reserve_slots(to, from->slots_each) || !world_reserve(to, from->actor_count))
        return false;
    empty_indices(to);
    copy_members(to, from);
    StateArray arrays[STATE_ARRAY_COUNT];
    state_list_arrays(to, arrays);
    for (size_t i = 0; i < STATE_ARRAY_COUNT; i++)
        if (arrays[i].bytes > 0)
            memcpy(arrays[i].start, sources[i].start, arrays[i].bytes);
    fill_indices(to);
    return true;
}

bool world_copy(World *to, const World *from) {
    StateArray sources[STATE_ARRAY_COUNT];
    state_list_arrays(from, sources);
    return restore(to, from, sources);
}

bool snapshot_restore(const Snapshot *snapshot, World *world) {
    return restore(world, &snapshot->world, snapshot->arrays);
}
