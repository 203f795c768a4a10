/* The two ways in which a game goes on with no key pressed: auto-run, at a set speed, and
 * run-until, at full speed. */
#ifndef OWLBEAST_UI_GAME_AUTO_RUN_H
#define OWLBEAST_UI_GAME_AUTO_RUN_H

#include "ui/game/game.h"

/* Milliseconds between calls of auto_run_tick, or -1 while there is nothing to do. */
int auto_run_interval(const Game *game);
/* Plays one turn of auto-run, or a slice of run-until short enough that a key is soon noticed. */
void auto_run_tick(Game *game);

void auto_run_change_speed(Game *game, bool faster);
/* Asks what to run until, and then starts. */
void auto_run_ask_until(Game *game);
/* Stops run-until and says how far it got. False if it was not running. */
bool auto_run_interrupt(Game *game);

#endif
