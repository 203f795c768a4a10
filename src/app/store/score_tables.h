/* The tables of best games, made from the score file. */
#ifndef OWLBEAST_APP_STORE_SCORE_TABLES_H
#define OWLBEAST_APP_STORE_SCORE_TABLES_H

#include "app/store/scores.h"

/* Adds the table of one map or, given NULL, of every map. Games that had aid are left out. */
bool score_tables_write(const ScoreBook *book, const MapName *map, Buffer *out, Report *report);
/* The rank of this player's latest descent in its own table, counting from 1. */
size_t score_tables_place(const ScoreBook *book);

#endif
