/* Lays out a server's news. */
#include "ui/menu/news.h"

enum { AGE_WIDTH = 5 };

void news_add_lines(const News *news, Lines *lines) {
    for (size_t i = 0; i < NEWS_MESSAGE_LINES && news->message[i][0]; i++)
        lines_add(lines, NO_LEAD, STYLE_WARNING, news->message[i]);
    lines_add(lines, NO_LEAD, STYLE_PLAIN, news->players);
    for (const NewsEvent *event = news->events; event < news->events + news->event_count; event++)
        lines_add(lines, lead_of(event->age, STYLE_DIM, AGE_WIDTH),
                  event->is_win ? STYLE_GOOD : STYLE_BAD, event->text);
}
