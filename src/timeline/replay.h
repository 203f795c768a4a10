/* The text format of replays and saves, which are one thing. docs/reference/replays.md describes
 * it. */
#ifndef OWLBEAST_TIMELINE_REPLAY_H
#define OWLBEAST_TIMELINE_REPLAY_H

#include "load/text/source.h"
#include "timeline/timeline.h"

#define REPLAY_MAGIC "owlbeast replay"
#define REPLAY_MARGIN "| "
enum { REPLAY_VERSION = 2, REPLAY_MAX_MIB = 2047 };

/* A file is its start, each entry, and its end. */
void replay_write_start(const Scenario *scenario, uint64_t hash, Buffer *out);
void replay_write_entry(const History *history, size_t index, Buffer *out);
/* A turn that has just been played, for a writer that keeps no History. */
void replay_write_turn(const World *after, Command command, const Effects *effects, Buffer *out);
/* `moment` is the one being shown, where a continued game picks up. */
void replay_write_end(size_t moment, AidSet aids, Buffer *out);
/* All three parts at once. */
void replay_write(const Timeline *timeline, Buffer *out);

/* Removes and returns the first of several replays that follow one another. */
Span replay_cut(Span *rest);
/* Whether text starts as a replay does. */
bool replay_detect(Span text);
/* Applies the recorded Effects, runs no rule, and checks every hash. The cursor is left at the
 * moment that the file names. A file cut short gives its whole entries and a warning. NULL after
 * an error. */
Timeline *replay_read(const Source *source, Report *report);

/* Reads on, into a Timeline, from the text that follows its last entry. After an error the Timeline
 * holds the entries before it. */
bool replay_read_more(Timeline *timeline, const Source *rest, Report *report);

#endif
