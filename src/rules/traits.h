/* Gathers what a script's lines need, read and do, from the rows of the tables that they use. */
#ifndef OWLBEAST_RULES_TRAITS_H
#define OWLBEAST_RULES_TRAITS_H

#include "world/rulebook.h"

/* Sets the script's `needs`, `events` and traits. Its abilities must have had theirs set. */
void traits_gather(const Rulebook *rules, Kind *script);
/* The traits of these kinds and of all that they can bring into the game; `makes` is all of those
 * kinds. The goal's condition counts as the player's. Its rule lines do not, if it is commanded. */
Traits traits_of_kinds(const Rulebook *rules, KindSet kinds, bool player_is_commanded);

#endif
