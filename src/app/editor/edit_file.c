/* Puts the map editor's work into the text of its file, and saves that. */
#include "app/editor/edit_file.h"

#include "analysis/lint.h"
#include "app/disk/user_file.h"
#include "load/rewrite/sections.h"
#include "load/write/splice_grid.h"

Source edit_file_source(const EditSession *session) {
    return (Source){.name = session->path.text, .text = buffer_span(&session->text)};
}

/* Puts the new rules and the edited grid into the file's text as it was last read. */
static bool splice(const EditSession *session, Buffer *out, Report *report) {
    Buffer text = {0};
    Source source = edit_file_source(session);
    bool ok = source_to_utf8(&source, &text, report);
    sections_put_scripts(&text, 1, buffer_span(&session->editor.new_rules));
    source.text = buffer_span(&text);
    ok = ok && ((!text.failed && !session->editor.new_rules.failed) || report_no_memory(report)) &&
         splice_grid(&source, &session->editor.buffer.glyphs, out, report);
    buffer_free(&text);
    return ok;
}

void edit_file_learn_new_rules(EditSession *session) {
    Buffer text = {0};
    Report report = {0};
    ScenarioBuilder *parts =
        session->editor.new_rules.length > 0 && splice(session, &text, &report)
            ? splice_grid_read(&(Source){.name = session->path.text, .text = buffer_span(&text)},
                               &report)
            : NULL;
    if (parts) {
        glyph_grid_free(&parts->glyphs);
        builder_free(session->map_parts);
        session->editor.map_parts = session->map_parts = parts;
    }
    buffer_free(&text);
}

void edit_file_note_base(EditSession *session) {
    buffer_free(&session->base_scripts);
    sections_get_scripts(buffer_span(&session->text), &session->base_scripts);
}

bool edit_file_compose(EditSession *session, Buffer *out, Report *report) {
    if (session->owns_file && files_exists(session->path.text) &&
        !files_read(session->path.text, SOURCE_MAX_MIB, &session->text, report))
        return false;
    return splice(session, out, report);
}

static void say_how_it_checks(EditSession *session, Report *report) {
    const LoadRequest request = {.map = edit_file_source(session), .from = OWN_FORMAT};
    Scenario *scenario = load_scenario(&request, report);
    if (scenario)
        lint_scenario(scenario, report);
    scenario_free(scenario);
    if (report->kept > 0)
        editor_say_problem(&session->editor, "Saved, but: ", &report->problems[0]);
    else if (session->host)
        notice_say(&session->editor.notice, STYLE_GOOD,
                   "Saved, as it is after every change. P publishes it.");
    else
        notice_say(&session->editor.notice, STYLE_GOOD, "Saved %s", session->path.text);
}

/* True once for each change that someone else makes to the file's grid. */
static bool grid_has_changed(EditSession *session) {
    const Source source = edit_file_source(session);
    ScenarioBuilder *now = splice_grid_read(&source, &(Report){0});
    const bool changed = now && backup_rebase(&session->backup, &now->glyphs);
    builder_free(now);
    return changed;
}

/* Refuses once for each change that someone else makes to a section that the new rules replace. */
static bool check_new_rules(EditSession *session, Report *report) {
    Buffer base = session->base_scripts;
    session->base_scripts = (Buffer){0};
    edit_file_note_base(session);
    const bool is_clear =
        sections_check_conflict(buffer_span(&base), buffer_span(&session->base_scripts),
                                buffer_span(&session->editor.new_rules), report);
    buffer_free(&base);
    return is_clear;
}

/* A read-only file is refused once. Saving again makes a copy in the user's own folder. */
static void deal_with_read_only(EditSession *session, Report *report) {
    const MapFile file = {.path = session->path};
    Path copy;
    if (!session->offers_copy) {
        files_refuse(session->path.text, "write it", report);
        report_fix(report, "s again saves a copy of your own");
    } else if (map_file_choose_copy(&file, session->data, &copy, report)) {
        session->path = copy;
        session->editor.name = text_file_name(session->path.text);
        session->owns_file = false;
    }
    session->offers_copy = true;
}

/* Takes the text, which is what has just been stored. */
static void note_saved(EditSession *session, Buffer *text) {
    buffer_free(&session->text);
    session->text = *text;
    *text = (Buffer){0};
    buffer_free(&session->editor.new_rules);
    edit_file_note_base(session);
    session->editor.saved_version = edit_buffer_version(&session->editor.buffer);
}

bool edit_file_store_text(EditSession *session, Buffer *text, Report *report) {
    const EditHost *host = session->host;
    if (text->failed)
        return report_no_memory(report);
    if (!host->store(host->context, &session->draft, buffer_span(text), report))
        return false;
    note_saved(session, text);
    return true;
}

bool edit_file_store_draft(EditSession *session, Report *report) {
    Buffer text = {0};
    const bool ok =
        edit_file_compose(session, &text, report) && edit_file_store_text(session, &text, report);
    buffer_free(&text);
    return ok;
}

bool edit_file_keep(EditSession *session, Report *report) {
    if (!session->host)
        return backup_keep(&session->backup, &session->editor, report);
    session->backup.version = edit_buffer_version(&session->editor.buffer);
    return !editor_is_changed(&session->editor) || edit_file_store_draft(session, report);
}

static bool save_draft(EditSession *session) {
    Report report = {0};
    if (!edit_file_store_draft(session, &report)) {
        editor_say_problem(&session->editor, "Not saved: ", report_first_error(&report));
        return false;
    }
    say_how_it_checks(session, &report);
    return true;
}

static bool save_file(EditSession *session) {
    Report report = {0};
    Buffer text = {0};
    if (!session->owns_file && files_exists(session->path.text))
        report_error(&report, place_of_file(session->path.text), "another file now has this name");
    else if (!files_can_replace(session->path.text))
        deal_with_read_only(session, &report);
    if (!report.errors && edit_file_compose(session, &text, &report) && grid_has_changed(session))
        report_error(&report, place_of_file(session->path.text),
                     "its grid has been changed elsewhere; s again writes over that");
    if (report.errors || !check_new_rules(session, &report) ||
        !user_file_store(session->path.text, &text, &report)) {
        editor_say_problem(&session->editor, "Not saved: ", report_first_error(&report));
        buffer_free(&text);
        return false;
    }
    note_saved(session, &text);
    session->owns_file = true;
    backup_rebase(&session->backup, &session->editor.buffer.glyphs);
    backup_keep(&session->backup, &session->editor, &report);
    say_how_it_checks(session, &report);
    return true;
}

bool edit_file_save(EditSession *session) {
    return session->host ? save_draft(session) : save_file(session);
}
