/* Takes a session from one game to the next: a retry, a save, a level or a floor. */
#include "app/session/session_games.h"

#include "app/session/puzzle_source.h"
#include "app/store/map_name.h"
#include "app/store/saves.h"
#include "app/store/score_replays.h"
#include "descent/descent.h"
#include "descent/stair.h"
#include "ui/game/descent_screens.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>

/* A descent that is taken over from a replay, or that is open elsewhere too, is a second try. It is
 * marked as aided, which keeps it off the score table. */
static void begin_floor(Session *session, const char *resume, bool is_replay) {
    Game *game = &session->game;
    const bool is_open_elsewhere = resume && !session->saver.resumed;
    const Floor *floor = &game->play.timeline->world->scenario->floor;
    session->saver.holds_a_run = floor->depth > 1 && !is_replay && !is_open_elsewhere;
    if (is_replay || is_open_elsewhere)
        game->play.timeline->aids |= AID_BIT(AID_REWIND);
    if (floor->depth == 1 && floor->run.version > 0)
        game_set_intro(game, "Press an ability's key to see what it would do. i tells how each "
                             "monster thinks.");
    if (is_open_elsewhere)
        game_say(game, STYLE_WARNING,
                 "This descent is open elsewhere, so this copy stays off the score table.");
}

/* Only a session's first game can be a replay: a retry is the player's own game. */
static PlayMode mode_for(const Session *session, const Timeline *timeline) {
    const PlayMode mode = session->source->mode;
    if (mode == PLAY_MODE_REPLAY && !session->game.play.timeline)
        return mode;
    if (timeline->world->scenario->floor.depth)
        return PLAY_MODE_DESCENT;
    return mode == PLAY_MODE_REPLAY ? PLAY_MODE_NORMAL : mode;
}

bool session_saves(const Session *session) {
    return play_mode_allows(session->source->mode, MAY_SAVE);
}

static void tell_host_and_results(Session *session) {
    Game *game = &session->game;
    const HostHooks *hooks = session->source->hooks;
    session->saver.eager = hooks != NULL;
    session->caps = (PlayCaps){0};
    if (hooks)
        hooks->begin(hooks->context, &session->caps, &session->saver);
    if (session_saves(session))
        results_begin(&session->results, hooks ? &hooks->book : &(ScoreBook){.data = session->data},
                      session->data, game);
}

void session_begin_game(Session *session, Timeline *timeline, const char *resume) {
    Game *game = &session->game;
    const HostHooks *hooks = session->source->hooks;
    const PlayMode mode = mode_for(session, timeline);
    const bool is_replay = mode == PLAY_MODE_REPLAY;
    game_start(game, timeline, mode);
    if (!resume || resume == session->source->resume)
        game_set_intro(game, session->source->intro);
    saver_start(&session->saver, session->data, timeline, resume);
    if (timeline->world->scenario->floor.depth)
        begin_floor(session, resume, is_replay);
    if (hooks)
        hooks->admit(hooks->context, timeline, &session->saver);
    tell_host_and_results(session);
    if (session->saver.resumed && session_saves(session))
        results_recover(&session->results, timeline);
}

/* A descent that has ended is filed as ended, even if the player has rewound it to look. */
bool session_finish_file(Session *session, Report *report) {
    Game *game = &session->game;
    if (play_mode_is_descent(game->play.mode))
        game_seek(game, history_length(game->play.timeline->history));
    if (!session_saves(session))
        return false;
    results_review(&session->results, game, &session->saver); /* a last try, after a failure */
    return saver_finish(&session->saver, game->play.timeline, report);
}

void session_leave_file(Session *session) {
    const Timeline *timeline = session->game.play.timeline;
    if (session_finish_file(session, &(Report){0}) && !session->saver.given_up &&
        session->saver.path.text[0] && timeline->world->status == STATUS_RUNNING)
        session->previous_save = session->saver.path;
}

static void swap_game(Session *session, Timeline *timeline, const char *resume) {
    session_leave_file(session);
    session_begin_game(session, timeline, resume);
}

Scenario *session_load_again(Session *session, Report *report) {
    Buffer added = {0};
    const uint64_t seed = session->game.play.timeline->world->scenario->seed;
    Scenario *scenario = map_file_load(session->map, seed, &added, report);
    buffer_free(&added);
    if (scenario) {
        scenario_free(session->last_good);
        session->last_good = scenario_copy(scenario);
    }
    return scenario;
}

bool session_restart(Session *session, Scenario *scenario) {
    Timeline *timeline =
        scenario ? timeline_new_with_work(scenario, play_work(&session->game.play)) : NULL;
    /* A level's abandoned tries go with the replays, or they would fill the list of saved games. */
    session->saver.given_up = timeline && (session->results.stage || session->results.is_puzzle);
    if (timeline)
        swap_game(session, timeline, NULL);
    else
        game_say_no_memory(&session->game);
    return timeline != NULL;
}

/* The name under which a shipped map's saves and scores are kept. It has a prefix if a map of the
 * player's, or of the host's, has the plain name. */
static MapName name_of_shipped(const Session *session, const Source *map) {
    const HostHooks *hooks = session->source->hooks;
    Listing own_maps = {0};
    Path folder;
    if (hooks)
        hooks->list_maps(hooks->context, &own_maps);
    else if (data_folder_path(session->data, "maps", &folder))
        files_list(&folder, BY_NAME, &own_maps);
    const MapName name = map_name_of_shipped(map, &own_maps);
    listing_free(&own_maps);
    return name;
}

bool session_begin_puzzle(Session *session, PuzzleId id, Report *report) {
    Game *game = &session->game;
    Path save;
    Timeline *timeline = puzzle_source_open(id, session->data, game->ui.work, &save, report);
    if (!timeline)
        return false;
    if (game->play.timeline)
        session_leave_file(session);
    session->map = NULL;
    scenario_free(session->last_good);
    session->last_good = NULL;
    session->previous_save.text[0] = '\0';
    session_begin_game(session, timeline, save.text[0] ? save.text : NULL);
    game_set_intro(game, "Any hit kills you. [ takes a move back, r starts again, and ! hints.");
    if (timeline->world->turn > 0)
        game_say(game, STYLE_GOOD, "Continuing at turn %" PRIu32 ". r starts again.",
                 timeline->world->turn);
    return true;
}

static void next_puzzle(Session *session) {
    Report report = {0};
    PuzzleId last;
    puzzle_id_read(session->game.play.timeline->world->scenario, &last);
    const PuzzleId fresh = {.seed = game_source_pick_seed(), .difficulty = last.difficulty};
    if (!session_begin_puzzle(session, fresh, &report) && report.errors)
        game_say_error(&session->game, &report);
}

static void next_stage(Session *session) {
    Report report = {0};
    GameSource next;
    const MapName name = name_of_shipped(session, session->results.next);
    map_file_close(&session->next_map);
    if (!map_file_open_shipped(&session->next_map, name.text, &report) ||
        !game_source_of_map(&next, &session->next_map, &report)) {
        game_say_error(&session->game, &report);
        return;
    }
    session->map = &session->next_map;
    scenario_free(session->last_good);
    session->last_good = NULL;
    session->saver.given_up = true;
    game_clear_overlay(&session->game);
    swap_game(session, next.timeline, NULL);
    session->previous_save.text[0] = '\0';
    game_introduce_lesson(&session->game);
}

/* The floor above is copied to replays/ first. If that fails it is lost, but the descent is not. */
static void descend(Session *session) {
    Game *game = &session->game;
    Report report = {0};
    const Timeline *above = game->play.timeline;
    Scenario *scenario = stair_descend(above, descent_screens_choice(game), &report);
    Timeline *below = scenario ? timeline_new(scenario) : NULL;
    if (!below) {
        game_say_no_memory(game);
        return;
    }
    if (session_saves(session))
        score_replays_keep_floor(&session->results.book, above, session->saver.path.text);
    const bool is_kept = saves_add_replay(session->data, above);
    const int error = errno;
    below->aids = above->aids;
    game_start(game, below, PLAY_MODE_DESCENT);
    saver_descend(&session->saver, below);
    tell_host_and_results(session);
    if (!is_kept)
        game_say(game, STYLE_WARNING, "The replay of the last floor cannot be kept: %s.",
                 strerror(error));
}

void session_save(Session *session) {
    const HostHooks *hooks = session->source->hooks;
    Report report;
    report_clear(&report);
    descent_screens_open(&session->game);
    if (session_saves(session))
        results_review(&session->results, &session->game, &session->saver);
    if (hooks)
        hooks->review(hooks->context, &session->caps, &session->saver);
    game_set_caps(&session->game, session->caps);
    if (session_saves(session) &&
        !saver_sync(&session->saver, session->game.play.timeline, &report) &&
        !game_has_notice(&session->game))
        game_say_error(&session->game, &report);
    if (hooks)
        hooks->saved(hooks->context, session->game.play.timeline, &session->saver);
}

static void retry(Session *session) {
    Game *game = &session->game;
    Report report = {0};
    const bool was_running = game->play.timeline->world->status == STATUS_RUNNING;
    Scenario *scenario =
        game->play.timeline->world->scenario->floor.depth
            ? descent_floor(game_source_pick_seed(), (Floor){.depth = 1}, DESCENT_HP, &report)
        : session->map ? session_load_again(session, &report)
                       : NULL;
    if (!scenario)
        scenario = scenario_copy(session->last_good ? session->last_good
                                                    : game->play.timeline->world->scenario);
    if (session_restart(session, scenario) && was_running && session->previous_save.text[0])
        game_say(game, STYLE_PLAIN, "Started again; c goes back to the last saved game.");
    if (report.errors)
        game_say_error(game, &report);
}

bool session_find_save(const Session *session, Path *path) {
    *path = session->previous_save;
    if (files_exists(path->text) && strcmp(path->text, session->saver.path.text) != 0)
        return true;
    return session_saves(session) &&
           saves_find(session->data, session->game.play.timeline->world->scenario,
                      session->saver.path.text, path);
}

static void resume_save(Session *session) {
    Game *game = &session->game;
    Report report = {0};
    Path path;
    GameSource saved;
    if (!session_find_save(session, &path)) {
        game_say(game, STYLE_WARNING, "There is no other saved game of this map.");
    } else if (!game_source_of_file(&saved, path.text, &report)) {
        game_say_error(game, &report);
    } else {
        swap_game(session, saved.timeline, path.text);
        game_say(game, STYLE_GOOD, "Continuing at turn %" PRIu32 ". %s",
                 saved.timeline->world->turn, saved.notice);
    }
}

void session_serve(Session *session, Request request) {
    if (request == REQUEST_RETRY)
        retry(session);
    else if (request == REQUEST_CONTINUE)
        resume_save(session);
    else if (request == REQUEST_NEXT_GAME && session->results.is_puzzle)
        next_puzzle(session);
    else if (request == REQUEST_NEXT_GAME)
        next_stage(session);
    else if (request == REQUEST_DESCEND)
        descend(session);
}
