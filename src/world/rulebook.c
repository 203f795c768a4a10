/* The part of a scenario that may be swapped during a game: its settings and kinds of actor. */
#include "world/rulebook.h"

#include "base/int.h"
#include "base/suggest.h"

#include <stdlib.h>
#include <string.h>

/* Maps that leave a key out depend on these. */
enum {
    DEFAULT_SPIKE_DAMAGE = 20,
    DEFAULT_POTION_HEAL = 50,
    DEFAULT_HP = 100,
    DEFAULT_PLAYER_DAMAGE = 40,
    DEFAULT_MONSTER_DAMAGE = 10,
    DEFAULT_SIGHT = 8,
    DEFAULT_HEARING = 4,
    DEFAULT_SCENT_TURNS = 20,
};

Rulebook *rulebook_new(void) {
    Rulebook *rules = calloc(1, sizeof *rules);
    if (!rules || !rulebook_define(rules, KIND_PLAYER)) {
        free(rules);
        return NULL;
    }
    rules->spike_damage = DEFAULT_SPIKE_DAMAGE;
    rules->potion_heal = DEFAULT_POTION_HEAL;
    rules->scent_turns = DEFAULT_SCENT_TURNS;
    return rules;
}

Rulebook *rulebook_copy(const Rulebook *rules) {
    Rulebook *copy = malloc(sizeof *copy);
    if (!copy)
        return NULL;
    *copy = *rules;
    memset(copy->kinds, 0, sizeof copy->kinds);
    for (ScriptId id = 0; id < SCRIPT_COUNT; id++) {
        copy->kinds[id] = rules->kinds[id] ? kind_copy(rules->kinds[id]) : NULL;
        if (rules->kinds[id] && !copy->kinds[id]) {
            rulebook_free(copy);
            return NULL;
        }
    }
    return copy;
}

Kind *rulebook_define(Rulebook *rules, ScriptId id) {
    if (rules->kinds[id])
        return rules->kinds[id];
    Kind *kind = calloc(1, sizeof *kind);
    if (!kind)
        return NULL;
    const bool player = id == KIND_PLAYER;
    kind->condition = NO_INDEX;
    if (!script_is_ability(id))
        kind->glyph = kind_glyph(id);
    text_format(kind->name, sizeof kind->name, "%s", player ? "player" : "monster");
    text_format(kind->team, sizeof kind->team, "%s", player ? "player" : "monsters");
    kind->hp = DEFAULT_HP;
    kind->damage = player ? DEFAULT_PLAYER_DAMAGE : DEFAULT_MONSTER_DAMAGE;
    kind->sight = DEFAULT_SIGHT;
    kind->hearing = DEFAULT_HEARING;
    kind->speed = number_whole(1);
    kind->regen = number_whole(0);
    text_copy(kind->first_mode, sizeof kind->first_mode, span_of("normal"));
    rules->kinds[id] = kind;
    return kind;
}

void rulebook_free(Rulebook *rules) {
    for (ScriptId id = 0; rules && id < SCRIPT_COUNT; id++)
        free(rules->kinds[id]);
    free(rules);
}

KindSet rulebook_team(const Rulebook *rules, const char *team) {
    KindSet kinds = 0;
    for (KindId id = 0; id < KIND_COUNT; id++)
        if (rules->kinds[id] && text_same_ignoring_case(rules->kinds[id]->team, team))
            kinds |= kind_bit(id);
    return kinds;
}

static void add_tracker(Rulebook *rules, KindId tracker, KindSet tracked) {
    for (KindSet rest = tracked; rest; rest &= rest - 1)
        rules->trackers[kind_first(rest)] |= kind_bit(tracker);
}

/* Adds `tracker` to the trackers of each kind that a script of its own names by glyph or team. */
static void note_targets(Rulebook *rules, KindId tracker, const Kind *script) {
    for (const Label *label = script->labels; label < script->labels + script->label_count; label++)
        if (label->type == LABEL_GLYPH || label->type == LABEL_TEAM)
            add_tracker(rules, tracker, label->kinds);
}

static void settle_kind(Rulebook *rules, KindId id, KindSet all) {
    Kind *kind = rules->kinds[id];
    kind->max_hp = int_max(kind->max_hp, kind->hp);
    rules->sniffers |= kind->needs & NEEDS_SCENT ? kind_bit(id) : 0;
    rules->ambushers |= kind->needs & NEEDS_HEADING ? kind_bit(id) : 0;
    rules->headings_kept |= kind->needs & NEEDS_OWN_HEADING ? kind_bit(id) : 0;
    rules->headings_kept |= kind->needs & NEEDS_EVERY_HEADING ? all : 0;
    rules->slot_count = int_max(rules->slot_count, kind_slot_count(kind));
    rules->has_triggers |= kind->trigger_count > 0;
    rules->enemies[id] = all & ~rulebook_team(rules, kind->team);
    rules->trackers[id] |= rules->enemies[id];
    if (kind->needs & NEEDS_ALLIES_TRACKED)
        add_tracker(rules, id, all & ~rules->enemies[id]);
    note_targets(rules, id, kind);
    for (int32_t i = 0; i < kind->ability_count; i++)
        note_targets(rules, id, rulebook_ability(rules, kind, i));
}

void rulebook_settle(Rulebook *rules) {
    KindSet all = 0;
    rules->sniffers = rules->ambushers = rules->headings_kept = 0;
    rules->slot_count = 0;
    rules->has_triggers = false;
    for (KindId id = 0; id < KIND_COUNT; id++) {
        rules->enemies[id] = rules->trackers[id] = 0;
        all |= rules->kinds[id] ? kind_bit(id) : 0;
    }
    for (KindSet rest = all; rest; rest &= rest - 1)
        settle_kind(rules, kind_first(rest), all);
}

ScriptId rulebook_find_ability(const Rulebook *rules, const char *name) {
    for (ScriptId id = FIRST_ABILITY; id < SCRIPT_COUNT && rules->kinds[id]; id++)
        if (text_same_ignoring_case(rules->kinds[id]->name, name))
            return id;
    return KIND_NONE;
}

const Kind *rulebook_find(const Rulebook *rules, const char *name, KindSet copies, Place place,
                          Report *report) {
    Suggestion suggestion = suggest_start(name);
    const Kind *copy = NULL;
    for (KindId id = KIND_PLAYER + 1; id < KIND_COUNT; id++) {
        const Kind *kind = rules->kinds[id];
        if (!kind)
            continue;
        const bool is_named = text_same_ignoring_case(name, kind->name);
        if ((name[0] == kind->glyph && !name[1]) || (is_named && !(copies & kind_bit(id))))
            return kind;
        copy = copy || !is_named ? copy : kind;
        suggest_offer(&suggestion, kind->name);
    }
    if (copy)
        return copy;
    report_error(report, place, "no monster is called '%s'", name);
    suggest_fix(&suggestion, report);
    return NULL;
}

void rulebook_list_monsters(const Rulebook *rules, Buffer *out) {
    for (KindId id = KIND_PLAYER + 1; id < KIND_COUNT; id++)
        if (rules->kinds[id])
            buffer_printf(out, "%s%c %s", out->length ? ", " : "", kind_glyph(id),
                          rules->kinds[id]->name);
}
