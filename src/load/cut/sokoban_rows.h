/* Reads the lines of a board in Sokoban File Format 0.17. A line may use run lengths such as `3#`,
 * repeat a group as in `2(3#-)`, and hold several rows that `|` separates. */
#ifndef OWLBEAST_LOAD_CUT_SOKOBAN_ROWS_H
#define OWLBEAST_LOAD_CUT_SOKOBAN_ROWS_H

#include "load/cut/ascii_grid.h"
#include "load/text/scan.h"

typedef enum {
    SOKOBAN_TEXT,
    SOKOBAN_EMPTY_ROW,    /* only `-` or `_`; a row if it is between others */
    SOKOBAN_UNWALLED_ROW, /* it has no `#`, but starts and ends with a box on a goal */
    SOKOBAN_ROW,
} SokobanLine;

SokobanLine sokoban_line_kind(Place line);

/* Gathers what a board's lines hold. Starts as {0}. */
typedef struct {
    AsciiGrid *grid; /* if not NULL, the cells are put here; it must be large enough */
    size_t width, height;
    size_t x;
    size_t counts[ASCII_COUNT]; /* of each character; any beyond ASCII counts as 0 */
} SokobanBoard;

/* Adds the rows of a line. It stops soon after the board has passed the size limit. */
void sokoban_add_line(SokobanBoard *board, Place line);

#endif
