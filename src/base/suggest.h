/* Finds what a misspelt word was meant to be. */
#ifndef OWLBEAST_BASE_SUGGEST_H
#define OWLBEAST_BASE_SUGGEST_H

#include "base/report.h"

/* Shown every word that would have been right, it keeps the nearest. It borrows the words. */
typedef struct {
    const char *typed;
    const char *best; /* NULL while nothing is near enough */
    size_t edits;
    char choices[MESSAGE_SIZE];
    bool is_cut; /* some choices did not fit */
} Suggestion;

Suggestion suggest_start(const char *typed);
void suggest_offer(Suggestion *suggestion, const char *word);
/* Mends the newest problem with "did you mean", or else with the list of choices. Always false. */
bool suggest_fix(const Suggestion *suggestion, Report *report);

#endif
