/* Gathers what an actor knows before it decides, and reads a verdict from what it found. */
#include "rules/decision.h"

#include "rules/senses.h"

#include <assert.h>

CellVerdict decision_verdict(const Decision *decision, Direction direction) {
    const Survey *survey = &decision->survey;
    const uint64_t cost = decision->costs[direction];
    if (survey->four_way && direction_is_diagonal(direction))
        return CELL_DIAGONAL;
    if (!terrain_is_walkable(survey->terrain[direction]))
        return survey->terrain[direction] == TERRAIN_WATER ? CELL_WATER : CELL_WALL;
    if (direction != DIR_STAY && !directions_have(survey->steps, direction))
        return CELL_CORNER;
    if (directions_have(survey->allies, direction))
        return CELL_ALLY;
    if (cost == COST_UNWANTED)
        return CELL_UNWANTED;
    return decision->content || cost > decision->ceiling ? CELL_FARTHER : CELL_OPEN;
}

Situation situation_aimed_at(const Situation *situation, KindSet quarry) {
    Situation aimed = *situation;
    aimed.quarry = quarry;
    aimed.target =
        sighting_of(situation->world, senses_nearest(situation, senses_known(situation), quarry));
    return aimed;
}

void situation_init(Situation *situation, const World *world, Fields *fields, ActorId id) {
    assert(id != NO_ACTOR);
    situation->world = world;
    situation->fields = fields;
    situation->dice = (Dice){world->scenario->seed, world->turn + 1, id};
    situation->self = sighting_of(world, id);
    situation->memory = world->actors[id].memory;
    situation->rule = NULL;
    situation->quarry = world->rules->enemies[world->actors[id].kind];
    situation->target =
        sighting_of(world, senses_nearest(situation, senses_known(situation), situation->quarry));
}
