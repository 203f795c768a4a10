/* Sums up a descent in words, for the screen, for the terminal afterwards, and for scripts. */
#ifndef OWLBEAST_DESCENT_SUMMARY_H
#define OWLBEAST_DESCENT_SUMMARY_H

#include "base/buffer.h"
#include "timeline/timeline.h"

/* Whether this is the floor on which a descent was won or lost. */
bool descent_is_over(const World *world);
/* The name of what killed the player, as the run's losses give it. NULL if the player is alive. */
const char *summary_killer(const Timeline *timeline);
/* One sentence: how the run ended, or else where it stands. */
void summary_write_outcome(const Timeline *timeline, Buffer *out);
/* "4 floors cleared, 17 kills, 203 turns, 2 gems left." */
void summary_write_counts(const Timeline *timeline, Buffer *out);
/* "Thin skins, Bandage", or "none". */
void summary_write_upgrades(const DescentRun *run, Buffer *out);
/* All of those, the score and where the HP went, as lines of text with no newline after the last.
 */
void summary_write(const Timeline *timeline, Buffer *out);

#endif
