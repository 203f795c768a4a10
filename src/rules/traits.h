/* Gathers what a kind's rule lines need and read, from the tables of conditions and actions. */
#ifndef OWLBEAST_RULES_TRAITS_H
#define OWLBEAST_RULES_TRAITS_H

#include "world/kind.h"

/* Sets the kind's `needs` and `reads`. */
void traits_gather(Kind *kind);

#endif
