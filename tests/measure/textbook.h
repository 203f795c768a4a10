/* The searches that a careful programmer would write from a textbook, as peers for ours. They have
 * a padded grid, flat indices, arrays that are allocated once, and a loop for each rule of moving.
 */
#ifndef OWLBEAST_TESTS_MEASURE_TEXTBOOK_H
#define OWLBEAST_TESTS_MEASURE_TEXTBOOK_H

#include "grid/grid.h"

#define TEXTBOOK_NONE UINT32_MAX

typedef struct {
    Pos cell;
    uint32_t cost;
} Haven;

typedef struct {
    const Grid *grid;
    uint32_t *costs; /* by grid_index */
    uint32_t *queue; /* the cells of the last field, nearest first */
    uint64_t *heap;
} Textbook;

Textbook textbook_new(const Grid *grid);
void textbook_free(Textbook *book);
/* A queue breadth-first search. Returns how many cells it reached. */
size_t textbook_field(Textbook *book, Moves moves, Pos target);
/* Dijkstra's search on a binary heap, eight ways with corners cut. It keeps to the cells that are
 * given, each of which starts at a cost; all others must cost 0 already. */
void textbook_relax(Textbook *book, const Haven *starts, size_t count, uint32_t step);

#endif
