/* Opens the rule editor on a game with a guest's answer in every seat, and turns the edited text
 * back into an answer. */
#include "app/hill/answer_editor.h"

#include "app/session/map_texts.h"
#include "base/hash.h"
#include "load/rewrite/amend.h"
#include "load/rewrite/sections.h"

#include <inttypes.h>
#include <stdlib.h>

static const char FIRST_ANSWER[] = "otherwise: wait\n";

struct AnswerEditor {
    KeyJob *job;
    Play play;      /* the game that the text is previewed on */
    Buffer answer;  /* as it was when the editor was opened, with the seat's heading */
    Buffer scripts; /* the map's, with that answer in its seats */
    RuleDrafts drafts;
    WorkshopSession *session;
};

void answer_editor_free(AnswerEditor *editor) {
    if (!editor)
        return;
    workshop_session_free(editor->session);
    rule_drafts_flush(&editor->drafts, &(Report){0});
    rule_drafts_free(&editor->drafts);
    play_free(&editor->play);
    buffer_free(&editor->answer);
    buffer_free(&editor->scripts);
    free(editor);
}

static Scenario *seat_everywhere(const Contest *contest, Span text, Report *report) {
    const Source answer = {.name = "your answer", .text = text};
    return contest_seat(contest, (Source[MOST_SEATS]){answer, answer}, report);
}

static void note_texts(AnswerEditor *editor, const Hill *hill, Span text) {
    const Rulebook *rules = hill->contest.map->rules;
    map_texts_seat_answer(text, rules->seats.kinds[0], &editor->answer, NULL);
    const MapFile seated = {.bytes = hill->map.bytes,
                            .answer_bytes = {editor->answer, editor->answer},
                            .options.answers.count = hill->contest.seat_count};
    map_texts_add_scripts(&seated, rules, &editor->scripts);
}

/* An entry that no longer suits the map is put in the editor as a draft would be, to be mended. */
static bool start(AnswerEditor *editor, const Hill *hill, const HillEntry *entry, Report *report) {
    const Contest *contest = &hill->contest;
    const KindId seat = contest->map->rules->seats.kinds[0];
    Scenario *seated =
        entry ? seat_everywhere(contest, buffer_span(&entry->text), &(Report){0}) : NULL;
    const bool is_broken = entry && !seated;
    note_texts(editor, hill, seated ? buffer_span(&entry->text) : span_of(FIRST_ANSWER));
    if (!seated && !(seated = seat_everywhere(contest, span_of(FIRST_ANSWER), report)))
        return false;
    Timeline *timeline = timeline_new_with_work(seated, &editor->job->work);
    if (!timeline)
        return report_error(report, place_of_file(NULL), "this map's game cannot be started");
    fields_set_work(timeline->fields, &editor->job->work);
    play_start(&editor->play, timeline, PLAY_MODE_TEST, true);
    const Span scripts = buffer_span(&editor->scripts);
    const Grid *grid = &contest->map->grid;
    const WorkshopGame game = {
        &editor->play, &editor->job->work, scripts, scripts, {grid->width / 2, grid->height / 2}};
    editor->session = workshop_session_open(&game, seat, &editor->drafts, report);
    if (!editor->session)
        return false;
    Workshop *screen = &editor->session->screen;
    screen->is_for_answer = true;
    if (is_broken && !workshop_is_changed(screen)) {
        map_texts_seat_answer(buffer_span(&entry->text), seat, &editor->answer, NULL);
        workshop_offer(screen, buffer_span(&editor->answer));
    }
    return true;
}

/* The draft is kept apart from the map's own, or a teacher's model answer could be offered in the
 * map editor, and published with the map. */
static MapName draft_name(const Hill *hill) {
    MapName name;
    text_format(name.text, sizeof name.text, "answer-%016" PRIx64,
                hash_text(span_of(hill->name.text)));
    return name;
}

AnswerEditor *answer_editor_open(const Hill *hill, const HillEntry *entry,
                                 const WorkshopStore *store, KeyJob *job, Report *report) {
    AnswerEditor *editor = calloc(1, sizeof *editor);
    if (!editor) {
        report_no_memory(report);
        return NULL;
    }
    editor->job = job;
    rule_drafts_of_guest(&editor->drafts, store, draft_name(hill));
    if (start(editor, hill, entry, report))
        return editor;
    answer_editor_free(editor);
    return NULL;
}

/* The editor shows the seat's keys and abilities too, which an answer may not repeat. Those that
 * have been changed are kept, so that the answer is refused and not quietly played without them. */
static void take_answer(const AnswerEditor *editor, Buffer *answer) {
    const Workshop *screen = &editor->session->screen;
    const Span text = buffer_span(&screen->preview.text);
    const Span opened = buffer_span(&screen->opened_text);
    const char glyph[] = {kind_glyph(screen->kind), '\0'};
    Buffer seat = {0};
    buffer_clear(answer);
    sections_get(text, glyph, answer);
    sections_get(opened, glyph, &seat);
    amend_without_inherited(answer, buffer_span(&seat), buffer_span(&editor->answer));
    answer->failed |= seat.failed;
    buffer_free(&seat);
    SectionReader reader = sections_of(text);
    for (TextSection section, old; sections_next(&reader, &section);)
        if (section_is_script(&section) && section_kind(&section) != screen->kind &&
            !(sections_find(opened, section.name, &old) &&
              span_same(sections_trim(old.source.text), sections_trim(section.source.text))))
            buffer_add_span(answer, section.source.text);
}

WorkshopRequest answer_editor_run(AnswerEditor *editor, Buffer *answer) {
    const WorkshopRequest request =
        workshop_session_run(editor->session, editor->job, NO_DESCRIPTOR);
    if (request != WORKSHOP_CLOSE)
        take_answer(editor, answer);
    return request;
}

/* The problem's line number is of no use here, as the answer has fewer lines than the editor. */
void answer_editor_refuse(AnswerEditor *editor, const Problem *problem) {
    notice_say(&editor->session->screen.notice, STYLE_BAD, "Not taken: %s%s%s.", problem->message,
               problem->fix[0] ? "; " : "", problem->fix);
}

void answer_editor_drop_draft(AnswerEditor *editor) {
    rule_drafts_keep(&editor->drafts, editor->session->screen.kind, span_of(""), &(Report){0});
}
