/* Reads a session's map again, after its file or its legend has changed. */
#include "app/session/session_reload.h"

#include "app/session/legend_session.h"
#include "load/write/write_map.h"
#include "play/insight/rule_changes.h"

#include <string.h>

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
        session_leave_file(session);
        saver_start(&session->saver, session->data, timeline, NULL);
    }
    game_reload(game, rules, report);
    game_say(game, STYLE_PLAIN, "%s%s",
             branches ? "The later turns are kept: c goes back to them. " : "",
             hp_differs    ? "hp is what an actor starts with: r starts again."
             : vars_differ ? "A var's first value is given at birth: r starts again."
                           : "");
}

void session_reload(Session *session) {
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
    Scenario *scenario = session_load_again(session, &report);
    if (scenario && !scenario_same_start(scenario, game->play.timeline->world->scenario)) {
        if (session_restart(session, scenario))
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
    Scenario *scenario = request == LEGEND_CANCEL ? NULL : session_load_again(session, &report);
    if (scenario && scenario_same_start(scenario, game->play.timeline->world->scenario)) {
        scenario_free(scenario);
    } else if (scenario && session_restart(session, scenario)) {
        game_set_intro(game, "");
        game_say(game, STYLE_GOOD, "The legend has changed, so the game starts again.");
    }
    if (request == LEGEND_SAVE && !report.errors)
        save_copy(session, &report);
    if (report.errors)
        game_say_error(game, &report);
}
