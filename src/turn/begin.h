/* Starts a Decision. Each member that is read before it is written is set here, because clearing
 * the whole Decision would cost more than making it. */
#ifndef OWLBEAST_TURN_BEGIN_H
#define OWLBEAST_TURN_BEGIN_H

#include "rules/action.h"

/* Starts a stage of a Decision, from the World as it now stands. */
static inline void begin_stage(const Situation *situation, Decision *decision) {
    memcpy(decision->memory, situation->world->actors[situation->self.id].memory,
           sizeof decision->memory);
    decision->slots.changed = 0;
    decision->intended = 0;
    decision->target = situation->target;
    decision->target_kinds = situation->target_kinds;
    decision->goal = situation->self.pos;
}

/* Sets all but `self` that may differ between two steps in one turn by actors of one kind. */
static inline void begin_step(const Situation *situation, Decision *decision) {
    decision->rule = NULL;
    decision->action = &ACTION_WAIT;
    decision->amount = decision->bookmark.index = 0;
    decision->content = decision->leaves_scent = decision->found_no_path = false;
    decision->trace.found_hp_low = false;
    decision->field = FIELD_NONE;
    decision->tie_break = TIE_NONE;
    decision->chosen = DIR_STAY;
    begin_stage(situation, decision);
}

/* Joins a new Situation to a Decision, so that it sees the changes that the Decision makes to the
 * actor's own state. Values that were kept from an earlier Situation no longer hold. */
static inline void begin_situation(Situation *situation, Decision *decision) {
    decision->memos.script = NULL;
    situation->memory = decision->memory;
    situation->pending = &decision->slots;
    situation->trace = &decision->trace;
}

/* Starts the Decision of an actor's one move in this turn. */
static inline void begin_decision(Situation *situation, bool is_traced, Decision *decision) {
    decision->rules = situation->world->rules;
    decision->turn = situation->turn;
    decision->self = situation->self;
    decision->move = 0;
    decision->moves = 1;
    decision->other = actor_view_of(situation->world, situation->other);
    decision->commanded = decision->used_ability = decision->ends_turn = false;
    decision->is_trigger = false;
    decision->ability = NO_INDEX;
    decision->tied = 0;
    decision->pause = PAUSE_NONE;
    decision->bookmark.aim = situation->aim;
    trace_begin(&decision->trace, is_traced);
    begin_situation(situation, decision);
    begin_step(situation, decision);
}

#endif
