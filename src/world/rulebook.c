/* The part of a scenario that may be swapped during a game: its settings and kinds of actor. */
#include "world/rulebook.h"

#include "base/array.h"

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
};

const char *const GOAL_NAMES[GOAL_COUNT] = {"none", "exit", "gems", "slay", "survive"};

Rulebook *rulebook_new(void) {
    Rulebook *rules = calloc(1, sizeof *rules);
    if (!rules || !rulebook_define(rules, KIND_PLAYER)) {
        free(rules);
        return NULL;
    }
    rules->spike_damage = DEFAULT_SPIKE_DAMAGE;
    rules->potion_heal = DEFAULT_POTION_HEAL;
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
    rules->kinds[id] = kind;
    return kind;
}

void rulebook_free(Rulebook *rules) {
    for (KindId id = 0; rules && id < KIND_COUNT; id++)
        free(rules->kinds[id]);
    free(rules);
}

void rulebook_settle(Rulebook *rules) {
    for (KindId id = 0; id < KIND_COUNT; id++) {
        Kind *kind = rules->kinds[id];
        rules->enemies[id] = 0;
        if (!kind)
            continue;
        kind->max_hp = int_max(kind->max_hp, kind->hp);
        for (KindId other = 0; other < KIND_COUNT; other++)
            if (rules->kinds[other] &&
                !text_same_ignoring_case(kind->team, rules->kinds[other]->team))
                rules->enemies[id] |= kind_bit(other);
    }
}

void rulebook_list_monsters(const Rulebook *rules, Buffer *out) {
    for (KindId id = KIND_PLAYER + 1; id < KIND_COUNT; id++)
        if (rules->kinds[id])
            buffer_printf(out, "%s%c %s", out->length ? ", " : "", kind_glyph(id),
                          rules->kinds[id]->name);
}
