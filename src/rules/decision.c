/* Reads a finished Decision. */
#include "rules/decision.h"

#include "rules/action.h"
#include "rules/condition.h"

CellVerdict decision_verdict(const Decision *decision, Direction direction) {
    const Neighbours *neighbours = &decision->neighbours;
    const uint64_t cost = decision->costs[direction];
    if (neighbours->four_way && direction_is_diagonal(direction))
        return CELL_DIAGONAL;
    if (!terrain_is_walkable(neighbours->terrain[direction]))
        return neighbours->terrain[direction] == TERRAIN_WATER ? CELL_WATER : CELL_WALL;
    if (direction != DIR_STAY && !directions_have(neighbours->steps, direction))
        return CELL_CORNER;
    if (directions_have(neighbours->allies, direction))
        return CELL_ALLY;
    if (cost == COST_UNWANTED)
        return CELL_UNWANTED;
    return decision->content || cost > decision->ceiling ? CELL_FARTHER : CELL_OPEN;
}

const ActorView *decision_victim(const Decision *decision) {
    if (decision->action == &ACTION_SHOOT)
        return &decision->target;
    return decision->occupant.kind ? &decision->occupant : NULL;
}

static bool finds_hp_low(const Check *check) {
    const Comparison comparison = check->node->comparison;
    if (check->node->condition != &CONDITION_HP)
        return false;
    return check->holds ? comparison == COMPARE_LESS || comparison == COMPARE_AT_MOST
                        : comparison == COMPARE_GREATER || comparison == COMPARE_AT_LEAST;
}

Activity decision_activity(const Decision *decision) {
    if (decision_victim(decision))
        return ACTIVITY_ATTACKING;
    if (decision->moves == 0)
        return ACTIVITY_SLOW;
    for (int32_t i = 0; decision->action == &ACTION_WAIT && i < decision->check_count; i++)
        if (finds_hp_low(&decision->checks[i]))
            return ACTIVITY_FROZEN;
    return decision->action->activity;
}
