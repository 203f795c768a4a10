/* Finds what a misspelt word was meant to be. */
#include "base/suggest.h"

#include <string.h>

enum { LONGEST_WORD = 40 };

static size_t smaller(size_t a, size_t b) {
    return a < b ? a : b;
}

/* Insertions, deletions, replacements and swaps of neighbours needed to turn a into b. */
static size_t count_edits(Span a, Span b) {
    size_t cost[LONGEST_WORD + 1][LONGEST_WORD + 1] = {{0}};
    for (size_t i = 0; i <= a.length; i++) {
        for (size_t j = 0; j <= b.length; j++) {
            if (i == 0 || j == 0) {
                cost[i][j] = i + j;
                continue;
            }
            const char *x = a.start + i - 1;
            const char *y = b.start + j - 1;
            size_t best = smaller(cost[i - 1][j], cost[i][j - 1]) + 1;
            best = smaller(best, cost[i - 1][j - 1] + (*x != *y));
            if (i > 1 && j > 1 && x[0] == y[-1] && x[-1] == y[0])
                best = smaller(best, cost[i - 2][j - 2] + 1);
            cost[i][j] = best;
        }
    }
    return cost[a.length][b.length];
}

Suggestion suggest_start(const char *typed) {
    const size_t length = strlen(typed);
    return (Suggestion){.typed = typed, .edits = length < 5 ? 2 : length < 10 ? 3 : 4};
}

void suggest_offer(Suggestion *suggestion, const char *word) {
    const size_t used = strlen(suggestion->choices);
    text_format(suggestion->choices + used, sizeof suggestion->choices - used, "%s%s",
                used ? ", " : "", word);
    const Span typed = span_of(suggestion->typed);
    const Span offered = span_of(word);
    if (typed.length == 0 || typed.length > LONGEST_WORD || offered.length > LONGEST_WORD)
        return;
    const size_t edits = count_edits(typed, offered);
    if (edits < suggestion->edits) {
        suggestion->edits = edits;
        suggestion->best = word;
    }
}

bool suggest_mend(const Suggestion *suggestion, Report *report) {
    if (suggestion->best)
        return report_mend(report, "did you mean '%s'?", suggestion->best);
    return suggestion->choices[0] && report_mend(report, "choose from: %s", suggestion->choices);
}
