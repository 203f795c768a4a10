/* How far someone has come in the campaign and the lessons: the file `progress` in the data folder.
 */
#ifndef OWLBEAST_APP_STORE_PROGRESS_H
#define OWLBEAST_APP_STORE_PROGRESS_H

#include "app/store/data_folder.h"
#include "world/kind.h"

/* A level's best win, or, with no turns, a lesson that has been opened. */
typedef struct {
    char name[NAME_SIZE];
    uint32_t turns;
    bool hinted;
} BestResult;

/* Starts as {0}. It keeps the names of levels that this release does not know, so that they are
 * written back. */
typedef struct {
    BestResult *results;
    size_t count, capacity;
} Progress;

bool progress_read(Progress *progress, const DataFolder *data, Report *report);
void progress_free(Progress *progress);
/* The result for a level or lesson, or NULL if there is none. */
const BestResult *progress_find(const Progress *progress, Span name);
/* Stores a result unless the file has one as good. `before` gets the earlier result of that name,
 * or {0}. A file that cannot be read is left alone, and that is an error. */
bool progress_note(const DataFolder *data, const BestResult *result, BestResult *before,
                   Report *report);
/* A win without hints beats a win with them. Otherwise the one in fewer turns is better. */
bool best_result_beats(const BestResult *a, const BestResult *b);

#endif
