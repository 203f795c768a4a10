/* What the actions that walk down a field share. */
#include "rules/route.h"

#include "rules/perfect.h"
#include "world/scent.h"

static RouteCost rounds_as_cost(const World *world, Fields *fields, const Decision *decision,
                                Pos cell) {
    if (!terrain_is_walkable(grid_at(&world->scenario->grid, cell)))
        return ROUTE_NONE;
    const uint32_t rounds = perfect_rounds_at(world, fields, decision, cell);
    return rounds == PURSUIT_NEVER ? ROUTE_NONE : rounds;
}

static RouteCost cost_in(FieldType field, const World *world, Fields *fields,
                         const Decision *decision, Pos cell) {
    switch (field) {
    case FIELD_ROUTE:
        return fields_cost(fields, world->rules->moves, decision->goal, cell);
    case FIELD_SEARCH:
        return search_cost(fields_search(fields), cell, ROUTE_NONE - 1);
    case FIELD_SCENT:
        return scent_at(world, cell, decision->quarry);
    case FIELD_ROUNDS:
        return rounds_as_cost(world, fields, decision, cell);
    default:
        return ROUTE_NONE;
    }
}

RouteCost route_cost_at(const World *world, Fields *fields, const Decision *decision, Pos cell) {
    return cost_in(decision->field, world, fields, decision, cell);
}

/* `paid` is the part of its own cell's cost that it has borne already. */
static RuleOutcome weigh(FieldType field, const Situation *situation, Decision *decision,
                         RouteCost paid) {
    const Pos here = situation->self.pos;
    const RouteCost own = cost_in(field, situation->world, situation->fields, decision, here);
    if (own == ROUTE_NONE)
        return OUTCOME_NO_PATH;
    /* With an ally in the way, a cell that is no farther will do. */
    decision->field = field;
    decision->ceiling = own - paid;
    decision->content = true;
    for (Direction direction = DIR_NW; direction < DIR_COUNT; direction++) {
        Candidate *cell = &decision->cells[direction];
        if (direction == DIR_STAY || (cell->verdict != CELL_OPEN && cell->verdict != CELL_ALLY))
            continue;
        cell->cost = cost_in(field, situation->world, situation->fields, decision,
                             pos_step(here, direction));
        decision->content &= cell->cost >= decision->ceiling;
    }
    return OUTCOME_FIRED;
}

RuleOutcome route_to(const Situation *situation, Decision *decision, Pos goal) {
    const Grid *grid = &situation->world->scenario->grid;
    if (!grid_contains(grid, goal) || !terrain_is_walkable(grid_at(grid, goal)))
        return OUTCOME_NO_PATH;
    const bool on_spikes = decision->cells[DIR_STAY].terrain == TERRAIN_SPIKES &&
                           !pos_equals(goal, situation->self.pos);
    decision->goal = goal;
    return weigh(FIELD_ROUTE, situation, decision, on_spikes ? ROUTE_SPIKE : 0);
}

Search *route_begin_search(const Situation *situation, uint32_t step, int32_t radius) {
    Search *search = fields_search(situation->fields);
    if (search)
        search_begin(search, (SearchRules){situation->world->rules->moves, step, true,
                                           situation->self.pos, radius});
    return search;
}

RuleOutcome route_by_search(const Situation *situation, Decision *decision, Pos goal) {
    decision->goal = goal;
    return weigh(FIELD_SEARCH, situation, decision,
                 search_price(fields_search(situation->fields), situation->self.pos));
}

Pos route_away(const Situation *situation) {
    const Pos here = situation->self.pos;
    const Pos gap = pos_gap(situation->target.pos, here);
    return (Pos){here.x + gap.x, here.y + gap.y};
}

bool route_has_reached(const Situation *situation, const Decision *decision, Pos cell) {
    for (Direction direction = DIR_NW; direction < DIR_COUNT; direction++)
        if (pos_equals(pos_step(situation->self.pos, direction), cell))
            return direction == DIR_STAY || decision->cells[direction].verdict == CELL_ALLY;
    return false;
}
