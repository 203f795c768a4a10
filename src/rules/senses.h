/* What an actor can see and hear, and so whom it knows of. */
#ifndef OWLBEAST_RULES_SENSES_H
#define OWLBEAST_RULES_SENSES_H

#include "rules/situation.h"

/* SENSE_ALL finds an actor wherever it is. */
typedef enum { SENSE_SIGHT = 1, SENSE_HEARING = 2, SENSE_ALL = 4 } Sense;

/* The senses by which its rules let it know of others. */
static inline unsigned senses_known(const Situation *situation) {
    return situation->needs_senses ? SENSE_SIGHT | SENSE_HEARING : SENSE_ALL;
}

/* Visits, in no set order, the others of these kinds within a radius that any of these senses
 * finds. The visitor may use the senses of the same actor again. It ends early if the Work is
 * stopped. */
void senses_visit(const Situation *situation, unsigned senses, KindSet kinds, int32_t radius,
                  ActorVisitor *visit, void *context);
/* The nearest of them at any radius, walls ignored and the lowest id on a tie. */
ActorId senses_nearest(const Situation *situation, unsigned senses, KindSet kinds);
/* How many others of these kinds, within a radius, it has a clear line to. It stops counting at
 * `most`, which is at least 1. */
int64_t senses_count_in_view(const Situation *situation, KindSet kinds, int32_t radius,
                             int64_t most);
/* As sight_is_clear, and it counts the work. */
bool senses_line_is_clear(const Situation *situation, Pos a, Pos b);
/* Whether an actor would see a cell. */
bool senses_would_see(const World *world, ActorId id, Pos cell);

#endif
