/* Times the brief animation of a turn. The owner's event loop drives it, and view_recap.c draws it.
 */
#ifndef OWLBEAST_UI_GAME_ANIMATION_H
#define OWLBEAST_UI_GAME_ANIMATION_H

#include "ui/game/game.h"

enum { ANIMATION_FRAME_MS = 50 };

/* One frame shows one beat, part of the way through. */
typedef struct {
    const Beat *beat; /* NULL if no animation is playing */
    int step, steps;  /* `step` counts from 0 */
} Frame;

/* Whether the turn that has just been played has anything to animate. */
bool animation_is_wanted(Game *game);
/* `now` is in milliseconds, on any monotonic clock. */
void animation_start(Game *game, int64_t now);
void animation_stop(Game *game);
/* Moves on to the frame that is due, which may skip some or end the animation. */
void animation_tick(Game *game, int64_t now);
/* When the next frame is due, or -1 if no animation is playing. */
int64_t animation_deadline(const Game *game);
Frame animation_frame(const Game *game);

#endif
