/* Finds the actors near a cell: by the census when they are few, and by the grid when many. */
#include "base/array.h"
#include "world/world.h"

static uint32_t count_living(const World *world, KindSet kinds) {
    uint32_t count = 0;
    KindId kind = 0;
    for (KindSet rest = kinds & world->census.living_kinds; rest; rest >>= 1, kind++)
        if (rest & 1)
            count += world->census.living[kind];
    return count;
}

uint32_t world_count_enemies(const World *world, ActorId id) {
    return count_living(world, world->rules->enemies[world->actors[id].kind]);
}

typedef struct {
    KindSet kinds;
    Pos centre;
    int32_t radius;
    ActorVisitor *visit;
    void *context;
} Visit;

static void offer(const World *world, const Visit *visit, ActorId id) {
    if (world_is_alive(world, id) && (visit->kinds & kind_bit(world->actors[id].kind)) &&
        moves_distance(world->rules->moves, visit->centre, world->actors[id].pos) <= visit->radius)
        visit->visit(visit->context, id);
}

static void visit_census(const World *world, const Visit *visit) {
    KindId kind = 0;
    for (KindSet rest = visit->kinds & world->census.living_kinds; rest; rest >>= 1, kind++)
        for (ActorId id = world->census.newest[kind]; (rest & 1) && id != NO_ACTOR;
             id = world->actors[id].older)
            offer(world, visit, id);
}

/* The square of cells that is `ring` out from the centre. */
static void visit_ring(const World *world, const Visit *visit, int32_t ring) {
    for (int32_t dy = -ring; dy <= ring; dy++) {
        for (int32_t dx = -ring; dx <= ring; dx += int_abs(dy) == ring ? 1 : 2 * ring) {
            const Pos cell = {visit->centre.x + dx, visit->centre.y + dy};
            if (grid_contains(&world->scenario->grid, cell))
                offer(world, visit, world_actor_at(world, cell));
        }
    }
}

void world_visit(const World *world, KindSet kinds, Pos centre, int32_t radius, ActorVisitor *visit,
                 void *context) {
    const Visit all = {kinds, centre, radius, visit, context};
    if (4 * (int64_t)radius * radius >= count_living(world, kinds)) {
        visit_census(world, &all);
        return;
    }
    for (int32_t ring = 0; ring <= radius; ring++)
        visit_ring(world, &all, ring);
}

Nearest nearest_begin(const World *world, ActorId seeker) {
    return (Nearest){world, seeker, NO_ACTOR, INT32_MAX};
}

void nearest_consider(void *context, ActorId id) {
    Nearest *nearest = context;
    const World *world = nearest->world;
    const int32_t distance = moves_distance(world->rules->moves, world->actors[nearest->seeker].pos,
                                            world->actors[id].pos);
    if (id != nearest->seeker &&
        (distance < nearest->distance || (distance == nearest->distance && id < nearest->best))) {
        nearest->distance = distance;
        nearest->best = id;
    }
}

ActorId world_nearest(const World *world, ActorId id, KindSet kinds) {
    Nearest nearest = nearest_begin(world, id);
    const Visit all = {kinds, world->actors[id].pos, INT32_MAX, nearest_consider, &nearest};
    const int32_t count = (int32_t)count_living(world, kinds);
    for (int32_t ring = 1; 4 * ring * ring < count; ring++) {
        visit_ring(world, &all, ring);
        if (nearest.distance <= ring)
            return nearest.best;
    }
    visit_census(world, &all);
    return nearest.best;
}

ActorId world_nearest_enemy(const World *world, ActorId id) {
    return world_nearest(world, id, world->rules->enemies[world->actors[id].kind]);
}
