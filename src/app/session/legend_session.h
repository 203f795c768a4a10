/* The legend screen on the terminal, for both the game and the editor. */
#ifndef OWLBEAST_APP_SESSION_LEGEND_SESSION_H
#define OWLBEAST_APP_SESSION_LEGEND_SESSION_H

#include "app/store/map_file.h"
#include "ui/editor/legend_screen.h"
#include "ui/term/terminal.h"

/* Lets the user change how an imported map is read. Returns LEGEND_USE or LEGEND_SAVE, with the
 * changes in `map->changes`, or else LEGEND_CANCEL. Saving is left to the caller. If the map no
 * longer loads, the report says why. */
LegendRequest legend_session_run(MapFile *map, Terminal *terminal, Report *report);

#endif
