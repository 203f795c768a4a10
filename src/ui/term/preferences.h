/* A user's settings for the screen and the keys. */
#ifndef OWLBEAST_UI_TERM_PREFERENCES_H
#define OWLBEAST_UI_TERM_PREFERENCES_H

#include "base/report.h"
#include "ui/term/keymap.h"
#include "ui/term/style.h"

enum { FASTEST_RUN = 100 }; /* turns a second */

/* How large a map's cells are drawn, in columns by rows. */
typedef enum {
    CELLS_AUTO,    /* the largest with which the map fits */
    CELLS_NARROW,  /* 1 by 1 */
    CELLS_SQUARE,  /* 2 by 1 */
    CELLS_LARGE,   /* 4 by 2 */
    CELLS_LARGER,  /* 6 by 3 */
    CELLS_LARGEST, /* 8 by 4 */
    CELL_SIZE_COUNT,
} CellSize;

extern const char *const CELL_SIZE_NAMES[CELL_SIZE_COUNT];

typedef struct {
    bool ascii;
    Theme theme;
    CellSize cells;
    bool no_shading, no_animation, no_marks, no_forecasts;
    int speed; /* of auto-run, in turns a second */
    Keymap keymap;
    char warning[HEADLINE_SIZE]; /* the first mistake in their file */
} Preferences;

/* The defaults, which a settings file may then change. If OWLBEAST_PLAIN is set and not empty, they
 * are narrow cells with no shading, animation, marks or forecasts, which is what a program that
 * reads the screen needs. */
Preferences preferences_default(void);

#endif
