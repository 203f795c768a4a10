/* A game on the terminal: the event loop, which saves and then draws. */
#include "app/session/session.h"

#include "app/console/output.h"
#include "app/session/preferences_file.h"
#include "app/session/session_games.h"
#include "load/descent.h"
#include "ui/game/game_keys.h"
#include "ui/game/view.h"

#include <inttypes.h>

static void greet(Session *session) {
    const GameSource *source = session->source;
    const char *rules = source->map ? source->map->options.rules : NULL;
    Path path;
    session_introduce(session);
    if (source->notice[0])
        game_say(&session->game, STYLE_WARNING, "%s", source->notice);
    if (source->map && session_find_save(session, &path))
        game_say(&session->game, STYLE_GOOD, "Press c to continue your saved game.");
    file_watch_start(&session->watch);
    if (source->map && source->map->on_disk)
        file_watch_add(&session->watch, source->map->path.text);
    if (rules)
        file_watch_add(&session->watch, rules);
}

/* Saves first, so that whatever has been seen has been kept. */
static void show(Session *session, Terminal *terminal) {
    const HostHooks *hooks = session->source->hooks;
    Report report;
    report_clear(&report);
    if (session->game.one_life && descent_goes_on(session->game.timeline->world))
        session_descend(session);
    if (!session->source->unsaved)
        records_review(&session->records, &session->game);
    if (hooks)
        hooks->review(hooks->context, &session->game, &session->saver);
    if (!session->source->unsaved &&
        !saver_sync(&session->saver, session->game.timeline, &report) && !session->game.notice[0])
        game_say_error(&session->game, &report);
    if (hooks)
        hooks->saved(hooks->context, &session->saver);
    Canvas *canvas = terminal_begin_frame(terminal);
    if (canvas) {
        view_game(&session->game, canvas);
        terminal_end_frame(terminal);
    }
}

static void play(Session *session, Terminal *terminal) {
    Game *game = &session->game;
    int64_t last_tick = 0;
    while (game->request != REQUEST_QUIT) {
        show(session, terminal);
        const int interval = game_tick_interval(game);
        const Event event = terminal_wait(
            terminal, interval < 0 ? NO_DEADLINE : last_tick + interval, session->watch.descriptor);
        game->request = event.type == EVENT_QUIT ? REQUEST_QUIT : REQUEST_NONE;
        if (event.type == EVENT_KEY) {
            game_key(game, event.key);
        } else if (event.type == EVENT_DEADLINE) {
            last_tick = terminal_now();
            game_tick(game);
        } else if (event.type == EVENT_READABLE && file_watch_changed(&session->watch)) {
            game->request = REQUEST_RELOAD;
        }
        session_serve(session);
    }
}

void session_run(Terminal *terminal, const DataFolder *data, const GameSource *source,
                 Buffer *exit_message, Report *report) {
    const Preferences *preferences = terminal_preferences(terminal);
    Session session = {.data = data,
                       .source = source,
                       .map = source->map,
                       .game = {.stepping = source->stepping,
                                .speed = preferences->speed,
                                .keymap = &preferences->keymap}};
    session_begin_game(&session, source->timeline, source->resume);
    greet(&session);
    if (preferences->warning[0] && !session.game.notice[0])
        game_say(&session.game, STYLE_WARNING, "%s", preferences->warning);
    play(&session, terminal);
    const Timeline *timeline = session.game.timeline;
    const char *path = session.saver.path.text;
    buffer_clear(exit_message);
    if (session_finish_file(&session, report) && path[0]) {
        if (timeline->world->status == STATUS_RUNNING)
            buffer_printf(exit_message,
                          "Saved at turn %" PRIu32 "; 'owlbeast continue' picks it up.",
                          timeline->world->turn);
        else
            buffer_printf(exit_message, "The replay is in %s", path);
    }
    file_watch_end(&session.watch);
    map_file_close(&session.next_map);
    scenario_free(session.last_good);
    game_free(&session.game);
}

ExitStatus session_run_alone(const DataFolder *data, bool ascii, const GameSource *source,
                             Report *report) {
    Terminal *terminal = preferences_open_terminal(ascii, report);
    if (!terminal) {
        timeline_free(source->timeline);
        return EXIT_BAD_INPUT;
    }
    Buffer exit_message = {0};
    session_run(terminal, data, source, &exit_message, report);
    terminal_close(terminal);
    return output_exit_message(&exit_message, report);
}
