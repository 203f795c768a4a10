/* Finds what lies round an actor, before an action weighs its steps. The usual case is inline and
 * has few branches, because in a crowd the processor cannot predict which cells are taken. */
#ifndef OWLBEAST_TURN_NEIGHBOURS_H
#define OWLBEAST_TURN_NEIGHBOURS_H

#include "grid/square.h"
#include "rules/decision.h"

/* These two are parts of neighbours_find. `taken` has the Directions in which someone stands. */
void neighbours_add_enemies(const Situation *situation, unsigned taken, Neighbours *neighbours);
void neighbours_add_terrain(const Situation *situation, Neighbours *neighbours);

/* False if not even its nearest enemy is beside it. */
static inline bool neighbours_may_be_enemies(const Situation *situation) {
    const Pos gap = pos_gap(situation->self.pos, situation->target.pos);
    return (gap.x >= -1 && gap.x <= 1 && gap.y >= -1 && gap.y <= 1) ||
           situation->self.kind->needs_senses;
}

/* Notes which steps are legal and who is at the end of each, and leaves no cell with a cost. The
 * Situation is aimed at its enemies. */
__attribute__((always_inline)) static inline void neighbours_find(const Situation *situation,
                                                                  Decision *restrict decision) {
    enum { STAY = 1 << DIR_STAY };
    const World *world = situation->world;
    const Grid *ground = situation->ground;
    const size_t cell = grid_index(ground, situation->self.pos);
    const unsigned open = grid_steps(ground, world->rules->moves, cell);
    const Square occupants = square_read(&world->occupants[cell], grid_stride(ground));
    const unsigned taken = ~square_gather(square_match(occupants, 0, 0));
    Neighbours *neighbours = &decision->neighbours;
    neighbours->steps = open & ~(unsigned)STAY;
    neighbours->allies = neighbours->steps & taken;
    neighbours->shore = neighbours->enemies = 0;
    neighbours->cell = (uint32_t)cell;
    neighbours->terrain[DIR_STAY] = world->scenario->grid.cells[cell];
    neighbours->is_stranded = !(open & STAY);
    memset(decision->costs, 0xFF, sizeof decision->costs); /* COST_UNWANTED */
    decision->ceiling = COST_UNWANTED;
    decision->cheapest = CHEAPEST_UNKNOWN;
    decision->content = false;
    if (neighbours_may_be_enemies(situation))
        neighbours_add_enemies(situation, taken & ((1U << DIR_COUNT) - 1 - STAY), neighbours);
    if (decision->trace.is_on)
        neighbours_add_terrain(situation, neighbours);
}

#endif
