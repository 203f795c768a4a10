/* Picks the Effects that the log is to tell of. */
#include "play/insight/news.h"

#include "explain/narrate.h"
#include "timeline/pack.h"

News news_begin(const Play *play, size_t index) {
    const Timeline *timeline = play->timeline;
    return (News){play, history_entry(timeline->history, index)->type,
                  history_effects(timeline->history, index),
                  index < timeline->moment ? 0 : play->decisions.bytes_to_come, .is_first = true};
}

/* A monster that sets its own HP is like one that rests: it may do so in every turn. */
static bool is_routine(const Effect *effect) {
    return effect->type == EFFECT_SET_HP && effect->actor == effect->victim &&
           effect->actor_kind != KIND_PLAYER && effect->hp > 0 && effect->hp_before > 0;
}

static bool is_continued(Span rest, const Effect *effect) {
    Effect next;
    return effect->type == EFFECT_PUSH && unpack_effect(&rest, &next) &&
           narrate_is_continued_by(effect, &next);
}

/* The player knows which ability they chose, so the log tells only what it did, if it has a
 * sentence for that. */
static bool is_told_by_its_result(Span rest, const Effect *effect) {
    if (effect->type != EFFECT_USE || effect->actor_kind != KIND_PLAYER)
        return false;
    for (Effect next; unpack_effect(&rest, &next);)
        if (narrate_is_news(&next, false))
            return (EFFECTS[next.type].fields & USES_ACTOR) && next.actor == effect->actor;
    return false;
}

/* In fog, what happens among the monsters is told only while the place is in sight. */
static bool is_noticed(const Play *play, const Effect *effect) {
    const World *world = play_world(play);
    const unsigned fields = EFFECTS[effect->type].fields;
    const ActorId subject = effect_subject(effect);
    if (!(fields & USES_ACTOR) || effect->type == EFFECT_LIMIT ||
        effect->actor == world_player(world) || subject == world_player(world))
        return true;
    return play_sees(play, fields & USES_POS ? effect->pos : world->actors[subject].pos);
}

bool news_next(News *news, Effect *effect) {
    while (news->rest.length > news->bytes_to_come && unpack_effect(&news->rest, effect)) {
        /* Only an edit's first Effect is the what-if. Any after it give a new monster its vars. */
        const bool is_what_if = news->type == ENTRY_EDIT && news->is_first;
        news->is_first = false;
        if (narrate_is_news(effect, is_what_if) && !is_routine(effect) &&
            !is_continued(news->rest, effect) && !is_told_by_its_result(news->rest, effect) &&
            (news->type != ENTRY_TURN || is_noticed(news->play, effect)))
            return true;
    }
    return false;
}
