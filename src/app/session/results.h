/* What is kept of a game besides its replay: its score, and progress in the campaign or lessons. */
#ifndef OWLBEAST_APP_SESSION_RESULTS_H
#define OWLBEAST_APP_SESSION_RESULTS_H

#include "app/store/saver.h"
#include "app/store/scores.h"
#include "load/load.h"
#include "ui/game/game.h"

typedef struct {
    ScoreBook book;
    const DataFolder *data;    /* the player's own, for the progress file */
    const Source *stage;       /* the level or lesson that the game is, unaltered; or NULL */
    const Source *next;        /* the one that follows it, or NULL */
    uint64_t serial;           /* of the last ending that has been dealt with */
    bool owes_win, owes_score; /* what could not be written of that ending */
    bool is_puzzle;
} Results;

/* Also offers the next level or lesson, if there is one. */
void results_begin(Results *results, const ScoreBook *book, const DataFolder *data, Game *game);
/* For a game that was read from a save. If it is a descent that ended just before a crash, and has
 * no score yet, the next review enters it. */
void results_recover(Results *results, const Timeline *timeline);
/* Enters the game's ending, if it has a new one. Call it after each event and before the save, so
 * that a crash may repeat a score but cannot lose one. A descent must not be scored twice, so its
 * score waits until the Saver has sealed it. What cannot be written is tried again at each call,
 * for as long as the game stays at that ending. */
void results_review(Results *results, Game *game, Saver *saver);

#endif
