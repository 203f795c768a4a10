/* The what-if panel, which changes an actor's numbers, its place, or who exists. */
#ifndef OWLBEAST_UI_GAME_WHAT_IF_H
#define OWLBEAST_UI_GAME_WHAT_IF_H

#include "ui/game/game.h"

void what_if_open(Game *game);
/* Brings the chosen row into range, since a turn or a rewind can take fields away. */
void what_if_clamp_row(Game *game);
/* Asks where to put a monster that has just been defined, starting at `cell`. The answer leads back
 * to the map, with REQUEST_AFTER_PLACING. False, with a notice, if the caps allow no more. */
bool what_if_place(Game *game, KindId kind, Pos cell);

#endif
