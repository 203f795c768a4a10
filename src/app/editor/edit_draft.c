/* Sets the keys of a guest's draft, and publishes it, from the map editor. */
#include "app/editor/edit_draft.h"

#include "app/editor/edit_solve.h"
#include "load/rewrite/amend.h"
#include "load/text/scan.h"
#include "load/write/splice_grid.h"

/* Makes the change that was typed in a copy of the map's text, and reads that back. Returns NULL
 * after an error. */
static ScenarioBuilder *change_key(EditSession *session, Word *key, Buffer *text, Report *report) {
    Place typed = place_of_option(NULL, session->editor.prompt.text);
    if (!scan_word(&typed, key) || !scan_equals(&typed)) {
        report_error(report, place_of_file(NULL), "give a key and its value, as in 'title = Pond'");
        return NULL;
    }
    if (!edit_file_compose(session, text, report))
        return NULL;
    scan_peek(&typed);
    amend_top_key(text, key->text, scan_rest(&typed));
    if (!text->failed)
        return splice_grid_read(&(Source){.name = session->editor.name, .text = buffer_span(text)},
                                report);
    report_no_memory(report);
    return NULL;
}

void edit_draft_set_key(EditSession *session) {
    Editor *editor = &session->editor;
    Report report = {0};
    Buffer text = {0};
    Word key;
    ScenarioBuilder *parts = change_key(session, &key, &text, &report);
    if (parts && edit_file_store_text(session, &text, &report)) {
        glyph_grid_free(&parts->glyphs);
        builder_free(session->map_parts);
        editor->map_parts = session->map_parts = parts;
        editor->mode = EDITOR_PAINTING;
        notice_say(&editor->notice, STYLE_GOOD, "Saved: %s", editor->prompt.text);
    } else {
        const Problem *problem = report_first_error(&report);
        notice_say(&editor->notice, STYLE_BAD, "Not set: %s%s%s", problem->message,
                   problem->fix[0] ? "; " : "", problem->fix);
        builder_free(parts);
    }
    buffer_free(&text);
}

void edit_draft_review(EditSession *session, Terminal *terminal) {
    const EditHost *host = session->host;
    Editor *editor = &session->editor;
    Publication *publication = &session->publication;
    Report report = {0};
    EditSearch search;
    buffer_free(&publication->text);
    *publication = (Publication){0};
    terminal_show_banner(terminal, "Checking the map.");
    if (!edit_file_compose(session, &publication->text, &report) ||
        !host->prepare(host->context, &session->draft,
                       edit_search_begin(&search, editor, terminal, host), publication, &report)) {
        editor_say_problem(editor, "It cannot be published: ", report_first_error(&report));
        return;
    }
    char warning[HEADLINE_SIZE] = "";
    if (report.kept > 0)
        problem_brief(&report.problems[0], warning, sizeof warning);
    editor_ask(editor, EDITOR_PUBLISH,
               "Enter publishes it, and Esc does not. Its name:", session->draft.text);
    notice_say(&editor->notice, publication->has_par && !warning[0] ? STYLE_GOOD : STYLE_WARNING,
               "%s%s%s", publication->verdict, warning[0] ? " Note: " : "", warning);
}

void edit_draft_publish(EditSession *session) {
    const EditHost *host = session->host;
    Editor *editor = &session->editor;
    Report report = {0};
    MapName name;
    if (!map_name_read(&name, editor->prompt.text, &report) ||
        !host->publish(host->context, &name, &session->publication, &report)) {
        editor_say_problem(editor, "Not published: ", report_first_error(&report));
        return;
    }
    editor->mode = EDITOR_PAINTING;
    notice_say(&editor->notice, STYLE_GOOD,
               "Published as %s, under Maps for everyone. Later changes stay private until you "
               "press P again.",
               name.text);
}
