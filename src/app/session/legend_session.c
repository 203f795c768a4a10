/* The legend screen's event loop, which reads the map again after each change. */
#include "app/session/legend_session.h"

#include "analysis/lint.h"
#include "load/import/dialect.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    MapFile *map;
    Legend before;  /* the map's changes when the screen was opened */
    Legend guessed; /* the meanings then, if they were worked out from the picture */
    Timeline *preview;
    bool is_valid; /* whether the map loads with the latest edits */
    LegendScreen screen;
    Report report;
} LegendSession;

/* A guess about one symbol depends on the others. So that an edit changes only the symbol that it
 * names, the rest are held to what they were. A blank is left free, as holding it would make floor
 * of the outside. */
static void apply_edits(LegendSession *session) {
    const Legend *edits = &session->screen.edits;
    Legend *changes = &session->map->changes;
    *changes = session->before;
    bool has_player = false;
    for (size_t i = 0; i < edits->count; i++)
        has_player |= edits->entries[i].meaning == '@';
    for (size_t i = 0; edits->count > 0 && i < session->guessed.count; i++)
        if (strcmp(session->guessed.entries[i].symbol, " ") != 0)
            legend_set(changes, session->guessed.entries[i].symbol,
                       session->guessed.entries[i].meaning);
    for (size_t i = 0; has_player && i < changes->count; i++)
        if (changes->entries[i].meaning == '@')
            changes->entries[i].meaning = '.';
    for (size_t i = 0; i < edits->count; i++)
        legend_set(changes, edits->entries[i].symbol, edits->entries[i].meaning);
}

/* Shows the first error or warning, without its advice about options, which is for a shell. */
static void tell_problem(LegendSession *session) {
    const Report *report = &session->report;
    const Problem *problem = report->errors ? report_first_error(report) : &report->problems[0];
    if (report->kept == 0)
        return;
    const char *option = strstr(problem->message, "--");
    const size_t length = option ? strcspn(problem->message, ";") : strlen(problem->message);
    notice_say(&session->screen.notice, report->errors ? STYLE_BAD : STYLE_WARNING, "%s: %.*s.",
               report->errors ? "This cannot be used" : "Note", (int)length, problem->message);
}

static void reload(LegendSession *session) {
    report_clear(&session->report);
    apply_edits(session);
    Scenario *scenario = map_file_load(session->map, DEFAULT_SEED, NULL, &session->report);
    if (scenario)
        lint_scenario(scenario, &session->report);
    Timeline *preview = scenario ? timeline_new(scenario) : NULL;
    if (scenario && !preview)
        report_no_memory(&session->report);
    session->is_valid = preview != NULL;
    if (preview) {
        timeline_free(session->preview);
        session->preview = preview;
        session->screen.preview = preview->world;
        legend_screen_show(&session->screen, &session->map->legend);
    }
    tell_problem(session);
}

static LegendRequest run_event_loop(LegendSession *session, Terminal *terminal) {
    for (;;) {
        Canvas *canvas = terminal_begin_frame(terminal);
        if (canvas) {
            legend_screen_draw(&session->screen, canvas);
            terminal_end_frame(terminal);
        }
        const Event event = terminal_wait(terminal, NO_DEADLINE, NO_DESCRIPTOR);
        if (event.type == EVENT_QUIT)
            return LEGEND_CANCEL;
        const LegendRequest request = event.type == EVENT_KEY
                                          ? legend_screen_key(&session->screen, event.key)
                                          : LEGEND_NO_REQUEST;
        if (request == LEGEND_RELOAD)
            reload(session);
        else if (request == LEGEND_CANCEL || (request != LEGEND_NO_REQUEST && session->is_valid))
            return request;
        else if (request != LEGEND_NO_REQUEST)
            tell_problem(session);
    }
}

LegendRequest legend_session_run(MapFile *map, Terminal *terminal, Report *report) {
    LegendSession *session = calloc(1, sizeof *session);
    if (!session) {
        report_no_memory(report);
        return LEGEND_CANCEL;
    }
    session->map = map;
    session->before = map->changes;
    session->screen.name = text_file_name(files_label(map->path.text));
    session->screen.camera = camera_start(terminal_preferences(terminal)->cells);
    reload(session);
    LegendRequest request = LEGEND_CANCEL;
    if (!session->preview) {
        *report = session->report;
    } else if (session->screen.rows.count > 0) {
        const char *format = session->preview->world->scenario->origin.format;
        if (dialect_by_name(format) && dialect_by_name(format)->unknown == UNKNOWN_IS_GUESSED)
            session->guessed = map->legend;
        request = run_event_loop(session, terminal);
    }
    if (request == LEGEND_CANCEL)
        map->changes = session->before;
    timeline_free(session->preview);
    free(session);
    return request;
}
