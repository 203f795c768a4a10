/* Finds what a misspelt word was meant to be. */
#ifndef OWLBEAST_BASE_SUGGEST_H
#define OWLBEAST_BASE_SUGGEST_H

#include "base/report.h"

/* Offer it every valid word, and it keeps the closest to what was typed. It borrows the words. */
typedef struct {
    const char *typed;
    const char *best; /* NULL while nothing is near enough */
    size_t edits;
    char choices[MESSAGE_SIZE];
    bool is_cut; /* some choices did not fit */
} Suggestion;

Suggestion suggest_start(const char *typed);
void suggest_offer(Suggestion *suggestion, const char *word);
/* Gives the newest problem a fix: "did you mean", or else the list of choices. Always false. */
bool suggest_fix(const Suggestion *suggestion, Report *report);

#endif
