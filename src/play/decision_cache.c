/* Works out from the History what each actor is doing, and why. */
#include "play/decision_cache.h"

#include "base/array.h"
#include "play/preview.h"
#include "timeline/redecide.h"

#include <assert.h>
#include <stdlib.h>

/* After a jump, the last few turns are decided again to feed the stuck detector. In a crowd that is
 * cut short at about this many decisions. */
enum { LOOK_BACK_DECISIONS = 200000 };
/* To say what an actor would do may take a copy of the World, dead actors and all. That is done
 * only if a copy for each living actor would come to no more than this many actors copied. */
enum { MOST_ACTORS_TO_COPY = 1000000 };

void decision_cache_free(DecisionCache *decisions) {
    stuck_free(&decisions->stuck);
    free(decisions->activities);
    world_free(decisions->trailing);
    world_free(decisions->partial);
    world_free(decisions->scratch);
    story_free(&decisions->story);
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

static void begin_story(DecisionCache *decisions) {
    decisions->tense = TENSE_NONE;
    story_begin(&decisions->story, decisions->explained);
}

static void see_trigger(void *context, const Decision *trigger) {
    story_see_trigger(&((DecisionCache *)context)->story, trigger);
}

static Observer story_observer(DecisionCache *decisions) {
    return (Observer){.context = decisions, .explains = true, .see_trigger = see_trigger};
}

/* Another actor's move can be in the Story only through a trigger. */
static bool may_be_in_story(const DecisionCache *decisions, const World *world, ActorId mover) {
    return mover == decisions->explained || world->rules->has_triggers;
}

/* `move` is NULL if the rules no longer explain it. */
static void end_move(DecisionCache *decisions, ActorId mover, const Decision *move) {
    story_end_move(&decisions->story, move);
    if (mover == decisions->explained)
        decisions->tense = move ? TENSE_PAST : TENSE_CHANGED;
    if (mover == decisions->explained && move)
        decisions->decision = *move;
}

static void note_new_move(DecisionCache *decisions, const Decision *move) {
    note_activity(decisions, move);
    decisions->failed |= !stuck_see(&decisions->stuck, move);
}

static bool watch_move(const Stage *stage, Mover mover, Decision *decision) {
    DecisionCache *decisions = stage->observer.context;
    mover.is_traced = may_be_in_story(decisions, stage->world, mover.actor);
    story_begin_move(&decisions->story, mover.actor);
    if (!move_play(stage, mover, decision))
        return false;
    end_move(decisions, mover.actor, decision);
    note_new_move(decisions, decision);
    return true;
}

/* Says that the trailing World is at the cursor, and that all up to there has been noted. */
static void mark_caught_up(DecisionCache *decisions, const Timeline *timeline) {
    decisions->trailing_moment = decisions->failed ? SIZE_MAX : timeline->moment;
    decisions->trailing_serial = history_serial_at(timeline->history, timeline->moment);
}

bool decision_cache_play(DecisionCache *decisions, Timeline *timeline, Command command) {
    const size_t from = timeline->moment;
    if (decisions->trailing_moment != from || decisions->world != timeline->world)
        return timeline_play(timeline, command, (Observer){0});
    Observer observer = story_observer(decisions);
    observer.wrap_move = watch_move;
    begin_story(decisions);
    if (!timeline_play(timeline, command, observer)) {
        /* What was seen of this turn never happened. */
        stuck_forget(&decisions->stuck);
        decisions->explained = NO_ACTOR;
        return false;
    }
    decisions->failed |= !history_advance(timeline->history, from, decisions->trailing);
    decisions->knows_now = false;
    mark_caught_up(decisions, timeline);
    return true;
}

/* Decides the next move of a recorded turn again, and keeps what bears on the selected actor. False
 * if the rules no longer explain that move. */
static bool redecide_move(DecisionCache *decisions, Redecision *redecision, Decision *decision) {
    const ActorId mover = redecide_peek(redecision);
    redecision->triggers = story_observer(decisions);
    redecision->order.mover.is_traced = may_be_in_story(decisions, redecision->world, mover);
    story_begin_move(&decisions->story, mover);
    const bool agrees = redecide_actor(redecision, decision);
    end_move(decisions, mover, agrees ? decision : NULL);
    return agrees;
}

static bool is_stopped(const Timeline *timeline) {
    return work_is_stopped(fields_work(timeline->fields));
}

/* Takes the trailing World over one entry, deciding it again if it is a turn. The activities and
 * the stuck detector are told of it only if `is_new`. */
static void redecide_next(DecisionCache *decisions, const Timeline *timeline, size_t index,
                          bool is_new) {
    const History *history = timeline->history;
    begin_story(decisions);
    decisions->knows_now &= !is_new;
    if (history_entry(history, index)->type != ENTRY_TURN) {
        decisions->failed |= !history_advance(history, index, decisions->trailing);
        stuck_forget(&decisions->stuck);
        return;
    }
    Redecision redecision = redecide_begin(history, index, decisions->trailing, timeline->fields);
    Decision decision;
    while (redecide_peek(&redecision) != NO_ACTOR) {
        const ActorId mover = redecide_peek(&redecision);
        if (is_stopped(timeline) ||
            !(is_new || may_be_in_story(decisions, redecision.world, mover)))
            redecide_skip(&redecision);
        else if (redecide_move(decisions, &redecision, &decision) && is_new)
            note_new_move(decisions, &decision);
    }
    redecide_finish(&redecision, (Observer){0});
    decisions->failed |= redecision.failed || redecision.order.failed;
    if (decisions->tense == TENSE_NONE && redecision.differs)
        decisions->tense = TENSE_CHANGED;
}

/* Brings the trailing World to the cursor. It starts again a few turns back if the cursor has
 * jumped or the history has been rewritten. */
static void catch_up(DecisionCache *decisions, const Timeline *timeline, ActorId selected) {
    const History *history = timeline->history;
    const size_t moment = timeline->moment;
    const size_t affordable = 1 + LOOK_BACK_DECISIONS / (world_count_living(timeline->world) + 1);
    const size_t look_back = affordable < STUCK_MEMORY ? affordable : STUCK_MEMORY;
    size_t from = decisions->trailing_moment;
    const bool reselected = selected != decisions->explained;
    decisions->explained = selected;
    if (from > moment || moment - from > look_back ||
        history_serial_at(history, from) != decisions->trailing_serial) {
        from = moment > look_back ? moment - look_back : 0;
        stuck_forget(&decisions->stuck);
        decisions->activity_count = 0;
        decisions->knows_now = false;
        decisions->failed |= !history_seek(history, from, decisions->trailing);
    } else if (from == moment && moment > 0 && reselected) {
        decisions->failed |= !history_seek(history, moment - 1, decisions->trailing);
        if (!decisions->failed)
            redecide_next(decisions, timeline, moment - 1, false);
    }
    for (; from < moment && !decisions->failed; from++)
        redecide_next(decisions, timeline, from, true);
    mark_caught_up(decisions, timeline);
}

/* Plays the selected actor's next move on a copy, with all the triggers that it would set off. */
static void play_ahead(DecisionCache *decisions, const Timeline *timeline) {
    const Mover mover = {decisions->explained, 0, COMMAND_AUTO, .is_traced = true};
    const Stage stage = {preview_copy(timeline->world, &decisions->scratch), timeline->fields,
                         .observer = story_observer(decisions)};
    story_begin_move(&decisions->story, mover.actor);
    if (!stage.world || !move_play(&stage, mover, &decisions->decision)) {
        decisions->failed |= !is_stopped(timeline);
        return;
    }
    story_end_move(&decisions->story, &decisions->decision);
    note_activity(decisions, &decisions->decision);
    decisions->tense = TENSE_NOW;
}

/* No turn led to this moment, so show what each actor would do if it acted now. */
static void decide_for_now(DecisionCache *decisions, const Timeline *timeline) {
    const World *world = timeline->world;
    begin_story(decisions);
    const bool may_copy =
        (uint64_t)world_count_living(world) * world->actor_count <= MOST_ACTORS_TO_COPY;
    FOR_EACH_LIVING (world, id) {
        if (decisions->failed || decisions->knows_now ||
            !work_add(fields_work(timeline->fields), WORK_PER_MOVE))
            break;
        const Mover mover = {id, 0, COMMAND_AUTO, .is_traced = false};
        Decision decision;
        if (!may_copy)
            decide_move(world, timeline->fields, mover, &decision);
        else if (!preview_move(world, timeline->fields, mover, &decisions->scratch, &decision))
            decisions->failed |= !is_stopped(timeline);
        note_activity(decisions, &decision);
    }
    decisions->knows_now = true;
    if (world_is_alive(world, decisions->explained))
        play_ahead(decisions, timeline);
}

static void show_part_of_turn(DecisionCache *decisions, const Timeline *timeline, uint32_t acted) {
    decisions->failed |= !preview_copy(timeline->world, &decisions->partial);
    if (decisions->failed)
        return;
    Redecision redecision =
        redecide_begin(timeline->history, timeline->moment, decisions->partial, timeline->fields);
    begin_story(decisions);
    for (uint32_t i = 0; i < acted && redecide_peek(&redecision) != NO_ACTOR; i++) {
        Decision decision;
        decisions->last_actor = redecide_peek(&redecision);
        if (redecide_move(decisions, &redecision, &decision))
            note_activity(decisions, &decision);
    }
    decisions->bytes_to_come = redecision.rest.length;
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
    decisions->failed |=
        decisions->story.failed || (fields_have_failed(timeline->fields) && !is_stopped(timeline));
    if (decisions->failed)
        decisions->trailing_moment = SIZE_MAX;
    if (is_stopped(timeline))
        decisions->explained = NO_ACTOR; /* so that the next call tells its Story afresh */
    if (decisions->failed || is_stopped(timeline))
        begin_story(decisions);
    return !decisions->failed;
}
