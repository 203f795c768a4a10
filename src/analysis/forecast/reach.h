/* The most that monsters could do to the player in one turn, whatever they decide. It needs only
 * where they stand and the Powers that their actions declare, so it costs nothing in dice. */
#ifndef OWLBEAST_ANALYSIS_FORECAST_REACH_H
#define OWLBEAST_ANALYSIS_FORECAST_REACH_H

#include "world/world.h"

#define REACH_UNBOUNDED INT32_MAX

/* What holds for all who could act in the rest of a turn, once the player has moved. */
typedef struct {
    const World *world;
    unsigned powers;   /* of the monsters, of what they make, and of the player's triggers */
    KindSet morphs;    /* the kinds that any monster might have become by the time that it moves */
    int32_t top_speed; /* the most moves that any monster has in a turn */
} Reach;

Reach reach_of(const World *world);
/* The most HP that all the monsters could take, or REACH_UNBOUNDED. */
int32_t reach_most_damage(const Reach *reach);
/* Visits every monster that could strike the player. The powers must not be unbounded. */
void reach_visit_strikers(const Reach *reach, ActorVisitor *visit, void *context);

#endif
