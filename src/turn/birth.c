/* Gives actors their vars outside a turn. */
#include "turn/birth.h"

/* Counts one actor's share of the work. False if the job must stop. */
static bool count_actor(const Stage *stage) {
    return work_add(fields_work(stage->fields), WORK_PER_MOVE);
}

bool birth_give_vars(const Stage *stage, ActorId first) {
    const PendingSlots nothing_given = {0};
    Move move;
    commit_begin(&move, stage, NO_ACTOR);
    bool ok = true;
    for (ActorId id = first; ok && id < stage->world->actor_count; id++)
        ok = count_actor(stage) && commit_birth(&move, id, &nothing_given);
    return ok && !fields_have_failed(stage->fields);
}

/* The slot in which the old rules kept what the new keep in `slot`, or NO_INDEX. */
static int32_t old_slot(const Rulebook *old_rules, const Rulebook *rules, KindId id, int32_t slot) {
    const Kind *old = old_rules->kinds[id];
    const Kind *kind = rules->kinds[id];
    if (slot < kind->var_count) {
        const int32_t found = kind_find_var(old, kind->vars[slot].name);
        return found != NO_INDEX && old->vars[found].type == kind->vars[slot].type ? found
                                                                                   : NO_INDEX;
    }
    for (int32_t i = 0; slot < kind_slot_count(kind) && i < old->ability_count; i++)
        if (strcmp(rulebook_ability(old_rules, old, i)->name,
                   rulebook_ability(rules, kind, slot - kind->var_count)->name) == 0)
            return kind_ability_slot(old, i);
    return NO_INDEX;
}

static bool refit(Move *move, const Rulebook *old_rules, ActorId id) {
    const World *world = move->stage->world;
    const KindId kind = world->actors[id].kind;
    const int32_t count = int_max(world->slots_each, world->rules->slot_count);
    PendingSlots kept = {0};
    for (int32_t slot = 0; slot < count; slot++) {
        const int32_t from = old_slot(old_rules, world->rules, kind, slot);
        if (from != NO_INDEX || slot >= world->rules->kinds[kind]->var_count)
            pending_set(&kept, slot, from == NO_INDEX ? (Pos){0, 0} : world_slot(world, id, from));
    }
    return commit_birth(move, id, &kept);
}

bool birth_refit_slots(const Stage *stage, const Rulebook *old_rules) {
    Move move;
    commit_begin(&move, stage, NO_ACTOR);
    FOR_EACH_LIVING (stage->world, id)
        if (!count_actor(stage) || !refit(&move, old_rules, id))
            return false;
    return !fields_have_failed(stage->fields);
}
