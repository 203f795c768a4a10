/* Whom an actor can hear. The plain way is a search outward from the listener, which is quick for
 * the usual few steps. Listeners with keener ears would each search much of the map, so they share
 * one search from a landmark. */
#include "rules/hearing.h"

/* It makes its own search for this many steps, when it listens for a few and for a crowd. */
enum { SHORT_WALK = 8, SHORT_WALK_IN_CROWD = 32 };

typedef enum { HEARD, NOT_HEARD, IN_DOUBT } Verdict;

static bool is_within_walk(Listener *listener, Pos cell, int32_t steps) {
    const Situation *situation = listener->situation;
    const Moves moves = situation->world->rules->moves;
    if (moves_distance(moves, situation->self.pos, cell) > steps)
        return false;
    if (!listener->sound) {
        listener->sound = fields_scratch(situation->walking_fields, SCRATCH_SOUND);
        if (!listener->sound)
            return false;
        search_begin(listener->sound, (SearchRules){.moves = moves, .step = 1});
        search_seed(listener->sound, situation->self.pos, 0);
    }
    return search_cost(listener->sound, cell, (RouteCost)steps) != ROUTE_NONE;
}

/* The walk between two cells is no longer than the sum of their walks to the landmark, and no
 * shorter than the difference. That leaves no doubt if the landmark is one of the two. It holds
 * only among walkable cells, where a walk is the same both ways. */
static Verdict judge_by_landmark(const Situation *situation, Pos cell, Pos landmark) {
    const Grid *grid = &situation->world->scenario->grid;
    const Moves moves = situation->world->rules->moves;
    const RouteCost reach = (RouteCost)situation->self.kind->hearing;
    if (!terrain_is_walkable(grid_at(grid, situation->self.pos)) ||
        !terrain_is_walkable(grid_at(grid, landmark)))
        return IN_DOUBT;
    Search *field = fields_steps_toward(situation->walking_fields, moves, landmark);
    const RouteCost theirs = field ? search_cost(field, cell, reach) : ROUTE_NONE;
    if (theirs == ROUTE_NONE)
        return IN_DOUBT;
    const RouteCost own = search_cost(field, situation->self.pos, reach + theirs);
    if (own == ROUTE_NONE)
        return NOT_HEARD;
    return own + theirs <= reach ? HEARD : IN_DOUBT;
}

bool listener_hears(Listener *listener, ActorId other) {
    const Situation *situation = listener->situation;
    const World *world = situation->world;
    const Pos cell = world->actors[other].pos;
    const int32_t reach = situation->self.kind->hearing;
    if (reach <= SHORT_WALK || !situation_may_share(situation))
        return is_within_walk(listener, cell, reach);
    if (moves_distance(world->rules->moves, situation->self.pos, cell) > reach ||
        !terrain_is_walkable(grid_at(&world->scenario->grid, cell)))
        return pos_equals(cell, situation->self.pos);
    /* Where the Fields have room for a search from each of those it listens for, each is its own
     * landmark. In a crowd, one stands for them all. */
    const bool are_few = world_count(world, listener->kinds) <= FIELDS_FEWEST;
    const int32_t short_walk = int_min(are_few ? SHORT_WALK : SHORT_WALK_IN_CROWD, reach);
    const bool is_near = is_within_walk(listener, cell, short_walk);
    if (is_near || short_walk == reach)
        return is_near;
    const KindId first_kind = kind_first(listener->kinds & world->census.living_kinds);
    const ActorId landmark = are_few ? other : world->census.newest[first_kind];
    const Verdict verdict = judge_by_landmark(situation, cell, world->actors[landmark].pos);
    return verdict == IN_DOUBT ? is_within_walk(listener, cell, reach) : verdict == HEARD;
}
