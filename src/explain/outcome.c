/* Says what a move came to, from its Effects. */
#include "explain/explain.h"

#include "explain/narrate.h"

#include <inttypes.h>

/* With `moves = 4` a diagonal can never be taken, so it is blamed only if nothing else was wanted.
 */
static uint64_t liking(const Decision *decision, Direction direction) {
    const uint64_t cost = decision->costs[direction];
    const bool hopeless =
        decision_verdict(decision, direction) == CELL_DIAGONAL && cost != COST_UNWANTED;
    return hopeless ? COST_UNWANTED - 1 : cost;
}

/* The cell that the action liked best, open or not. */
static Direction favourite(const Decision *decision) {
    Direction best = DIR_STAY;
    for (Direction direction = DIR_NW; direction < DIR_COUNT; direction++)
        if (liking(decision, direction) < liking(decision, best))
            best = direction;
    return best;
}

/* A line of effects can end the turn by killing the actor, morphing it or making it vanish. */
static void explain_early_end(const Decision *decision, Buffer *out) {
    const Trace *trace = &decision->trace;
    for (const Note *note = trace->notes + trace->note_count; note-- > trace->notes;) {
        const Effect *effect = &note->effect;
        if (note->type != NOTE_EFFECT || effect_subject(effect) != decision->self.id)
            continue;
        if (effect->type == EFFECT_MORPH) {
            buffer_add(out, "Morphs, which ends its turn.");
            return;
        }
        if (effect->type == EFFECT_VANISH ||
            (effect_hp_target(effect) != NO_ACTOR && !effect->hp)) {
            buffer_add(out, effect->type == EFFECT_VANISH ? "Vanishes." : "Dies.");
            return;
        }
    }
    buffer_add(out, "A trigger ends its turn.");
}

static bool has_applied_a_line(const Decision *decision) {
    for (int32_t i = 0; i < decision->trace.tried; i++)
        if (decision->trace.outcomes[i] == OUTCOME_APPLIED)
            return true;
    return false;
}

/* Why a Decision with no step and no blow did nothing, or only rested. */
static void explain_staying(const Decision *decision, Buffer *out) {
    const Intent *rest = decision_intent(decision, INTENT_REST);
    if (decision->moves == 0) {
        buffer_add(out, "At speed ");
        number_write(decision->self.kind->speed, out);
        buffer_add(out, " it has no move this turn.");
    } else if (decision->pause != PAUSE_NONE) {
        buffer_add(out, "Applies a line of effects, and will then read on.");
    } else if (decision->ends_turn && !decision->rule && !decision->commanded) {
        explain_early_end(decision, out);
    } else if (decision->commanded && decision->ability != NO_INDEX && !decision->used_ability) {
        buffer_printf(out, "Waits: %s.", explain_rule_outcome(decision->ability_outcome));
    } else if (decision->content && (decision->rule || decision->used_ability) &&
               decision->action->staying) {
        buffer_printf(out, "%s; stays put.", decision->action->staying);
    } else if (decision->action->unit == COSTS_EQUAL) {
        buffer_add(out, "Blocked on every side; stays put.");
    } else if (decision->action->unit != COSTS_NOTHING) {
        const Direction wanted = favourite(decision);
        buffer_printf(out, "Blocked to the %s (%s); stays put.", direction_name(wanted),
                      explain_verdict(decision_verdict(decision, wanted)));
    } else if (rest && rest->amount > 0) {
        buffer_printf(out, "Rests, and gains %" PRId32 " HP.", rest->amount);
    } else if (rest) {
        buffer_add(out, decision->amount > 0 ? "Rests, but is at full HP." : "Rests.");
    } else if (decision_activity(decision) == ACTIVITY_FROZEN) {
        buffer_printf(out, "Frozen at %" PRId32 " HP: does nothing.", decision->self.hp);
    } else if (decision->rule || decision->commanded) {
        buffer_add(out, "Waits.");
    } else if (has_applied_a_line(decision)) {
        buffer_add(out, "Waits: no line takes the turn.");
    } else {
        buffer_add(out, decision->self.kind->rule_count ? "Waits: no rule line applies."
                                                        : "Waits: it has no rule lines.");
    }
}

static void explain_blow(const Decision *decision, const Effect *blow, Buffer *out) {
    buffer_add(out, blow->type == EFFECT_SHOT ? "Shoots " : "Hits ");
    explain_actor(decision_victim(decision), out);
    buffer_printf(out, " for %" PRId32 "%s.", decision_blow(decision)->amount,
                  blow->hp == 0 ? ", a kill" : "");
}

static void explain_step(const Decision *decision, const Effect *move, Buffer *out) {
    buffer_printf(out, "Steps %s to %" PRId32 ",%" PRId32 "%s.", direction_name(decision->chosen),
                  move->pos.x, move->pos.y,
                  decision_effect(decision, EFFECT_SPIKES) ? ", onto spikes" : "");
}

static void explain_meeting(const Decision *decision, const Effect *effect, Buffer *out) {
    const bool swaps = effect->type == EFFECT_SWAP;
    buffer_add(out, swaps ? "Swaps places with " : "Bumps into ");
    explain_actor(&decision_intent(decision, swaps ? INTENT_SWAP : INTENT_BUMP)->other, out);
    buffer_add_char(out, '.');
}

static void explain_regeneration(const Decision *decision, Buffer *out) {
    const Intent *regeneration = decision_intent(decision, INTENT_REGENERATE);
    if (regeneration)
        buffer_printf(out, " Regenerates %" PRId32 " HP.", regeneration->amount);
}

void explain_outcome(const Decision *decision, Buffer *out) {
    if (decision->used_ability)
        buffer_printf(
            out, "Uses %s.",
            rulebook_ability(decision->rules, decision->self.kind, decision->ability)->name);
    if (decision->action->argument == ARGUMENT_ABILITY) {
        explain_regeneration(decision, out);
        return; /* its line was one of effects, and the details tell of those */
    }
    buffer_add(out, decision->used_ability ? " " : "");
    const size_t before = out->length;
    for (size_t i = 0; i < decision->effect_count; i++) {
        const Effect *effect = &decision->effects[i];
        if (effect_is_blow(effect))
            explain_blow(decision, effect, out);
        else if (effect->type == EFFECT_MOVE)
            explain_step(decision, effect, out);
        else if (effect->type == EFFECT_JUMP)
            buffer_printf(out, "Jumps to %" PRId32 ",%" PRId32 ".", effect->pos.x, effect->pos.y);
        else if (effect->type == EFFECT_SWAP || effect->type == EFFECT_BUMP)
            explain_meeting(decision, effect, out);
    }
    if (out->length == before)
        explain_staying(decision, out);
    explain_regeneration(decision, out);
}

void explain_consequences(const Decision *decision, Buffer *out) {
    for (size_t i = 0; i < decision->effect_count; i++) {
        const Effect *effect = &decision->effects[i];
        const char *gap = out->length > 0 ? " " : "";
        const int32_t gain = effect->hp - effect->hp_before;
        if (effect->actor != decision->self.id) {
            buffer_add(out, gap);
            narrate_deed(decision->rules, effect, out);
        } else if (effect->type == EFFECT_SPIKES && effect->hp == 0)
            buffer_printf(out, "%sDies on the spikes.", gap);
        else if (effect->type == EFFECT_SPIKES)
            buffer_printf(out, "%sLoses %" PRId32 " HP to the spikes.", gap, -gain);
        else if (effect->type == EFFECT_POTION)
            buffer_printf(out, "%sDrinks a potion, and gains %" PRId32 " HP.", gap, gain);
        else if (effect->type == EFFECT_GEM)
            buffer_printf(out, "%sPicks up a gem.", gap);
    }
}

void explain_cause(const Decision *decision, Buffer *out) {
    static const struct {
        const char *alone, *with_other;
    } causes[EVENT_COUNT] = {
        [EVENT_HIT] = {"", " hit "},
        [EVENT_HURT] = {" was hurt", " was hurt by "},
        [EVENT_DEATH] = {" died", " was killed by "},
        [EVENT_BUMP] = {"", " bumped into "},
        [EVENT_BECOME] = {" became ", ""},
        [EVENT_TAKE] = {" took a gem", ""},
        [EVENT_DRINK] = {" drank a potion", ""},
    };
    const Rule *trigger = decision->rule;
    explain_actor(&decision->self, out);
    buffer_add(out, decision->other.kind ? causes[trigger->event].with_other
                                         : causes[trigger->event].alone);
    if (decision->other.kind)
        explain_actor(&decision->other, out);
    if (trigger->event_label)
        buffer_add(out, kind_label(decision->self.kind, trigger->event_label)->text);
}
