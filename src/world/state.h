/* The one description of a World's state. The hash, snapshots and the solver's keys all work from
 * it, so state that is added here reaches all three.
 *
 * The hash is the XOR of one term for each field that is not 0. An Effect updates it by taking the
 * old term out and putting the new one in. So a field that is added later leaves stored hashes
 * valid for as long as it holds 0. */
#ifndef OWLBEAST_WORLD_STATE_H
#define OWLBEAST_WORLD_STATE_H

#include "base/hash.h"
#include "world/world.h"

/* An actor's state, as a row of 32-bit fields. */
typedef enum {
    STATE_HP,
    STATE_CELL, /* pos_pack */
    STATE_KIND,
    STATE_HOME,   /* not hashed, because the first release did not hash it */
    STATE_MEMORY, /* and on: one for each Memory */
    STATE_SLOTS = STATE_MEMORY + MEMORY_COUNT, /* and on: the x and then the y of each slot */
    STATE_FIELD_MAX = STATE_SLOTS + 2 * KIND_MAX_SLOTS,
} StateField;

/* The numbers are part of every stored hash: add to them, and never renumber them. */
typedef enum {
    HASHED_SIZE = 1,
    HASHED_TERRAIN = 2,
    HASHED_ITEM = 3,
    HASHED_TURN = 4,
    HASHED_STATUS = 5,
    HASHED_GLYPH = 6,
    HASHED_CELL = 7,
    HASHED_HP = 8,
    HASHED_SCENT = 9,
    HASHED_MEMORY = 32, /* and on: one for each Memory */
    HASHED_SLOTS = 128, /* and on: two for each slot */
} HashedField;

/* One of the arrays in which a World keeps state. All its other state is in the struct itself. */
typedef struct {
    void *start;
    size_t bytes;
} StateArray;

enum { STATE_ARRAY_COUNT = 4 };

void state_list_arrays(const World *world, StateArray arrays[STATE_ARRAY_COUNT]);

/* The size, terrain and items of a scenario. */
uint64_t state_hash_of_ground(const Scenario *scenario);
/* All of an actor's terms. They are part of the World's hash only while it lives. */
uint64_t state_hash_of_actor(const World *world, ActorId id);
uint64_t state_hash_of_item(Item item);
uint64_t state_hash_of_mark(Mark mark);

static inline StateField state_memory(Memory memory) {
    return (StateField)(STATE_MEMORY + (int)memory);
}

/* The field of a slot's x. That of its y is the next. */
static inline StateField state_slot(int32_t slot) {
    return (StateField)(STATE_SLOTS + 2 * slot);
}

/* How many fields each actor of this World has. */
static inline StateField state_field_count(const World *world) {
    return (StateField)(STATE_SLOTS + 2 * world->slots_each);
}

static inline uint32_t state_get(const World *world, ActorId id, StateField field) {
    const Actor *actor = &world->actors[id];
    if (field >= STATE_SLOTS) {
        const Pos slot = world_slot(world, id, (int32_t)(field - STATE_SLOTS) / 2);
        return (uint32_t)((field - STATE_SLOTS) % 2 ? slot.y : slot.x);
    }
    switch (field) {
    case STATE_HP:
        return (uint32_t)actor->hp;
    case STATE_CELL:
        return pos_pack(actor->pos);
    case STATE_KIND:
        return actor->kind;
    case STATE_HOME:
        return actor->home;
    default:
        return actor->memory[field - STATE_MEMORY];
    }
}

/* Writes the field alone, which the World has room for. The caller keeps the hash and the indices
 * right. */
static inline void state_set(World *world, ActorId id, StateField field, uint32_t value) {
    Actor *actor = &world->actors[id];
    if (field >= STATE_SLOTS) {
        Pos *slot =
            &world->slots[(size_t)id * (size_t)world->slots_each + (field - STATE_SLOTS) / 2];
        *((field - STATE_SLOTS) % 2 ? &slot->y : &slot->x) = (int32_t)value;
        return;
    }
    switch (field) {
    case STATE_HP:
        actor->hp = (int32_t)value;
        break;
    case STATE_CELL:
        actor->pos = pos_unpack(value);
        break;
    case STATE_KIND:
        actor->kind = value;
        break;
    case STATE_HOME:
        actor->home = value;
        break;
    default:
        actor->memory[field - STATE_MEMORY] = value;
        break;
    }
}

static inline uint64_t state_hash_term(HashedField field, uint32_t owner, uint32_t value) {
    return value ? hash_mix(hash_mix(0, field), (uint64_t)owner << 32 | value) : 0;
}

static inline uint64_t state_hash_of_field(ActorId id, StateField field, uint32_t value) {
    if (field >= STATE_SLOTS)
        return state_hash_term((HashedField)(HASHED_SLOTS + (field - STATE_SLOTS)), id, value);
    switch (field) {
    case STATE_HP:
        return state_hash_term(HASHED_HP, id, value);
    case STATE_CELL:
        return state_hash_term(HASHED_CELL, id, value);
    case STATE_KIND:
        return state_hash_term(HASHED_GLYPH, id, (uint32_t)kind_glyph(value));
    case STATE_HOME:
        return 0;
    default:
        return state_hash_term((HashedField)(HASHED_MEMORY + (field - STATE_MEMORY)), id, value);
    }
}

#endif
