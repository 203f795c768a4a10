/* Keeps a game's entries, their packed Effects, and keyframes to seek from. */
#include "timeline/history.h"

#include "base/array.h"
#include "timeline/pack.h"
#include "turn/turn.h"
#include "world/snapshot.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

/* A keyframe is taken once the Effects since the last fill this many bytes, or as many as the
 * keyframe would if that is more. So keyframes at most double the memory. */
enum { KEYFRAME_GAP = 16384 };

typedef struct {
    Entry entry;
    size_t end;            /* of its Effects in `packed` */
    uint32_t rule_changes; /* up to and including this one */
} Slot;

typedef struct {
    size_t moment;
    Snapshot *snapshot;
} Keyframe;

struct History {
    const Scenario *scenario;
    Scenario *owned_scenario; /* the same, or NULL in a branch */
    Slot *slots;
    size_t length, capacity;
    Buffer packed;
    Keyframe *keyframes;
    size_t keyframe_count, keyframe_capacity;
    uint64_t start_hash, last_serial;
};

static bool add_keyframe(History *history, const World *world) {
    Keyframe *keyframes = array_reserve(history->keyframes, &history->keyframe_capacity,
                                        history->keyframe_count + 1, sizeof *keyframes);
    if (!keyframes)
        return false;
    history->keyframes = keyframes;
    Snapshot *snapshot = snapshot_new(world);
    if (snapshot)
        keyframes[history->keyframe_count++] = (Keyframe){history->length, snapshot};
    return snapshot != NULL;
}

History *history_new(Scenario *scenario, Work *work) {
    History *history = calloc(1, sizeof *history);
    if (!history) {
        scenario_free(scenario);
        return NULL;
    }
    history->scenario = history->owned_scenario = scenario;
    World *start = turn_first_with_work(scenario, work);
    const bool ok = start && add_keyframe(history, start);
    history->start_hash = ok ? start->hash : 0;
    world_free(start);
    if (ok)
        return history;
    history_free(history);
    return NULL;
}

History *history_branch(const World *world) {
    History *history = calloc(1, sizeof *history);
    if (!history || !add_keyframe(history, world)) {
        history_free(history);
        return NULL;
    }
    history->scenario = world->scenario;
    history->start_hash = world->hash;
    return history;
}

const Scenario *history_scenario(const History *history) {
    return history->scenario;
}

uint64_t history_start_hash(const History *history) {
    return history->start_hash;
}

size_t history_length(const History *history) {
    return history->length;
}

const Entry *history_entry(const History *history, size_t index) {
    assert(index < history->length);
    return &history->slots[index].entry;
}

static size_t bytes_before(const History *history, size_t moment) {
    return moment ? history->slots[moment - 1].end : 0;
}

Span history_effects(const History *history, size_t index) {
    const char *packed = buffer_text(&history->packed);
    return span_between(packed + bytes_before(history, index), packed + history->slots[index].end);
}

uint32_t history_turn_at(const History *history, size_t moment) {
    return moment ? history_entry(history, moment - 1)->turn : 0;
}

uint64_t history_serial_at(const History *history, size_t moment) {
    return moment ? history_entry(history, moment - 1)->serial : 0;
}

size_t history_moment_of_turn(const History *history, uint32_t turn) {
    size_t low = 0;
    for (size_t high = history->length; low < high;) {
        const size_t middle = low + (high - low) / 2;
        if (history->slots[middle].entry.turn <= turn)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static uint32_t rule_changes_before(const History *history, size_t moment) {
    return moment ? history->slots[moment - 1].rule_changes : 0;
}

bool history_can_change_rules(const History *history, size_t moment) {
    return rule_changes_before(history, moment) < HISTORY_MAX_RULE_CHANGES;
}

static bool owns_rules(const Entry *entry) {
    return entry->type == ENTRY_SET || entry->type == ENTRY_RELOAD;
}

static const Rulebook *rules_at(const History *history, size_t moment) {
    return moment ? history_entry(history, moment - 1)->rules : history->scenario->rules;
}

/* A Kind is large, and a what-if changes one at most. So a new Rulebook gives up each Kind that is
 * the same as before, and borrows the earlier one, which is kept for at least as long. */
static void borrow_kinds(Rulebook *rules, const Rulebook *before) {
    for (ScriptId id = 0; id < SCRIPT_COUNT; id++) {
        const Kind *own = rules->kinds[id];
        Kind *earlier = before->kinds[id];
        if (own && earlier && own->node_count == earlier->node_count &&
            memcmp(own, earlier, kind_size(own->node_count)) == 0) {
            free(rules->kinds[id]);
            rules->kinds[id] = earlier;
        }
    }
}

static void free_all_but_borrowed(Rulebook *rules, const Rulebook *before) {
    for (ScriptId id = 0; id < SCRIPT_COUNT; id++)
        if (rules->kinds[id] == before->kinds[id])
            rules->kinds[id] = NULL;
    rulebook_free(rules);
}

/* Forgets the entries after a moment, with their Effects and keyframes. */
static void forget_after(History *history, size_t moment) {
    for (; history->length > moment; history->length--) {
        const Entry *entry = &history->slots[history->length - 1].entry;
        free((char *)entry->setting);
        if (owns_rules(entry))
            free_all_but_borrowed((Rulebook *)entry->rules, rules_at(history, history->length - 1));
    }
    history->packed.length = bytes_before(history, history->length);
    while (history->keyframe_count > 1 &&
           history->keyframes[history->keyframe_count - 1].moment > moment)
        snapshot_free(history->keyframes[--history->keyframe_count].snapshot);
}

/* The same, but it keeps the Effects that have been packed beyond them. */
static void forget_under_new_effects(History *history, size_t moment) {
    Buffer *packed = &history->packed;
    const size_t start = bytes_before(history, history->length);
    const size_t length = packed->length - start;
    forget_after(history, moment);
    if (length > 0 && packed->length < start)
        memmove(packed->bytes + packed->length, packed->bytes + start, length);
    packed->length += length;
}

void history_free(History *history) {
    if (!history)
        return;
    forget_after(history, 0);
    if (history->keyframe_count > 0)
        snapshot_free(history->keyframes[0].snapshot);
    free(history->keyframes);
    free(history->slots);
    buffer_free(&history->packed);
    scenario_free(history->owned_scenario);
    free(history);
}

bool history_append(History *history, Entry entry, const Effects *effects, const World *after) {
    return history_replace(history, history->length, entry, effects, after);
}

/* All that can fail is done before any entry is forgotten. */
bool history_replace(History *history, size_t from, Entry entry, const Effects *effects,
                     const World *after) {
    Slot *slots = array_reserve(history->slots, &history->capacity, from + 1, sizeof *slots);
    if (!slots)
        return false;
    history->slots = slots;
    for (size_t i = 0; i < effects->count; i++)
        pack_effect(&effects->items[i], &history->packed);
    char *setting = entry.setting ? strdup(entry.setting) : NULL;
    if (history->packed.failed || (entry.setting && !setting)) {
        free(setting);
        history->packed.failed = false;
        history->packed.length = bytes_before(history, history->length);
        return false;
    }
    forget_under_new_effects(history, from);
    if (owns_rules(&entry))
        borrow_kinds((Rulebook *)after->rules, rules_at(history, history->length));
    entry.setting = setting;
    entry.rules = after->rules;
    entry.turn = after->turn;
    entry.status = after->status;
    entry.hash = after->hash;
    entry.serial = ++history->last_serial;
    slots[history->length] =
        (Slot){entry, history->packed.length,
               rule_changes_before(history, history->length) + (owns_rules(&entry) ? 1 : 0)};
    history->length++;

    /* A keyframe that there is no memory for only makes seeking slower. */
    const size_t last = history->keyframes[history->keyframe_count - 1].moment;
    const size_t gap = history->packed.length - bytes_before(history, last);
    if (gap >= KEYFRAME_GAP && gap >= snapshot_size(after))
        add_keyframe(history, after);
    return true;
}

bool history_advance(const History *history, size_t index, World *world) {
    world->rules = history_entry(history, index)->rules;
    Span rest = history_effects(history, index);
    for (Effect effect; unpack_effect(&rest, &effect);) {
        if (!effect_reserve(world, &effect))
            return false;
        effect_apply(world, &effect);
    }
    return true;
}

bool history_seek(const History *history, size_t moment, World *world) {
    assert(moment <= history->length);
    const Keyframe *keyframe = &history->keyframes[history->keyframe_count - 1];
    while (keyframe->moment > moment)
        keyframe--;
    bool ok = snapshot_restore(keyframe->snapshot, world);
    for (size_t index = keyframe->moment; ok && index < moment; index++)
        ok = history_advance(history, index, world);
    return ok;
}
