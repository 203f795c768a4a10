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
    for (KindId id = 0; id < KIND_COUNT; id++) {
        if (!rules->kinds[id])
            continue;
        if (!rulebook_define(copy, id)) {
            rulebook_free(copy);
            return NULL;
        }
        *copy->kinds[id] = *rules->kinds[id];
    }
    return copy;
}

Kind *rulebook_define(Rulebook *rules, KindId id) {
    if (rules->kinds[id])
        return rules->kinds[id];
    Kind *kind = calloc(1, sizeof *kind);
    if (!kind)
        return NULL;
    const bool player = id == KIND_PLAYER;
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
    for (KindId id = 0; rules && id < KIND_COUNT; id++)
        free(rules->kinds[id]);
    free(rules);
}

static KindSet kinds_named(const Rulebook *rules, const Label *label) {
    KindSet kinds = 0;
    for (KindId id = 0; label->type != LABEL_MODE && id < KIND_COUNT; id++)
        if (rules->kinds[id] &&
            (label->type == LABEL_GLYPH
                 ? rules->kinds[id]->glyph == label->text[0]
                 : text_same_ignoring_case(rules->kinds[id]->team, label->text)))
            kinds |= kind_bit(id);
    return kinds;
}

static KindSet kinds_naming(const Rulebook *rules, KindId named) {
    KindSet kinds = 0;
    for (KindId id = 0; id < KIND_COUNT; id++)
        for (int32_t i = 0; rules->kinds[id] && i < rules->kinds[id]->label_count; i++)
            if (rules->kinds[id]->labels[i].kinds & kind_bit(named))
                kinds |= kind_bit(id);
    return kinds;
}

void rulebook_settle(Rulebook *rules) {
    rules->sniffers = rules->ambushers = 0;
    for (KindId id = 0; id < KIND_COUNT; id++) {
        Kind *kind = rules->kinds[id];
        rules->enemies[id] = 0;
        if (!kind)
            continue;
        kind->max_hp = int_max(kind->max_hp, kind->hp);
        rules->sniffers |= kind->needs & NEEDS_SCENT ? kind_bit(id) : 0;
        rules->ambushers |= kind->needs & NEEDS_HEADING ? kind_bit(id) : 0;
        for (int32_t i = 0; i < kind->label_count; i++)
            kind->labels[i].kinds = kinds_named(rules, &kind->labels[i]);
        for (KindId other = 0; other < KIND_COUNT; other++)
            if (rules->kinds[other] &&
                !text_same_ignoring_case(kind->team, rules->kinds[other]->team))
                rules->enemies[id] |= kind_bit(other);
    }
    for (KindId id = 0; id < KIND_COUNT; id++)
        rules->trackers[id] = rules->enemies[id] | kinds_naming(rules, id);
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
