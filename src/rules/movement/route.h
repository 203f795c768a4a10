/* What the actions that walk down a field share: how they treat spikes, allies and arriving. */
#ifndef OWLBEAST_RULES_MOVEMENT_ROUTE_H
#define OWLBEAST_RULES_MOVEMENT_ROUTE_H

#include "grid/path/search.h"
#include "rules/action.h"

/* Weighs the steps by their shortest routes to a cell, which becomes the Decision's goal. */
RuleOutcome route_to(const Situation *situation, Decision *decision, Pos goal);
/* The same to the cell of its target, which it must have. */
RuleOutcome route_to_target(const Situation *situation, Decision *decision);
/* The shared Search, begun afresh and minding spikes. NULL when memory runs out. */
Search *route_begin_search(const Situation *situation, uint32_t step, int32_t radius);
/* Weighs the steps by such a Search, in which the actor's own cell is not a priced seed. Ties lean
 * toward `goal`. */
RuleOutcome route_by_search(Search *search, Decision *decision, Pos goal);
/* The same by costs that are known already, for an actor that has a route, pays no toll on its own
 * cell, and has no blow to strike across the shore. */
RuleOutcome route_by_costs(FieldType field, const RouteCost costs[DIR_COUNT], Decision *decision,
                           Pos goal);
/* The cell that is straight on from the target through the actor. */
Pos route_away(const Situation *situation);
/* Whether it is on a cell, or as near as it can get because an ally is standing there. */
bool route_has_reached(const Situation *situation, const Decision *decision, Pos cell);

/* For an overlay: the cost that a Decision gave, or would have given, to any cell. ROUTE_NONE if
 * none. For a perfect action it is the rounds alone, and none means never. The Decision must be the
 * last one made with these Fields, and made while they were plain (see fields_set_plain). */
RouteCost route_cost_at(const World *world, Fields *fields, const Decision *decision, Pos cell);

/* The directions in which a route may begin. */
static inline unsigned route_steps_open(const Decision *decision) {
    return decision->neighbours.steps & ~decision->neighbours.shore;
}

#endif
