/* What a guest can ask for with no terminal. `word` is what followed the verb, or NULL. What each
 * leaves in `out` is printed, and then what it leaves in the report. */
#ifndef OWLBEAST_APP_GUEST_HOST_VERBS_H
#define OWLBEAST_APP_GUEST_HOST_VERBS_H

#include "app/guest/guest.h"

typedef bool VerbAction(Guest *guest, const char *word, Buffer *out, Report *report);

VerbAction verb_upload, verb_maps, verb_get, verb_remove, verb_games, verb_scores, verb_today,
    verb_who, verb_name;

#endif
