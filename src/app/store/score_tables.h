/* The tables of best games, made from the score file. */
#ifndef OWLBEAST_APP_STORE_SCORE_TABLES_H
#define OWLBEAST_APP_STORE_SCORE_TABLES_H

#include "app/store/scores.h"

/* The best descents and wins that had no aid, on one map or, given NULL, on all. */
bool score_tables_write(const ScoreBook *book, const MapName *map, Buffer *out, Report *report);
/* Where this player's latest descent stands among those, from 1. */
size_t score_tables_place(const ScoreBook *book);

#endif
