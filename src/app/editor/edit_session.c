/* The editor on the terminal: opening a map, and the event loop. */
#include "app/editor/edit_session.h"

#include "app/editor/edit_draft.h"
#include "app/editor/edit_file.h"
#include "app/editor/edit_rules.h"
#include "app/editor/edit_solve.h"
#include "app/session/legend_session.h"
#include "app/session/session.h"
#include "load/write/splice_grid.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* A change to a grid of up to this many cells is backed up as soon as it is shown. A larger grid
 * takes too long to write at each key, so its backup follows after a delay, in milliseconds. */
enum { MOST_CELLS_BACKED_UP_AT_ONCE = 65536, BACKUP_DELAY = 1000 };

/* A draft has no backup, since it is itself stored after every change. */
static void find_unsaved_work(EditSession *session) {
    if (session->host) {
        rule_drafts_of_guest(&session->drafts, session->host->hooks->workshop, session->draft);
        return;
    }
    backup_start(&session->backup, session->path.text, session->data, session->level);
    rule_drafts_of_file(&session->drafts, session->data, session->path.text, session->level);
}

/* Finishes setting up a session that has its path and text. On failure it frees the session. */
static EditSession *begin(EditSession *session, Report *report) {
    const Source source = edit_file_source(session);
    if (session->text.failed)
        report_no_memory(report);
    session->map_parts = report->errors ? NULL : splice_grid_read(&source, report);
    if (session->map_parts) {
        const GlyphGrid glyphs = session->map_parts->glyphs;
        session->map_parts->glyphs = (GlyphGrid){0};
        find_unsaved_work(session);
        backup_rebase(&session->backup, &glyphs);
        edit_file_note_base(session);
        session->editor = (Editor){.buffer.glyphs = glyphs,
                                   .map_parts = session->map_parts,
                                   .name = text_file_name(session->path.text),
                                   .brush = '#',
                                   .cursor = {glyphs.width > 1, glyphs.height > 1}};
        if (!session->owns_file)
            notice_say(&session->editor.notice, STYLE_PLAIN, "s will save this as %s",
                       session->path.text);
    }
    if (session->map_parts && backup_recover(&session->backup, &session->editor, report)) {
        edit_file_learn_new_rules(session);
        return session;
    }
    edit_session_free(session);
    return NULL;
}

static EditSession *allocate(const DataFolder *data, uint32_t level, const char *path,
                             Report *report) {
    EditSession *session = calloc(1, sizeof *session);
    if (!session) {
        report_no_memory(report);
        return NULL;
    }
    session->data = data;
    session->level = level;
    path_format(&session->path, "%s", path);
    return session;
}

void edit_session_write_room(Pos size, Buffer *out) {
    buffer_add(out, "version = 1\n\n[map]\n");
    for (Pos cell = {0, 0}; cell.y < size.y; cell.y++) {
        for (cell.x = 0; cell.x < size.x; cell.x++) {
            const bool edge = !cell.x || !cell.y || cell.x == size.x - 1 || cell.y == size.y - 1;
            buffer_add(out, edge ? "#" : cell.x == 1 && cell.y == 1 ? "@" : ".");
        }
        buffer_add_char(out, '\n');
    }
}

EditSession *edit_session_of_draft(const EditHost *host, const DataFolder *data,
                                   const MapName *draft, Span text, const char *greeting,
                                   Report *report) {
    EditSession *session = allocate(data, 0, draft->text, report);
    if (!session)
        return NULL;
    session->host = host;
    session->draft = *draft;
    buffer_add_span(&session->text, text);
    session = begin(session, report);
    if (session) {
        session->editor.is_draft = true;
        session->editor.most_side = host->most_side;
        notice_say(&session->editor.notice, STYLE_PLAIN, "%s", greeting);
    }
    return session;
}

EditSession *edit_session_create(const char *path, Pos size, const DataFolder *data, uint32_t level,
                                 Report *report) {
    EditSession *session = allocate(data, level, path, report);
    if (!session)
        return NULL;
    if (access(path, F_OK) == 0)
        report_error(report, place_of_file(path), "this is a folder, not a map");
    else if (access(path_folder(path).text, W_OK) != 0)
        files_refuse(path_folder(path).text, "write it", report);
    edit_session_write_room(size, &session->text);
    return begin(session, report);
}

/* Keeps what the legend screen needs to read the file again, as it was when it was opened. */
static void keep_original(EditSession *session, const MapFile *map) {
    session->original = (MapFile){.options = map->options, .path = map->path, .is_imported = true};
    buffer_add_span(&session->original.bytes, buffer_span(&map->bytes));
    session->text.failed |= session->original.bytes.failed;
}

EditSession *edit_session_open(MapFile *map, const DataFolder *data, Report *report) {
    EditSession *session = allocate(data, map->options.import.level, map->path.text, report);
    if (!session)
        return NULL;
    /* A map of ours may fail to load for a reason that the editor can fix. */
    Scenario *scenario = map_file_load(map, DEFAULT_SEED, NULL, report);
    const bool is_converted = scenario && scenario->origin.reading[0];
    const bool is_doubtful = report->warnings > 0;
    const Source source = {.name = map->path.text, .text = buffer_span(&map->bytes)};
    ScenarioBuilder *map_parts = scenario ? NULL : splice_grid_read(&source, &(Report){0});
    Problem fault = {0};
    if (map_parts && report->errors)
        fault = *report_first_error(report);
    if (map_parts)
        report_clear(report);
    builder_free(map_parts);

    if (is_converted)
        map_file_write_ours(scenario, false, &session->text);
    else
        buffer_add_span(&session->text, source.text);
    if (scenario && map->is_imported)
        keep_original(session, map);
    scenario_free(scenario);
    session->owns_file = map->on_disk && !is_converted;
    if (!session->owns_file)
        map_file_choose_copy(map, data, &session->path, report);
    session = begin(session, report);
    if (session && fault.message[0] && !editor_is_changed(&session->editor))
        editor_say_problem(&session->editor, "To mend: ", &fault);
    if (session && session->original.is_imported && !editor_is_changed(&session->editor))
        notice_say(&session->editor.notice, is_doubtful ? STYLE_WARNING : STYLE_PLAIN,
                   "s will save this as %s. M shows what its symbols were %s.", session->path.text,
                   is_doubtful ? "guessed to mean" : "taken for");
    return session;
}

void edit_session_free(EditSession *session) {
    if (!session)
        return;
    edit_buffer_free(&session->editor.buffer);
    buffer_free(&session->editor.new_rules);
    buffer_free(&session->base_scripts);
    buffer_free(&session->publication.text);
    rule_drafts_free(&session->drafts);
    builder_free(session->map_parts);
    buffer_free(&session->text);
    map_file_close(&session->original);
    free(session);
}

static void try_out(EditSession *session, Terminal *terminal) {
    MapFile map = {0}; /* whatever was imported is in our format by now */
    Report report = {0};
    GameSource source;
    Buffer exit_message = {0};
    path_format(&map.path, "test-play.map");
    edit_file_keep(session, &(Report){0});
    if (edit_file_compose(session, &map.bytes, &report) &&
        edit_host_start_game(session->host, &map, &source, &report)) {
        source.mode = PLAY_MODE_TEST;
        source.hooks = session->host ? session->host->hooks : NULL;
        source.drafts = &session->drafts;
        text_format(source.notice, sizeof source.notice, "Test play: q goes back to the editor.");
        session_run(terminal, session->data, &source, &exit_message, &report);
    }
    if (report.errors)
        editor_say_problem(&session->editor, "", report_first_error(&report));
    buffer_free(&exit_message);
    map_file_close(&map);
}

/* Once the backup holds the text that was applied, its draft is not needed. */
static void open_rule_editor(EditSession *session, Terminal *terminal, KindId kind) {
    Editor *editor = &session->editor;
    MapFile map = {0};
    Report report = {0};
    WorkshopRequest request = WORKSHOP_CLOSE;
    path_format(&map.path, "%s", editor->name);
    if (session->host) /* so that the text which is typed has a draft to come back to */
        edit_file_store_draft(session, &(Report){0});
    edit_file_keep(session, &(Report){0});
    if (edit_file_compose(session, &map.bytes, &report)) {
        if (editor->new_rules.length == 0)
            edit_file_note_base(session);
        request = edit_rules(editor, terminal, session->host, &session->drafts, &map,
                             buffer_span(&session->text), &kind);
    }
    map_file_close(&map);
    if (request != WORKSHOP_CLOSE) {
        edit_file_learn_new_rules(session);
        if (edit_file_keep(session, &report))
            rule_drafts_keep(&session->drafts, kind, span_of(""), &(Report){0});
    }
    if (report.errors)
        editor_say_problem(editor, "", report_first_error(&report));
    if (request == WORKSHOP_SAVE)
        edit_file_save(session);
}

static void solve_buffer(EditSession *session, Terminal *terminal) {
    Buffer text = {0};
    Report report = {0};
    edit_file_keep(session, &(Report){0});
    if (edit_file_compose(session, &text, &report))
        edit_solve(&session->editor, terminal, session->host,
                   &(Source){.name = session->editor.name, .text = buffer_span(&text)});
    else
        editor_say_problem(&session->editor, "", report_first_error(&report));
    buffer_free(&text);
}

/* Takes the original as it is now read. The new grid is one step that can be undone. */
static bool import_again(EditSession *session, Report *report) {
    Scenario *scenario = map_file_load(&session->original, DEFAULT_SEED, NULL, report);
    Buffer text = {0};
    if (scenario)
        map_file_write_ours(scenario, false, &text);
    const Source source = {.name = session->path.text, .text = buffer_span(&text)};
    ScenarioBuilder *parts = scenario && !text.failed ? splice_grid_read(&source, report) : NULL;
    scenario_free(scenario);
    if (!parts || !edit_buffer_replace(&session->editor.buffer, parts->glyphs)) {
        builder_free(parts);
        buffer_free(&text);
        return report->errors == 0 && report_no_memory(report);
    }
    session->editor.cursor = (Pos){0, 0};
    parts->glyphs = (GlyphGrid){0};
    builder_free(session->map_parts);
    session->editor.map_parts = session->map_parts = parts;
    buffer_free(&session->text);
    session->text = text;
    backup_rebase(&session->backup, &session->editor.buffer.glyphs);
    edit_file_learn_new_rules(session);
    return true;
}

static void change_legend(EditSession *session, Terminal *terminal) {
    Editor *editor = &session->editor;
    Report report = {0};
    if (!session->original.is_imported || session->owns_file) {
        notice_say(&editor->notice, STYLE_WARNING,
                   "This map is in our own format: ? lists its glyphs.");
        return;
    }
    edit_file_keep(session, &(Report){0});
    const Legend before = session->original.changes;
    const LegendRequest request = legend_session_run(&session->original, terminal, &report);
    if (!legend_equals(&before, &session->original.changes) && import_again(session, &report))
        notice_say(&editor->notice, STYLE_GOOD, "The map was read again; z undoes that.");
    if (report.errors)
        editor_say_problem(editor, "", report_first_error(&report));
    else if (request == LEGEND_SAVE)
        edit_file_save(session);
}

static void back_up(EditSession *session) {
    Report report = {0};
    if (!edit_file_keep(session, &report))
        editor_say_problem(&session->editor,
                           "Unsaved work is at risk: ", report_first_error(&report));
}

static int backup_delay(const Editor *editor) {
    return glyph_grid_size(&editor->buffer.glyphs) <= MOST_CELLS_BACKED_UP_AT_ONCE ? 0
                                                                                   : BACKUP_DELAY;
}

/* A draft is small enough to be stored before each change is shown. */
static void show(EditSession *session, Terminal *terminal) {
    Canvas *canvas = terminal_begin_frame(terminal);
    if (!canvas)
        return;
    if (session->host && edit_buffer_version(&session->editor.buffer) != session->backup.version)
        back_up(session);
    editor_draw(&session->editor, canvas);
    terminal_end_frame(terminal);
}

/* Leaving a draft asks about unsaved changes only if they cannot be stored. */
static EditorRequest take_key(EditSession *session, Key key) {
    const EditorRequest request = editor_key(&session->editor, key);
    const bool is_leaving_draft = session->host && session->editor.mode == EDITOR_LEAVING;
    return is_leaving_draft && edit_file_keep(session, &(Report){0}) ? EDITOR_QUIT : request;
}

/* Serves every request but those to quit. */
static void serve(EditSession *session, Terminal *terminal, EditorRequest request) {
    if (request == EDITOR_SOLVE)
        solve_buffer(session, terminal);
    else if (request == EDITOR_LEGEND)
        change_legend(session, terminal);
    else if (request == EDITOR_RULES)
        open_rule_editor(session, terminal, editor_chosen_kind(&session->editor));
    else if (request == EDITOR_NEW_MONSTER)
        open_rule_editor(session, terminal, KIND_NONE);
    else if (request == EDITOR_TRY)
        try_out(session, terminal);
    else if (request == EDITOR_SAVE)
        edit_file_save(session);
    else if (request == EDITOR_SET_KEY)
        edit_draft_set_key(session);
    else if (request == EDITOR_REVIEW)
        edit_draft_review(session, terminal);
    else if (request == EDITOR_PUBLISH)
        edit_draft_publish(session);
}

void edit_session_run(EditSession *session, Terminal *terminal, Buffer *exit_message,
                      Report *report) {
    Editor *editor = &session->editor;
    int64_t backup_due = NO_DEADLINE;
    editor->camera = camera_start(terminal_preferences(terminal)->cells);
    buffer_clear(exit_message);
    report_clear(report);
    edit_rules_greet(editor, &session->drafts);
    for (Event event = {.type = EVENT_REDRAW}; event.type != EVENT_QUIT;) {
        show(session, terminal);
        if (edit_buffer_version(&editor->buffer) == session->backup.version)
            backup_due = NO_DEADLINE;
        else if (backup_due == NO_DEADLINE)
            backup_due = terminal_now() + backup_delay(editor);
        event = terminal_wait(terminal, backup_due, NO_DESCRIPTOR);
        if (event.type == EVENT_DEADLINE)
            back_up(session);
        const EditorRequest request =
            event.type == EVENT_KEY ? take_key(session, event.key) : EDITOR_NO_REQUEST;
        serve(session, terminal, request);
        if (request == EDITOR_QUIT ||
            (request == EDITOR_SAVE_AND_QUIT && edit_file_save(session))) {
            backup_discard(&session->backup);
            if (request == EDITOR_SAVE_AND_QUIT && editor->notice.style != STYLE_GOOD)
                buffer_add(exit_message, editor->notice.text);
            return;
        }
    }
    if (edit_file_keep(session, report) && editor_is_changed(editor))
        buffer_add(exit_message,
                   "Your unsaved work is kept: edit the same map again to get it back.");
}
