/* Keeps a game's mode, selection, decisions and fog in step with its Timeline. */
#include "play/play.h"

#include "timeline/pack.h"

/* The actor that a newcomer most likely wants explained: the player's nearest enemy. */
static ActorId default_selection(const World *world) {
    const ActorId player = world_player(world);
    if (player == NO_ACTOR)
        return world->actor_count ? 0 : NO_ACTOR;
    const ActorId nearest = world_nearest_enemy(world, player);
    return nearest == NO_ACTOR ? player : nearest;
}

static bool is_monster_in_sight(const Play *play, ActorId id) {
    const World *world = play->timeline->world;
    return id != world_player(world) && world_is_alive(world, id) &&
           fog_at(&play->fog, world, world->actors[id].pos) == FOG_IN_SIGHT;
}

/* The selected actor if it is in sight; otherwise the nearest monster that is, or the player. */
static ActorId selection_in_sight(const Play *play) {
    const World *world = play->timeline->world;
    const ActorId player = world_player(world);
    if (player == NO_ACTOR || is_monster_in_sight(play, play->selected))
        return play->selected;
    Nearest nearest = nearest_begin(world, player);
    FOR_EACH_LIVING (world, id)
        if (is_monster_in_sight(play, id))
            nearest_consider(&nearest, id);
    return nearest.best == NO_ACTOR ? player : nearest.best;
}

/* Who struck the blow that killed the player in the last turn. For spikes, that is the player. */
static ActorId find_killer(const Timeline *timeline) {
    const ActorId player = world_player(timeline->world);
    ActorId killer = player;
    Span rest = history_effects(timeline->history, timeline->moment - 1);
    for (Effect effect; unpack_effect(&rest, &effect);)
        if (effect_hp_target(&effect) == player && effect.hp == 0)
            killer = effect.actor;
    return killer;
}

/* Ends a descent whose floor has been won or lost. After a death it turns on step mode and selects
 * the killer, so that the player sees why, and returns true. */
static bool end_descent(Play *play) {
    const Timeline *timeline = play->timeline;
    if (play->mode != PLAY_MODE_DESCENT || timeline->world->status == STATUS_RUNNING)
        return false;
    play->mode = PLAY_MODE_DESCENT_OVER;
    if (timeline->world->status != STATUS_LOST || timeline->moment == 0)
        return false;
    play->step_mode = true;
    play->selected = find_killer(timeline);
    return true;
}

/* A spectator may be the player on a second connection, and so sees no more than the player may. */
static FogPolicy fog_policy(const Play *play) {
    const bool watches_descent =
        play->mode == PLAY_MODE_SPECTATE && play->timeline->world->scenario->floor.depth > 0;
    return PLAY_MODES[watches_descent ? PLAY_MODE_DESCENT : play->mode].fog;
}

PlayResult play_refresh(Play *play) {
    const Timeline *timeline = play->timeline;
    const bool was_killed = end_descent(play);
    /* A part-played turn may hold actors that were born in it. */
    const World *shown = play->acted > 0 ? play_world(play) : timeline->world;
    if (play->selected >= shown->actor_count)
        play->selected = default_selection(timeline->world);
    if (fog_policy(play) == FOG_NEVER_LIFTS)
        play->selected = selection_in_sight(play);
    if (!decision_cache_update(&play->decisions, timeline, play->selected, play->acted) ||
        (fog_applies(timeline->world) && !fog_update(&play->fog, timeline)))
        return PLAY_NO_MEMORY;
    return was_killed ? PLAY_KILLED : PLAY_OK;
}

PlayResult play_cursor_moved(Play *play) {
    const size_t moment = play->timeline->moment;
    play->acted = 0;
    play->first_news = moment ? moment - 1 : 0;
    return play_refresh(play);
}

PlayResult play_seek(Play *play, size_t moment) {
    const bool ok = timeline_seek(play->timeline, moment);
    const PlayResult result = play_cursor_moved(play);
    return ok ? result : PLAY_NO_MEMORY;
}

PlayResult play_select(Play *play, ActorId id) {
    play->selected = id;
    return play_refresh(play);
}

PlayResult play_start(Play *play, Timeline *timeline, PlayMode mode, bool step_mode) {
    *play = (Play){.timeline = timeline,
                   .mode = mode,
                   .step_mode = step_mode && mode != PLAY_MODE_DESCENT,
                   .selected = NO_ACTOR,
                   .first_news = timeline->moment};
    return mode == PLAY_MODE_DESCENT ? play_seek(play, history_length(timeline->history))
                                     : play_refresh(play);
}

void play_free(Play *play) {
    decision_cache_free(&play->decisions);
    fog_free(&play->fog);
    timeline_free(play->timeline);
    *play = (Play){0};
}

Work *play_work(const Play *play) {
    return fields_work(play->timeline->fields);
}

const World *play_world(const Play *play) {
    return play->decisions.world;
}

bool play_allows(const Play *play, PermissionSet needed) {
    return play_mode_allows(play->mode, needed);
}

bool play_is_lesson(const Play *play) {
    return play->timeline->world->rules->suggestion[0] != '\0';
}

const Fog *play_fog(const Play *play) {
    const World *world = play_world(play);
    const FogPolicy policy = fog_policy(play);
    const bool is_lifted =
        policy == FOG_IS_LIFTED || (policy == FOG_LIFTS_IN_STEP_MODE && play->step_mode);
    return fog_applies(world) && !is_lifted && world->status == STATUS_RUNNING ? &play->fog : NULL;
}

bool play_sees(const Play *play, Pos cell) {
    return !play_fog(play) || fog_at(&play->fog, play_world(play), cell) == FOG_IN_SIGHT;
}

bool play_knows(const Play *play, Pos cell) {
    return !play_fog(play) || fog_at(&play->fog, play_world(play), cell) != FOG_UNKNOWN;
}
