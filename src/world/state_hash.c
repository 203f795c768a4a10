/* The terms that make up the hash of a World. */
#include "world/state_hash.h"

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

uint64_t state_hash_of_actor(ActorId id, const Actor *actor) {
    if (actor->hp == 0)
        return 0;
    uint64_t hash = 0;
    for (Memory memory = MEMORY_MODE; memory < MEMORY_COUNT; memory++)
        hash ^= state_hash_term((HashedField)(HASHED_MEMORY + memory), id, actor->memory[memory]);
    return hash ^ state_hash_term(HASHED_GLYPH, id, (uint32_t)kind_glyph(actor->kind)) ^
           state_hash_term(HASHED_CELL, id, pos_pack(actor->pos)) ^
           state_hash_term(HASHED_HP, id, (uint32_t)actor->hp);
}

uint64_t state_hash_of_item(Item item) {
    return state_hash_term(HASHED_ITEM, item.cell, (uint32_t)item.glyph);
}

uint64_t state_hash_of_mark(Mark mark) {
    return state_hash_term(HASHED_SCENT, mark.cell,
                           mark.turn << 8 | (unsigned char)kind_glyph(mark.kind));
}
