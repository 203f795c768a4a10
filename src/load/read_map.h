/* Reads a file in our own format into a Draft: one layer, over whatever is there. */
#ifndef OWLBEAST_LOAD_READ_MAP_H
#define OWLBEAST_LOAD_READ_MAP_H

#include "load/draft.h"
#include "load/source.h"

/* Only LAYER_MAP has a grid. */
typedef enum { LAYER_MAP, LAYER_RULES, LAYER_BUILT_IN } Layer;

/* Goes on after an error, so that one pass finds them all. */
void read_map(Draft *draft, const Source *source, Layer layer);
/* Reads `G = X,Y`. */
bool read_placement(Draft *draft, Place at);

#endif
