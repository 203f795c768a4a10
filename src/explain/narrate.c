/* Puts Effects and goals into words for the message log. */
#include "explain/narrate.h"

#include "world/goal.h"

#include <inttypes.h>

bool narrate_is_news(const Effect *effect, bool what_if) {
    if (effect->type == EFFECT_MOVE)
        return what_if;
    return effect->type != EFFECT_TURN && effect->type != EFFECT_REST &&
           effect->type != EFFECT_SCENT && effect->type != EFFECT_MEMORY;
}

static void name_actor(const World *world, ActorId id, bool capital, Buffer *out) {
    if (id == world_player(world))
        buffer_add(out, capital ? "You" : "you");
    else
        buffer_printf(out, "%s %s", capital ? "The" : "the", world_kind_of(world, id)->name);
}

/* "You hit" or "The hound hits". */
static void begin_sentence(const World *world, ActorId id, const char *verb, Buffer *out) {
    name_actor(world, id, true, out);
    buffer_printf(out, " %s%s", verb, id == world_player(world) ? "" : "s");
}

static void narrate_what_if(const World *world, const Effect *effect, Buffer *out) {
    buffer_add(out, "What if: ");
    if (effect->type == EFFECT_ADD)
        buffer_printf(out, "a new %s", world_kind_of(world, effect->actor)->name);
    else
        name_actor(world, effect->actor, false, out);
    if (effect->type != EFFECT_HP)
        buffer_printf(out, " at %" PRId32 ",%" PRId32 ".", effect->pos.x, effect->pos.y);
    else if (effect->hp > 0)
        buffer_printf(out, " at %" PRId32 " HP.", effect->hp);
    else
        buffer_add(out, " removed.");
}

void narrate_effect(const World *world, const Effect *effect, Buffer *out) {
    static const char *const endings[STATUS_COUNT] = {"The game goes on.", "You have won.",
                                                      "You have lost.", "One team is left."};
    const int32_t loss = effect->hp_before - effect->hp;
    switch (effect->type) {
    case EFFECT_HIT:
    case EFFECT_SHOT:
        begin_sentence(world, effect->actor,
                       !effect->hp                  ? "kill"
                       : effect->type == EFFECT_HIT ? "hit"
                                                    : "shoot",
                       out);
        buffer_add_char(out, ' ');
        name_actor(world, effect->victim, false, out);
        if (effect->hp)
            buffer_printf(out, " for %" PRId32, loss);
        break;
    case EFFECT_SPIKES:
        begin_sentence(world, effect->actor, effect->hp ? "take" : "die", out);
        if (effect->hp)
            buffer_printf(out, " %" PRId32 " from spikes", loss);
        else
            buffer_add(out, " on the spikes");
        break;
    case EFFECT_GEM:
        begin_sentence(world, effect->actor, "pick", out);
        buffer_add(out, " up a gem");
        break;
    case EFFECT_POTION:
        begin_sentence(world, effect->actor, "drink", out);
        buffer_printf(out, " a potion: +%" PRId32 " HP", -loss);
        break;
    case EFFECT_STATUS:
        buffer_add(out, endings[effect->status]);
        return;
    default:
        narrate_what_if(world, effect, out);
        return;
    }
    buffer_add_char(out, '.');
}

void narrate_goal(const World *world, Buffer *out) {
    const ActorId player = world_player(world);
    const GoalSpec *goal = player == NO_ACTOR ? &GOALS[GOAL_NONE] : goal_of(world->rules);
    const size_t gems = world->gems_left;
    if (goal->asks & ASKS_TURNS)
        buffer_printf(out, "%s %" PRId32, goal->name, world->rules->survive_turns);
    else if (goal->asks & ASKS_SLAYING)
        buffer_printf(out, "%s, %" PRIu32 " left", goal->name, world_count_enemies(world, player));
    else if (goal->asks == ASKS_GEMS)
        buffer_printf(out, "%s, %zu left", goal->name, gems);
    else if ((goal->asks & ASKS_GEMS) && gems > 0)
        buffer_printf(out, "%zu gem%s, then exit", gems, text_plural(gems));
    else
        buffer_add(out, goal->name);
}
