/* What an actor can see and hear. */
#include "rules/senses.h"

#include "base/int.h"
#include "grid/path/search.h"
#include "grid/sight.h"

bool senses_would_see(const World *world, ActorId id, Pos cell) {
    return sight_reaches(&world->scenario->grid, world->rules->moves,
                         world_kind_of(world, id)->sight, world->actors[id].pos, cell);
}

typedef struct {
    const Situation *situation;
    unsigned senses;
    Search *sound; /* begun when it is first needed */
    ActorVisitor *visit;
    void *context;
} Sensing;

static bool hears(Sensing *sensing, Pos cell) {
    const Situation *situation = sensing->situation;
    const Moves moves = situation->world->rules->moves;
    const int32_t reach = situation->self.kind->hearing;
    if (moves_distance(moves, situation->self.pos, cell) > reach)
        return false;
    if (!sensing->sound) {
        sensing->sound = fields_scratch(situation->walking_fields, SCRATCH_SOUND);
        if (!sensing->sound)
            return false;
        search_begin(sensing->sound, (SearchRules){.moves = moves, .step = 1});
        search_seed(sensing->sound, situation->self.pos, 0);
    }
    return search_cost(sensing->sound, cell, (RouteCost)reach) != ROUTE_NONE;
}

static void pass_on_if_sensed(void *context, ActorId other) {
    Sensing *sensing = context;
    const World *world = sensing->situation->world;
    const ActorId self = sensing->situation->self.id;
    const Pos cell = world->actors[other].pos;
    if (other != self &&
        ((sensing->senses & SENSE_ALL) ||
         ((sensing->senses & SENSE_SIGHT) && senses_would_see(world, self, cell)) ||
         ((sensing->senses & SENSE_HEARING) && hears(sensing, cell))))
        sensing->visit(sensing->context, other);
}

void senses_visit(const Situation *situation, unsigned senses, KindSet kinds, int32_t radius,
                  ActorVisitor *visit, void *context) {
    const Kind *kind = situation->self.kind;
    const int32_t reach =
        int_max(senses & SENSE_SIGHT ? kind->sight : 0, senses & SENSE_HEARING ? kind->hearing : 0);
    world_visit(situation->world, kinds, situation->self.pos,
                senses & SENSE_ALL ? radius : int_min(radius, reach), pass_on_if_sensed,
                &(Sensing){situation, senses, NULL, visit, context});
}

ActorId senses_nearest(const Situation *situation, unsigned senses, KindSet kinds) {
    const World *world = situation->world;
    if (senses & SENSE_ALL)
        return world_nearest(world, situation->self.id, kinds);
    Nearest nearest = nearest_begin(world, situation->self.id);
    senses_visit(situation, senses, kinds, NUMBER_MAX, nearest_consider, &nearest);
    return nearest.best;
}
