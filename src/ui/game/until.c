/* Runs the game at full speed until something happens. */
#include "ui/game/until.h"

#include "base/array.h"
#include "load/format/scan.h"
#include "load/load.h"
#include "timeline/pack.h"

#include <inttypes.h>

enum { DECISIONS_PER_SLICE = 2000 };

static bool begin(Game *game, const char *text) {
    static const struct {
        const char *word;
        unsigned events;
    } words[] = {{"hit", UNTIL_HIT}, {"death", UNTIL_DEATH}, {"change", UNTIL_CHANGE}};
    const World *world = game->timeline->world;
    Place at = place_of_option("until", text);
    unsigned events = scan_peek(&at) ? 0 : UNTIL_HIT | UNTIL_DEATH | UNTIL_CHANGE;
    for (size_t i = 0; i < COUNT_OF(words); i++) {
        Place ahead = at;
        if (scan_keyword(&ahead, words[i].word) && !scan_peek(&ahead))
            events = words[i].events;
    }
    if (events) {
        game->until = (Until){.events = events};
        return true;
    }
    Report report = {0};
    const KindId kind =
        game->selected == NO_ACTOR ? KIND_PLAYER : world->actors[game->selected].kind;
    Kind *condition = load_condition(world->rules, kind, at, &report);
    if (condition)
        game->until = (Until){.events = UNTIL_CONDITION, .condition = condition};
    else
        game_say_error(game, &report);
    return condition != NULL;
}

void until_ask(Game *game) {
    game_ask(game, "Run until:",
             "Type hit, death, change (of rule line), or a test of the selected monster such as "
             "hp <= 200. Enter alone takes the first three.",
             begin);
}

/* Which of UNTIL_HIT and UNTIL_DEATH the entry behind the cursor holds. */
static unsigned events_in_last_entry(const Timeline *timeline) {
    unsigned events = 0;
    Span rest = history_effects(timeline->history, timeline->moment - 1);
    for (Effect effect; unpack_effect(&rest, &effect);) {
        if (EFFECTS[effect.type].fields & USES_VICTIM)
            events |= UNTIL_HIT;
        if (effect_hp_target(&effect) != NO_ACTOR && effect.hp == 0)
            events |= UNTIL_DEATH;
    }
    return events;
}

/* Which rule line the why panel shows as fired; NO_INDEX for none. */
static ptrdiff_t fired_rule(const DecisionCache *decisions) {
    const Decision *decision = &decisions->decision;
    const bool known = decisions->tense == TENSE_PAST || decisions->tense == TENSE_NOW;
    return known && decision->rule ? decision->rule - decision->self.kind->rules : NO_INDEX;
}

/* Plays one entry, and says why to stop; NULL to go on. */
static const char *take_step(Game *game) {
    const Timeline *timeline = game->timeline;
    const unsigned awaited = game->until.events;
    const ptrdiff_t rule_before = fired_rule(&game->decisions);
    if (!game_advance(game))
        return !game->until.events ? NULL /* it has paused, and said why */
               : game->watching    ? "the replay has ended"
                                   : "the game has ended";
    game->until.turns++;
    const unsigned events = awaited & events_in_last_entry(timeline);
    if (events)
        return events & UNTIL_DEATH ? "a death" : "a hit";
    if (!world_is_alive(timeline->world, game->selected) &&
        (awaited == UNTIL_CHANGE || awaited == UNTIL_CONDITION))
        return "the selected monster is gone";
    if ((awaited & UNTIL_CHANGE) && game->decisions.tense == TENSE_PAST &&
        fired_rule(&game->decisions) != rule_before)
        return "another rule line fired";
    if (game->until.condition &&
        decide_condition(timeline->world, timeline->fields, game->selected, game->until.condition))
        return "the condition holds";
    return game->until.turns == UNTIL_MOST_TURNS ? "it has not happened yet" : NULL;
}

void until_run(Game *game) {
    const uint32_t turns = 1 + DECISIONS_PER_SLICE / (game->timeline->world->actor_count + 1);
    for (uint32_t i = 0; i < turns && game->until.events; i++) {
        const char *reason = take_step(game);
        if (reason) {
            game_say(game, STYLE_GOOD, "Stopped after %" PRIu32 " turn%s: %s.", game->until.turns,
                     text_plural(game->until.turns), reason);
            game_pause(game);
        }
    }
}
