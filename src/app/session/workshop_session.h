/* The rule editor on the terminal, for the game and the map editor alike: its event loop, and the
 * draft that keeps its text safe. */
#ifndef OWLBEAST_APP_SESSION_WORKSHOP_SESSION_H
#define OWLBEAST_APP_SESSION_WORKSHOP_SESSION_H

#include "app/session/key_job.h"
#include "app/store/rule_drafts.h"
#include "ui/workshop/workshop.h"

typedef struct {
    Workshop screen;
    RuleDrafts *drafts;
    const char *applied;   /* the kind's text that the game has taken as a what-if, or NULL */
    uint64_t kept_version; /* of the text, when the draft was last brought up to date */
} WorkshopSession;

/* As workshop_open, and it offers any draft. KIND_NONE asks for a new monster. Returns NULL after
 * an error. */
WorkshopSession *workshop_session_open(const WorkshopGame *game, KindId kind, RuleDrafts *drafts,
                                       Report *report);
void workshop_session_free(WorkshopSession *session);
/* Runs until a key makes a request, or the terminal ends, which gives WORKSHOP_CLOSE. It gives
 * WORKSHOP_NO_REQUEST when `descriptor` can be read. */
WorkshopRequest workshop_session_run(WorkshopSession *session, KeyJob *job, int descriptor);

#endif
