/* Reads answers into the seats of a map that is being loaded, and refuses what they may not hold.
 *
 * An answer replaces its seat's rule lines. The seat keeps the keys, abilities and triggers that
 * the map gave it. Keys and names are checked as they are read, and actions once they are compiled.
 */
#ifndef OWLBEAST_LOAD_ANSWER_ANSWER_H
#define OWLBEAST_LOAD_ANSWER_ANSWER_H

#include "load/format/builder.h"
#include "load/text/source.h"

enum { ANSWER_MAX_MIB = 1 };

/* What must be kept from reading one answer until its actions are checked. */
typedef struct {
    KindId seat;
    uint32_t layer;
    Buffer storage;  /* the decoded text, which the builder borrows */
    Buffer reserved; /* see reserved.h */
} SeatedAnswer;

/* Starts as {0}, and must outlive the builder. */
typedef struct {
    SeatedAnswer each[MOST_SEATS];
    size_t count;
} SeatedAnswers;

/* Reads one source, as it was saved, into each seat. Errors go to the builder's report. */
void answers_read(SeatedAnswers *answers, ScenarioBuilder *builder, const Source *sources,
                  size_t count);
/* Call this once the rules have been compiled with no error. */
void answers_check_actions(const SeatedAnswers *answers, const ScenarioBuilder *builder);
void answers_free(SeatedAnswers *answers);

#endif
