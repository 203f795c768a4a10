/* Tells something of a replay from its text, without loading it. */
#ifndef OWLBEAST_TIMELINE_REPLAY_PEEK_H
#define OWLBEAST_TIMELINE_REPLAY_PEEK_H

#include "grid/grid.h"

/* False only if the replay's map is sure to have other walls than this grid. It reads no rule, and
 * so takes a small part of the time that replay_read does. */
bool replay_may_have_grid(const char *text, const Grid *grid);

#endif
