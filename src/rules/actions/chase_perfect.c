/* `chase perfect`: takes the step that forces a capture soonest, alone or with one partner. */
#include "rules/perfect.h"

/* The two with the lowest ids, so that a pair does not change while it closes in. */
typedef struct {
    const Situation *situation;
    ActorId first, second;
} Pair;

static RouteCost route_from(const Situation *situation, Pos cell) {
    return fields_cost(situation->fields, situation->world->rules->moves, situation->target.pos,
                       cell);
}

static bool shares_target(const Situation *situation, ActorId id) {
    Situation other;
    situation_init(&other, situation->world, situation->walking_fields, id);
    const Kind *kind = other.self.kind;
    for (const Rule *rule = kind->rules; rule < kind->rules + kind->rule_count; rule++) {
        if (rule->action != &ACTION_CHASE_PERFECT)
            continue;
        const KindSet target_kinds =
            rule->label ? kind_label(kind, rule->label)->kinds : other.target_kinds;
        if (situation_aimed_at(&other, target_kinds).target.id == situation->target.id)
            return true;
    }
    return false;
}

static void consider_partner(void *context, ActorId id) {
    Pair *pair = context;
    const Situation *situation = pair->situation;
    const Actor *actor = &situation->world->actors[id];
    if (id == situation->self.id || id > pair->second || actor->memory[MEMORY_OFF_CHASE] ||
        !(world_kind_of(situation->world, id)->needs & NEEDS_PARTNER) ||
        !shares_target(situation, id) || route_from(situation, actor->pos) == ROUTE_NONE)
        return;
    pair->second = id < pair->first ? pair->first : id;
    pair->first = id < pair->first ? id : pair->first;
}

static ActorId find_partner(const Situation *situation) {
    const World *world = situation->world;
    const ActorId self = situation->self.id;
    Pair pair = {situation, self, NO_ACTOR};
    world_visit(world, ~world_enemies_of(world, self), situation->self.pos, NUMBER_MAX,
                consider_partner, &pair);
    return pair.first == self ? pair.second : pair.second == self ? pair.first : NO_ACTOR;
}

/* As `chase path` ranks it. A table's map has too few cells to fill 16 bits with either part. */
static uint32_t rank_by_route(const Situation *situation, const Decision *decision, Pos cell) {
    (void)decision;
    const RouteCost route = route_from(situation, cell);
    const bool has_paid =
        pos_equals(cell, situation->self.pos) && situation_is_hurt_by(situation, cell);
    return (route_spikes(route) - has_paid) << 16 | route_steps(route);
}

static RuleOutcome chase_perfect(const Situation *situation, Decision *decision) {
    if (!fields_pursuit_fits(situation->fields, 1))
        return OUTCOME_TOO_LARGE;
    if (!situation_can_stand(situation, situation->target.pos) ||
        route_from(situation, situation->self.pos) == ROUTE_NONE)
        return OUTCOME_NO_PATH;
    const ActorId target = situation->target.id;
    const ActorId partner = find_partner(situation);
    const bool paired = partner != NO_ACTOR && fields_pursuit_fits(situation->fields, 2);
    /* A round begins after the target's move, so ids are counted on from the target's. */
    const bool leads =
        paired && (ActorId)(situation->self.id - target) < (ActorId)(partner - target);
    decision->outlook = (Outlook){.chasers = paired ? 2 : 1,
                                  .turn = leads ? PURSUIT_SECOND_MOVES : PURSUIT_EVADER_MOVES,
                                  .partner = actor_view_of(situation->world, partner)};
    decision->goal = situation->target.pos;
    return perfect_weigh(situation, decision, rank_by_route);
}

const ActionSpec ACTION_CHASE_PERFECT = {
    .name = "chase perfect",
    .help = "force a capture in the fewest rounds, or else close in",
    .activity = ACTIVITY_CHASING,
    .unit = COSTS_ROUNDS,
    .tie_break = TIE_STRAIGHT,
    .needs_target = true,
    .may_decline = true,
    .needs = NEEDS_PARTNER,
    .note = "Rounds to capture by each move; the fewest wins, then the nearest.",
    .staying = "Passing is its best move",
    .reads = READS_BOARD,
    .weigh = chase_perfect,
};
