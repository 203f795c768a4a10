/* Lists a World's state, and works out the terms of its hash. */
#include "world/state.h"

void state_list_arrays(const World *world, StateArray arrays[STATE_ARRAY_COUNT]) {
    arrays[0] = (StateArray){world->actors, world->actor_count * sizeof *world->actors};
    arrays[1] = (StateArray){world->marks, world->mark_count * sizeof *world->marks};
    arrays[2] = (StateArray){world->taken, world->scenario->item_count * sizeof *world->taken};
    arrays[3] = (StateArray){world->slots,
                             world->actor_count * (size_t)world->slots_each * sizeof *world->slots};
}

uint64_t state_hash_of_ground(const Scenario *scenario) {
    const Grid *grid = &scenario->grid;
    uint64_t hash = state_hash_term(HASHED_SIZE, 0, pos_pack((Pos){grid->width, grid->height}));
    for (Pos pos = {0, 0}; pos.y < grid->height; pos.y++)
        for (pos.x = 0; pos.x < grid->width; pos.x++)
            if (grid_at(grid, pos) != TERRAIN_FLOOR)
                hash ^= state_hash_term(HASHED_TERRAIN, pos_pack(pos),
                                        (uint32_t)TERRAINS[grid_at(grid, pos)].glyph);
    for (size_t i = 0; i < scenario->item_count; i++)
        hash ^= state_hash_of_item(scenario->items[i]);
    return hash;
}

uint64_t state_hash_of_actor(const World *world, ActorId id) {
    uint64_t hash = 0;
    /* Unrolled, so that each field is a constant. */
#pragma GCC unroll 16
    for (StateField field = STATE_HP; field < STATE_SLOTS; field++)
        hash ^= state_hash_of_field(id, field, state_get(world, id, field));
    for (StateField field = STATE_SLOTS; field < state_field_count(world); field++)
        hash ^= state_hash_of_field(id, field, state_get(world, id, field));
    return hash;
}

uint64_t state_hash_of_item(Item item) {
    return state_hash_term(HASHED_ITEM, item.cell, (uint32_t)item.glyph);
}

uint64_t state_hash_of_mark(Mark mark) {
    return state_hash_term(HASHED_SCENT, mark.cell,
                           mark.turn << 8 | (unsigned char)kind_glyph(mark.kind));
}
