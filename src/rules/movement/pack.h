/* What a large pack shares under `chase surround`.
 *
 * In the plain way, each hunter searches from the target to itself, with tolls on its allies and on
 * the routes that the leaders claim. But from one hunter to the next, those tolls hardly differ:
 * one ally has taken one step. So the pack keeps one TollField, and each hunter repairs it and
 * reads its own costs there. They are exactly the plain costs, and where that cannot be shown, the
 * hunter is told to make its own search. */
#ifndef OWLBEAST_RULES_MOVEMENT_PACK_H
#define OWLBEAST_RULES_MOVEMENT_PACK_H

#include "rules/action.h"
#include "rules/movement/claimed_cells.h"

enum {
    CLAIMED_TOLL = 8,
    ALLY_TOLL = 1000,
    /* An ally bears a toll if it is within the hunter's steps plus this of the target. */
    DETOUR = 32,
};

typedef struct Pack Pack;

/* The Pack of the hunter's Fields, having noted who has moved. NULL if sharing would not pay. */
Pack *pack_join(const Situation *situation);
/* Weighs the hunter's steps. `own_cost` is that of its route with no tolls. False if it cannot,
 * which leaves the Decision as it was. */
bool pack_weigh(Pack *pack, const Situation *situation, Decision *decision, RouteCost own_cost);

/* Where the hunter is to note the claims as it works them out. NULL if the Pack knows them. */
ClaimedCells *pack_wanted_claims(Pack *pack);
/* Takes up the claims that were noted there. False if they hold only for this hunter. */
bool pack_adopt_claims(Pack *pack, const Situation *situation);

/* Tells the Pack what a hunter's own search cost, by which it knows when sharing would pay. */
void pack_note_search(const Situation *situation, uint64_t effort);

#endif
