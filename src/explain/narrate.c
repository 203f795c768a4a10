/* Puts Effects and goals into words for the message log. */
#include "explain/narrate.h"

#include "explain/explain.h"
#include "rules/text/expression_text.h"
#include "world/goal.h"

#include <inttypes.h>

bool narrate_is_news(const Effect *effect, bool what_if) {
    if (effect->type == EFFECT_MOVE || effect->type == EFFECT_SLOT)
        return what_if;
    return effect->type != EFFECT_TURN && effect->type != EFFECT_REST &&
           effect->type != EFFECT_SCENT && effect->type != EFFECT_MEMORY &&
           effect->type != EFFECT_BUMP;
}

bool narrate_is_continued_by(const Effect *effect, const Effect *next) {
    return effect->type == EFFECT_PUSH && next->type == EFFECT_PUSH &&
           next->actor == effect->actor && next->victim == effect->victim;
}

/* A sentence about one Effect. Actors are named by the kinds that they had when it happened. */
typedef struct {
    const Rulebook *rules;
    const Effect *effect;
    Buffer *out;
} Sentence;

static void name_kind(const Sentence *sentence, KindId kind, bool is_first) {
    if (kind == KIND_PLAYER)
        buffer_add(sentence->out, is_first ? "You" : "you");
    else
        buffer_printf(sentence->out, "%s %s", is_first ? "The" : "the",
                      sentence->rules->kinds[kind]->name);
}

/* "You hit" or "The hound hits". */
static void begin(const Sentence *sentence, KindId kind, const char *verb) {
    const bool ends_in_sh = verb[strlen(verb) - 1] == 'h' && verb[strlen(verb) - 2] == 's';
    name_kind(sentence, kind, true);
    buffer_printf(sentence->out, " %s%s", verb, kind == KIND_PLAYER ? "" : ends_in_sh ? "es" : "s");
}

/* "The hound hits you". */
static void begin_with_victim(const Sentence *sentence, const char *verb, const char *preposition) {
    const Effect *effect = sentence->effect;
    begin(sentence, effect->actor_kind, verb);
    buffer_printf(sentence->out, " %s", preposition);
    if (effect->actor != effect->victim)
        name_kind(sentence, effect->victim_kind, false);
    else
        buffer_add(sentence->out, effect->actor_kind == KIND_PLAYER ? "yourself" : "itself");
}

static void add_cell(const Sentence *sentence, const char *preposition) {
    buffer_printf(sentence->out, " %s %" PRId32 ",%" PRId32, preposition, sentence->effect->pos.x,
                  sentence->effect->pos.y);
}

static void add_new_kind(const Sentence *sentence, const char *before) {
    const char *name = sentence->rules->kinds[sentence->effect->kind]->name;
    buffer_printf(sentence->out, "%s %s %s", before,
                  name[0] && strchr("aeiouAEIOU", name[0]) ? "an" : "a", name);
}

static void tell_wound(const Sentence *sentence, const char *verb) {
    const Effect *effect = sentence->effect;
    begin_with_victim(sentence, effect->hp ? verb : "kill", "");
    if (effect->hp)
        buffer_printf(sentence->out, " for %" PRId32, effect->hp_before - effect->hp);
}

static void tell_new_hp(const Sentence *sentence) {
    const Effect *effect = sentence->effect;
    begin(sentence, effect->victim_kind,
          !effect->hp                      ? "die"
          : !effect->hp_before             ? "come"
          : effect->hp > effect->hp_before ? "rise"
                                           : "fall");
    if (effect->hp)
        buffer_printf(sentence->out, " %s %" PRId32 " HP", effect->hp_before ? "to" : "back with",
                      effect->hp);
}

/* The rules may have changed since, and have left it with fewer abilities. */
static void tell_use(const Sentence *sentence) {
    const Kind *kind = sentence->rules->kinds[sentence->effect->actor_kind];
    const int32_t index = (int32_t)sentence->effect->value;
    begin(sentence, sentence->effect->actor_kind, "use");
    buffer_printf(sentence->out, " %s",
                  index < kind->ability_count ? rulebook_ability(sentence->rules, kind, index)->name
                                              : "an ability");
}

static void tell_limit(const Sentence *sentence) {
    if (sentence->effect->value == GAME_LIMIT_TRIGGERS)
        buffer_printf(sentence->out,
                      "One move has set off %d triggers, which is the limit; the rest are dropped",
                      MAX_TRIGGERS_IN_A_MOVE);
    else
        buffer_printf(sentence->out,
                      "This game has had %d actors, which is the limit; no more are spawned",
                      MAX_ACTORS);
}

static void tell_arrival(const Sentence *sentence) {
    const Effect *effect = sentence->effect;
    const int32_t gain = effect->hp - effect->hp_before;
    if (effect->type == EFFECT_GEM) {
        begin(sentence, effect->actor_kind, "pick");
        buffer_add(sentence->out, " up a gem");
    } else if (effect->type == EFFECT_POTION) {
        begin(sentence, effect->actor_kind, "drink");
        buffer_printf(sentence->out, " a potion: +%" PRId32 " HP", gain);
    } else if (effect->hp > 0) {
        begin(sentence, effect->actor_kind, "take");
        buffer_printf(sentence->out, " %" PRId32 " from spikes", -gain);
    } else {
        begin(sentence, effect->actor_kind, "die");
        buffer_add(sentence->out, " on the spikes");
    }
}

void narrate_deed(const Rulebook *rules, const Effect *effect, Buffer *out) {
    const Sentence *sentence = &(Sentence){rules, effect, out};
    switch (effect->type) {
    case EFFECT_HIT:
    case EFFECT_SHOT:
    case EFFECT_HARM:
        tell_wound(sentence, effect->type == EFFECT_HIT    ? "hit"
                             : effect->type == EFFECT_SHOT ? "shoot"
                                                           : "harm");
        break;
    case EFFECT_SPIKES:
    case EFFECT_GEM:
    case EFFECT_POTION:
        tell_arrival(sentence);
        break;
    case EFFECT_JUMP:
        begin(sentence, effect->actor_kind, "jump");
        add_cell(sentence, "to");
        break;
    case EFFECT_SWAP:
        begin_with_victim(sentence, "swap", "places with ");
        break;
    case EFFECT_PUSH:
        if (effect->actor == effect->victim)
            begin(sentence, effect->actor_kind, "charge");
        else
            begin_with_victim(sentence, "push", "");
        add_cell(sentence, "to");
        break;
    case EFFECT_SET_HP:
        tell_new_hp(sentence);
        break;
    case EFFECT_SPAWN:
        begin(sentence, effect->actor_kind, effect->actor_kind == KIND_PLAYER ? "place" : "spawn");
        add_new_kind(sentence, "");
        add_cell(sentence, "at");
        break;
    case EFFECT_MORPH:
        begin(sentence, effect->victim_kind, "turn");
        add_new_kind(sentence, " into");
        break;
    case EFFECT_VANISH:
        begin(sentence, effect->actor_kind, "vanish");
        break;
    case EFFECT_USE:
        tell_use(sentence);
        break;
    case EFFECT_LIMIT:
        tell_limit(sentence);
        break;
    default:
        return;
    }
    buffer_add_char(out, '.');
}

static void tell_new_var(const Sentence *sentence) {
    const Effect *effect = sentence->effect;
    const Kind *kind = sentence->rules->kinds[effect->actor_kind];
    if (effect->value >= (uint32_t)kind->var_count) {
        buffer_add(sentence->out, " with a changed var or ability");
        return;
    }
    buffer_printf(sentence->out, " with %s = ", kind->vars[effect->value].name);
    explain_value(sentence->rules, kind->vars[effect->value].type, value_cell(effect->point),
                  sentence->out);
}

static void tell_what_if(const World *world, const Sentence *sentence) {
    const Effect *effect = sentence->effect;
    buffer_add(sentence->out, "What if: ");
    if (effect->type == EFFECT_ADD)
        buffer_printf(sentence->out, "a new %s", world->rules->kinds[effect->kind]->name);
    else
        name_kind(sentence,
                  effect->type == EFFECT_MOVE ? world->actors[effect->actor].kind
                                              : effect->actor_kind,
                  false);
    if (effect->type == EFFECT_SLOT)
        tell_new_var(sentence);
    else if (effect->type != EFFECT_HP)
        add_cell(sentence, "at");
    else if (effect->hp > 0)
        buffer_printf(sentence->out, " at %" PRId32 " HP", effect->hp);
    else
        buffer_add(sentence->out, " removed");
    buffer_add_char(sentence->out, '.');
}

void narrate_effect(const World *world, const Effect *effect, Buffer *out) {
    static const char *const endings[STATUS_COUNT] = {"The game goes on.", "You have won.",
                                                      "You have lost.", "One team is left."};
    if (effect->type == EFFECT_STATUS)
        buffer_add(out, endings[effect->status]);
    else if (EFFECTS[effect->type].occurs & OCCURS_IN_EDIT)
        tell_what_if(world, &(Sentence){world->rules, effect, out});
    else
        narrate_deed(world->rules, effect, out);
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
    if (goal == &GOALS[GOAL_WHEN]) {
        const Kind *reader = world->rules->kinds[KIND_PLAYER];
        buffer_add_char(out, ' ');
        expression_write(reader, &reader->nodes[reader->condition], out);
    }
}
