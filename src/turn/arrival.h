/* What the cell that an actor steps on to does to it. Inline, since every step asks. */
#ifndef OWLBEAST_TURN_ARRIVAL_H
#define OWLBEAST_TURN_ARRIVAL_H

#include "base/int.h"
#include "rules/action.h"
#include "world/effect.h"

/* For a Decision that strikes nobody, by an actor that has `hp` by then. False if nothing happens.
 */
static inline bool arrival_resolve(const World *world, const Decision *decision, int32_t hp,
                                   Effect *effect) {
    const Rulebook *rules = world->rules;
    const ActorView *self = &decision->self;
    const Pos cell = pos_step(self->pos, decision->chosen);
    const bool seeks_potion = decision->action == &ACTION_SEEK_POTION;
    /* One who seeks a potion may be standing on it already. */
    if (decision->chosen == DIR_STAY && !(seeks_potion && decision->content))
        return false;
    if (grid_at(&world->scenario->grid, cell) == TERRAIN_SPIKES) {
        *effect = (Effect){
            .type = EFFECT_SPIKES, .actor = self->id, .hp = int_max(hp - rules->spike_damage, 0)};
        return true;
    }
    const bool is_player = self->id == world_player(world);
    if (!is_player && !seeks_potion)
        return false;
    const char item = world_item_at(world, cell);
    *effect = (Effect){.type = item == GLYPH_GEM ? EFFECT_GEM : EFFECT_POTION, .actor = self->id};
    if (item == GLYPH_POTION)
        effect->hp = hp + int_clamp(rules->potion_heal, 0, self->kind->max_hp - hp);
    return item == GLYPH_POTION || (item == GLYPH_GEM && is_player);
}

#endif
