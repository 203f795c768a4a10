/* Finds the connected areas of one symbol in an AsciiGrid. */
#ifndef OWLBEAST_LOAD_CUT_FLOOD_H
#define OWLBEAST_LOAD_CUT_FLOOD_H

#include "load/cut/ascii_grid.h"

/* One area, joined by four-way steps. Its cells are listed as pos_pack gives them. */
typedef struct {
    const uint32_t *cells;
    size_t size;
} Patch;

/* Calls `visit` for each area of a symbol. It may give the area's cells another symbol. The cells
 * of the areas visited so far hold a spare index with no meaning until the walk is over. Returns
 * false when memory runs out. */
bool flood_each_patch(AsciiGrid *grid, uint8_t symbol,
                      void (*visit)(AsciiGrid *grid, Patch patch, void *context), void *context);
/* The size of a symbol's largest area. A lone mark counts as part of it, so that a start in a
 * corridor does not cut that in two. Returns 0 when memory runs out. */
size_t flood_largest_patch(AsciiGrid *grid, const MapSymbol *symbol);
/* Whether a symbol's largest area holds less than half of its cells, as scattered obstacles do. */
bool flood_is_scattered(AsciiGrid *grid, const MapSymbol *symbol);

#endif
