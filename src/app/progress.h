/* How far someone has come in the campaign and the lessons: the file `progress` in the data folder.
 */
#ifndef OWLBEAST_APP_PROGRESS_H
#define OWLBEAST_APP_PROGRESS_H

#include "app/options.h"

/* A level's best win, or, with no turns, a lesson that has been opened. */
typedef struct {
    char name[NAME_SIZE];
    uint32_t turns;
    bool hinted;
} Feat;

/* Starts as {0}. It keeps names that this release does not know. */
typedef struct {
    Feat *feats;
    size_t count, capacity;
} Progress;

bool progress_read(Progress *progress, const Options *options, Report *report);
void progress_free(Progress *progress);
/* NULL if there is none. */
const Feat *progress_find(const Progress *progress, Span name);
/* Stores it unless one as good is there: no hint beats a hint, and then fewer turns win. `before`
 * is left with that of the same name, or {0}. A file that cannot be read is left alone. */
bool progress_note(const Options *options, const Feat *feat, Feat *before, Report *report);
bool feat_beats(const Feat *a, const Feat *b);

#endif
