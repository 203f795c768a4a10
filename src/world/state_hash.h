/* The hash of a World: the XOR of one term for each named field that is not at its default.
 * An Effect updates it by taking the old term out and putting the new one in. A field added later
 * leaves stored hashes valid for as long as it holds its default, 0. */
#ifndef OWLBEAST_WORLD_STATE_HASH_H
#define OWLBEAST_WORLD_STATE_HASH_H

#include "base/hash.h"
#include "world/world.h"

/* The numbers are stored in every replay: add to them, never renumber. */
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
    HASHED_MEMORY = 32, /* and on, one for each Memory */
} HashedField;

static inline uint64_t state_hash_term(HashedField field, uint32_t owner, uint32_t value) {
    return value ? hash_mix(hash_mix(0, field), (uint64_t)owner << 32 | value) : 0;
}

/* The size, terrain and items of a scenario. */
uint64_t state_hash_of_ground(const Scenario *scenario);
/* The dead add nothing. */
uint64_t state_hash_of_actor(ActorId id, const Actor *actor);
uint64_t state_hash_of_item(Item item);
uint64_t state_hash_of_mark(Mark mark);

#endif
