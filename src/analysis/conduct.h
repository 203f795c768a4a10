/* Says what a move came to, whichever action and mode were behind it. This lets a claim hold for
 * every way of writing the same behaviour. */
#ifndef OWLBEAST_ANALYSIS_CONDUCT_H
#define OWLBEAST_ANALYSIS_CONDUCT_H

#include "load/rules/read_claim.h"
#include "rules/decision.h"

/* One move, as it was about to take effect. Near and far are by the shortest walk. */
typedef struct {
    ActorView self, enemy, victim; /* the nearest enemy, and whom it struck; either may be nobody */
    Pos to;
    bool used_ability;
    uint32_t line; /* of the rule line behind it, or 0 */
    /* A bit for each Conduct:
     *   moved     it changed cell
     *   waited    it did not change cell, strike or use an ability
     *   attacked  it struck or shot someone
     *   chased    it attacked, or moved nearer to its nearest enemy
     *   fled      it moved farther from that enemy
     *   returned  it moved nearer to where it started, or waited there */
    unsigned conducts;
} MoveConduct;

/* Call it from an Observer's `see`. */
MoveConduct conduct_of(const World *world, Fields *fields, const Decision *decision);
/* "guard #1 (80 HP) moved from 3,4 to 4,4, toward the player at 9,4, by the rule on line 7". */
void conduct_describe(const MoveConduct *move, Buffer *out);

static inline bool conduct_includes(const MoveConduct *move, Conduct conduct) {
    return move->conducts >> conduct & 1;
}

#endif
