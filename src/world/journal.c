/* Undoes the Effects of moves. */
#include "world/journal.h"

#include "base/array.h"

#include <assert.h>
#include <stdlib.h>

enum { MOST_ACTORS_IN_EFFECT = 2 };

typedef struct {
    ActorId id;
    Actor actor;
    Pos slots[KIND_MAX_SLOTS];
} SavedActor;

/* All that an Effect may change, as it was before. */
struct JournalEntry {
    EffectType type;
    size_t saved_count;
    SavedActor saved[MOST_ACTORS_IN_EFFECT];
    uint64_t hash;
    size_t gems_left, mark_count;
    KindSet ever_kinds;
};

void journal_free(Journal *journal) {
    free(journal->entries);
    free(journal->marks);
    *journal = (Journal){0};
}

static void save_actor(JournalEntry *entry, const World *world, ActorId id) {
    SavedActor *saved = &entry->saved[entry->saved_count++];
    saved->id = id;
    saved->actor = world->actors[id];
    for (int32_t slot = 0; slot < world->slots_each; slot++)
        saved->slots[slot] = world_slot(world, id, slot);
}

static bool save_marks(Journal *journal, const World *world) {
    Mark *marks = array_reserve(journal->marks, &journal->mark_capacity,
                                journal->mark_count + MAX_MARKS, sizeof *marks);
    if (!marks)
        return false;
    journal->marks = marks;
    memcpy(marks + journal->mark_count, world->marks, world->mark_count * sizeof *marks);
    journal->mark_count += world->mark_count;
    return true;
}

bool journal_note(Journal *journal, const World *world, const Effect *effect) {
    assert((EFFECTS[effect->type].fields & USES_ACTOR) && effect->type != EFFECT_ADD);
    assert(world->slots_each >= world->rules->slot_count);
    JournalEntry *entries =
        array_reserve(journal->entries, &journal->capacity, journal->count + 1, sizeof *entries);
    if (entries)
        journal->entries = entries;
    if (!entries || (effect->type == EFFECT_SCENT && !save_marks(journal, world)))
        return false;
    JournalEntry *entry = &entries[journal->count++];
    entry->type = effect->type;
    entry->saved_count = 0;
    entry->hash = world->hash;
    entry->gems_left = world->gems_left;
    entry->mark_count = world->mark_count;
    entry->ever_kinds = world->census.ever_kinds;
    if (effect->type != EFFECT_SPAWN)
        save_actor(entry, world, effect_subject(effect));
    if (effect->type == EFFECT_SWAP)
        save_actor(entry, world, effect->actor);
    return true;
}

/* Both are lifted before either is set down, because after a swap each is on the other's cell. */
static void restore_actors(const JournalEntry *entry, World *world) {
    const SavedActor *end = entry->saved + entry->saved_count;
    const size_t each = (size_t)world->slots_each;
    for (const SavedActor *saved = entry->saved; saved < end; saved++)
        if (world_is_alive(world, saved->id))
            world_lift(world, saved->id);
    for (const SavedActor *saved = entry->saved; saved < end; saved++) {
        world->actors[saved->id] = saved->actor;
        if (each > 0)
            memcpy(&world->slots[saved->id * each], saved->slots, each * sizeof *world->slots);
        if (saved->actor.hp > 0)
            world_set_down(world, saved->id);
    }
}

static void undo(Journal *journal, const JournalEntry *entry, World *world) {
    restore_actors(entry, world);
    if (entry->type == EFFECT_SPAWN) {
        world_lift(world, world->actor_count - 1);
        world->actor_count--;
    } else if (entry->type == EFFECT_GEM || entry->type == EFFECT_POTION) {
        const Item *item = scenario_item_at(world->scenario, entry->saved[0].actor.pos);
        world->taken[item - world->scenario->items] = false;
    } else if (entry->type == EFFECT_SCENT) {
        journal->mark_count -= entry->mark_count;
        memcpy(world->marks, journal->marks + journal->mark_count,
               entry->mark_count * sizeof *world->marks);
    }
    world->hash = entry->hash;
    world->gems_left = entry->gems_left;
    world->mark_count = entry->mark_count;
    world->census.ever_kinds = entry->ever_kinds;
}

void journal_undo(Journal *journal, World *world, size_t count) {
    while (journal->count > count)
        undo(journal, &journal->entries[--journal->count], world);
}
