/* How someone likes the screen and the keys. {0} is how they come. */
#ifndef OWLBEAST_UI_TERM_PREFERENCES_H
#define OWLBEAST_UI_TERM_PREFERENCES_H

#include "base/report.h"
#include "ui/term/keymap.h"
#include "ui/term/style.h"

typedef struct {
    bool ascii;
    Theme theme;
    int speed; /* of auto-run, in turns a second */
    Keymap keymap;
    char warning[HEADLINE_SIZE]; /* the first mistake in their file */
} Preferences;

#endif
