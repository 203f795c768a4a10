/* What each key does on the game screen. */
#ifndef OWLBEAST_UI_GAME_GAME_KEYS_H
#define OWLBEAST_UI_GAME_GAME_KEYS_H

#include "ui/game/game.h"

void game_key(Game *game, Key key);
/* Acts on the keys for time, selection, overlays, scrolling and help, which also work in the
 * what-if panel. */
void game_keys_shared(Game *game, Key key);
void game_keys_move_cursor(Game *game, Key key);

#endif
