/* Reads a finished Decision. */
#include "rules/decision.h"

#include "rules/action.h"

static CellVerdict why_illegal(Terrain terrain, Travel travel) {
    if (terrain_admits(terrain, travel))
        return CELL_CORNER;
    if (terrain_is_walkable(terrain))
        return CELL_LAND;
    return terrain_admits(terrain, TRAVEL_SWIM) ? CELL_WATER : CELL_WALL;
}

CellVerdict decision_verdict(const Decision *decision, Direction direction) {
    const Neighbours *neighbours = &decision->neighbours;
    const uint64_t cost = decision->costs[direction];
    if (neighbours->four_way && direction_is_diagonal(direction))
        return CELL_DIAGONAL;
    if (direction != DIR_STAY && !directions_have(neighbours->steps, direction))
        return why_illegal(neighbours->terrain[direction], decision->self.kind->travel);
    if (directions_have(neighbours->allies, direction))
        return CELL_ALLY;
    if (cost == COST_UNWANTED)
        return CELL_UNWANTED;
    return decision->content || cost > decision->ceiling ? CELL_FARTHER : CELL_OPEN;
}

void decision_restore_situation(const Decision *decision, const World *world, Fields *fields,
                                Situation *situation) {
    situation_init(situation, world, fields, decision->self.id);
    situation->memory = decision->memory;
    situation->pending = &decision->slots;
    situation->script = decision->bookmark.script;
    situation->rule = decision->bookmark.line;
    situation->dice = decision->bookmark.dice;
    situation->aim = decision->bookmark.aim;
    situation->other = decision->other.id;
}

const Effect *decision_effect(const Decision *decision, EffectType type) {
    for (size_t i = 0; i < decision->effect_count; i++)
        if (decision->effects[i].type == type)
            return &decision->effects[i];
    return NULL;
}

Activity decision_activity(const Decision *decision) {
    const Activity activity = decision->action->activity;
    if (decision_victim(decision))
        return ACTIVITY_ATTACKING;
    if (decision->pause != PAUSE_NONE)
        return ACTIVITY_ACTING;
    if (decision->moves == 0)
        return ACTIVITY_SLOW;
    return activity == ACTIVITY_WAITING && decision->trace.found_hp_low && !decision->used_ability
               ? ACTIVITY_FROZEN
               : activity;
}
