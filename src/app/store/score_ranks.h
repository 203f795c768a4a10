/* Sorts the games in the score file into tables, and ranks them there. */
#ifndef OWLBEAST_APP_STORE_SCORE_RANKS_H
#define OWLBEAST_APP_STORE_SCORE_RANKS_H

#include "app/store/scores.h"

/* The most rows in a table: when it is shown alone, and when all are. */
enum { RANKS_FOR_ONE = 20, RANKS_FOR_EACH = 5 };

/* As scores_read, but it gives the first `most` rows of each table, in order. On a host, each
 * player has one row. */
bool score_ranks_read(const ScoreBook *book, const MapName *map, size_t most, Scores *scores,
                      Report *report);
/* The index after the last score of the table that `first` is in. */
size_t score_ranks_table_end(const Scores *scores, size_t first);
/* The rank of this player's latest score on a map, counting from 1. */
size_t score_ranks_place(const ScoreBook *book, const MapName *map);

#endif
