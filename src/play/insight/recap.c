/* Replays the last turn's Effects, and picks out those that a player might miss. */
#include "play/insight/recap.h"

#include "base/array.h"
#include "timeline/pack.h"

#include <stdlib.h>

void recap_free(Recap *recap) {
    free(recap->beats);
    world_free(recap->stage);
    *recap = (Recap){0};
}

/* Puts the stage at the start of the last turn. In ordinary play it is there already. */
static bool set_stage(Recap *recap, const Timeline *timeline) {
    const size_t start = timeline->moment - 1;
    const bool is_set = recap->stage_serial != 0 &&
                        recap->stage_serial == history_serial_at(timeline->history, start);
    if (!recap->stage)
        recap->stage = world_new(timeline->world->scenario);
    recap->stage_serial = 0;
    return recap->stage && (is_set || history_seek(timeline->history, start, recap->stage));
}

static bool apply(World *stage, const Effect *effect) {
    if (!effect_reserve(stage, effect))
        return false;
    effect_apply(stage, effect);
    return true;
}

static bool add_beat(Recap *recap, const Play *play, Beat beat) {
    if (!play_sees(play, beat.from) && !play_sees(play, beat.to))
        return true;
    Beat *beats = array_reserve(recap->beats, &recap->capacity, recap->count + 1, sizeof *beats);
    if (!beats)
        return false;
    recap->beats = beats;
    beats[recap->count++] = beat;
    return true;
}

/* BEAT_TYPE_COUNT if there is nothing to show. */
static BeatType type_of(EffectType type) {
    switch (type) {
    case EFFECT_MOVE:
        return BEAT_STEP;
    case EFFECT_JUMP:
        return BEAT_JUMP;
    case EFFECT_PUSH:
        return BEAT_PUSH;
    case EFFECT_SWAP:
        return BEAT_SWAP;
    case EFFECT_SHOT:
        return BEAT_SHOT;
    case EFFECT_HARM:
        return BEAT_HARM;
    case EFFECT_VANISH:
        return BEAT_VANISH;
    case EFFECT_SPAWN:
        return BEAT_SPAWN;
    case EFFECT_MORPH:
        return BEAT_MORPH;
    default:
        return BEAT_TYPE_COUNT;
    }
}

/* `stage` is the World just before the Effect, which has an actor. */
static Beat beat_of(const World *stage, const Effect *effect, size_t index) {
    Beat beat = {
        .type = type_of(effect->type), .actor = effect_subject(effect), .effects_before = index};
    const bool is_born = effect->type == EFFECT_SPAWN;
    beat.kind =
        EFFECTS[effect->type].fields & USES_KIND ? effect->kind : stage->actors[beat.actor].kind;
    beat.from = is_born ? effect->pos : stage->actors[beat.actor].pos;
    beat.to = EFFECTS[effect->type].fields & USES_POS ? effect->pos : beat.from;
    if (beat.type == BEAT_SHOT || beat.type == BEAT_SWAP) {
        beat.kind = stage->actors[effect->actor].kind;
        beat.from = stage->actors[effect->actor].pos;
    }
    return beat;
}

/* A step is held back until a second by the same actor shows that it was not a single one. */
typedef struct {
    Beat first;
    uint32_t count;
} Stride;

static bool add_step(Recap *recap, const Play *play, Stride *stride, Beat step) {
    if (stride->count == 0 || stride->first.actor != step.actor) {
        *stride = (Stride){step, 1};
        return true;
    }
    return (stride->count++ > 1 || add_beat(recap, play, stride->first)) &&
           add_beat(recap, play, step);
}

static bool add_beats(Recap *recap, const Play *play, const Effect *effect, size_t index,
                      Stride *stride) {
    if (!(EFFECTS[effect->type].fields & USES_ACTOR))
        return true;
    const Beat beat = beat_of(recap->stage, effect, index);
    if (beat.type == BEAT_STEP)
        return add_step(recap, play, stride, beat);
    if (beat.type != BEAT_TYPE_COUNT && !add_beat(recap, play, beat))
        return false;
    const ActorId hurt = effect_hp_target(effect);
    if (hurt == NO_ACTOR || effect->hp > 0 || !world_is_alive(recap->stage, hurt))
        return true;
    const Actor *dead = &recap->stage->actors[hurt];
    return add_beat(recap, play, (Beat){BEAT_DEATH, hurt, dead->kind, dead->pos, dead->pos, index});
}

static bool find_beats(Recap *recap, const Play *play) {
    const Timeline *timeline = play->timeline;
    if (!set_stage(recap, timeline))
        return false;
    Span rest = history_effects(timeline->history, timeline->moment - 1);
    Stride stride = {0};
    size_t index = 0;
    for (Effect effect; unpack_effect(&rest, &effect); index++)
        if (!add_beats(recap, play, &effect, index, &stride) || !apply(recap->stage, &effect))
            return false;
    recap->stage_serial = recap->serial;
    return true;
}

void recap_update(Recap *recap, const Play *play) {
    const History *history = play->timeline->history;
    const size_t moment = play->timeline->moment;
    const bool follows_turn =
        moment > 0 && play->acted == 0 && history_entry(history, moment - 1)->type == ENTRY_TURN;
    const uint64_t serial = follows_turn ? history_serial_at(history, moment) : 0;
    if (serial == recap->serial && play_fog(play) == recap->fog)
        return;
    recap->serial = serial;
    recap->fog = play_fog(play);
    recap->count = 0;
    if (follows_turn && !find_beats(recap, play))
        recap->count = 0;
}

const World *recap_world(Recap *recap, const Play *play, size_t effects) {
    if (!set_stage(recap, play->timeline))
        return NULL;
    Span rest = history_effects(play->timeline->history, play->timeline->moment - 1);
    for (Effect effect; effects > 0 && unpack_effect(&rest, &effect); effects--)
        if (!apply(recap->stage, &effect))
            return NULL;
    return recap->stage;
}
