/* What a server's front menu tells its guests. */
#ifndef OWLBEAST_UI_MENU_NEWS_H
#define OWLBEAST_UI_MENU_NEWS_H

#include "base/report.h"
#include "ui/widgets/lines.h"

enum { NEWS_MESSAGE_LINES = 4, NEWS_EVENTS = 3, NEWS_AGE_SIZE = 8 };

typedef struct {
    char text[MESSAGE_SIZE];
    char age[NEWS_AGE_SIZE]; /* such as "5m" */
    bool is_win;
} NewsEvent;

typedef struct {
    char message[NEWS_MESSAGE_LINES][MESSAGE_SIZE]; /* the operator's; unused lines are empty */
    char players[MESSAGE_SIZE];                     /* a sentence that says who is on */
    NewsEvent events[NEWS_EVENTS];                  /* the newest first */
    size_t event_count;
} News;

void news_add_lines(const News *news, Lines *lines);

#endif
