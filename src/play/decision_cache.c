/* Works out from the History what each actor is doing, and why. */
#include "play/decision_cache.h"

#include "base/array.h"
#include "timeline/redecide.h"
#include "world/snapshot.h"

#include <assert.h>
#include <stdlib.h>

/* After a jump, the last few turns are decided again to feed the stuck detector. In a crowd that is
 * cut short at about this many decisions. */
enum { LOOK_BACK_DECISIONS = 200000 };

void decision_cache_free(DecisionCache *decisions) {
    stuck_free(&decisions->stuck);
    free(decisions->activities);
    world_free(decisions->trailing);
    world_free(decisions->partial);
    *decisions = (DecisionCache){0};
}

Activity decision_cache_activity(const DecisionCache *decisions, ActorId id) {
    return id < decisions->activity_count ? (Activity)decisions->activities[id] : ACTIVITY_WAITING;
}

static_assert(ACTIVITY_WAITING == 0, "an actor that has not acted yet is waiting");

static void note_activity(DecisionCache *decisions, const Decision *decision) {
    const size_t needed = (size_t)decision->self.id + 1;
    if (needed > decisions->activity_count) {
        uint8_t *all = array_extend(decisions->activities, &decisions->activity_count,
                                    &decisions->activity_capacity, needed, 1);
        decisions->failed |= !all;
        if (!all)
            return;
        decisions->activities = all;
    }
    decisions->activities[decision->self.id] = (uint8_t)decision_activity(decision);
}

static void keep_if_selected(void *context, const Decision *decision) {
    DecisionCache *decisions = context;
    if (decision->self.id == decisions->explained) {
        decisions->decision = *decision;
        decisions->tense = TENSE_PAST;
    }
}

static void track(void *context, const Decision *decision) {
    DecisionCache *decisions = context;
    note_activity(decisions, decision);
    decisions->failed |= !stuck_see(&decisions->stuck, decision);
    keep_if_selected(decisions, decision);
}

/* Takes the trailing World over one entry, deciding it again for the observer. */
static void redecide_next(DecisionCache *decisions, const Timeline *timeline, size_t index,
                          Observer observer) {
    const History *history = timeline->history;
    Redecision redecision;
    decisions->tense = TENSE_NONE;
    decisions->failed |= !redecide_entry(history, index, decisions->trailing, timeline->fields,
                                         observer, &redecision);
    if (decisions->tense == TENSE_NONE && redecision.differs)
        decisions->tense = TENSE_CHANGED;
    if (history_entry(history, index)->type != ENTRY_TURN)
        stuck_forget(&decisions->stuck);
}

/* Brings the trailing World to the cursor. It starts again a few turns back if the cursor has
 * jumped or the history has been rewritten. */
static void catch_up(DecisionCache *decisions, const Timeline *timeline, ActorId selected) {
    const History *history = timeline->history;
    const size_t moment = timeline->moment;
    const size_t affordable = 1 + LOOK_BACK_DECISIONS / (timeline->world->actor_count + 1);
    const size_t look_back = affordable < STUCK_MEMORY ? affordable : STUCK_MEMORY;
    size_t from = decisions->trailing_moment;
    const bool reselected = selected != decisions->explained;
    decisions->explained = selected;
    if (from > moment || moment - from > look_back ||
        history_serial_at(history, from) != decisions->trailing_serial) {
        from = moment > look_back ? moment - look_back : 0;
        stuck_forget(&decisions->stuck);
        decisions->activity_count = 0;
        decisions->failed |= !history_seek(history, from, decisions->trailing);
    } else if (from == moment && moment > 0 && reselected) {
        decisions->failed |= !history_seek(history, moment - 1, decisions->trailing);
        if (!decisions->failed)
            redecide_next(decisions, timeline, moment - 1,
                          (Observer){keep_if_selected, decisions, .explains = true});
    }
    for (; from < moment && !decisions->failed; from++)
        redecide_next(decisions, timeline, from, (Observer){track, decisions, .explains = true});
    decisions->trailing_moment = decisions->failed ? SIZE_MAX : moment;
    decisions->trailing_serial = history_serial_at(history, moment);
}

/* No turn led to this moment, so show what each actor would do if it acted now. */
static void decide_for_now(DecisionCache *decisions, const Timeline *timeline) {
    decisions->tense = TENSE_NONE;
    for (ActorId id = 0; id < timeline->world->actor_count; id++) {
        if (!world_is_alive(timeline->world, id))
            continue;
        Decision decision;
        decide(timeline->world, timeline->fields, id, COMMAND_AUTO, &decision);
        note_activity(decisions, &decision);
        keep_if_selected(decisions, &decision);
    }
    if (decisions->tense == TENSE_PAST)
        decisions->tense = TENSE_NOW;
}

static void show_part_of_turn(DecisionCache *decisions, const Timeline *timeline, uint32_t acted) {
    if (!decisions->partial)
        decisions->partial = world_new(timeline->world->scenario);
    decisions->failed |= !decisions->partial || !world_copy(decisions->partial, timeline->world);
    if (decisions->failed)
        return;
    Redecision redecision =
        redecide_begin(timeline->history, timeline->moment, decisions->partial, timeline->fields);
    decisions->tense = TENSE_NONE;
    for (uint32_t i = 0; i < acted && redecide_peek(&redecision) != NO_ACTOR; i++) {
        Decision decision;
        decisions->last_actor = redecide_peek(&redecision);
        if (redecide_actor(&redecision, &decision)) {
            note_activity(decisions, &decision);
            keep_if_selected(decisions, &decision);
        } else if (decisions->last_actor == decisions->explained) {
            decisions->tense = TENSE_CHANGED;
        }
    }
    decisions->turn_is_whole = redecide_peek(&redecision) == NO_ACTOR;
    decisions->world = decisions->partial;
}

bool decision_cache_update(DecisionCache *decisions, const Timeline *timeline, ActorId selected,
                           uint32_t acted) {
    const size_t moment = timeline->moment;
    /* Showing part of the next turn overwrote the activities, so work them out afresh. */
    if (acted == 0 && decisions->world && decisions->world == decisions->partial)
        decisions->trailing_moment = SIZE_MAX;
    decisions->world = timeline->world;
    decisions->last_actor = NO_ACTOR;
    if (!decisions->trailing) {
        decisions->trailing = world_new(timeline->world->scenario);
        decisions->trailing_moment = SIZE_MAX;
    }
    decisions->failed = !decisions->trailing;
    if (!decisions->failed)
        catch_up(decisions, timeline, selected);
    if (moment == 0 || history_entry(timeline->history, moment - 1)->type != ENTRY_TURN)
        decide_for_now(decisions, timeline);
    if (acted > 0)
        show_part_of_turn(decisions, timeline, acted);
    decisions->failed |= fields_have_failed(timeline->fields);
    if (decisions->failed)
        decisions->tense = TENSE_NONE;
    return !decisions->failed;
}
