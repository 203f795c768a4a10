/* `chase perfect`: takes the step that forces a capture soonest, alone or with one partner. */
#include "rules/movement/perfect.h"

static bool shares_target(const Situation *situation, ActorId id) {
    Situation other;
    situation_init(&other, situation->world, situation->walking_fields, id);
    const Kind *kind = other.self.kind;
    for (const Rule *rule = kind->rules; rule < kind->rules + kind->rule_count; rule++) {
        if (rule->action != &ACTION_CHASE_PERFECT)
            continue;
        const KindSet target_kinds =
            rule->label ? situation_group(&other, rule->label) : other.target_kinds;
        if (situation_aimed_at(&other, target_kinds).target.id == situation->target.id)
            return true;
    }
    return false;
}

static bool could_be_partner(const Situation *situation, ActorId id) {
    const World *world = situation->world;
    const Actor *actor = &world->actors[id];
    return !actor->memory[MEMORY_OFF_CHASE] && (world_kind_of(world, id)->needs & NEEDS_PARTNER) &&
           !world_are_enemies(world, situation->self.id, id) &&
           work_add(fields_work(situation->fields), WORK_PER_MOVE) &&
           shares_target(situation, id) &&
           situation_route_from(situation, actor->pos) != ROUTE_NONE;
}

/* The pair are the two with the lowest ids, so that it does not change while it closes in. */
static ActorId find_partner(const Situation *situation) {
    const ActorId self = situation->self.id;
    ActorId partner = NO_ACTOR;
    FOR_EACH_LIVING (situation->world, id) {
        if (!work_add(fields_work(situation->fields), 1) || (partner != NO_ACTOR && id >= self))
            break;
        if (id == self || !could_be_partner(situation, id))
            continue;
        if (partner != NO_ACTOR)
            return NO_ACTOR; /* two others come before it */
        partner = id;
    }
    return partner;
}

/* As `chase path` ranks it. A table's map has too few cells to fill 16 bits with either part. */
static uint32_t rank_by_route(const Situation *situation, const Decision *decision, Pos cell) {
    (void)decision;
    const RouteCost route = situation_route_from(situation, cell);
    const bool has_paid =
        pos_equals(cell, situation->self.pos) && situation_is_hurt_by(situation, cell);
    return (route_spikes(route) - has_paid) << 16 | route_steps(route);
}

static RuleOutcome chase_perfect(const Situation *situation, Decision *decision) {
    if (!fields_pursuit_fits(situation->fields, 1))
        return OUTCOME_TOO_LARGE;
    if (!situation_can_stand(situation, situation->target.pos) ||
        situation_route_from(situation, situation->self.pos) == ROUTE_NONE)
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
