/* Judges what one line of a file looks like, so that find_grid can tell rows from the rest. */
#ifndef OWLBEAST_LOAD_CUT_LINE_SHAPE_H
#define OWLBEAST_LOAD_CUT_LINE_SHAPE_H

#include "base/report.h"

typedef enum {
    LINE_BLANK,
    LINE_WORDS,
    LINE_NUMBERS, /* a few short numbers, such as a size */
    LINE_RULE,    /* a run of dashes or the like, which may be a banner or a wall */
    LINE_ROW,
} LineKind;

/* A bit for each character. Those beyond ASCII share the bits of the control characters. */
typedef struct {
    uint64_t bits[2];
} InkSet;

/* Only the start of a very long line is looked at. "Ink" is any character but a blank. */
typedef struct {
    Place place;      /* its text ends where the cells do, before any comment or trailing blanks */
    size_t width;     /* in characters, indent included */
    size_t raw_width; /* in bytes, with any trailing blanks */
    InkSet ink;
    uint32_t first_ink, last_ink;
    LineKind kind;
    bool is_uniform;  /* all of its ink is one character */
    bool is_solid;    /* it is mostly one character that is not floor, as an outer wall is */
    bool is_lettered; /* it is nothing but letters and digits */
    bool has_word, has_digit, has_bar, has_rule;
} LineShape;

LineShape line_shape_of(Place line);
/* Whether a line that does not look like a row on its own is one, given that it touches `row`.
 * `beyond` is the line on its other side, or NULL. */
bool line_shape_continues(const LineShape *line, const LineShape *row, const LineShape *beyond);
/* Whether a line of letters is a row because the lines above and below it are just as wide. */
bool line_shape_is_middle_row(const LineShape *above, const LineShape *line,
                              const LineShape *below);
bool line_shape_has(const LineShape *line, uint32_t code);

#endif
