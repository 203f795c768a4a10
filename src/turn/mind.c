/* An actor's pace, healing and memory. */
#include "turn/mind.h"

#include "base/int.h"
#include "rules/movement/perfect.h"
#include "rules/senses.h"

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

/* An actor has searched a cell once it stands on it, or stands beside an ally who does. */
static bool has_searched(const Situation *situation, Pos cell) {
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
    else if (!world_recall_cell(situation->world, *memory, &cell) || has_searched(situation, cell))
        *memory = 0;
}

/* When the second of a pair costs the first a round by being in its way, the second must go on
 * alone, or each would wait for the other. */
static bool is_off_chase(const Decision *decision) {
    if (!(decision->action->needs & NEEDS_PARTNER))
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

void mind_regenerate(const Situation *situation, Decision *decision) {
    const ActorView *self = &situation->self;
    if (decision->move > 0 || self->kind->regen.top == 0)
        return;
    const Intent *rest = decision_intent(decision, INTENT_REST);
    const int32_t room = self->kind->max_hp - self->hp - (rest ? rest->amount : 0);
    const int32_t gain = int_clamp(regen_in_turn(self->kind, situation->world->turn), 0, room);
    if (gain > 0)
        decision_intend(decision, (Intent){INTENT_REGENERATE, .amount = gain});
}

/* The HP that `hurt` will next compare with. It includes all that this move heals, so that no gain
 * hides a later blow. */
static int32_t hp_to_remember(const Decision *decision) {
    const Intent *regeneration = decision_intent(decision, INTENT_REGENERATE);
    if (decision->moves == 0) {
        /* It has not decided anything, so a blow that it has had must still show afterwards. */
        const uint32_t held = decision->memory[MEMORY_HP];
        const int32_t hp = int_min(held ? (int32_t)held : decision->self.kind->hp, NUMBER_MAX);
        return regeneration ? int_min(hp + regeneration->amount, NUMBER_MAX) : (int32_t)held;
    }
    int32_t hp = decision->self.hp;
    for (size_t i = 0; i < decision->effect_count; i++)
        if (effect_hp_target(&decision->effects[i]) == decision->self.id)
            hp = int_max(hp, decision->effects[i].hp);
    return hp;
}

/* The living kinds that may follow the tracks of this one. */
static KindSet hunters_of(const World *world, KindId kind) {
    return world->rules->trackers[kind] & world->census.living_kinds;
}

bool mind_leaves_scent(const World *world, KindId kind) {
    return (hunters_of(world, kind) & world->rules->sniffers) != 0;
}

bool mind_keeps_heading(const World *world, KindId kind) {
    return (hunters_of(world, kind) & world->rules->ambushers) ||
           (world->rules->headings_kept & kind_bit(kind));
}

void mind_conclude(const Situation *situation, Decision *decision) {
    const World *world = situation->world;
    const ActorView *self = &situation->self;
    const KindId kind = world->actors[self->id].kind;
    if (self->kind->needs & NEEDS_LAST_HP)
        decision->memory[MEMORY_HP] = (uint32_t)hp_to_remember(decision);
    if (decision->moves == 0)
        return;
    decision->leaves_scent = mind_leaves_scent(world, kind);
    if (mind_keeps_heading(world, kind) && decision_intent(decision, INTENT_STEP))
        decision->memory[MEMORY_HEADING] = decision->chosen + 1;
    if (self->kind->needs & NEEDS_PARTNER)
        decision->memory[MEMORY_OFF_CHASE] = is_off_chase(decision);
}

bool mind_is_blank(const World *world, KindId kind) {
    return !(world->rules->kinds[kind]->needs &
             (NEEDS_LAST_SEEN | NEEDS_LAST_HP | NEEDS_PARTNER)) &&
           !mind_leaves_scent(world, kind) && !mind_keeps_heading(world, kind);
}
