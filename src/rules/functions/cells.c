/* The functions that look at the map. Any point may lie off it, where there is only wall. */
#include "grid/path/patch.h"
#include "grid/travel.h"
#include "rules/function.h"
#include "rules/senses.h"

static const Grid *grid_of(const Call *call) {
    return &call->situation->world->scenario->grid;
}

static Terrain terrain_at(const Call *call, Value point) {
    const Pos cell = value_pos(point);
    return grid_contains(grid_of(call), cell) ? grid_at(grid_of(call), cell) : TERRAIN_WALL;
}

static bool could_stand_on(const Call *call, Value point) {
    return terrain_admits(terrain_at(call, point), call->situation->self.kind->travel);
}

static Value terrain(const Call *call) {
    return value_number(terrain_at(call, call->a));
}

static Value terrain_name(const Call *call) {
    return value_number(call->node->function->constant.x);
}

/* Its own cell is one that it can stand on. */
static Value is_free(const Call *call) {
    const Situation *situation = call->situation;
    if (!could_stand_on(call, call->a))
        return value_number(false);
    const ActorId there = world_actor_at(situation->world, value_pos(call->a));
    return value_number(there == NO_ACTOR || there == situation->self.id);
}

static Value exits(const Call *call) {
    const Situation *situation = call->situation;
    if (!could_stand_on(call, call->a))
        return value_number(0);
    const unsigned steps = travel_steps(grid_of(call), situation->world->rules->moves,
                                        situation->self.kind->travel, value_pos(call->a));
    return value_number(__builtin_popcount(steps & ~(1U << DIR_STAY)));
}

static bool both_are_on_map(const Call *call) {
    return grid_contains(grid_of(call), value_pos(call->a)) &&
           grid_contains(grid_of(call), value_pos(call->b));
}

static Value is_visible(const Call *call) {
    if (!both_are_on_map(call))
        return value_number(false);
    return value_number(
        senses_line_is_clear(call->situation, value_pos(call->a), value_pos(call->b)));
}

static bool holds_an_actor(const Call *call, Value point) {
    return grid_contains(grid_of(call), value_pos(point)) &&
           world_actor_at(call->situation->world, value_pos(point)) != NO_ACTOR;
}

static bool is_beside_self(const Call *call, Value point) {
    return moves_distance((Moves){0}, call->situation->self.pos, value_pos(point)) <= 1;
}

/* A route is the same length both ways, so the search starts from the end that is likelier to be
 * asked about again: the one away from the asker, or else one that holds an actor. It must start
 * from an end that is across the shore, where a blow can reach but a step cannot. */
static bool is_searched_from_first(const Call *call) {
    if (!could_stand_on(call, call->a) || !could_stand_on(call, call->b))
        return !could_stand_on(call, call->a);
    if (is_beside_self(call, call->a) != is_beside_self(call, call->b))
        return is_beside_self(call, call->b);
    return holds_an_actor(call, call->a) && !holds_an_actor(call, call->b);
}

static RouteCost count_steps(const Situation *situation, Pos from, Pos to) {
    const PatchKey key = {situation->self.id, situation->world->rules->moves, to, false};
    if (!situation_may_share(situation))
        return fields_steps(situation->fields, key.moves, to, from);
    const Patch *patch = patch_find(situation->fields, key);
    if (patch && patch_cost(patch, from) != ROUTE_NONE)
        return patch_cost(patch, from);
    Search *field = fields_steps_toward(situation->fields, key.moves, to);
    if (!field)
        return ROUTE_NONE;
    const uint64_t effort_before = search_effort(field);
    const RouteCost steps = search_cost(field, from, ROUTE_NONE);
    patch_keep(situation->fields, key, field, from, search_effort(field) - effort_before);
    return steps;
}

/* Steps alone: unlike a monster's own routes, this one does not go round spikes. */
static Value route(const Call *call) {
    const bool is_reversed = is_searched_from_first(call);
    const Value from = is_reversed ? call->b : call->a;
    const Value to = is_reversed ? call->a : call->b;
    if (!could_stand_on(call, from) || !(could_stand_on(call, to) || holds_an_actor(call, to)))
        return value_absent(OUTCOME_NO_ROUTE);
    const RouteCost cost = count_steps(call->situation, value_pos(from), value_pos(to));
    return cost == ROUTE_NONE ? value_absent(OUTCOME_NO_ROUTE) : value_number(route_steps(cost));
}

static Value next(const Call *call) {
    return value_cell(call->situation->next);
}

static Value aim(const Call *call) {
    return value_cell(call->situation->aim);
}

const FunctionSpec CELL_FUNCTIONS[] = {
    {"terrain", SYNTAX_CALL, TYPE_TERRAIN, TAKES(TYPE_POINT), .apply = terrain,
     .reads = READS_BOARD, .usage = "terrain(P)",
     .help = "wall, water, floor, door, grass, spikes or exit"},
    {"free", SYNTAX_CALL, TYPE_CONDITION, TAKES(TYPE_POINT), .apply = is_free, .reads = READS_BOARD,
     .looks_anywhere = true, .usage = "free(P)", .help = "whether it could stand on a cell now"},
    {"exits", SYNTAX_CALL, TYPE_NUMBER, TAKES(TYPE_POINT), .apply = exits, .reads = READS_BOARD,
     .usage = "exits(P)", .help = "how many legal steps leave a cell, actors aside"},
    {"visible", SYNTAX_CALL, TYPE_CONDITION, TAKES(TYPE_POINT, TYPE_POINT), .apply = is_visible,
     .reads = READS_BOARD, .usage = "visible(P, Q)",
     .help = "whether the line between two cells is clear"},
    {"route", SYNTAX_CALL, TYPE_NUMBER, TAKES(TYPE_POINT, TYPE_POINT), .apply = route,
     .reads = READS_BOARD, .usage = "route(P, Q)", .help = "the steps of the shortest walk"},
    {"next", SYNTAX_WORD, TYPE_POINT, .apply = next, .reads = READS_BOARD, .scope = SCOPE_NEXT,
     .usage = "next", .help = "in step least and step most, the cell being scored"},
    {"aim", SYNTAX_WORD, TYPE_POINT, .apply = aim, .reads = READS_BOARD, .scope = SCOPE_AIM,
     .usage = "aim", .help = "in an ability, the direction given"},
    {"wall", SYNTAX_WORD, TYPE_TERRAIN, .apply = terrain_name, .reads = READS_BOARD,
     .constant = {TERRAIN_WALL, 0}},
    {"water", SYNTAX_WORD, TYPE_TERRAIN, .apply = terrain_name, .reads = READS_BOARD,
     .constant = {TERRAIN_WATER, 0}},
    {"floor", SYNTAX_WORD, TYPE_TERRAIN, .apply = terrain_name, .reads = READS_BOARD,
     .constant = {TERRAIN_FLOOR, 0}},
    {"door", SYNTAX_WORD, TYPE_TERRAIN, .apply = terrain_name, .reads = READS_BOARD,
     .constant = {TERRAIN_DOOR, 0}},
    {"grass", SYNTAX_WORD, TYPE_TERRAIN, .apply = terrain_name, .reads = READS_BOARD,
     .constant = {TERRAIN_GRASS, 0}},
    {"spikes", SYNTAX_WORD, TYPE_TERRAIN, .apply = terrain_name, .reads = READS_BOARD,
     .constant = {TERRAIN_SPIKES, 0}},
    {"exit", SYNTAX_WORD, TYPE_TERRAIN, .apply = terrain_name, .reads = READS_BOARD,
     .constant = {TERRAIN_EXIT, 0}},
    {.name = NULL},
};
