/* Styles the lines of an explanation for the why panel, and fits them to its width. */
#ifndef OWLBEAST_UI_VIEW_WHY_TEXT_H
#define OWLBEAST_UI_VIEW_WHY_TEXT_H

#include "explain/explain.h"
#include "ui/widgets/lines.h"

typedef enum {
    SPACING_ROOMY, /* blank lines set the parts off */
    SPACING_TIGHT,
    SPACING_FOLDED, /* lines that were passed over are only counted, and unread ones are left out */
} Spacing;

typedef struct {
    Lines lines;
    Spacing spacing;
    bool shows_detail;  /* the user has asked for it */
    bool hides_detail;  /* there is some, and it was left out */
    size_t rows_needed; /* to see the last line that fired, and any picture of its cells */

    /* The rest is private. */
    WhyRole last_role;
    bool is_in_trigger;
    unsigned folded; /* how many lines have been passed over since the last that was shown */
} WhyText;

/* A blank line, if the spacing allows. */
void why_text_add_gap(WhyText *panel);
/* The account of a move or a trigger. */
void why_text_add(WhyText *panel, const Decision *decision);

#endif
