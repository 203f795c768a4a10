/* Works out how the rows of a picture divide into cells. */
#ifndef OWLBEAST_LOAD_CUT_CELL_LAYOUT_H
#define OWLBEAST_LOAD_CUT_CELL_LAYOUT_H

#include "load/cut/grid_lines.h"

typedef enum {
    LAYOUT_CHARACTERS, /* one character is one cell */
    LAYOUT_SPACED,     /* one character, with blanks between it and the next */
    LAYOUT_PAIRS,      /* two characters */
    LAYOUT_WIDE,       /* one wide character, or two narrow ones */
    LAYOUT_SEPARATED,  /* the text between separators such as commas */
} LayoutKind;

typedef struct {
    LayoutKind kind;
    size_t pitch;   /* characters from one cell to the next, if they are spaced */
    char separator; /* a space stands for any run of blanks */
} CellLayout;

CellLayout cell_layout_of(const GridLines *lines);
/* How to describe it to the user, or NULL for one character to a cell. */
const char *cell_layout_name(CellLayout layout);
/* Removes the next cell from what is left of a row, which is not empty, and returns its text. */
Span cell_layout_take(CellLayout layout, Span *rest);

#endif
