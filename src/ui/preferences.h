/* How someone likes the screen and the keys. {0} is how they come. */
#ifndef OWLBEAST_UI_PREFERENCES_H
#define OWLBEAST_UI_PREFERENCES_H

#include "base/report.h"
#include "ui/keymap.h"
#include "ui/style.h"

typedef struct {
    bool ascii;
    Theme theme;
    int speed; /* of auto-run, in turns a second */
    Keymap keymap;
    char complaint[HEADLINE_SIZE]; /* the first mistake in their file */
} Preferences;

#endif
