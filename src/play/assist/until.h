/* Run-until: advances a game at full speed until something happens. */
#ifndef OWLBEAST_PLAY_ASSIST_UNTIL_H
#define OWLBEAST_PLAY_ASSIST_UNTIL_H

#include "base/work.h"
#include "play/play.h"

enum { UNTIL_MOST_TURNS = 10000 };

typedef enum {
    UNTIL_PAUSED, /* the Work was stopped: call until_run again to go on */
    UNTIL_HIT,    /* anyone was struck, shot or harmed */
    UNTIL_DEATH,
    UNTIL_RULE_CHANGED, /* other rule lines fired for the selected actor, or it morphed */
    UNTIL_CONDITION_HOLDS,
    UNTIL_ACTOR_GONE, /* the selected actor died or vanished, so what was awaited cannot happen */
    UNTIL_TOO_LONG,
    UNTIL_CANNOT_ADVANCE, /* `refusal` says why */
    UNTIL_STOP_COUNT,
} UntilStop;

/* {0} awaits nothing. */
typedef struct {
    unsigned awaited; /* has the bit 1 << stop for each UntilStop that was asked for */
    Kind *condition;  /* holds the test for UNTIL_CONDITION_HOLDS, or is NULL */
    Limit turns;      /* `spent` counts the turns played so far */
    PlayResult refusal;
} Until;

/* Reads what to wait for: "hit", "death", "change", nothing for all three, or a condition on the
 * selected actor. False after an error, with `until` unchanged. */
bool until_start(Until *until, const Play *play, const char *text, Report *report);
/* Leaves it as {0}. */
void until_free(Until *until);
bool until_is_waiting(const Until *until);
/* Advances by at least one turn, and goes on until there is a reason to stop. */
UntilStop until_run(Until *until, Play *play, Work *work);

#endif
