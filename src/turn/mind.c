/* An actor's pace, healing and memory. */
#include "turn/mind.h"

#include "base/int.h"
#include "rules/perfect.h"
#include "rules/senses.h"
#include "turn/arrival.h"

/* Spreads a rate evenly over the turns, with no state: 3/2 gives 1, 2, 1, 2. */
static uint64_t share_of_turn(uint64_t top, uint64_t bottom, uint64_t turns_played) {
    if (bottom == 1)
        return top;
    const uint64_t rest = top % bottom;
    return top / bottom + (turns_played + 1) * rest / bottom - turns_played * rest / bottom;
}

/* A percentage is of max-hp. */
static int32_t regen_in_turn(const Kind *kind, uint32_t turns_played) {
    const Number rate = kind->regen;
    const uint64_t whole = rate.form == NUMBER_PERCENT ? (uint64_t)kind->max_hp : 1;
    return (int32_t)int_least(
        share_of_turn((uint64_t)rate.top * whole, (uint64_t)rate.bottom, turns_played),
        (uint64_t)kind->max_hp);
}

uint32_t mind_moves(const World *world, ActorId id) {
    const Number speed = world_kind_of(world, id)->speed;
    return (uint32_t)share_of_turn((uint64_t)speed.top, (uint64_t)speed.bottom, world->turn);
}

/* It is forgotten on getting there, or beside an ally who has. */
static bool has_looked_at(const Situation *situation, Pos cell) {
    const World *world = situation->world;
    const ActorId there = world_actor_at(world, cell);
    return there != NO_ACTOR && !world_are_enemies(world, situation->self.id, there) &&
           moves_distance(world->rules->moves, situation->self.pos, cell) <= 1;
}

void mind_observe(const Situation *situation, Decision *decision) {
    if (!(situation->self.kind->needs & NEEDS_LAST_SEEN))
        return;
    const ActorView seen = actor_view_of(
        situation->world, senses_nearest(situation, SENSE_SIGHT, situation->target_kinds));
    uint32_t *memory = &decision->memory[MEMORY_SEEN];
    Pos cell;
    if (seen.kind)
        *memory = memory_of_cell(seen.pos);
    else if (!world_recall_cell(situation->world, *memory, &cell) || has_looked_at(situation, cell))
        *memory = 0;
}

/* When the second of a pair costs the first a round by being in its way, the second must go on
 * alone, or each would wait for the other. */
static bool is_off_chase(const Decision *decision) {
    if (decision->action != &ACTION_CHASE_PERFECT)
        return !decision_victim(decision);
    const Outlook *outlook = &decision->outlook;
    if (outlook->turn != PURSUIT_SECOND_MOVES || decision->chosen != DIR_STAY)
        return false;
    for (Direction direction = DIR_NW; direction < DIR_COUNT; direction++)
        if (perfect_rounds_of(outlook, decision->costs[direction]) <
            perfect_rounds_of(outlook, decision->ceiling))
            return true;
    return false;
}

/* With all that this move gives it, so that no gain hides the next blow from `hurt`. */
static int32_t hp_when_healed(const World *world, const Decision *decision) {
    const int32_t hp = decision->self.hp + decision->healing + decision->regained;
    Effect arrival;
    const bool drinks = !decision_victim(decision) &&
                        arrival_resolve(world, decision, hp, &arrival) &&
                        arrival.type == EFFECT_POTION;
    return drinks ? arrival.hp : hp;
}

void mind_conclude(const Situation *situation, Decision *decision) {
    const World *world = situation->world;
    const ActorView *self = &situation->self;
    const KindSet hunters =
        world->rules->trackers[world->actors[self->id].kind] & world->census.living_kinds;
    if (decision->move == 0 && self->kind->regen.top > 0)
        decision->regained = int_clamp(regen_in_turn(self->kind, world->turn), 0,
                                       self->kind->max_hp - self->hp - decision->healing);
    if (decision->moves == 0) {
        /* What it regains between its moves must not hide a blow from `hurt`. */
        uint32_t *hp = &decision->memory[MEMORY_HP];
        if ((self->kind->needs & NEEDS_LAST_HP) && decision->regained > 0)
            *hp = (uint32_t)int_min(int_min(*hp ? (int32_t)*hp : self->kind->hp, NUMBER_MAX) +
                                        decision->regained,
                                    NUMBER_MAX);
        return;
    }
    decision->leaves_scent = (hunters & world->rules->sniffers) != 0;
    if ((hunters & world->rules->ambushers) && decision->chosen != DIR_STAY &&
        !decision->occupant.kind)
        decision->memory[MEMORY_HEADING] = decision->chosen + 1;
    if (self->kind->needs & NEEDS_PARTNER)
        decision->memory[MEMORY_OFF_CHASE] = is_off_chase(decision);
    if (self->kind->needs & NEEDS_LAST_HP)
        decision->memory[MEMORY_HP] = (uint32_t)hp_when_healed(world, decision);
}
