/* The tables of best games, made from the score file. */
#ifndef OWLBEAST_APP_STORE_SCORE_TABLES_H
#define OWLBEAST_APP_STORE_SCORE_TABLES_H

#include "app/store/daily_name.h"
#include "app/store/scores.h"

/* The scores that some tables show, and where the line of each starts in the text. Starts as {0}.
 */
typedef struct {
    Score *scores;
    size_t *starts;
    size_t count, score_capacity, start_capacity;
} ScoreRows;

void score_rows_free(ScoreRows *rows);

/* Adds the table of one map or, given NULL, of every map. Games that had aid are left out. */
bool score_tables_write(const ScoreBook *book, const MapName *map, Buffer *out, Report *report);
/* The same, for the map in a file of that name, which may have any characters in it. */
bool score_tables_write_file(const ScoreBook *book, const char *path, Buffer *out, Report *report);
/* The same, for a page whose rows can be opened, so a row that has no replay says so. Here and
 * below, `rows` may be NULL. */
bool score_tables_write_rows(const ScoreBook *book, const MapName *map, Buffer *out,
                             ScoreRows *rows, Report *report);
/* These two are for a host's book. The first adds both of today's tables, each with the line that
 * the second adds, which names yesterday's winner. */
bool score_tables_write_today(const ScoreBook *book, Buffer *out, ScoreRows *rows, Report *report);
bool score_tables_write_yesterday(const ScoreBook *book, DailyKind kind, Buffer *out,
                                  ScoreRows *rows, Report *report);

#endif
