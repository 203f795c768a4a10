/* Puts Effects and goals into words for the message log. */
#ifndef OWLBEAST_EXPLAIN_NARRATE_H
#define OWLBEAST_EXPLAIN_NARRATE_H

#include "world/effect.h"

/* False for what is not worth a message, such as a move during a turn. */
bool narrate_is_news(const Effect *effect, bool what_if);
/* Whether the Effect that comes next takes the same push one cell further. */
bool narrate_is_continued_by(const Effect *effect, const Effect *next);
/* One or two sentences. The World is at any moment after the Effect. */
void narrate_effect(const World *world, const Effect *effect, Buffer *out);
/* The same for any Effect but a what-if's. It adds nothing for one that is not worth a message. */
void narrate_deed(const Rulebook *rules, const Effect *effect, Buffer *out);
/* What is left to do: "slay, 3 left", "2 gems, then exit". */
void narrate_goal(const World *world, Buffer *out);

#endif
