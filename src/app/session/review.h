/* Shows a finished game in step mode, to be looked through. It cannot be taken over or changed, and
 * nothing is saved, so it suits other people's games. */
#ifndef OWLBEAST_APP_SESSION_REVIEW_H
#define OWLBEAST_APP_SESSION_REVIEW_H

#include "timeline/timeline.h"
#include "ui/term/terminal.h"

/* Runs until `q`. `replays` is the text of one replay, or of a descent's floors one after another.
 * `player` is who played it, or "". False if it cannot be read; the error quotes none of it. */
bool review_run(Terminal *terminal, Span replays, const char *player, Report *report);
/* The same for a game in memory, which it takes. It opens at the cursor, with `selected` in the why
 * panel unless that is NO_ACTOR, and with `about` at the start of the log. */
void review_show(Terminal *terminal, Timeline *timeline, ActorId selected, const char *about);

#endif
