/* Plays one move: decides it, and applies its Effects. */
#include "turn/move.h"

static bool commit(const Stage *stage, const Effect *effect) {
    if (!effect_reserve(stage->world, effect) || !stage->sink(stage->sink_context, effect))
        return false;
    effect_apply(stage->world, effect);
    return true;
}

static bool commit_memories(const Stage *stage, const Decision *decision) {
    const ActorId id = decision->self.id;
    const uint32_t *held = stage->world->actors[id].memory;
    bool ok = true;
    if (memcmp(held, decision->memory, sizeof decision->memory) == 0)
        return true;
    for (Memory memory = MEMORY_MODE; ok && memory < MEMORY_COUNT; memory++)
        if (decision->memory[memory] != held[memory])
            ok = commit(stage, &(Effect){EFFECT_MEMORY, id, .memory = memory,
                                         .value = decision->memory[memory]});
    return ok;
}

/* Scent and memories come first, because the rest may move the actor or kill it. */
static bool commit_decision(const Stage *stage, const Decision *decision) {
    bool ok = !decision->leaves_scent ||
              commit(stage, &(Effect){EFFECT_SCENT, .actor = decision->self.id});
    ok = ok && commit_memories(stage, decision);
    for (size_t i = 0; ok && i < decision->effect_count; i++)
        ok = commit(stage, &decision->effects[i]);
    return ok;
}

bool move_play(const Stage *stage, Mover mover, Decision *decision) {
    decide_move(stage->world, stage->fields, mover, decision);
    if (!work_add(fields_work(stage->fields), WORK_PER_MOVE))
        return false;
    if (stage->observer.see)
        stage->observer.see(stage->observer.context, decision);
    return commit_decision(stage, decision);
}
