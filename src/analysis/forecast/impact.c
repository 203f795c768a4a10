/* Works out whom a move moves, hurts or brings in, and puts that into words. */
#include "analysis/forecast/impact.h"

#include <inttypes.h>

static void add(Impacts *impacts, Impact impact) {
    for (size_t i = 0; i < impacts->count; i++)
        if (impacts->items[i].id == impact.id)
            return;
    if (impacts->count < IMPACTS_MOST)
        impacts->items[impacts->count++] = impact;
    else
        impacts->has_more = true;
}

static void add_actor(Impacts *impacts, const World *world, ActorId id) {
    if (id == NO_ACTOR)
        return;
    const Actor *actor = &world->actors[id];
    add(impacts,
        (Impact){id, .kind_before = actor->kind, .from = actor->pos, .hp_before = actor->hp});
}

void impacts_note(Impacts *impacts, const World *world, const Effect *effect) {
    switch (effect->type) {
    case EFFECT_SPAWN:
        add(impacts, (Impact){effect->victim, .kind_before = KIND_NONE,
                              .from = world->actors[effect->actor].pos, .hp_before = effect->hp});
        break;
    case EFFECT_SWAP:
        add_actor(impacts, world, effect->actor);
        add_actor(impacts, world, effect->victim);
        break;
    case EFFECT_MORPH:
    case EFFECT_VANISH:
        add_actor(impacts, world, effect_subject(effect));
        break;
    default:
        add_actor(impacts, world, effect_placed_actor(effect));
        add_actor(impacts, world, effect_hp_target(effect));
        break;
    }
}

void impacts_finish(Impacts *impacts, const World *world) {
    size_t kept = 0;
    for (size_t i = 0; i < impacts->count; i++) {
        Impact impact = impacts->items[i];
        const Actor *actor = &world->actors[impact.id];
        impact.kind = actor->kind;
        impact.to = actor->pos;
        impact.hp = actor->hp;
        impact.has_vanished = actor->has_vanished;
        if (impact.kind != impact.kind_before || impact.hp != impact.hp_before ||
            !pos_equals(impact.from, impact.to))
            impacts->items[kept++] = impact;
    }
    impacts->count = kept;
}

static int32_t cells_moved(const Impact *impact) {
    return moves_distance((Moves){0}, impact->from, impact->to);
}

static void describe_player(const Impact *impact, Buffer *out) {
    const int32_t cells = cells_moved(impact);
    if (cells > 0)
        buffer_printf(out, "you move %" PRId32, cells);
    if (impact->hp > impact->hp_before)
        buffer_printf(out, "%s heal %" PRId32, cells > 0 ? " and" : "you",
                      impact->hp - impact->hp_before);
}

static void describe_monster(const Impact *impact, const Rulebook *rules, Buffer *out) {
    const int32_t cells = cells_moved(impact);
    const bool is_new = impact->kind_before == KIND_NONE;
    const char *then = is_new || cells > 0 ? " and" : "";
    buffer_add(out, rules->kinds[is_new ? impact->kind : impact->kind_before]->name);
    if (is_new)
        buffer_printf(out, " appears %" PRId32 " away", cells);
    else if (cells > 0)
        buffer_printf(out, " moves %" PRId32, cells);
    if (impact->hp == 0)
        buffer_printf(out, "%s %s", then, impact->has_vanished ? "vanishes" : "dies");
    else if (!is_new && impact->kind != impact->kind_before)
        buffer_printf(out, "%s becomes %s", then, rules->kinds[impact->kind]->name);
    else if (impact->hp != impact->hp_before)
        buffer_printf(out, "%s %s to %" PRId32 " HP", then,
                      impact->hp < impact->hp_before ? "drops" : "heals", impact->hp);
}

void impacts_describe(const Impacts *impacts, const Rulebook *rules, Buffer *out) {
    const size_t start = out->length;
    for (const Impact *impact = impacts->items; impact < impacts->items + impacts->count;
         impact++) {
        const bool is_player = impact->kind == KIND_PLAYER;
        if (is_player && cells_moved(impact) == 0 && impact->hp < impact->hp_before)
            continue;
        buffer_add(out, out->length > start ? ", " : "");
        if (is_player)
            describe_player(impact, out);
        else
            describe_monster(impact, rules, out);
    }
    if (impacts->has_more)
        buffer_add(out, ", and more");
    if (impacts->is_up_to_dice)
        buffer_add(out, "the dice decide");
}
