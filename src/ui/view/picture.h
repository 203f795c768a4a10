/* Draws a game as an SVG picture, with the views of the game screen. */
#ifndef OWLBEAST_UI_VIEW_PICTURE_H
#define OWLBEAST_UI_VIEW_PICTURE_H

#include "ui/game/game.h"
#include "ui/term/svg.h"

typedef struct {
    bool is_still; /* it shows one moment, and is not an animation of them all */
    size_t moment;
    bool has_trails; /* for a still picture only */
    bool has_why;    /* it shows the whole screen of step mode, and not the board alone */
    Overlay overlay;
    ActorId actor; /* whom the overlay and the why panel are about; NO_ACTOR for the usual one */
    Theme theme;   /* THEME_DARK or THEME_LIGHT */
} PictureSetup;

/* Is called after each frame, and may empty the buffer. Returns false to stop. */
typedef bool PictureFlush(Buffer *out, Report *report);

/* Takes ownership of the timeline, and adds the picture to `out`. The Work may be NULL. */
void picture_write(Timeline *timeline, PictureSetup setup, Work *work, Buffer *out,
                   PictureFlush *flush, Report *report);

#endif
