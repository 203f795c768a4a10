/* Reads words, numbers and signs from one line. The cursor is a Place, so an error can point at it.
 * Spaces are skipped, letter case and full-width forms are folded, and `;` starts a comment. */
#ifndef OWLBEAST_LOAD_TEXT_SCAN_H
#define OWLBEAST_LOAD_TEXT_SCAN_H

#include "world/kind.h"

enum { ASCII_COUNT = 128 };
enum {
    EMOJI_SELECTOR = 0xFE0F
}; /* invisible; it asks for the emoji form of the character before */

typedef struct {
    char text[WORD_SIZE]; /* lower case; cut short if it is too long */
    Place place;
} Word;

/* The ASCII character that a full-width or typographic one was typed for, or else itself. */
uint32_t scan_fold(uint32_t code);
/* Removes a character from a span that is not empty, and folds it. Inline, for large grids. */
static inline uint32_t scan_take(Span *rest) {
    const unsigned char *bytes = (const unsigned char *)rest->start;
    if (bytes[0] < ASCII_COUNT) {
        *rest = (Span){rest->start + 1, rest->length - 1};
        return bytes[0];
    }
    /* U+2500 to U+25FF, the lines and blocks that mazes are drawn with. */
    if (bytes[0] == 0xE2 && rest->length >= 3 && (bytes[1] & 0xFC) == 0x94 &&
        (bytes[2] & 0xC0) == 0x80) {
        *rest = (Span){rest->start + 3, rest->length - 3};
        return 0x2500 | (bytes[1] & 0x03U) << 6 | (bytes[2] & 0x3FU);
    }
    return scan_fold(utf8_take(rest));
}

/* As utf8_count, but as fast as scan_take. */
size_t scan_count(Span text);
/* Returns what is left of the line. */
Span scan_rest(const Place *at);
/* Returns the rest of the line without its comment and trailing blanks: the cells of a row. */
Span scan_cells(Place line);
/* Moves to the next character that is not a space and returns it; 0 at a comment or the end. */
uint32_t scan_peek(Place *at);
/* Returns that character and moves past it. */
uint32_t scan_next(Place *at);

/* Each of these consumes what it names if that comes next, and otherwise returns false. */
bool scan_sign(Place *at, const char *sign);
bool scan_equals(Place *at); /* `=` or `:`, between a key and its value */
bool scan_word(Place *at, Word *word);
bool scan_keyword(Place *at, const char *keyword);
bool scan_key(Place *at, const char *key); /* that keyword, and its `=` or `:` */

/* Each of these reports an error if what it names does not come next. */
bool scan_name(Place *at, Word *word, const char *what,
               Report *report);                              /* a word that fits a Word */
bool scan_number(Place *at, Number *number, Report *report); /* 200, 2/3, 0.5 or 25% */
bool scan_whole(Place *at, uint64_t least, uint64_t most, uint64_t *value, Report *report);
bool scan_cell(Place *at, Pos *cell, Report *report);              /* 3,4 */
bool scan_text(Place *at, char *out, size_t size, Report *report); /* up to a " ;" */
bool scan_end(Place *at, Report *report);
/* Reports "expected WHAT, not ...". Always false. */
bool scan_expected(Place *at, const char *what, Report *report);

#endif
