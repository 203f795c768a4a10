/* Plays turns, moves through time and makes what-ifs, as far as the mode and the caps allow. */
#include "play/turns.h"

#include "analysis/cost.h"

/* PLAY_OK if the caps allow one more history entry at the cursor. */
static PlayResult check_caps(const Play *play) {
    if (play->caps.disk_is_full)
        return PLAY_DISK_CAP;
    return play->caps.entries && play->timeline->moment >= play->caps.entries ? PLAY_HISTORY_CAP
                                                                              : PLAY_OK;
}

/* PLAY_OK unless the command is a step that the player cannot take, or an ability that it cannot
 * use. */
static PlayResult check_step(const Play *play, Command command) {
    static const PlayResult refusals[CELL_VERDICT_COUNT] = {
        [CELL_WALL] = PLAY_WALL_IN_WAY,      [CELL_WATER] = PLAY_WATER_IN_WAY,
        [CELL_ALLY] = PLAY_ALLY_IN_WAY,      [CELL_CORNER] = PLAY_CUTS_CORNER,
        [CELL_DIAGONAL] = PLAY_NO_DIAGONALS,
    };
    const World *world = play->timeline->world;
    if (command == COMMAND_AUTO || command == COMMAND_WAIT)
        return PLAY_OK;
    if (world_player(world) == NO_ACTOR)
        return PLAY_NO_PLAYER;
    Decision decision;
    decide(world, play->timeline->fields, world_player(world), command, &decision);
    if (command_ability(command) != NO_INDEX)
        return decision.used_ability ? PLAY_OK : PLAY_ABILITY_UNUSED;
    return decision.chosen == DIR_STAY ? refusals[decision_verdict(&decision, (Direction)command)]
                                       : PLAY_OK;
}

/* Catches up with an entry that the player has just added, which takes over a replay. */
static PlayResult accept_new_entry(Play *play) {
    if (play->mode == PLAY_MODE_REPLAY)
        play->mode = PLAY_MODE_NORMAL;
    return play_cursor_moved(play);
}

PlayResult play_finish_turn(Play *play) {
    return play->acted > 0 ? play_seek(play, play->timeline->moment + 1) : PLAY_OK;
}

PlayResult play_command(Play *play, Command command) {
    PlayResult result = play_allows(play, MAY_MOVE) ? play_finish_turn(play) : PLAY_NOT_ALLOWED;
    if (result == PLAY_OK && play->timeline->world->status != STATUS_RUNNING)
        result = PLAY_GAME_OVER;
    if (result == PLAY_OK)
        result = check_step(play, command);
    if (result == PLAY_OK)
        result = check_caps(play);
    if (result != PLAY_OK)
        return result;
    if (cost_meter_count_turn(&(CostMeter){0}, play->timeline->world, play_work(play)) &&
        decision_cache_play(&play->decisions, play->timeline, command))
        return accept_new_entry(play);
    play_cursor_moved(play);
    return work_is_stopped(play_work(play)) ? PLAY_STOPPED : PLAY_NO_MEMORY;
}

PlayResult play_go_to(Play *play, size_t moment) {
    Timeline *timeline = play->timeline;
    if (!play_allows(play, MAY_REWIND))
        return PLAY_NOT_ALLOWED;
    /* Someone who has seen part of the next turn has seen the future. */
    const bool goes_back = moment < timeline->moment + (play->acted > 0);
    if (goes_back && !PLAY_MODES[play->mode].is_playback && !timeline_has_ended(timeline))
        timeline->aids |= AID_BIT(AID_REWIND);
    return play_seek(play, moment);
}

PlayResult play_back(Play *play) {
    const size_t moment = play->timeline->moment;
    if (play->acted > 0)
        return play_go_to(play, moment);
    return moment > 0 ? play_go_to(play, moment - 1) : PLAY_AT_START;
}

PlayResult play_forward(Play *play) {
    if (timeline_has_future(play->timeline))
        return play_go_to(play, play->timeline->moment + 1);
    return play->timeline->world->status == STATUS_RUNNING ? PLAY_AT_LATEST_TURN : PLAY_AT_GAME_END;
}

PlayResult play_advance(Play *play) {
    if (timeline_has_future(play->timeline))
        return play_forward(play);
    if (PLAY_MODES[play->mode].is_playback)
        return PLAY_AT_REPLAY_END;
    return play->timeline->world->status == STATUS_RUNNING ? play_command(play, COMMAND_AUTO)
                                                           : PLAY_AT_GAME_END;
}

PlayResult play_step_actor(Play *play) {
    const Timeline *timeline = play->timeline;
    if (!play_allows(play, MAY_REWIND))
        return PLAY_NOT_ALLOWED;
    PlayResult result = PLAY_OK;
    if (play->acted == 0) {
        /* Play the whole turn, then go back before it and show it one actor at a time. */
        result = play_advance(play);
        if (result != PLAY_OK ||
            history_entry(timeline->history, timeline->moment - 1)->type != ENTRY_TURN)
            return result;
        result = play_seek(play, timeline->moment - 1);
    }
    if (result != PLAY_OK)
        return result;
    play->acted++;
    play->first_news = timeline->moment;
    result = play_refresh(play);
    if (result == PLAY_OK && play->decisions.last_actor != NO_ACTOR)
        result = play_select(play, play->decisions.last_actor);
    return result == PLAY_OK && play->decisions.turn_is_whole ? play_finish_turn(play) : result;
}

static PlayResult begin_altering(Play *play) {
    return play_allows(play, MAY_ALTER) ? play_finish_turn(play) : PLAY_NOT_ALLOWED;
}

static PlayResult begin_what_if(Play *play) {
    const PlayResult result = begin_altering(play);
    return result == PLAY_OK ? check_caps(play) : result;
}

static PlayResult finish_altering(Play *play, bool ok) {
    return ok ? accept_new_entry(play) : PLAY_INVALID;
}

PlayResult play_edit(Play *play, Effect effect, Report *report) {
    const PlayResult result = begin_what_if(play);
    return result == PLAY_OK ? finish_altering(play, timeline_edit(play->timeline, effect, report))
                             : result;
}

PlayResult play_set(Play *play, const char *setting, Report *report) {
    const PlayResult result = begin_what_if(play);
    return result == PLAY_OK ? finish_altering(play, timeline_set(play->timeline, setting, report))
                             : result;
}

PlayResult play_rewrite(Play *play, Rulebook *rules, const char *text, Report *report) {
    const PlayResult result = begin_what_if(play);
    if (result == PLAY_OK)
        return finish_altering(play, timeline_rewrite(play->timeline, rules, text, report));
    rulebook_free(rules);
    return result;
}

PlayResult play_reload(Play *play, Rulebook *rules, Report *report) {
    const PlayResult result = begin_altering(play);
    if (result == PLAY_OK)
        return finish_altering(play, timeline_reload(play->timeline, rules, report));
    rulebook_free(rules);
    return result;
}

bool play_has_room_for_monster(const Play *play) {
    const uint32_t monsters = world_count(play->timeline->world, ~kind_bit(KIND_PLAYER));
    return !play->caps.monsters || monsters < play->caps.monsters;
}
