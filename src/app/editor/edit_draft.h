/* The parts of the map editor that only a server's guest has. For edit_session.c. */
#ifndef OWLBEAST_APP_EDITOR_EDIT_DRAFT_H
#define OWLBEAST_APP_EDITOR_EDIT_DRAFT_H

#include "app/editor/edit_file.h"

/* Sets one of the map's own keys, from the `key = value` in the editor's prompt. */
void edit_draft_set_key(EditSession *session);
/* Checks the map and searches for its par. If it passes, the editor asks what to publish it as. */
void edit_draft_review(EditSession *session, Terminal *terminal);
/* Publishes what was reviewed, under the name in the editor's prompt. */
void edit_draft_publish(EditSession *session);

#endif
