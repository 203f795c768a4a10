/* The menu's page of score tables, on which Enter opens the game behind a row. */
#ifndef OWLBEAST_APP_MENU_SCORE_PAGE_H
#define OWLBEAST_APP_MENU_SCORE_PAGE_H

#include "app/guest/guest.h"

typedef enum { SCORE_PAGE_ALL, SCORE_PAGE_TODAY } ScorePage;

/* Runs until the page is closed. `guest` may be NULL. */
void score_page_run(Terminal *terminal, const DataFolder *data, const Guest *guest, ScorePage page,
                    Report *report);

#endif
