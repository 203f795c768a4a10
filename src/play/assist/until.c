/* Run-until: advances a game at full speed until something happens. */
#include "play/assist/until.h"

#include "base/array.h"
#include "load/load.h"
#include "load/text/scan.h"
#include "play/turns.h"
#include "timeline/pack.h"

#include <stdlib.h>

enum {
    AWAIT_HIT = 1 << UNTIL_HIT,
    AWAIT_DEATH = 1 << UNTIL_DEATH,
    AWAIT_CHANGE = 1 << UNTIL_RULE_CHANGED,
    AWAIT_CONDITION = 1 << UNTIL_CONDITION_HOLDS,
};

/* What the text asks for if it is empty or is one of the three words; otherwise 0. */
static unsigned read_event_word(Place at) {
    static const struct {
        const char *word;
        unsigned awaited;
    } words[] = {{"hit", AWAIT_HIT}, {"death", AWAIT_DEATH}, {"change", AWAIT_CHANGE}};
    if (!scan_peek(&at))
        return AWAIT_HIT | AWAIT_DEATH | AWAIT_CHANGE;
    for (size_t i = 0; i < COUNT_OF(words); i++) {
        Place ahead = at;
        if (scan_keyword(&ahead, words[i].word) && !scan_peek(&ahead))
            return words[i].awaited;
    }
    return 0;
}

bool until_start(Until *until, const Play *play, const char *text, Report *report) {
    const World *world = play_world(play);
    const Place at = place_of_option("until", text);
    Until fresh = {.awaited = read_event_word(at), .turns.most = UNTIL_MOST_TURNS};
    if (!fresh.awaited) {
        const KindId kind =
            play->selected == NO_ACTOR ? KIND_PLAYER : world->actors[play->selected].kind;
        fresh.awaited = AWAIT_CONDITION;
        fresh.condition = load_condition(world->rules, kind, at, report);
        if (!fresh.condition)
            return false;
    }
    until_free(until);
    *until = fresh;
    return true;
}

void until_free(Until *until) {
    free(until->condition);
    *until = (Until){0};
}

bool until_is_waiting(const Until *until) {
    return until->awaited != 0;
}

/* Which of AWAIT_HIT and AWAIT_DEATH happened in the entry before the cursor. */
static unsigned events_in_last_entry(const Timeline *timeline) {
    unsigned events = 0;
    Span rest = history_effects(timeline->history, timeline->moment - 1);
    for (Effect effect; unpack_effect(&rest, &effect);) {
        if (effect_is_blow(&effect) || effect.type == EFFECT_HARM)
            events |= AWAIT_HIT;
        if (effect_hp_target(&effect) != NO_ACTOR && effect.hp == 0)
            events |= AWAIT_DEATH;
    }
    return events;
}

/* What the selected actor is, and which of its lines did something in its latest move. */
typedef struct {
    KindId kind;
    ptrdiff_t fired;  /* the index of the line that took the turn, or NO_INDEX */
    uint64_t applied; /* a bit for each line of effects that changed something, but for `become` */
} Behaviour;

_Static_assert(KIND_MAX_RULES <= 64, "each rule line needs a bit of `applied`");

static Behaviour behaviour_of_selected(const Play *play) {
    const DecisionCache *decisions = &play->decisions;
    const Decision *decision = &decisions->decision;
    Behaviour behaviour = {KIND_NONE, NO_INDEX, 0};
    if (play->selected != NO_ACTOR)
        behaviour.kind = play_world(play)->actors[play->selected].kind;
    if (decisions->tense != TENSE_PAST && decisions->tense != TENSE_NOW)
        return behaviour;
    if (decision->rule)
        behaviour.fired = decision->rule - decision->self.kind->rules;
    for (int32_t i = 0; i < decision->trace.tried; i++)
        behaviour.applied |= (uint64_t)(decision->trace.outcomes[i] == OUTCOME_APPLIED) << i;
    return behaviour;
}

static bool has_behaviour_changed(const Play *play, Behaviour before) {
    const Behaviour now = behaviour_of_selected(play);
    return play->decisions.tense == TENSE_PAST &&
           (now.kind != before.kind || now.fired != before.fired || now.applied != before.applied);
}

/* Advances by one entry. UNTIL_PAUSED means that there is no reason to stop yet. */
static UntilStop advance_once(Until *until, Play *play) {
    const Timeline *timeline = play->timeline;
    const unsigned awaited = until->awaited;
    const Behaviour before = behaviour_of_selected(play);
    until->refusal = play_allows(play, MAY_REWIND) ? play_advance(play) : PLAY_NOT_ALLOWED;
    if (until->refusal != PLAY_OK)
        return UNTIL_CANNOT_ADVANCE;
    limit_spend(&until->turns, 1);
    const unsigned events = awaited & events_in_last_entry(timeline);
    if (events)
        return events & AWAIT_DEATH ? UNTIL_DEATH : UNTIL_HIT;
    if (!world_is_alive(timeline->world, play->selected) && !(awaited & (AWAIT_HIT | AWAIT_DEATH)))
        return UNTIL_ACTOR_GONE;
    if ((awaited & AWAIT_CHANGE) && has_behaviour_changed(play, before))
        return UNTIL_RULE_CHANGED;
    if (until->condition &&
        decide_condition(timeline->world, timeline->fields, play->selected, until->condition))
        return UNTIL_CONDITION_HOLDS;
    return limit_is_reached(&until->turns) ? UNTIL_TOO_LONG : UNTIL_PAUSED;
}

UntilStop until_run(Until *until, Play *play, Work *work) {
    UntilStop stop;
    do {
        stop = advance_once(until, play);
        work_report(work, "turns", until->turns.spent, until->turns.most);
    } while (
        stop == UNTIL_PAUSED &&
        work_add(work, WORK_PER_MOVE * ((uint64_t)world_count_living(play->timeline->world) + 1)));
    return stop;
}
