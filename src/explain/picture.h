/* The 3x3 picture of the cells round an actor, with the cost of each. Private to src/explain. */
#ifndef OWLBEAST_EXPLAIN_PICTURE_H
#define OWLBEAST_EXPLAIN_PICTURE_H

#include "explain/explain.h"

/* False if the action takes no step, or if its line gave the one step and left nothing to choose.
 */
bool picture_is_useful(const Decision *decision);
/* Gives the sink three WHY_CELLS lines. False when memory runs out. */
bool picture_tell(const Decision *decision, WhySink *sink, void *context);
/* Says what the figures in the picture count. */
void picture_write_caption(const Decision *decision, Buffer *out);

#endif
