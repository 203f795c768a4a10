/* The message that a screen shows in answer to a key, usually until the next one. */
#ifndef OWLBEAST_UI_WIDGETS_NOTICE_H
#define OWLBEAST_UI_WIDGETS_NOTICE_H

#include "base/report.h"
#include "ui/term/style.h"

enum { NOTICE_SIZE = HEADLINE_SIZE };

/* Starts as {0}. */
typedef struct {
    char text[NOTICE_SIZE]; /* empty if there is nothing to show */
    Style style;
} Notice;

/* Replaces the notice, so no argument may point into it. */
void notice_say(Notice *notice, Style style, const char *format, ...) PRINTF_LIKE(3, 4);
void notice_clear(Notice *notice);

#endif
