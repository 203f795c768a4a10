/* Works out from the History what each actor is doing, and why. */
#include "ui/insight.h"

#include "base/array.h"
#include "timeline/retell.h"
#include "world/snapshot.h"

#include <assert.h>
#include <stdlib.h>

/* After a jump, turns are retold for the stuck detector; in a crowd, only this many decisions. */
enum { LOOK_BACK_DECISIONS = 200000 };

void insight_free(Insight *insight) {
    stuck_free(&insight->stuck);
    free(insight->activities);
    world_free(insight->follower);
    world_free(insight->partial);
    *insight = (Insight){0};
}

Activity insight_activity(const Insight *insight, ActorId id) {
    return id < insight->activity_count ? (Activity)insight->activities[id] : ACTIVITY_WAITING;
}

static_assert(ACTIVITY_WAITING == 0, "an actor that has not acted yet is waiting");

static void note_activity(Insight *insight, const Decision *decision) {
    const size_t needed = (size_t)decision->self.id + 1;
    if (needed > insight->activity_count) {
        uint8_t *all = array_extend(insight->activities, &insight->activity_count,
                                    &insight->activity_capacity, needed, 1);
        insight->failed |= !all;
        if (!all)
            return;
        insight->activities = all;
    }
    insight->activities[decision->self.id] = (uint8_t)decision_activity(decision);
}

static void keep_if_selected(void *context, const Decision *decision) {
    Insight *insight = context;
    if (decision->self.id == insight->explained) {
        insight->decision = *decision;
        insight->tense = TENSE_PAST;
    }
}

static void track(void *context, const Decision *decision) {
    Insight *insight = context;
    note_activity(insight, decision);
    insight->failed |= !stuck_see(&insight->stuck, decision);
    keep_if_selected(insight, decision);
}

/* Takes the follower over one entry. */
static void follow(Insight *insight, const Timeline *timeline, size_t index, Observer observer) {
    const History *history = timeline->history;
    Retelling told;
    insight->tense = TENSE_NONE;
    insight->failed |=
        !retell_entry(history, index, insight->follower, timeline->fields, observer, &told);
    if (insight->tense == TENSE_NONE && told.differs)
        insight->tense = TENSE_CHANGED;
    if (history_entry(history, index)->type != ENTRY_TURN)
        stuck_forget(&insight->stuck);
}

static void catch_up(Insight *insight, const Timeline *timeline, ActorId selected) {
    const History *history = timeline->history;
    const size_t moment = timeline->moment;
    const size_t affordable = 1 + LOOK_BACK_DECISIONS / (timeline->world->actor_count + 1);
    const size_t look_back = affordable < STUCK_MEMORY ? affordable : STUCK_MEMORY;
    size_t from = insight->followed_moment;
    const bool reselected = selected != insight->explained;
    insight->explained = selected;
    if (from > moment || moment - from > look_back ||
        history_serial_at(history, from) != insight->followed_serial) {
        from = moment > look_back ? moment - look_back : 0;
        stuck_forget(&insight->stuck);
        insight->activity_count = 0;
        insight->failed |= !history_seek(history, from, insight->follower);
    } else if (from == moment && moment > 0 && reselected) {
        insight->failed |= !history_seek(history, moment - 1, insight->follower);
        if (!insight->failed)
            follow(insight, timeline, moment - 1, (Observer){keep_if_selected, insight});
    }
    for (; from < moment && !insight->failed; from++)
        follow(insight, timeline, from, (Observer){track, insight});
    insight->followed_moment = insight->failed ? SIZE_MAX : moment;
    insight->followed_serial = history_serial_at(history, moment);
}

static void foresee(Insight *insight, const Timeline *timeline) {
    insight->tense = TENSE_NONE;
    for (ActorId id = 0; id < timeline->world->actor_count; id++) {
        if (!world_is_alive(timeline->world, id))
            continue;
        Decision decision;
        decide(timeline->world, timeline->fields, id, COMMAND_AUTO, &decision);
        note_activity(insight, &decision);
        keep_if_selected(insight, &decision);
    }
    if (insight->tense == TENSE_PAST)
        insight->tense = TENSE_NOW;
}

static void play_part(Insight *insight, const Timeline *timeline, uint32_t acted) {
    if (!insight->partial)
        insight->partial = world_new(timeline->world->scenario);
    insight->failed |= !insight->partial || !world_copy(insight->partial, timeline->world);
    if (insight->failed)
        return;
    Retelling telling =
        retell_begin(timeline->history, timeline->moment, insight->partial, timeline->fields);
    insight->tense = TENSE_NONE;
    for (uint32_t i = 0; i < acted && retell_peek(&telling) != NO_ACTOR; i++) {
        Decision decision;
        insight->last_actor = retell_peek(&telling);
        if (retell_actor(&telling, &decision)) {
            note_activity(insight, &decision);
            keep_if_selected(insight, &decision);
        } else if (insight->last_actor == insight->explained) {
            insight->tense = TENSE_CHANGED;
        }
    }
    insight->turn_is_whole = retell_peek(&telling) == NO_ACTOR;
    insight->world = insight->partial;
}

bool insight_update(Insight *insight, const Timeline *timeline, ActorId selected, uint32_t acted) {
    const size_t moment = timeline->moment;
    /* What a part-played turn showed is not what the cursor's own turn did. */
    if (acted == 0 && insight->world && insight->world == insight->partial)
        insight->followed_moment = SIZE_MAX;
    insight->world = timeline->world;
    insight->last_actor = NO_ACTOR;
    if (!insight->follower) {
        insight->follower = world_new(timeline->world->scenario);
        insight->followed_moment = SIZE_MAX;
    }
    insight->failed = !insight->follower;
    if (!insight->failed)
        catch_up(insight, timeline, selected);
    if (moment == 0 || history_entry(timeline->history, moment - 1)->type != ENTRY_TURN)
        foresee(insight, timeline);
    if (acted > 0)
        play_part(insight, timeline, acted);
    insight->failed |= fields_have_failed(timeline->fields);
    if (insight->failed)
        insight->tense = TENSE_NONE;
    return !insight->failed;
}
