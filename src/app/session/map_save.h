/* Saves a game's what-ifs into its map: edited text, settings, and added monsters. */
#ifndef OWLBEAST_APP_SESSION_MAP_SAVE_H
#define OWLBEAST_APP_SESSION_MAP_SAVE_H

#include "app/session/session_games.h"

/* Notes what the files say now. A later save asks before it writes over a section that someone else
 * has changed since. */
void map_save_note_base(Session *session);
/* False in test play, and on a server that keeps no maps. */
bool map_save_is_possible(const Session *session);
/* Says on the screen what came of it. If it makes a copy, that becomes the session's map. The
 * drafts that it has saved are dropped. */
void map_save(Session *session, RuleDrafts *drafts);

#endif
