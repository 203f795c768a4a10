/* Chooses the monsters whose moves a forecast has to play, and puts them in order.
 *
 * Each wanderer multiplies the cases by eight, so those who cannot change the answer must be left
 * standing. The answer depends on the monsters that could strike the player, on whoever they read
 * (see Horizon), on whoever those read in turn, and so on. */
#ifndef OWLBEAST_ANALYSIS_FORECAST_MOVERS_H
#define OWLBEAST_ANALYSIS_FORECAST_MOVERS_H

#include "analysis/forecast/reach.h"

enum { MOVERS_MOST = 512 };

typedef struct {
    uint64_t places[MOVERS_MOST]; /* from turn_order_place */
    size_t count;
    bool is_cut_off; /* there are too many, so the list is not to be used */
} Movers;

/* The player has just moved. Those from id `first_newborn` on were born in this turn, and do not
 * move in it. If `subject` is NO_ACTOR, the list is for the player's loss; otherwise it is for what
 * that monster does. A list of more than `most`, which is at most MOVERS_MOST, is cut off. */
void movers_choose(Movers *movers, const Reach *reach, ActorId first_newborn, ActorId subject,
                   size_t most);

static inline ActorId movers_id(const Movers *movers, size_t index) {
    return (ActorId)movers->places[index];
}

#endif
