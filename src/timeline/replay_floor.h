/* The lines at the head of a replay that place it in a descent: `floor`, and then `run`. */
#ifndef OWLBEAST_TIMELINE_REPLAY_FLOOR_H
#define OWLBEAST_TIMELINE_REPLAY_FLOOR_H

#include "load/text/source.h"
#include "world/scenario.h"

/* Writes nothing for a game that is no part of a descent. */
void replay_write_floor(const Floor *floor, Buffer *out);
/* Reads the `floor` lines and the `run` lines, of which there may be none, into a Scenario. */
bool replay_read_floor(Source floor_lines, Source run_lines, Scenario *scenario, Report *report);
/* Whether a replay that starts with this text is of a descent that began in release 1. Its first
 * five lines are enough. */
bool replay_began_in_release_1(Span head);

#endif
