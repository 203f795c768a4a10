/* The verbs with which a guest starts, resumes or watches a game. Each opens the terminal. */
#ifndef OWLBEAST_APP_GUEST_PLAY_VERBS_H
#define OWLBEAST_APP_GUEST_PLAY_VERBS_H

#include "app/guest/host_verbs.h"

VerbAction verb_play, verb_step, verb_descent, verb_daily, verb_watch;

/* Plays the game that the guest was cut off in, if there is one. */
void play_verbs_resume(Guest *guest, Terminal *terminal, Report *report);

#endif
