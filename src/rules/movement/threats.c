/* The ground round a fleeing actor. */
#include "rules/movement/threats.h"

#include "rules/senses.h"

typedef struct {
    const World *world;
    Search *search;
} Gathering;

static void add_threat(void *context, ActorId id) {
    const Gathering *gathering = context;
    search_seed(gathering->search, gathering->world->actors[id].pos, 0);
}

static Search *begin(const Situation *situation, Scratch which, int32_t radius) {
    Search *search = fields_scratch(situation->fields, which);
    if (search)
        search_begin(search, (SearchRules){situation->world->rules->moves, 1, false,
                                           situation->self.pos, radius});
    return search;
}

static int32_t steps_in(Search *search, Pos cell, int32_t most) {
    const RouteCost steps = search_cost(search, cell, (RouteCost)most);
    return steps == ROUTE_NONE ? THREAT_RADIUS : (int32_t)steps;
}

void threats_find_ground(Threats *threats, const Situation *situation) {
    const Grid *grid = &situation->world->scenario->grid;
    const Pos here = situation->self.pos;
    Search *own = begin(situation, SCRATCH_OWN, 0);
    Search *theirs = begin(situation, SCRATCH_THEIRS, THREAT_RADIUS);
    threats->count = 0;
    if (!own || !theirs)
        return;
    search_seed(own, here, 0);
    senses_visit(situation, senses_known(situation), situation->target_kinds, THREAT_RADIUS,
                 add_threat, &(Gathering){situation->world, theirs});
    const Area area = grid_area(grid, here, FLIGHT_STEPS);
    for (Pos cell = area.low; cell.y <= area.high.y; cell.y++) {
        for (cell.x = area.low.x; cell.x <= area.high.x; cell.x++) {
            const int32_t steps = steps_in(own, cell, FLIGHT_STEPS);
            if (steps <= FLIGHT_STEPS)
                threats->places[threats->count++] =
                    (Refuge){cell, steps, steps_in(theirs, cell, THREAT_RADIUS)};
        }
    }
}

Search *threats_begin_search(const Threats *threats, const Situation *situation, uint32_t step,
                             uint16_t toll) {
    const World *world = situation->world;
    Search *search = route_begin_search(situation, step, FLIGHT_STEPS);
    for (size_t i = 0; search && i < threats->count; i++) {
        const Refuge *place = &threats->places[i];
        const ActorId other = place->steps == 1 ? world_actor_at(world, place->cell) : NO_ACTOR;
        const bool blocked =
            place->lead == 0 ||
            (other != NO_ACTOR && world_are_enemies(world, situation->self.id, other));
        if (blocked || place->lead == 1)
            search_add_toll(search, place->cell, blocked ? TOLL_CLOSED : toll);
    }
    return search;
}
