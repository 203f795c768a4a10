/* Turns a Decision's Intents into Effects. */
#include "turn/resolve.h"

#include "base/int.h"

#include <assert.h>

/* Adds an Effect. If it changes someone's HP, `subject` is that actor, and is kept up to date. */
static void add_effect(const World *world, Decision *decision, Effect effect, ActorView *subject) {
    assert(decision->effect_count < DECISION_MAX_EFFECTS);
    Effect *added = &decision->effects[decision->effect_count++];
    *added = effect;
    if (effect.type != EFFECT_MOVE) /* by far the commonest, and it has no annotations */
        effect_annotate(world, added);
    if (subject) {
        added->hp_before = subject->hp;
        subject->hp = effect.hp;
    }
}

static void drink(const World *world, Decision *decision, ActorView *actor) {
    if (world_item_at(world, actor->pos) != GLYPH_POTION)
        return;
    const int32_t gain = int_clamp(world->rules->potion_heal, 0, actor->kind->max_hp - actor->hp);
    add_effect(world, decision, (Effect){EFFECT_POTION, actor->id, .hp = actor->hp + gain}, actor);
}

/* What entering a cell does to an actor. Only the player picks things up without meaning to. */
static void arrive(const World *world, Decision *decision, ActorView *actor, Pos cell) {
    actor->pos = cell;
    if (terrain_hurts(grid_at(&world->scenario->grid, cell), actor->kind->travel)) {
        const int32_t hp = int_max(actor->hp - world->rules->spike_damage, 0);
        add_effect(world, decision, (Effect){EFFECT_SPIKES, actor->id, .hp = hp}, actor);
    } else if (actor->id == world_player(world)) {
        if (world_item_at(world, cell) == GLYPH_GEM)
            add_effect(world, decision, (Effect){EFFECT_GEM, .actor = actor->id}, NULL);
        drink(world, decision, actor);
    }
}

/* Resting and regenerating in the same move make one Effect. */
static void heal(const World *world, Decision *decision, ActorView *self) {
    const Intent *rest = decision_intent(decision, INTENT_REST);
    const Intent *regeneration = decision_intent(decision, INTENT_REGENERATE);
    const int32_t gain = (rest ? rest->amount : 0) + (regeneration ? regeneration->amount : 0);
    if (gain > 0 && !decision_effect(decision, EFFECT_REST))
        add_effect(world, decision, (Effect){EFFECT_REST, self->id, .hp = self->hp + gain}, self);
}

static void wound(const World *world, Decision *decision, const Intent *intent, EffectType type) {
    ActorView victim = intent->other;
    const int32_t hp = int_max(victim.hp - intent->amount, 0);
    add_effect(world, decision, (Effect){type, decision->self.id, victim.id, .hp = hp}, &victim);
}

static void swap(const World *world, Decision *decision, ActorView *self, ActorView other) {
    const Pos left = self->pos;
    add_effect(world, decision, (Effect){EFFECT_SWAP, self->id, .victim = other.id}, NULL);
    arrive(world, decision, self, other.pos);
    arrive(world, decision, &other, left);
}

static void push(const World *world, Decision *decision, const Intent *intent) {
    ActorView victim = intent->other;
    const Pos cell =
        pos_step(victim.pos, direction_of(int_sign(intent->point.x), int_sign(intent->point.y)));
    add_effect(world, decision, (Effect){EFFECT_PUSH, decision->self.id, victim.id, .pos = cell},
               NULL);
    arrive(world, decision, &victim, cell);
}

/* The Effect of an Intent that has just one, with no spikes or items to follow. */
static Effect plain_effect(const World *world, ActorId self, const Intent *intent) {
    const ActorId other = intent->other.id;
    switch (intent->type) {
    case INTENT_USE:
        return (Effect){EFFECT_USE, self, .value = (uint32_t)intent->amount};
    case INTENT_BUMP:
        return (Effect){EFFECT_BUMP, self, .victim = other};
    case INTENT_SET_SLOT:
        return (Effect){EFFECT_SLOT, other, .value = (uint32_t)intent->amount,
                        .point = intent->point};
    case INTENT_SET_HP:
        return (Effect){EFFECT_SET_HP, self, other, .hp = intent->amount};
    case INTENT_SPAWN:
        if (world->actor_count == MAX_ACTORS)
            return (Effect){EFFECT_LIMIT, self, .value = GAME_LIMIT_ACTORS};
        return (Effect){EFFECT_SPAWN, self,          world->actor_count,
                        intent->kind, intent->point, .hp = intent->amount};
    case INTENT_MORPH:
        return (Effect){EFFECT_MORPH, self, other, intent->kind,
                        .hp = world->rules->kinds[intent->kind]->hp};
    default:
        assert(intent->type == INTENT_VANISH);
        return (Effect){EFFECT_VANISH, .actor = self};
    }
}

static void resolve(const World *world, Decision *decision, const Intent *intent, ActorView *self) {
    switch (intent->type) {
    case INTENT_REST:
    case INTENT_REGENERATE:
        heal(world, decision, self);
        break;
    case INTENT_STRIKE:
        wound(world, decision, intent, EFFECT_HIT);
        break;
    case INTENT_SHOOT:
        wound(world, decision, intent, EFFECT_SHOT);
        break;
    case INTENT_HARM:
        wound(world, decision, intent, EFFECT_HARM);
        break;
    case INTENT_STEP:
    case INTENT_JUMP:
        add_effect(world, decision,
                   (Effect){intent->type == INTENT_STEP ? EFFECT_MOVE : EFFECT_JUMP, self->id,
                            .pos = intent->point},
                   NULL);
        arrive(world, decision, self, intent->point);
        break;
    case INTENT_SWAP:
        swap(world, decision, self, intent->other);
        break;
    case INTENT_PUSH:
        push(world, decision, intent);
        break;
    case INTENT_DRINK:
        if (!decision_effect(decision, EFFECT_POTION))
            drink(world, decision, self);
        break;
    default:
        add_effect(world, decision, plain_effect(world, self->id, intent), NULL);
        break;
    }
}

void resolve_intents(const World *world, Decision *decision) {
    ActorView self = decision->self;
    decision->effect_count = 0;
    for (unsigned rest = decision->intended; rest; rest &= rest - 1)
        resolve(world, decision, &decision->intents[__builtin_ctz(rest)], &self);
}
