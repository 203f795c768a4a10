/* `evade perfect`: takes the step that puts off capture longest, by its two nearest hunters. */
#include "rules/movement/perfect.h"
#include "rules/movement/route.h"
#include "rules/senses.h"

enum { FARTHEST = 0xFFFF }; /* more steps than a table's map has cells */

typedef struct {
    uint32_t steps;
    ActorId id;
} Hunter;

typedef struct {
    const Situation *situation;
    Hunter near, far;
    bool are_few; /* so it measures from the hunters, whose fields all the evaders then share */
} Hunters;

static uint32_t steps_between(const Situation *situation, Pos source, Pos cell) {
    const uint32_t steps =
        route_steps(fields_cost(situation->fields, situation->world->rules->moves, source, cell));
    return steps < FARTHEST ? steps : FARTHEST;
}

static bool is_nearer(Hunter a, Hunter b) {
    return a.steps < b.steps || (a.steps == b.steps && a.id < b.id);
}

static void consider_hunter(void *context, ActorId id) {
    Hunters *hunters = context;
    const Situation *situation = hunters->situation;
    const Pos here = situation->self.pos;
    const Pos there = situation->world->actors[id].pos;
    if ((uint32_t)moves_distance(situation->world->rules->moves, here, there) > hunters->far.steps)
        return;
    const bool is_reversed = hunters->are_few && situation_can_stand(situation, here) &&
                             situation_can_stand(situation, there);
    const Hunter hunter = {is_reversed ? steps_between(situation, there, here)
                                       : steps_between(situation, here, there),
                           id};
    if (is_nearer(hunter, hunters->near)) {
        hunters->far = hunters->near;
        hunters->near = hunter;
    } else if (is_nearer(hunter, hunters->far)) {
        hunters->far = hunter;
    }
}

/* Off spikes, and then as far from the nearer hunter as may be. */
static uint32_t rank_by_lead(const Situation *situation, const Decision *decision, Pos cell) {
    const ActorView *partner = &decision->outlook.partner;
    const uint32_t near = steps_between(situation, decision->target.pos, cell);
    const uint32_t far = partner->kind ? steps_between(situation, partner->pos, cell) : FARTHEST;
    const bool treads =
        !pos_equals(cell, situation->self.pos) && situation_is_hurt_by(situation, cell);
    return (uint32_t)treads << 16 | (FARTHEST - (near < far ? near : far));
}

static RuleOutcome evade_perfect(const Situation *situation, Decision *decision) {
    if (!fields_pursuit_fits(situation->fields, 1))
        return OUTCOME_TOO_LARGE;
    const Hunter nobody = {FARTHEST, NO_ACTOR};
    Hunters hunters = {situation, nobody, nobody,
                       .are_few =
                           situation_may_share(situation) &&
                           world_count(situation->world, situation->target_kinds) <= FIELDS_FEWEST};
    senses_visit(situation, senses_known(situation), situation->target_kinds, NUMBER_MAX,
                 consider_hunter, &hunters);
    const ActorId second = hunters.far.steps < FARTHEST ? hunters.far.id : NO_ACTOR;
    Situation aimed = *situation;
    if (hunters.near.steps < FARTHEST)
        aimed.target = decision->target = actor_view_of(situation->world, hunters.near.id);
    if (!situation_can_stand(situation, aimed.target.pos) ||
        !situation_can_stand(situation, situation->self.pos))
        return OUTCOME_NO_PATH; /* the table has only the cells that it can be on */
    decision->outlook = (Outlook){
        .chasers = second != NO_ACTOR && fields_pursuit_fits(situation->fields, 2) ? 2 : 1,
        .turn = PURSUIT_CHASERS_MOVE,
        .partner = actor_view_of(situation->world, second)};
    decision->goal = route_away(&aimed);
    return perfect_weigh(&aimed, decision, rank_by_lead);
}

const ActionSpec ACTION_EVADE_PERFECT = {
    .name = "evade perfect",
    .help = "run for ever if that can be done, or else for as long as can be",
    .activity = ACTIVITY_EVADING,
    .unit = COSTS_ROUNDS,
    .tie_break = TIE_STRAIGHT,
    .needs_target = true,
    .may_decline = true,
    .note = "Rounds to capture by each move; the most wins, then the farthest.",
    .staying = "Passing is its best move",
    .reads = READS_BOARD,
    .weigh = evade_perfect,
};
