/* `chase surround`: leaves to the pack-mates ahead of it the routes that they would take, and finds
 * another. Each hunter works this out afresh, so a pack needs no leader and no plan. This file is
 * the plain way to do that. A large pack comes to the same costs more quickly through
 * rules/movement/pack.h.
 */
#include "rules/movement/pack.h"
#include "rules/movement/route.h"

enum { MOST_AHEAD = 3, WORK_PER_ALLY = 8 };

typedef struct {
    RouteCost cost;
    ActorId id;
} Hunter;

typedef struct {
    const Situation *situation;
    Search *field, *search;
    Hunter ahead[MOST_AHEAD + 1]; /* nearest the target first, and this hunter last */
    size_t count;
    ClaimedCells *claims; /* where to note the claims for other hunters; may be NULL */
} Plan;

static bool is_ahead(Hunter a, Hunter b) {
    return a.cost < b.cost || (a.cost == b.cost && a.id < b.id);
}

static void note_ally(void *context, ActorId id) {
    Plan *plan = context;
    const Situation *situation = plan->situation;
    const World *world = situation->world;
    if (id == situation->self.id || id == situation->target.id ||
        !work_add(fields_work(situation->fields), WORK_PER_ALLY))
        return;
    search_add_toll(plan->search, world->actors[id].pos, ALLY_TOLL);
    if (!(world_kind_of(world, id)->needs & NEEDS_PACK))
        return;
    Hunter mate = {search_cost(plan->field, world->actors[id].pos, plan->ahead[MOST_AHEAD].cost),
                   id};
    if (!is_ahead(mate, plan->ahead[MOST_AHEAD]))
        return;
    for (size_t i = 0; i < plan->count; i++) {
        const Hunter other = plan->ahead[i];
        if (is_ahead(mate, other)) {
            plan->ahead[i] = mate;
            mate = other;
        }
    }
    if (plan->count < MOST_AHEAD)
        plan->ahead[plan->count++] = mate;
}

/* Puts a toll on and beside the route that a hunter on this cell would take. */
static void claim_route(const Plan *plan, Pos cell) {
    const Situation *situation = plan->situation;
    const Moves moves = situation->world->rules->moves;
    const Pos target = situation->target.pos;
    Search *search = plan->search;
    search_seed(search, target, 0);
    bool going = search_cost(search, cell, ROUTE_NONE - 1) != ROUTE_NONE;
    while (going && !pos_equals(cell, target)) {
        Pos best = cell;
        for (Direction direction = DIR_NW; direction < DIR_COUNT; direction++) {
            const Pos next = pos_step(cell, direction);
            if (!grid_can_step(situation_ground(situation), moves, cell, direction))
                continue;
            if (!pos_equals(next, target)) {
                search_add_toll(search, next, CLAIMED_TOLL);
                claimed_cells_add(plan->claims, next);
            }
            if (search_known(search, next) < search_known(search, best))
                best = next;
        }
        going = !pos_equals(best, cell);
        cell = best;
    }
    claimed_cells_cover_search(plan->claims, situation, search);
    search_restart(search);
}

/* Lays the tolls for its allies and for the routes of those ahead of it. */
static void lay_tolls(Plan *plan, RouteCost own_cost) {
    const Situation *situation = plan->situation;
    const World *world = situation->world;
    plan->ahead[MOST_AHEAD] = (Hunter){own_cost, situation->self.id};
    world_visit(world, ~world_enemies_of(world, situation->self.id), situation->target.pos,
                (int32_t)route_steps(own_cost) + DETOUR, note_ally, plan);
    claimed_cells_begin(plan->claims,
                        plan->count == MOST_AHEAD ? plan->ahead[MOST_AHEAD - 1].cost : ROUTE_NONE);
    for (size_t i = 0; i < plan->count; i++)
        claim_route(plan, world->actors[plan->ahead[i].id].pos);
}

static RuleOutcome chase_surround(const Situation *situation, Decision *decision) {
    const Pos target = situation->target.pos;
    Search *field = fields_toward(situation->fields, situation->world->rules->moves, target);
    if (!field)
        return OUTCOME_NO_PATH;
    const RouteCost own_cost = search_cost(field, situation->self.pos, ROUTE_NONE);
    if (own_cost == ROUTE_NONE)
        return route_to(situation, decision, target); /* which may yet strike across the shore */
    Pack *pack = pack_join(situation);
    if (pack && pack_weigh(pack, situation, decision, own_cost))
        return OUTCOME_FIRED;

    Plan plan = {situation, field, route_begin_search(situation, 1, 0),
                 .claims = pack ? pack_wanted_claims(pack) : NULL};
    if (!plan.search)
        return OUTCOME_NO_PATH;
    lay_tolls(&plan, own_cost);
    if (plan.claims && pack_adopt_claims(pack, situation) &&
        pack_weigh(pack, situation, decision, own_cost))
        return OUTCOME_FIRED;
    search_seed(plan.search, target, 0);
    const RuleOutcome outcome = route_by_search(plan.search, decision, target);
    pack_note_search(situation, search_effort(plan.search));
    return outcome;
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
