/* What a guest can ask of the workshop, and of their settings, in an SSH command. */
#ifndef OWLBEAST_APP_STUDIO_STUDIO_VERBS_H
#define OWLBEAST_APP_STUDIO_STUDIO_VERBS_H

#include "app/guest/host_verbs.h"

/* verb_workshop needs a terminal. The word of verb_settings is all that followed the verb. */
VerbAction verb_workshop, verb_drafts, verb_publish, verb_settings;

#endif
