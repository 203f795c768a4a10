/* Compares two sets of rules, to say what a reload or a what-if does and does not change. */
#ifndef OWLBEAST_PLAY_INSIGHT_RULE_CHANGES_H
#define OWLBEAST_PLAY_INSIGHT_RULE_CHANGES_H

#include "play/play.h"

/* Whether `rules` give a living actor's kind a different starting `hp` from the game's rules. Such
 * a change does nothing to that actor, which surprises people. */
bool play_starting_hp_differs(const Play *play, const Rulebook *rules);
/* Whether other rules would start some var of a living monster from another expression. An actor
 * keeps the vars that it has, so such a change shows only in those born later. */
bool play_starting_vars_differ(const Play *play, const Rulebook *rules);

#endif
