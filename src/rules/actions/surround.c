/* `chase surround`: leaves to the pack-mates ahead of it the routes that they would take, and finds
 * another. Each hunter works this out afresh, so a pack needs no leader and no plan. */
#include "rules/route.h"

enum { MOST_AHEAD = 3, CLAIMED_TOLL = 8, ALLY_TOLL = 1000, DETOUR = 32 };

typedef struct {
    RouteCost cost;
    ActorId id;
} Hunter;

typedef struct {
    const Situation *situation;
    Search *field, *search;
    Hunter ahead[MOST_AHEAD + 1]; /* nearest the target first, and this hunter last */
    size_t count;
} Pack;

static bool is_ahead(Hunter a, Hunter b) {
    return a.cost < b.cost || (a.cost == b.cost && a.id < b.id);
}

static void note_ally(void *context, ActorId id) {
    Pack *pack = context;
    const Situation *situation = pack->situation;
    const World *world = situation->world;
    if (id == situation->self.id || id == situation->target.id)
        return;
    search_add_toll(pack->search, world->actors[id].pos, ALLY_TOLL);
    if (!(world_kind_of(world, id)->needs & NEEDS_PACK))
        return;
    Hunter mate = {search_cost(pack->field, world->actors[id].pos, pack->ahead[MOST_AHEAD].cost),
                   id};
    if (!is_ahead(mate, pack->ahead[MOST_AHEAD]))
        return;
    for (size_t i = 0; i < pack->count; i++) {
        const Hunter other = pack->ahead[i];
        if (is_ahead(mate, other)) {
            pack->ahead[i] = mate;
            mate = other;
        }
    }
    if (pack->count < MOST_AHEAD)
        pack->ahead[pack->count++] = mate;
}

/* Puts a toll on and beside the route that a hunter on this cell would take. */
static void claim_route(const Situation *situation, Search *search, Pos cell) {
    const World *world = situation->world;
    const Pos target = situation->target.pos;
    search_seed(search, target, 0);
    bool going = search_cost(search, cell, ROUTE_NONE - 1) != ROUTE_NONE;
    while (going && !pos_equals(cell, target)) {
        Pos best = cell;
        for (Direction direction = DIR_NW; direction < DIR_COUNT; direction++) {
            const Pos next = pos_step(cell, direction);
            if (!grid_can_step(situation_ground(situation), world->rules->moves, cell, direction))
                continue;
            if (!pos_equals(next, target))
                search_add_toll(search, next, CLAIMED_TOLL);
            if (search_known(search, next) < search_known(search, best))
                best = next;
        }
        going = !pos_equals(best, cell);
        cell = best;
    }
    search_restart(search);
}

static RuleOutcome chase_surround(const Situation *situation, Decision *decision) {
    const World *world = situation->world;
    const Pos target = situation->target.pos;
    Pack pack = {.situation = situation,
                 .field = fields_toward(situation->fields, world->rules->moves, target),
                 .search = route_begin_search(situation, 1, 0)};
    if (!pack.field || !pack.search)
        return OUTCOME_NO_PATH;
    const Hunter self = {search_cost(pack.field, situation->self.pos, ROUTE_NONE),
                         situation->self.id};
    if (self.cost == ROUTE_NONE)
        return route_to(situation, decision, target); /* which may yet strike across the shore */
    pack.ahead[MOST_AHEAD] = self;
    world_visit(world, ~world_enemies_of(world, self.id), target,
                (int32_t)route_steps(self.cost) + DETOUR, note_ally, &pack);
    for (size_t i = 0; i < pack.count; i++)
        claim_route(situation, pack.search, world->actors[pack.ahead[i].id].pos);
    search_seed(pack.search, target, 0);
    return route_by_search(situation, decision, target);
}

const ActionSpec ACTION_CHASE_SURROUND = {
    .name = "chase surround",
    .help = "close in by a route that no nearer pack-mate is taking",
    .activity = ACTIVITY_CHASING,
    .unit = COSTS_ROUTE,
    .tie_break = TIE_STRAIGHT,
    .needs_target = true,
    .may_decline = true,
    .needs = NEEDS_PACK,
    .note = "Steps left, +8 for each cell by a mate's route and +1000 for an ally.",
    .reads = READS_BOARD,
    .weigh = chase_surround,
};
