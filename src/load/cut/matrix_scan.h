/* Splits text into the rows and fields of a matrix, however they are separated or bracketed. */
#ifndef OWLBEAST_LOAD_CUT_MATRIX_SCAN_H
#define OWLBEAST_LOAD_CUT_MATRIX_SCAN_H

#include "load/text/source.h"

/* Walks the fields of the rows. Copy it to look ahead. */
typedef struct {
    Source rest;
    Place at;
    Place title;          /* the first line of words that is not a row of labels */
    size_t depth;         /* of brackets */
    size_t lead;          /* empty fields before the first on this line */
    size_t labels_lead;   /* those on the latest line of words */
    bool decimal_comma;   /* on this line, since it has semicolons */
    bool packed, indexed; /* each digit is a field; each row starts with its name */
} Cursor;

typedef struct {
    Span text;
    Place place;
    bool follows_gap; /* an empty field comes before it */
} Field;

typedef struct {
    size_t width, numbers;
    Field first;
    bool counts_up, is_binary;
} RowShape;

/* Moves to the first field of the next row, past any prose. False if there is none. */
bool matrix_next_row(Cursor *cursor);
/* False at the end of the row. That is the end of the line, except in a list within a list. */
bool matrix_next_field(Cursor *cursor, Field *field);
/* A fast path for nearly all of a large matrix. After a field, it consumes up to `most` of the
 * whole numbers that follow with one separator on each side, or of the digits of a packed row.
 * Returns how many it put in `values`. */
size_t matrix_take_plain_numbers(Cursor *cursor, int32_t *values, size_t most);
/* Consumes the rest of a row, or enough of it to show that it is too wide. */
RowShape matrix_take_row(Cursor *cursor);
/* Reads 7, -1, 1.0, 1. and 1.3e+01, but nothing with a fraction left over. */
bool matrix_to_value(Span text, int64_t *value);

#endif
