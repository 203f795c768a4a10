/* The rule editor, opened on a contest's first seat, for a guest to write an answer in. */
#ifndef OWLBEAST_APP_HILL_ANSWER_EDITOR_H
#define OWLBEAST_APP_HILL_ANSWER_EDITOR_H

#include "app/hill/hill.h"
#include "app/session/workshop_session.h"

typedef struct AnswerEditor AnswerEditor;

/* Starts from a draft in `store`, or else from the guest's entry, or else from an answer that only
 * waits. `entry` and `store` may be NULL. It borrows the store and the job, but not the hill or the
 * entry. NULL after an error. */
AnswerEditor *answer_editor_open(const Hill *hill, const HillEntry *entry,
                                 const WorkshopStore *store, KeyJob *job, Report *report);
void answer_editor_free(AnswerEditor *editor);

/* Runs until the guest asks to try the text (WORKSHOP_APPLY), to submit it (WORKSHOP_SAVE) or to
 * leave. The text is left in `answer`, without the keys that the map gives the seat. */
WorkshopRequest answer_editor_run(AnswerEditor *editor, Buffer *answer);
/* Shows why the text was not taken, when the editor next runs. */
void answer_editor_refuse(AnswerEditor *editor, const Problem *problem);
/* Drops the draft, once the hill has its text. */
void answer_editor_drop_draft(AnswerEditor *editor);

#endif
