/* The replay behind each score. It is a copy, in the player's scored/ folder, so it outlasts their
 * own. One file holds a whole game: a single replay, or those of a descent's floors in order. */
#ifndef OWLBEAST_APP_STORE_SCORE_REPLAYS_H
#define OWLBEAST_APP_STORE_SCORE_REPLAYS_H

#include "app/store/scores.h"

/* Sets a descent's cleared floor aside until the run ends. `save` is the path of the run's save,
 * whose name is the same on every floor. A floor that cannot be kept is left out of the replay. */
void score_replays_keep_floor(const ScoreBook *book, const Timeline *timeline, const char *save);
/* Stores a game that has ended, after any floors that were set aside for it, and returns its key.
 * At the cap, room is made by removing the player's replays that no table shows, and then their
 * oldest. NO_REPLAY after a failure, with the cause in errno. */
ReplayKey score_replays_add(const ScoreBook *book, const Timeline *timeline, const char *save);
/* Takes back one of this player's replays, whose score could not be listed. */
void score_replays_remove(const ScoreBook *book, ReplayKey key);

bool score_replays_exist(const ScoreBook *book, const Score *score);
/* Reads the file. An error says why there is none, and names no path. */
bool score_replays_read(const ScoreBook *book, const Score *score, Buffer *text, Report *report);

#endif
