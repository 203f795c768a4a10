/* Opens the rule editor from the map editor, on a game that is made for the purpose. */
#include "app/editor/edit_rules.h"

#include "app/session/game_source.h"
#include "app/session/workshop_session.h"
#include "load/rewrite/rule_sheet.h"
#include "load/rewrite/sections.h"

#include <string.h>

/* Leaving a faulty line out may make others faulty, such as those that use a var that it declared.
 */
enum { MOST_LOADS = 16 };

void edit_rules_greet(Editor *editor, RuleDrafts *drafts) {
    Report report = {0};
    if (!rule_drafts_read(drafts, &report))
        editor_say_problem(editor, "Note: ", report_first_error(&report));
    const KindId id = rule_drafts_first(drafts);
    if (id == KIND_NONE)
        return;
    const Kind *kind = editor->map_parts->rules->kinds[id];
    char before[sizeof editor->notice.text];
    text_format(before, sizeof before, "%s%s", editor->notice.text,
                editor->notice.text[0] ? " " : "");
    if (kind)
        notice_say(&editor->notice, STYLE_GOOD,
                   "%sYou have unsaved text for the %s: E on a %c opens it.", before, kind->name,
                   kind->glyph);
    else
        notice_say(&editor->notice, STYLE_GOOD,
                   "%sYou have unsaved text for a new monster: A opens it.", before);
}

/* A map with no player is given one, so that its monsters have someone to react to. */
static bool start_game(const Editor *editor, const EditHost *host, MapFile *map, Play *play,
                       Report *report) {
    const GlyphGrid *glyphs = &editor->buffer.glyphs;
    GameSource source;
    map->options.adds_no_actors = memchr(glyphs->cells, '@', glyph_grid_size(glyphs)) != NULL;
    if (!edit_host_start_game(host, map, &source, report))
        return false;
    play_start(play, source.timeline, PLAY_MODE_TEST, true);
    const ActorId under_cursor = world_actor_at(source.timeline->world, editor->cursor);
    if (under_cursor != NO_ACTOR)
        play_select(play, under_cursor);
    return true;
}

/* The rule editor needs a game to preview its text on. So if there are errors in the monsters'
 * lines, this starts one without those lines, and sets `*has_gaps`. If even that fails, the report
 * has the map's own errors. */
static bool start_game_despite_errors(const Editor *editor, const EditHost *host, MapFile *map,
                                      Play *play, bool *has_gaps, Report *report) {
    if (start_game(editor, host, map, play, report))
        return true;
    Report latest = *report;
    for (int loads = 1; loads < MOST_LOADS; loads++) {
        bool is_blanked = false;
        for (const Problem *each = latest.problems; each < latest.problems + latest.kept; each++)
            if (each->severity == SEVERITY_ERROR && strcmp(each->file, map->path.text) == 0)
                is_blanked |= sections_blank_script_line(&map->bytes, each->line);
        if (!is_blanked)
            break;
        report_clear(&latest);
        if (start_game(editor, host, map, play, &latest)) {
            report_clear(report);
            *has_gaps = true;
            return true;
        }
    }
    return false;
}

/* Gives the text its faulty lines back, unless a draft has taken its place. False if it has none.
 */
static bool restore_faulty_lines(Workshop *screen, const Rulebook *rules, Span scripts) {
    Buffer text = {0};
    rule_sheet_add_text(scripts, rules, screen->kind, &text);
    const bool is_faulty = !span_same(buffer_span(&text), buffer_span(&screen->opened_text));
    if (is_faulty && !text.failed && !workshop_is_changed(screen)) {
        workshop_offer(screen, buffer_span(&text));
        notice_say(&screen->notice, STYLE_WARNING,
                   "The board leaves out each line that has an error.");
    }
    buffer_free(&text);
    return is_faulty;
}

static void take_text(Editor *editor, const Workshop *screen) {
    const Span text = buffer_span(&screen->preview.text);
    sections_put_scripts(&editor->new_rules, 1, text);
    if (screen->preview.has_stand_in)
        editor->brush = kind_glyph(rule_sheet_subject(text));
    notice_say(&editor->notice, STYLE_GOOD, "Applied. %sp plays the map, and %s it.",
               screen->preview.has_stand_in ? "It is now the brush: Space paints it, " : "",
               editor->is_draft ? "P publishes" : "s saves");
}

WorkshopRequest edit_rules(Editor *editor, Terminal *terminal, const EditHost *host,
                           RuleDrafts *drafts, MapFile *map, Span file, KindId *kind) {
    Report report = {0};
    Play play = {0};
    Buffer stored = {0};
    Buffer scripts = {0};
    bool has_gaps = false;
    KeyJob job;
    key_job_init(&job, terminal);
    job.work.turn_cap = host ? host->caps.turn_cap : 0;
    sections_get_scripts(file, &stored);
    sections_get_scripts(buffer_span(&map->bytes), &scripts);
    const WorkshopGame game = {&play, &job.work, buffer_span(&stored), buffer_span(&map->bytes),
                               editor->cursor};
    WorkshopSession *session =
        start_game_despite_errors(editor, host, map, &play, &has_gaps, &report)
            ? workshop_session_open(&game, *kind, drafts, &report)
            : NULL;
    const bool was_faulty =
        session && has_gaps &&
        restore_faulty_lines(&session->screen, play.timeline->world->rules, buffer_span(&scripts));
    const WorkshopRequest request =
        session ? workshop_session_run(session, &job, NO_DESCRIPTOR) : WORKSHOP_CLOSE;
    if (!session)
        editor_say_problem(editor, "The map must load first: ", report_first_error(&report));
    else if (request != WORKSHOP_CLOSE &&
             (workshop_is_changed(&session->screen) || was_faulty || *kind == KIND_NONE))
        take_text(editor, &session->screen);
    else if (workshop_is_changed(&session->screen) &&
             drafts->texts[session->screen.kind].length > 0)
        notice_say(&editor->notice, STYLE_PLAIN,
                   "Not applied. Your text is kept: %c opens it again.",
                   *kind == KIND_NONE ? 'A' : 'E');
    *kind = session ? session->screen.kind : KIND_NONE;
    workshop_session_free(session);
    key_job_free(&job);
    play_free(&play);
    buffer_free(&stored);
    buffer_free(&scripts);
    return request;
}
