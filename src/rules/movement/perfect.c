/* What `chase perfect` and `evade perfect` share: reading a pursuit table for one actor. */
#include "rules/movement/perfect.h"

static uint32_t rounds_for_evader(const Pursuit *table, const Decision *decision, Pos cell) {
    const Outlook *outlook = &decision->outlook;
    const Pos near = decision->target.pos;
    const Pos far = outlook->partner.kind ? outlook->partner.pos : near;
    const uint32_t rounds =
        pursuit_rounds(table, (PursuitPosition){{near, far}, cell}, PURSUIT_CHASERS_MOVE);
    if (outlook->chasers == 2)
        return rounds;
    return (uint32_t)int_least(
        rounds, pursuit_rounds(table, (PursuitPosition){{far}, cell}, PURSUIT_CHASERS_MOVE));
}

static uint32_t rounds_for_chaser(const Pursuit *table, const Decision *decision, Pos cell) {
    const Outlook *outlook = &decision->outlook;
    const PursuitPosition position = {{cell, outlook->partner.pos}, decision->target.pos};
    const uint32_t rounds = pursuit_rounds(table, position, outlook->turn);
    const bool counts_this_round = outlook->turn == PURSUIT_SECOND_MOVES && rounds > 0;
    return rounds == PURSUIT_NEVER || counts_this_round ? rounds : rounds + 1;
}

uint32_t perfect_rounds_at(const World *world, Fields *fields, const Decision *decision, Pos cell) {
    const Pursuit *table = fields_pursuit(fields, world->rules->moves, decision->outlook.chasers);
    if (!table)
        return PURSUIT_NEVER; /* the Fields have failed, so the turn will not stand */
    return decision->outlook.turn == PURSUIT_CHASERS_MOVE
               ? rounds_for_evader(table, decision, cell)
               : rounds_for_chaser(table, decision, cell);
}

static uint64_t cost_of(const Situation *situation, const Decision *decision, PerfectRank *rank,
                        Pos cell) {
    return perfect_cost(&decision->outlook,
                        perfect_rounds_at(situation->world, situation->fields, decision, cell),
                        rank(situation, decision, cell));
}

RuleOutcome perfect_weigh(const Situation *situation, Decision *decision, PerfectRank *rank) {
    const Pos here = situation->self.pos;
    const bool evades = decision->outlook.turn == PURSUIT_CHASERS_MOVE;
    decision->field = FIELD_ROUNDS;
    decision->ceiling = cost_of(situation, decision, rank, here);
    decision->content = true;
    const unsigned wanted = decision->neighbours.steps & ~decision->neighbours.shore &
                            ~(evades ? decision->neighbours.enemies : 0);
    for (Direction direction = DIR_NW; direction < DIR_COUNT; direction++) {
        if (!directions_have(wanted, direction))
            continue;
        decision->costs[direction] = cost_of(situation, decision, rank, pos_step(here, direction));
        decision->content &= decision->costs[direction] >= decision->ceiling;
    }
    return OUTCOME_FIRED;
}
