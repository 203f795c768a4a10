/* Finds what a misspelt word was meant to be. */
#include "base/suggest.h"

#include "base/int.h"

#include <string.h>

enum { LONGEST_WORD = 40 };

/* Insertions, deletions, replacements and swaps of neighbours needed to turn a into b. */
static size_t count_edits(Span a, Span b) {
    uint64_t cost[LONGEST_WORD + 1][LONGEST_WORD + 1] = {{0}};
    for (size_t i = 0; i <= a.length; i++) {
        for (size_t j = 0; j <= b.length; j++) {
            if (i == 0 || j == 0) {
                cost[i][j] = i + j;
                continue;
            }
            const char *x = a.start + i - 1;
            const char *y = b.start + j - 1;
            uint64_t best = int_least(cost[i - 1][j], cost[i][j - 1]) + 1;
            best = int_least(best, cost[i - 1][j - 1] + (*x != *y));
            if (i > 1 && j > 1 && x[0] == y[-1] && x[-1] == y[0])
                best = int_least(best, cost[i - 2][j - 2] + 1);
            cost[i][j] = best;
        }
    }
    return (size_t)cost[a.length][b.length];
}

Suggestion suggest_start(const char *typed) {
    const size_t length = strlen(typed);
    return (Suggestion){.typed = typed, .edits = length < 5 ? 2 : length < 10 ? 3 : 4};
}

/* A list that is too long for a message ends in "...", after a whole word. */
static void list_choice(Suggestion *suggestion, const char *word) {
    if (suggestion->is_cut)
        return;
    const size_t used = strlen(suggestion->choices);
    suggestion->is_cut = used + strlen(word) + sizeof "choose from: , , ..." > MESSAGE_SIZE;
    text_format(suggestion->choices + used, sizeof suggestion->choices - used, "%s%s",
                used ? ", " : "", suggestion->is_cut ? "..." : word);
}

void suggest_offer(Suggestion *suggestion, const char *word) {
    list_choice(suggestion, word);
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

bool suggest_fix(const Suggestion *suggestion, Report *report) {
    if (suggestion->best)
        return report_fix(report, "did you mean '%s'?", suggestion->best);
    return suggestion->choices[0] && report_fix(report, "choose from: %s", suggestion->choices);
}
