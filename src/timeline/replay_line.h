/* Reads the part of a replay's line that every entry shares: its Effects, then its hash. */
#ifndef OWLBEAST_TIMELINE_REPLAY_LINE_H
#define OWLBEAST_TIMELINE_REPLAY_LINE_H

#include "load/text/source.h"
#include "timeline/history.h"

/* Reports damage at `where`, a part of `line`. Always false. */
bool replay_damaged(Report *report, Place line, Span where, const char *what);

/* `rest` is what follows the first `;` of `line`. Checks each Effect, commits it to the World and
 * to `record`, which is emptied first, and compares the hash. */
bool replay_read_effects(Place line, Span rest, EntryType type, World *world, Effects *record,
                         Report *report);
/* Only a line with its end is whole. A CR before that end is dropped. */
bool replay_next_line(Source *rest, Place *line);

#endif
