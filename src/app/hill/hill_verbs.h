/* What a guest can ask of a contest with no terminal. Each takes the name of its map. */
#ifndef OWLBEAST_APP_HILL_HILL_VERBS_H
#define OWLBEAST_APP_HILL_HILL_VERBS_H

#include "app/guest/host_verbs.h"

VerbAction verb_submit, verb_standings, verb_answers, verb_withdraw;

#endif
