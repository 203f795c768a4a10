/* The lines of a file that are the rows of its grid, and what was found around them. */
#ifndef OWLBEAST_LOAD_CUT_GRID_LINES_H
#define OWLBEAST_LOAD_CUT_GRID_LINES_H

#include "grid/grid.h"
#include "load/text/source.h"

enum { MOST_LINES = 32 * GRID_MAX_SIDE }; /* in a file of pictures */

/* What marks out the grid in a level script. */
typedef enum { FENCE_NONE, FENCE_MAP, FENCE_LUA } Fence;

/* Starts as {0}. It borrows the source's text. */
typedef struct {
    Place *rows; /* each starts after the shared indent, and ends with its last cell */
    size_t count;
    uint32_t level_count; /* how many grids the file has */
    Fence fence;
    Place title;      /* `file` is NULL if there is none */
    Place broken_row; /* a row that a gap cuts off from the grid; `file` is NULL if there is none */
    uint32_t gap_line;
    /* What else the file has that a map of ours never does. */
    bool has_frame;  /* a size line, a banner, or quotes around the rows */
    bool has_extras; /* a status line, several notes, or a row of nothing but blanks */
} GridLines;

void grid_lines_free(GridLines *lines);
/* Removes the indent that all the rows share. */
void grid_lines_unindent(GridLines *lines);
/* Removes the quotes from rows that were copied from a program, where each is a string with a comma
 * or a `+` after it. Returns false, and changes nothing, if they are not such rows. */
bool grid_lines_unquote(GridLines *lines);

#endif
