/* Reads the descent's data files. Each is a list of paragraphs: a `[heading]`, and then the lines
 * up to the next blank one. Lines between paragraphs are comments. */
#ifndef OWLBEAST_DESCENT_PARAGRAPH_H
#define OWLBEAST_DESCENT_PARAGRAPH_H

#include "base/text.h"

typedef struct {
    Span heading; /* without its brackets */
    Span body;    /* whole lines, each with its newline */
} Paragraph;

/* Takes the next paragraph from `rest`. False at the end. */
bool paragraph_next(Span *rest, Paragraph *paragraph);
/* The body of the paragraph with this heading. It is empty if there is none. */
Span paragraph_find(Span file, Span heading);
/* What follows `KEY = ` on a line of a body. It is empty if there is no such line. */
Span paragraph_value(Span body, const char *key);
/* The same as a whole number, or 0. */
uint32_t paragraph_number(Span body, const char *key);

#endif
