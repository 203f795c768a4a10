/* Divides the window between the board, the log and the panel. */
#ifndef OWLBEAST_UI_VIEW_LAYOUT_H
#define OWLBEAST_UI_VIEW_LAYOUT_H

#include "ui/game/game.h"

/* The panel lists the monsters, or in step mode explains one. */
typedef enum {
    PANEL_NONE, /* the window is too narrow */
    PANEL_AT_SIDE,
    PANEL_AT_FOOT, /* beside the log, which leaves the whole width to the board */
} PanelPlace;

typedef struct {
    Rect frame;
    Rect map, log, panel; /* the insides of the three panes */
    Rect plot;            /* of populations, under the panel; its height is 0 if there is none */
    PanelPlace panel_place;
    CellSize fitting; /* the largest cells with which the whole map can be shown */
} Layout;

/* The size of the cells and the place of the panel do not depend on the notice, on who is in sight
 * or on who has died, so the board keeps still during a game. */
Layout layout_game(const Game *game, const Canvas *canvas);
/* Whether the what-if panel is in the place of the log. */
bool layout_shows_what_if(const Game *game);

#endif
