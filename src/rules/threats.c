/* The ground round a fleeing actor. */
#include "rules/threats.h"

#include "rules/senses.h"

typedef struct {
    const World *world;
    Window *window;
} Gathering;

static void add_threat(void *context, ActorId id) {
    const Gathering *gathering = context;
    window_add(gathering->window, gathering->world->actors[id].pos);
}

void threats_find_ground(Threats *threats, const Situation *situation) {
    const World *world = situation->world;
    window_begin(&threats->own, situation->self.pos);
    window_add(&threats->own, situation->self.pos);
    window_spread(&threats->own, &world->scenario->grid, world->rules->moves, FLIGHT_STEPS);
}

Search *threats_survey(Threats *threats, const Situation *situation, uint32_t step, uint16_t toll) {
    const World *world = situation->world;
    const Grid *grid = &world->scenario->grid;
    const Pos here = situation->self.pos;

    window_begin(&threats->theirs, here);
    senses_visit(situation, senses_known(situation), situation->quarry, WINDOW_RADIUS, add_threat,
                 &(Gathering){world, &threats->theirs});
    window_spread(&threats->theirs, grid, world->rules->moves, WINDOW_RADIUS);

    Search *search = route_begin_search(situation, step, FLIGHT_STEPS);
    for (size_t i = 0; search && i < threats->own.count; i++) {
        const Pos cell = window_cell(&threats->own, i);
        const ActorId other = world_actor_at(world, cell);
        const int32_t steps = window_steps(&threats->theirs, cell);
        const bool blocked =
            steps == 0 || (other != NO_ACTOR && window_steps(&threats->own, cell) == 1 &&
                           world_are_enemies(world, situation->self.id, other));
        if (blocked || steps == 1)
            search_add_toll(search, cell, blocked ? TOLL_CLOSED : toll);
    }
    return search;
}
