/* Follows one actor through past and future turns. */
#include "play/trail.h"

#include "play/preview.h"
#include "timeline/pack.h"

static bool swaps(const Effect *effect, ActorId id) {
    return effect->type == EFFECT_SWAP && (effect->actor == id || effect->victim == id);
}

static bool has_swap(Span rest, ActorId id) {
    for (Effect effect; unpack_effect(&rest, &effect);)
        if (swaps(&effect, id))
            return true;
    return false;
}

bool trail_follow(const Timeline *timeline, size_t index, ActorId id, TrailVisitor *visit,
                  void *context) {
    Span rest = history_effects(timeline->history, index);
    /* A swap does not record its cells, so a turn that has one is played through on a World. */
    World *world = NULL;
    bool ok = true;
    if (has_swap(rest, id)) {
        world = world_new(timeline->world->scenario);
        ok = world && history_seek(timeline->history, index, world);
    }
    for (Effect effect; ok && unpack_effect(&rest, &effect);) {
        ok = !world || effect_reserve(world, &effect);
        if (ok && world)
            effect_apply(world, &effect);
        if (effect_placed_actor(&effect) == id)
            visit(context, effect.pos);
        else if (world && swaps(&effect, id))
            visit(context, world->actors[id].pos);
    }
    world_free(world);
    return ok;
}

int32_t trail_affordable_turns(const World *world, int32_t effort, int32_t most) {
    const uint64_t each =
        ((uint64_t)world_count_living(world) + 1) * grid_size(&world->scenario->grid);
    return int_clamp((int32_t)((uint64_t)effort / each), 1, most);
}

void trail_foresee(const Timeline *timeline, World **scratch, ActorId id, int32_t turns,
                   TrailVisitor *visit, void *context) {
    World *world = preview_copy(timeline->world, scratch);
    const Command command = id == world_player(timeline->world) ? COMMAND_AUTO : COMMAND_WAIT;
    Effects effects = {0};
    bool goes_on = world != NULL;
    for (int32_t turn = 0; goes_on && turn < turns && world->status == STATUS_RUNNING; turn++) {
        goes_on = world_is_alive(world, id) &&
                  turn_play(world, timeline->fields, command, &effects, (Observer){0});
        for (size_t i = 0; goes_on && i < effects.count; i++) {
            const Effect *effect = &effects.items[i];
            if (effect_placed_actor(effect) == id)
                visit(context, effect->pos);
            else if (swaps(effect, id))
                visit(context, world->actors[id].pos); /* as at the end of the turn */
            goes_on = !(effect_is_blow(effect) && effect->actor == id);
        }
    }
    effects_free(&effects);
}
