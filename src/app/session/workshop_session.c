/* The rule editor's event loop. */
#include "app/session/workshop_session.h"

#include "play/what_if_text.h"

#include <stdlib.h>

/* The new monster that has a draft, or else the first free letter. KIND_NONE if all are taken. */
static KindId choose_new_kind(const Rulebook *rules, const RuleDrafts *drafts) {
    KindId free_kind = KIND_NONE;
    for (KindId id = 0; id < KIND_COUNT; id++) {
        if (!rules->kinds[id] && drafts->texts[id].length > 0)
            return id;
        free_kind = free_kind == KIND_NONE && !rules->kinds[id] ? id : free_kind;
    }
    return free_kind;
}

static void warn(WorkshopSession *session, const char *before, const Report *report) {
    char text[HEADLINE_SIZE];
    problem_brief(report_first_error(report), text, sizeof text);
    notice_say(&session->screen.notice, STYLE_BAD, "%s: %s", before, text);
}

/* Saving an old draft would undo any change that has since been made to that monster in the file.
 */
static void offer_draft(WorkshopSession *session, Span draft) {
    workshop_offer(&session->screen, draft);
    if (workshop_is_changed(&session->screen) && rule_drafts_predate_map(session->drafts))
        notice_say(
            &session->screen.notice, STYLE_WARNING,
            "Your unsaved text is back, but the map is newer. Ctrl-Z gives the one in force.");
}

WorkshopSession *workshop_session_open(const WorkshopGame *game, KindId kind, RuleDrafts *drafts,
                                       Report *report) {
    const Timeline *timeline = game->play->timeline;
    Report reading = {0};
    rule_drafts_read(drafts, &reading);
    kind = kind == KIND_NONE ? choose_new_kind(timeline->world->rules, drafts) : kind;
    if (kind == KIND_NONE) {
        report_error(report, place_of_file(NULL), "every letter has a monster already");
        return NULL;
    }
    WorkshopSession *session = calloc(1, sizeof *session);
    if (!session || !workshop_open(&session->screen, game, kind)) {
        workshop_session_free(session);
        report_no_memory(report);
        return NULL;
    }
    session->drafts = drafts;
    session->applied = what_if_text_of(timeline, kind);
    const Span draft = buffer_span(&drafts->texts[kind]);
    if (draft.length > 0 &&
        !(session->applied && rule_drafts_has(drafts, kind, span_of(session->applied))))
        offer_draft(session, draft);
    if (reading.errors)
        warn(session, "Note", &reading);
    return session;
}

void workshop_session_free(WorkshopSession *session) {
    if (session)
        workshop_free(&session->screen);
    free(session);
}

/* A text needs no draft if the map has it, or if nothing in it has been changed. */
static void keep_draft(WorkshopSession *session) {
    const Workshop *screen = &session->screen;
    if (session->kept_version == screen->area.content.version)
        return;
    session->kept_version = screen->area.content.version;
    Span text = text_area_text(&screen->area);
    if (workshop_text_is(screen, buffer_span(&screen->stored_text)))
        text = span_of("");
    else if (!workshop_is_changed(screen))
        text = span_of(session->applied ? session->applied : "");
    Report report = {0};
    if (!rule_drafts_keep(session->drafts, screen->kind, text, &report))
        warn(session, "This text is at risk", &report);
}

/* The draft is kept before the frame is drawn, so that a crash loses nothing that was shown. All of
 * it is skipped while keys are waiting. */
static void show_frame(WorkshopSession *session, KeyJob *job) {
    if (job->taken < job->count || !terminal_begin_frame(job->terminal))
        return;
    keep_draft(session);
    workshop_try_text(&session->screen);
    if (key_job_was_abandoned(job))
        notice_say(&session->screen.notice, STYLE_BAD, "The preview of this text was abandoned.");
    Canvas *canvas = terminal_begin_frame(job->terminal);
    if (canvas) {
        workshop_draw(&session->screen, canvas);
        terminal_end_frame(job->terminal);
    }
}

WorkshopRequest workshop_session_run(WorkshopSession *session, KeyJob *job, int descriptor) {
    WorkshopRequest request = WORKSHOP_NO_REQUEST;
    session->screen.camera.chosen = terminal_preferences(job->terminal)->cells;
    terminal_set_editing(job->terminal, true);
    for (Event event = {.type = EVENT_REDRAW};
         request == WORKSHOP_NO_REQUEST && event.type != EVENT_READABLE;) {
        show_frame(session, job);
        event = key_job_wait(job, NO_DEADLINE, descriptor);
        if (event.type == EVENT_KEY)
            request = workshop_key(&session->screen, event.key);
        else if (event.type == EVENT_QUIT)
            request = WORKSHOP_CLOSE;
    }
    terminal_set_editing(job->terminal, false);
    keep_draft(session);
    return request;
}
