/* Reads words, numbers and signs from one line. The cursor is a Place, so an error can point at it.
 * Spaces are skipped, letter case and full-width forms are folded, and `;` starts a comment. */
#ifndef OWLBEAST_LOAD_SCAN_H
#define OWLBEAST_LOAD_SCAN_H

#include "world/kind.h"

typedef struct {
    char text[WORD_SIZE]; /* lower case; cut short if it is too long */
    Place place;
} Word;

/* The ASCII character that a full-width or typographic one was typed for, or else itself. */
uint32_t scan_fold(uint32_t code);
/* What is left of the line. */
Span scan_rest(const Place *at);
/* Moves to the next character that is not a space and returns it; 0 at a comment or the end. */
uint32_t scan_peek(Place *at);
/* Returns that character and passes it. */
uint32_t scan_next(Place *at);

/* Each of these passes what it names if that comes next, and otherwise returns false. */
bool scan_sign(Place *at, const char *sign);
bool scan_word(Place *at, Word *word);
bool scan_keyword(Place *at, const char *keyword);

/* Each of these reports an error if what it names does not come next. */
bool scan_number(Place *at, Number *number, Report *report); /* 200, 2/3, 0.5 or 25% */
bool scan_whole(Place *at, uint64_t least, uint64_t most, uint64_t *value, Report *report);
bool scan_text(Place *at, char *out, size_t size, Report *report); /* up to a " ;" */
bool scan_end(Place *at, Report *report);
/* Reports "expected WHAT, not ...". Always false. */
bool scan_expected(Place *at, const char *what, Report *report);

#endif
