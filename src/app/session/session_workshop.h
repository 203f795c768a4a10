/* The rule editor's part in a game: opening it, applying its text, and saving the map. */
#ifndef OWLBEAST_APP_SESSION_SESSION_WORKSHOP_H
#define OWLBEAST_APP_SESSION_SESSION_WORKSHOP_H

#include "app/session/key_job.h"
#include "app/session/session_games.h"

/* Says so if the map has unsaved text from an earlier run. */
void session_workshop_greet(Session *session);
/* Serves the requests from REQUEST_EDIT_RULES to REQUEST_SAVE_MAP. False for any other. */
bool session_workshop_serve(Session *session, KeyJob *job, Request request);
/* Adds to the exit message if text that was typed in this run is still unsaved, and to the report
 * if it could not be kept. */
void session_workshop_end(Session *session, Buffer *exit_message, Report *report);

#endif
