/* A user's settings for the screen and the keys. {0} gives the defaults. */
#ifndef OWLBEAST_UI_TERM_PREFERENCES_H
#define OWLBEAST_UI_TERM_PREFERENCES_H

#include "base/report.h"
#include "ui/term/keymap.h"
#include "ui/term/style.h"

enum { FASTEST_RUN = 100 }; /* turns a second */

typedef struct {
    bool ascii;
    Theme theme;
    int speed; /* of auto-run, in turns a second */
    Keymap keymap;
    char warning[HEADLINE_SIZE]; /* the first mistake in their file */
} Preferences;

#endif
