/* A game on the terminal: the event loop, which saves and then draws. */
#include "app/session/session.h"

#include "app/console/output.h"
#include "app/session/game_frame.h"
#include "app/session/preferences_file.h"
#include "app/session/session_reload.h"
#include "app/session/session_workshop.h"
#include "descent/descent.h"
#include "descent/summary.h"
#include "ui/game/animation.h"
#include "ui/game/auto_run.h"
#include "ui/game/game_keys.h"

#include <inttypes.h>

enum { SPECTATOR_INTERVAL = 1000 }; /* milliseconds between counts */
enum { POLL_INTERVAL = 300 };       /* milliseconds between looks at the files, without inotify */

static void greet(Session *session) {
    const GameSource *source = session->source;
    const Strings rules = source->map ? source->map->options.rules : (Strings){0};
    Path path;
    game_introduce_lesson(&session->game);
    if (source->notice[0])
        game_say(&session->game, STYLE_WARNING, "%s", source->notice);
    else if (source->is_doubtful && !source->hooks)
        game_say(&session->game, STYLE_WARNING, "Some symbols were guessed: M shows them.");
    else if (source->map && source->map->is_imported && !source->hooks)
        game_say(&session->game, STYLE_PLAIN, "M changes what the symbols mean.");
    if (source->map && session_find_save(session, &path))
        game_say(&session->game, STYLE_GOOD, "Press c to continue your saved game.");
    session_workshop_greet(session);
    file_watch_start(&session->files);
    if (source->map && source->map->on_disk)
        file_watch_add(&session->files, source->map->path.text);
    for (size_t i = 0; i < rules.count; i++)
        file_watch_add(&session->files, rules.items[i]);
    for (size_t i = 0; source->map && i < source->map->options.answers.count; i++)
        file_watch_add(&session->files, source->map->options.answers.items[i]);
}

/* Animates the turn, if a key has played exactly one. Returns false if the link was too slow. */
static bool animate(Game *game, const Terminal *terminal, size_t moment_before) {
    if (game->play.timeline->moment != moment_before + 1 || !animation_is_wanted(game))
        return true;
    if (terminal_link_is_quick(terminal))
        animation_start(game, terminal_now());
    return terminal_link_is_quick(terminal);
}

static int64_t next_deadline(const Game *game, int64_t last_tick) {
    const int interval = auto_run_interval(game);
    return interval < 0 ? animation_deadline(game) : last_tick + interval;
}

/* Gives EVENT_READABLE when a watched file may have been saved. */
static Event wait_and_watch(const Session *session, KeyJob *job, int64_t deadline) {
    const FileWatch *files = &session->files;
    for (;;) {
        const int64_t next_poll = terminal_now() + POLL_INTERVAL;
        const bool wakes_early =
            file_watch_needs_polling(files) && (deadline == NO_DEADLINE || next_poll < deadline);
        const Event event =
            key_job_wait(job, wakes_early ? next_poll : deadline, files->descriptor);
        if (event.type == EVENT_DEADLINE && file_watch_poll(files))
            return (Event){.type = EVENT_READABLE};
        if (event.type != EVENT_DEADLINE || !wakes_early)
            return event;
    }
}

/* On a host, it also counts the spectators, and asks for a frame if their number has changed. */
static Event wait_for_event(Session *session, KeyJob *job, int64_t deadline) {
    const HostHooks *hooks = session->source->hooks;
    while (hooks && (deadline == NO_DEADLINE || session->next_count < deadline)) {
        if (terminal_now() < session->next_count) {
            const Event event = wait_and_watch(session, job, session->next_count);
            if (event.type != EVENT_DEADLINE)
                return event;
        }
        const uint32_t before = session->spectators;
        session->spectators = hooks->count_spectators(hooks->context);
        session->next_count = terminal_now() + SPECTATOR_INTERVAL;
        if (session->spectators != before)
            return (Event){.type = EVENT_REDRAW};
    }
    return wait_and_watch(session, job, deadline);
}

static void run_event_loop(Session *session, KeyJob *job) {
    Game *game = &session->game;
    Terminal *terminal = job->terminal;
    int64_t last_tick = 0;
    const bool may_animate = !terminal_preferences(terminal)->no_animation;
    bool should_time_link = may_animate; /* at first, and again whenever it has seemed slow */
    for (Request request = REQUEST_NONE; request != REQUEST_QUIT;) {
        /* Saving comes first, so that a crash never loses a turn that the player has seen. */
        session_save(session);
        game_set_spectators(game, session->spectators);
        game_frame_show(game, job);
        if (should_time_link)
            terminal_time_link(terminal);
        should_time_link = false;
        const Event event = wait_for_event(session, job, next_deadline(game, last_tick));
        request = event.type == EVENT_QUIT ? REQUEST_QUIT : REQUEST_NONE;
        if (event.type == EVENT_KEY) {
            const size_t moment = game->play.timeline->moment;
            animation_stop(game);
            request = game_key(game, event.key);
            should_time_link = may_animate && !animate(game, terminal, moment);
        } else if (event.type == EVENT_DEADLINE && animation_deadline(game) >= 0) {
            animation_tick(game, terminal_now());
        } else if (event.type == EVENT_DEADLINE) {
            last_tick = terminal_now();
            auto_run_tick(game);
        } else if (event.type == EVENT_READABLE && file_watch_changed(&session->files)) {
            request = REQUEST_RELOAD;
        }
        if (request == REQUEST_RELOAD)
            session_reload(session);
        else if (request == REQUEST_LEGEND)
            session_change_legend(session, terminal);
        else if (!session_workshop_serve(session, job, request))
            session_serve(session, request);
    }
}

/* `path` is where the game has been kept, or "". */
static void write_exit_message(const Session *session, const char *path, Buffer *out) {
    const Timeline *timeline = session->game.play.timeline;
    buffer_clear(out);
    if (play_mode_is_descent(session->game.play.mode) && descent_is_over(timeline->world)) {
        summary_write(timeline, out);
        buffer_add(out, path[0] ? "\n" : "");
    }
    char share[NOTICE_SIZE];
    if (puzzle_share_line(timeline, share, sizeof share))
        buffer_printf(out, "%s%s", share, path[0] ? "\n" : "");
    if (!path[0])
        return;
    Path shown; /* with any newline in it made harmless */
    text_copy(shown.text, sizeof shown.text, span_of(path));
    if (descent_goes_on(timeline->world))
        buffer_add(out, "Saved at the stair; 'owlbeast continue' picks it up.");
    else if (timeline->world->status == STATUS_RUNNING)
        buffer_printf(out, "Saved at turn %" PRIu32 "; 'owlbeast continue' picks it up.",
                      timeline->world->turn);
    else
        buffer_printf(out, "The replay is in %s", shown.text);
}

void session_run(Terminal *terminal, const DataFolder *data, const GameSource *source,
                 Buffer *exit_message, Report *report) {
    const Preferences *preferences = terminal_preferences(terminal);
    Session session = {.data = data, .source = source, .map = source->map};
    game_init(&session.game, preferences, source->stepping);
    KeyJob job;
    key_job_init(&job, terminal);
    job.work.turn_cap = source->hooks ? source->hooks->turn_cap : 0;
    game_set_work(&session.game, &job.work);
    if (source->timeline) {
        session_begin_game(&session, source->timeline, source->resume);
    } else if (!session_begin_puzzle(&session, source->puzzle, report)) {
        game_free(&session.game);
        key_job_free(&job);
        return;
    }
    greet(&session);
    if (preferences->warning[0] && !game_has_notice(&session.game))
        game_say(&session.game, STYLE_WARNING, "%s", preferences->warning);
    run_event_loop(&session, &job);
    const bool is_kept = session_finish_file(&session, report);
    write_exit_message(&session, is_kept ? session.saver.path.text : "", exit_message);
    session_workshop_end(&session, exit_message, report);
    file_watch_end(&session.files);
    map_file_close(&session.next_map);
    scenario_free(session.last_good);
    game_free(&session.game);
    key_job_free(&job);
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
