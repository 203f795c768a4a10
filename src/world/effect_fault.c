/* Checks an Effect that comes from a replay file or a what-if before it is applied. */
#include "world/effect.h"

static const char NOT_FREE[] = "that cell is not free";

static bool adds_an_actor(const Effect *effect) {
    return effect->type == EFFECT_ADD || effect->type == EFFECT_SPAWN;
}

static bool is_there(const World *world, const Effect *effect, ActorId id, unsigned field) {
    const EffectSpec *spec = &EFFECTS[effect->type];
    if (!(spec->fields & field) ||
        (adds_an_actor(effect) && id == effect_subject(effect) && id == world->actor_count))
        return true;
    return spec->may_be_dead & field ? id < world->actor_count : world_is_alive(world, id);
}

/* For an Effect that adds an actor, or morphs one. */
static const char *fault_in_birth(const World *world, const Effect *effect) {
    if (adds_an_actor(effect) &&
        (effect_subject(effect) != world->actor_count ||
         (effect->type == EFFECT_SPAWN && effect->actor == effect->victim)))
        return "a new actor must take the next id";
    if (adds_an_actor(effect) && world->actor_count == MAX_ACTORS)
        return "there are too many actors";
    if (effect->kind == KIND_PLAYER || effect->kind >= KIND_COUNT ||
        !world->rules->kinds[effect->kind])
        return "no monster has that glyph";
    return effect->hp > 0 ? NULL : "a new actor needs some HP";
}

/* For an Effect that changes what an actor is, or brings it back to life. */
static const char *fault_in_remaking(const World *world, ActorId id) {
    return world_can_remake(world, id) ? NULL : "that cannot happen to this actor";
}

static const char *fault_of_its_type(const World *world, const Effect *effect) {
    switch (effect->type) {
    case EFFECT_GEM:
    case EFFECT_POTION: {
        const int wanted = effect->type == EFFECT_GEM ? GLYPH_GEM : GLYPH_POTION;
        const bool is_underfoot = world_item_at(world, world->actors[effect->actor].pos) == wanted;
        return is_underfoot ? NULL : "there is no such item on that cell";
    }
    case EFFECT_SLOT:
        return effect->value < KIND_MAX_SLOTS ? NULL : "no actor has that many vars";
    case EFFECT_USE:
        return effect->value < KIND_MAX_ABILITIES ? NULL : "no actor has that many abilities";
    case EFFECT_SWAP:
        return effect->actor != effect->victim ? NULL : "an actor cannot swap with itself";
    case EFFECT_SET_HP:
        return world_is_alive(world, effect->victim) ? NULL
                                                     : fault_in_remaking(world, effect->victim);
    case EFFECT_MORPH:
    case EFFECT_VANISH:
        return fault_in_remaking(world, effect_subject(effect));
    default:
        return NULL;
    }
}

const char *effect_fault(const World *world, const Effect *effect) {
    const unsigned fields = EFFECTS[effect->type].fields;
    if (effect->hp < 0 || effect->hp > NUMBER_MAX)
        return "that HP is out of range";
    const char *fault = fields & USES_KIND ? fault_in_birth(world, effect) : NULL;
    if (fault)
        return fault;
    if (!is_there(world, effect, effect->actor, USES_ACTOR) ||
        !is_there(world, effect, effect->victim, USES_VICTIM) ||
        effect->during > world->actor_count)
        return "no living actor has that id";
    if (fields & USES_POS) {
        const KindId kind =
            fields & USES_KIND ? effect->kind : world->actors[effect_subject(effect)].kind;
        if (!world_has_room_for(world, world->rules->kinds[kind], effect->pos))
            return NOT_FREE;
    }
    return fault_of_its_type(world, effect);
}
