/* Takes a session from one game to the next: a retry, a reload, a save, a level or a floor. */
#include "app/session/session_games.h"

#include "app/session/legend_session.h"
#include "app/session/puzzle_source.h"
#include "app/store/map_name.h"
#include "app/store/saves.h"
#include "app/store/score_replays.h"
#include "descent/descent.h"
#include "descent/stair.h"
#include "load/format/write_map.h"
#include "play/rule_changes.h"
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
    return session_saves(session) && saver_finish(&session->saver, game->play.timeline, report);
}

/* Closes the save of a game that is being replaced, and remembers it for `c`. A failure is ignored,
 * because the last autosave will have told the player of it. */
static void leave_file(Session *session) {
    const Timeline *timeline = session->game.play.timeline;
    if (session_finish_file(session, &(Report){0}) && !session->saver.given_up &&
        session->saver.path.text[0] && timeline->world->status == STATUS_RUNNING)
        session->previous_save = session->saver.path;
}

static void swap_game(Session *session, Timeline *timeline, const char *resume) {
    leave_file(session);
    session_begin_game(session, timeline, resume);
}

/* The map as it now stands on disk, with this game's seed unless it states its own. */
static Scenario *load_again(Session *session, Report *report) {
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

static bool restart(Session *session, Scenario *scenario) {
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
        leave_file(session);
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
        : session->map ? load_again(session, &report)
                       : NULL;
    if (!scenario)
        scenario = scenario_copy(session->last_good ? session->last_good
                                                    : game->play.timeline->world->scenario);
    if (restart(session, scenario) && was_running && session->previous_save.text[0])
        game_say(game, STYLE_PLAIN, "Started again; c goes back to the last saved game.");
    if (report.errors)
        game_say_error(game, &report);
}

static bool rules_are_same(const Rulebook *a, const Rulebook *b, bool on_the_same_lines) {
    Buffer first = {0};
    Buffer second = {0};
    write_rules(a, ALL_KINDS, &first);
    write_rules(b, ALL_KINDS, &second);
    bool same = !first.failed && strcmp(buffer_text(&first), buffer_text(&second)) == 0;
    for (KindId id = 0; same && on_the_same_lines && id < KIND_COUNT; id++)
        for (int32_t i = 0; a->kinds[id] && i < a->kinds[id]->rule_count; i++)
            same &= a->kinds[id]->rules[i].line == b->kinds[id]->rules[i].line;
    buffer_free(&first);
    buffer_free(&second);
    return same;
}

/* Applies new rules at the cursor. Later turns, which this replaces, are kept in the old save. */
static void take_rules(Session *session, Rulebook *rules, Report *report) {
    Game *game = &session->game;
    Timeline *timeline = game->play.timeline;
    game_finish_turn(game);
    const bool branches = timeline_has_future(timeline) && session_saves(session);
    const bool hp_differs = play_starting_hp_differs(&game->play, rules);
    const bool vars_differ = play_starting_vars_differ(&game->play, rules);
    if (branches) {
        leave_file(session);
        saver_start(&session->saver, session->data, timeline, NULL);
    }
    game_reload(game, rules, report);
    game_say(game, STYLE_PLAIN, "%s%s",
             branches ? "The later turns are kept: c goes back to them. " : "",
             hp_differs    ? "hp is what an actor starts with: r starts again."
             : vars_differ ? "A var's first value is given at birth: r starts again."
                           : "");
}

static void reload(Session *session) {
    Game *game = &session->game;
    Report report = {0};
    if (session->source->hooks) {
        game_say(game, STYLE_WARNING, "On a server there is no reloading: upload, and play again.");
        return;
    }
    if (!session->map) {
        game_say(game, STYLE_WARNING,
                 "This game came from a save or a replay: there is no map to reload.");
        return;
    }
    Scenario *scenario = load_again(session, &report);
    if (scenario && !scenario_same_start(scenario, game->play.timeline->world->scenario)) {
        if (restart(session, scenario))
            game_say(game, STYLE_GOOD, "Reloaded. The map has changed, so the game starts again.");
        return;
    }
    /* A panel may be pointing at a param or a monster that is about to go. */
    game_return_to_map(game);
    if (scenario && rules_are_same(scenario->rules, game->play.timeline->world->rules,
                                   !timeline_has_future(game->play.timeline))) {
        game_say(game, STYLE_PLAIN, "Reloaded: nothing has changed.");
    } else if (scenario) {
        take_rules(session, scenario->rules, &report);
        scenario->rules = NULL;
    }
    if (report.errors)
        game_say_error(game, &report);
    scenario_free(scenario);
}

/* Saves the map as its file has it, without the actors that were added for play. */
static void save_copy(Session *session, Report *report) {
    const MapOptions *options = &session->map->options;
    Scenario *scenario = map_file_load(session->map, DEFAULT_SEED, NULL, report);
    Buffer text = {0};
    Path path;
    if (scenario && map_file_choose_copy(session->map, session->data, &path, report)) {
        map_file_write_ours(scenario, options->rules.count > 0 || options->sets.count > 0, &text);
        if (files_store(path.text, &text, report))
            game_say(&session->game, STYLE_GOOD, "Saved in our format as %s", path.text);
    }
    buffer_free(&text);
    scenario_free(scenario);
}

void session_change_legend(Session *session, Terminal *terminal) {
    Game *game = &session->game;
    Report report = {0};
    if (session->source->hooks) {
        game_say(game, STYLE_WARNING, "On a server, upload the map again with --legend.");
        return;
    }
    if (!session->map) {
        game_say(game, STYLE_WARNING,
                 "This game came from a save or a replay: it has no map file.");
        return;
    }
    if (!session->map->is_imported) {
        game_say(game, STYLE_WARNING, "This map is in our own format: ? lists its glyphs.");
        return;
    }
    const LegendRequest request = legend_session_run(session->map, terminal, &report);
    Scenario *scenario = request == LEGEND_CANCEL ? NULL : load_again(session, &report);
    if (scenario && scenario_same_start(scenario, game->play.timeline->world->scenario)) {
        scenario_free(scenario);
    } else if (scenario && restart(session, scenario)) {
        game_set_intro(game, "");
        game_say(game, STYLE_GOOD, "The legend has changed, so the game starts again.");
    }
    if (request == LEGEND_SAVE && !report.errors)
        save_copy(session, &report);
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
    if (request == REQUEST_RELOAD)
        reload(session);
    else if (request == REQUEST_RETRY)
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
