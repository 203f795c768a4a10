/* The text of the contest screen's two pages: the standings, and the games of one entry. */
#ifndef OWLBEAST_APP_HILL_HILL_PAGES_H
#define OWLBEAST_APP_HILL_HILL_PAGES_H

#include "app/hill/hill.h"
#include "base/work.h"

/* What a line that can be chosen stands for. */
typedef struct {
    size_t seated[MOST_SEATS]; /* places in the hill; on the standings, only the first counts */
    size_t section;            /* with one seat */
    uint64_t first_seed;
    uint32_t run_count;
    uint32_t run, turn; /* where to open it: at its first failure, if it has one */
} HillLink;

/* Starts as {0}. `text`, `starts` and `count` are as a Picker takes them. */
typedef struct {
    Buffer text;
    size_t *starts;
    HillLink *links;
    size_t count, start_capacity, link_capacity;
} HillPage;

void hill_page_free(HillPage *page);
/* These two replace the page. When memory runs out, its text is marked as failed. */
void hill_page_of_standings(HillPage *page, const Hill *hill, PlayerId viewer);
/* `lead` is a first line, or NULL. With one seat it marks the entry again, polling `watcher`. */
void hill_page_of_games(HillPage *page, const Hill *hill, size_t entry, PlayerId viewer,
                        const char *lead, Work *watcher);

#endif
