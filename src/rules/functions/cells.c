/* The functions that look at the map. Any point may lie off it, where there is only wall. */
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

/* Steps alone: unlike a monster's own routes, this one does not go round spikes. The length is the
 * same both ways, so the search starts from an actor's cell if it can, because others are likely to
 * ask about that cell too. That end may be across the shore, since a blow can reach there. */
static Value route(const Call *call) {
    const Situation *situation = call->situation;
    const bool is_reversed = !could_stand_on(call, call->a) ||
                             (holds_an_actor(call, call->a) && !holds_an_actor(call, call->b));
    const Value from = is_reversed ? call->b : call->a;
    const Value to = is_reversed ? call->a : call->b;
    if (!could_stand_on(call, from) || !(could_stand_on(call, to) || holds_an_actor(call, to)))
        return value_absent(OUTCOME_NO_ROUTE);
    const RouteCost cost = fields_steps(situation->fields, situation->world->rules->moves,
                                        value_pos(to), value_pos(from));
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
