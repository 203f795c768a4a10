/* Draws the game screen, in a way that Esc can abandon. */
#ifndef OWLBEAST_APP_SESSION_GAME_FRAME_H
#define OWLBEAST_APP_SESSION_GAME_FRAME_H

#include "app/session/key_job.h"
#include "ui/game/game.h"

/* The game counts its work in the KeyJob's. This first deals with any job that was abandoned since
 * the last frame. */
void game_frame_show(Game *game, KeyJob *job);

#endif
