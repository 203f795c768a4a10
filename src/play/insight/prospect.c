/* Decides a monster's next move in advance, to say what it is about to do. */
#include "play/insight/prospect.h"

#include "contest/record.h"
#include "rules/condition.h"
#include "rules/function.h"
#include "turn/decide.h"

/* One that keeps its distance holds its ground only if it takes no step. */
static const char *words_for_keeping(const Decision *decision) {
    const Moves moves = decision->rules->moves;
    const Pos from = decision->self.pos;
    const int32_t before = moves_distance(moves, from, decision->target.pos);
    const int32_t after =
        moves_distance(moves, pos_step(from, decision->chosen), decision->target.pos);
    if (decision->chosen == DIR_STAY)
        return ACTIVITY_NAMES[ACTIVITY_HOLDING];
    return after < before ? "closing in" : after > before ? "backing off" : "sidestepping";
}

static const char *words_for(const Decision *decision, Activity activity) {
    if (activity == ACTIVITY_SLOW)
        return "skips this turn";
    return activity == ACTIVITY_HOLDING ? words_for_keeping(decision) : ACTIVITY_NAMES[activity];
}

/* Whether a note is of a roll that could have gone either way. */
static bool is_roll(const Note *note) {
    if (note->type == NOTE_VALUE)
        return note->reading.node->type == NODE_FUNCTION &&
               (note->reading.node->function->reads & READS_DICE);
    if (note->type != NOTE_CHECK || note->check.node->condition != &CONDITION_CHANCE)
        return false;
    const Number odds = kind_value(note->script, note->check.node->operand);
    return odds.top > 0 && odds.top < odds.bottom;
}

/* The line on which the first die was rolled, or NULL. It is the same whatever the dice showed. */
static const Rule *first_line_with_dice(const Decision *decision) {
    const Kind *kind = decision->self.kind;
    for (int32_t i = 0; i < decision->trace.note_count; i++) {
        const Note *note = &decision->trace.notes[i];
        if (is_roll(note) && note->rule < kind->rule_count)
            return &kind->rules[note->rule];
    }
    return NULL;
}

static const Kind *lure_of(const World *world, const Decision *decision, Activity activity) {
    const ActorView *target = &decision->target;
    const bool is_lured =
        (activity == ACTIVITY_CHASING || activity == ACTIVITY_EVADING) && target->kind &&
        world_player(world) != NO_ACTOR && target->id != world_player(world) &&
        !(world->rules->enemies[KIND_PLAYER] & kind_bit(world->actors[target->id].kind));
    return is_lured ? target->kind : NULL;
}

/* The stand-in for a private answer would always wait, which is not what the answer does. */
static const Prospect UNKNOWN = {ACTIVITY_MOVING, "private", false, NULL};

Prospect prospect_of(const Play *play, ActorId id) {
    if (record_hides(world_kind_of(play_world(play), id)))
        return UNKNOWN;
    Decision decision;
    decide(play_world(play), play->timeline->fields, id, COMMAND_WAIT, &decision);
    const Rule *gamble = first_line_with_dice(&decision);
    if (gamble) {
        const Activity own = gamble->action->activity;
        /* Whether it would hold its ground depends on a step that may not have been weighed. */
        const Activity activity = own == ACTIVITY_HOLDING ? ACTIVITY_MOVING : own;
        return (Prospect){activity, ACTIVITY_NAMES[activity], true,
                          lure_of(play_world(play), &decision, activity)};
    }
    const Activity activity = decision_activity(&decision);
    return (Prospect){activity, words_for(&decision, activity), false,
                      lure_of(play_world(play), &decision, activity)};
}

Prospect prospect_from_last_move(const Play *play, ActorId id) {
    if (record_hides(world_kind_of(play_world(play), id)))
        return UNKNOWN;
    const Activity activity = decision_cache_activity(&play->decisions, id);
    return (Prospect){activity, ACTIVITY_NAMES[activity], false, NULL};
}
