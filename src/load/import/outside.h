/* Tells the blank space outside a picture's walls from the blank floor inside them. */
#ifndef OWLBEAST_LOAD_IMPORT_OUTSIDE_H
#define OWLBEAST_LOAD_IMPORT_OUTSIDE_H

#include "load/cut/ascii_grid.h"

#define OUTSIDE_SYMBOL "outside" /* its name in a legend */

typedef enum {
    OUTSIDE_IS_FLOOR,
    /* It is rock only if there is no player, and so much of it that one could be put there. This is
     * for the kinds of file that release 1 read, whose games must otherwise stay the same. */
    OUTSIDE_IS_ROCK_IF_LARGE,
    OUTSIDE_IS_ROCK,
} OutsideRule;

/* Gives the blanks outside the walls a symbol of their own that means wall, and returns it. Returns
 * NULL if there are none. Every symbol must have its meaning. */
MapSymbol *outside_mark(AsciiGrid *grid, OutsideRule rule);

#endif
