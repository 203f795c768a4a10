/* Tells an answer that is too slow from one that is not, with no clock.
 *
 * A move's cost is worked out from the rule lines alone, as the most that reading them could take:
 * one for each part of an expression, and more for each search of the map. A turn's cost is known
 * before it is played, so a costly turn is never begun, and the verdict is the same on every
 * machine.
 */
#ifndef OWLBEAST_ANALYSIS_COST_H
#define OWLBEAST_ANALYSIS_COST_H

#include "base/work.h"
#include "turn/commit.h"

enum {
    COST_OF_SEARCH = 50, /* an action, `route`, `visible`, or a condition that uses a sense */
    COST_MOST_IN_MOVE = 20000,
    COST_MORE_FOR_EACH_ACTOR = 500, /* since a `count` or a `sum` has more to go through */
};

/* The most that one move of a kind can cost, and the most that an answer's may. The lines of an
 * ability are the map's, so an answer is not charged for them. */
uint64_t cost_of_move(const Scenario *scenario, KindId id);
uint64_t cost_limit_of_move(const Scenario *scenario);
/* The most that reading the lines of all who are alive can cost in the next turn, with their
 * abilities and the goal. It leaves out how far their searches go, which only a Work can count. */
uint64_t cost_of_turn(const World *world);

/* Charges each seat, turn by turn, for the moves and triggers of its actors and of all that they
 * spawn. Only an answer that is allowed to spawn, morph or have triggers can pass the limit here if
 * it is within cost_limit_of_move. */
typedef struct {
    const Scenario *scenario;
    uint64_t move_costs[KIND_COUNT]; /* 0 until it is needed */
    Limit limits[MOST_SEATS];        /* for one turn */
    uint8_t *owners;                 /* by actor id: its seat plus 1, or 0 for none */
    size_t owner_count, owner_capacity;
    size_t culprit; /* the seat that passed its limit, once the verdict is COST_TOO_HIGH */

    uint64_t turn_price; /* cost_of_turn, when the game last had these actors and kinds */
    uint32_t priced_actors;
    KindSet priced_kinds;
} CostMeter;

typedef enum { COST_FITS, COST_TOO_HIGH, COST_NO_MEMORY } CostVerdict;

CostMeter cost_meter_begin(const Scenario *scenario);
void cost_meter_free(CostMeter *meter);
/* Call this before each turn, with the Effects of the one before. */
CostVerdict cost_meter_admit_turn(CostMeter *meter, const World *world, const Effects *effects);
/* Call this from an Observer's `see_trigger`. The charge counts toward the next turn. */
void cost_meter_see_trigger(CostMeter *meter, const Decision *decision);
/* A Work counts every move alike, however long its lines are. If it has caps, call this before each
 * turn to count the lines too. False if the Work is stopped. */
bool cost_meter_count_turn(CostMeter *meter, const World *world, Work *work);

#endif
