/* What the actions that walk down a field share. */
#include "rules/movement/route.h"

#include "grid/path/patch.h"
#include "grid/path/slopes.h"
#include "rules/movement/perfect.h"
#include "world/scent.h"

static RouteCost rounds_as_cost(const World *world, Fields *fields, const Decision *decision,
                                Pos cell) {
    if (!terrain_is_walkable(grid_at(fields_grid(fields), cell)))
        return ROUTE_NONE;
    const uint32_t rounds = perfect_rounds_at(world, fields, decision, cell);
    return rounds == PURSUIT_NEVER ? ROUTE_NONE : rounds;
}

RouteCost route_cost_at(const World *world, Fields *fields, const Decision *decision, Pos cell) {
    fields = situation_fields_for(fields, decision->self.kind);
    switch (decision->field) {
    case FIELD_ROUTE:
        return fields_cost(fields, world->rules->moves, decision->goal, cell);
    case FIELD_SEARCH:
        return search_cost(fields_scratch(fields, SCRATCH_ROUTE), cell, ROUTE_NONE);
    case FIELD_SCENT:
        return scent_at(world, cell, decision->target_kinds);
    case FIELD_ROUNDS:
        return rounds_as_cost(world, fields, decision, cell);
    default:
        return ROUTE_NONE;
    }
}

_Static_assert(ROUTE_NONE == COST_UNWANTED, "a cell with no route must be unwanted");

/* If an enemy across the shore is where the routes end, the blow at it is the last step. */
static bool strikes_across_shore(Search *search, Decision *decision) {
    for (unsigned rest = decision->neighbours.shore; rest; rest &= rest - 1) {
        const Direction direction = directions_first(rest);
        if (search_cost(search, pos_step(decision->self.pos, direction), 0) == 0) {
            decision->costs[direction] = 0;
            return true;
        }
    }
    return false;
}

/* The Decision holds the cost of its own cell and of each step. `paid` is the part of its own
 * cell's cost that it has borne already. */
static inline RuleOutcome weigh_costs(FieldType field, Decision *decision, RouteCost paid) {
    uint64_t *costs = decision->costs;
    /* With an ally in the way, a cell that is no farther will do. */
    const RouteCost ceiling = costs[DIR_STAY] - paid;
    costs[DIR_STAY] = COST_UNWANTED;
    RouteCost lowest = ceiling;
    UNROLLED
    for (Direction direction = DIR_NW; direction < DIR_COUNT; direction++)
        lowest = costs[direction] < lowest ? costs[direction] : lowest;
    decision->field = field;
    decision->ceiling = ceiling;
    decision->content = lowest == ceiling;
    return OUTCOME_FIRED;
}

static RuleOutcome weigh(FieldType field, Search *search, Decision *decision, RouteCost paid) {
    if (search && strikes_across_shore(search, decision)) {
        decision->field = field;
        return OUTCOME_FIRED;
    }
    if (!search || decision->neighbours.is_stranded ||
        !search_costs_round(search, decision->self.pos, route_steps_open(decision),
                            decision->costs))
        return OUTCOME_NO_PATH;
    return weigh_costs(field, decision, paid);
}

/* The fast version of `weigh`. It finds the cheapest steps but not their costs, so it is no use to
 * a Trace. False if it cannot tell, and then it changes nothing. */
static inline bool weigh_by_slopes(const Search *field, Decision *decision) {
    const Neighbours *neighbours = &decision->neighbours;
    Slopes slopes;
    if (decision->trace.is_on || neighbours->shore || neighbours->is_stranded ||
        !search_slopes(field, neighbours->cell, &slopes))
        return false;
    const unsigned open = decision_open_steps(decision);
    /* With allies in the way, a cell that is no farther will do. */
    decision->cheapest = open & (slopes.down & open ? slopes.down : slopes.level);
    decision->content = !(slopes.down & neighbours->steps);
    decision->ceiling = slopes.cost;
    decision->field = FIELD_ROUTE;
    return true;
}

/* Not inlined, so that walk_down_field stays small for the fast version. */
__attribute__((noinline)) static RuleOutcome weigh_by_costs(const Situation *situation,
                                                            Search *field, Decision *decision) {
    const Pos here = situation->self.pos;
    const bool on_spikes =
        situation_is_hurt_by(situation, here) && !pos_equals(decision->goal, here);
    return weigh(FIELD_ROUTE, field, decision, on_spikes ? ROUTE_SPIKE : 0);
}

static RuleOutcome walk_down_field(const Situation *situation, Decision *decision, Pos goal) {
    decision->goal = goal;
    Search *field = fields_toward(situation->fields, situation->world->rules->moves, goal);
    return field && weigh_by_slopes(field, decision) ? OUTCOME_FIRED
                                                     : weigh_by_costs(situation, field, decision);
}

/* The costs of its own cell and of its steps, if its patch has them all. */
static bool read_patch(const Patch *patch, const Decision *decision, RouteCost costs[DIR_COUNT]) {
    if (!patch || decision->neighbours.shore)
        return false;
    for (unsigned rest = route_steps_open(decision) | 1U << DIR_STAY; rest; rest &= rest - 1) {
        const Direction direction = directions_first(rest);
        costs[direction] = patch_cost(patch, pos_step(decision->self.pos, direction));
        if (costs[direction] == ROUTE_NONE)
            return false;
    }
    return true;
}

/* For a goal that may well be the same on its next move, and that others may not share. */
static RuleOutcome walk_by_patch(const Situation *situation, Decision *decision, Pos goal) {
    const PatchKey key = {situation->self.id, situation->world->rules->moves, goal, true};
    RouteCost costs[DIR_COUNT];
    if (read_patch(patch_find(situation->fields, key), decision, costs))
        return route_by_costs(FIELD_ROUTE, costs, decision, goal);
    Search *field = fields_toward(situation->fields, key.moves, goal);
    if (!field)
        return OUTCOME_NO_PATH;
    const uint64_t effort_before = search_effort(field);
    const RuleOutcome outcome = walk_down_field(situation, decision, goal);
    patch_keep(situation->fields, key, field, situation->self.pos,
               search_effort(field) - effort_before);
    return outcome;
}

RuleOutcome route_to(const Situation *situation, Decision *decision, Pos goal) {
    /* A route may end at someone on a cell that the actor itself cannot enter. */
    const World *world = situation->world;
    if (!grid_contains(&world->scenario->grid, goal) ||
        (!situation_can_stand(situation, goal) && world_actor_at(world, goal) == NO_ACTOR))
        return OUTCOME_NO_PATH;
    return situation_may_share(situation) ? walk_by_patch(situation, decision, goal)
                                          : walk_down_field(situation, decision, goal);
}

RuleOutcome route_to_target(const Situation *situation, Decision *decision) {
    return walk_down_field(situation, decision, situation->target.pos);
}

Search *route_begin_search(const Situation *situation, uint32_t step, int32_t radius) {
    Search *search = fields_scratch(situation->fields, SCRATCH_ROUTE);
    if (search)
        search_begin(search, (SearchRules){situation->world->rules->moves, step, true,
                                           situation->self.pos, radius});
    return search;
}

RuleOutcome route_by_search(Search *search, Decision *decision, Pos goal) {
    decision->goal = goal;
    return weigh(FIELD_SEARCH, search, decision, search_price(search, decision->self.pos));
}

RuleOutcome route_by_costs(FieldType field, const RouteCost costs[DIR_COUNT], Decision *decision,
                           Pos goal) {
    const unsigned wanted = route_steps_open(decision) | 1U << DIR_STAY;
    const bool on_spikes =
        terrain_hurts(decision->neighbours.terrain[DIR_STAY], decision->self.kind->travel);
    for (Direction direction = DIR_NW; direction < DIR_COUNT; direction++)
        decision->costs[direction] =
            directions_have(wanted, direction) ? costs[direction] : ROUTE_NONE;
    decision->goal = goal;
    return weigh_costs(field, decision, on_spikes ? ROUTE_SPIKE : 0);
}

Pos route_away(const Situation *situation) {
    const Pos here = situation->self.pos;
    const Pos gap = pos_gap(situation->target.pos, here);
    return (Pos){here.x + gap.x, here.y + gap.y};
}

bool route_has_reached(const Situation *situation, const Decision *decision, Pos cell) {
    for (Direction direction = DIR_NW; direction < DIR_COUNT; direction++)
        if (pos_equals(pos_step(situation->self.pos, direction), cell))
            return direction == DIR_STAY || directions_have(decision->neighbours.allies, direction);
    return false;
}
