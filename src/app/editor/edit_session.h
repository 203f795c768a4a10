/* The editor on the terminal: which file it saves to, saving, test play, and unsaved work. */
#ifndef OWLBEAST_APP_EDITOR_EDIT_SESSION_H
#define OWLBEAST_APP_EDITOR_EDIT_SESSION_H

#include "app/editor/edit_host.h"
#include "app/store/map_file.h"
#include "ui/term/terminal.h"

typedef struct EditSession EditSession;

/* A file of ours is edited in place. Someone else's format is saved beside itself as NAME.map, and
 * a shipped map in the user's own folder. NULL after an error. */
EditSession *edit_session_open(MapFile *map, const DataFolder *data, Report *report);
/* An empty room, for a file that does not exist yet. */
EditSession *edit_session_create(const char *path, Pos size, const DataFolder *data, uint32_t level,
                                 Report *report);
/* A guest's draft, which begins as `text` in our format. */
EditSession *edit_session_of_draft(const EditHost *host, const DataFolder *data,
                                   const MapName *draft, Span text, const char *greeting,
                                   Report *report);
/* Adds the text of a room with walls and a player. */
void edit_session_write_room(Pos size, Buffer *out);
void edit_session_free(EditSession *session);
/* Leaves in `exit_message` what became of the work, and in the report any failure to keep it. */
void edit_session_run(EditSession *session, Terminal *terminal, Buffer *exit_message,
                      Report *report);

#endif
