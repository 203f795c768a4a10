/* Reads a session's map again, after its file or its legend has changed. */
#ifndef OWLBEAST_APP_SESSION_SESSION_RELOAD_H
#define OWLBEAST_APP_SESSION_SESSION_RELOAD_H

#include "app/session/session_games.h"

/* If only the rules have changed, they apply from the cursor on. If the map has, the game starts
 * again. Either way, and after an error, it tells the player. */
void session_reload(Session *session);
/* Opens the legend screen, and starts again if the map is then read differently. */
void session_change_legend(Session *session, Terminal *terminal);

#endif
