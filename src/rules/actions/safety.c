/* `evade safety`: scores each nearby cell as a place to be, and walks toward the best once the walk
 * is counted in. A step gained on a threat is worth more than a step costs, so it will go past an
 * enemy to reach much more room. */
#include "base/int.h"
#include "rules/movement/threats.h"

enum {
    STEP_OF_LEAD = 15,
    LOOP_WORTH = 200, /* more than the deepest dead end in reach can offer */
    IN_REACH_TOLL = 20,
    NO_PLACE = -1,
};

static int32_t worth_of(const Situation *situation, const uint8_t *loops, const Search *search,
                        const Refuge *place) {
    static const uint8_t ones[] = {0, 1, 1, 2, 1, 2, 2, 3};
    const Grid *grid = situation_ground(situation);
    const size_t index = grid_index(grid, place->cell);
    if (search_price(search, place->cell) > 0)
        return NO_PLACE;
    const unsigned ways = grid_steps(grid, situation->world->rules->moves, index);
    const bool wins_a_loop = (place->steps < place->lead) & (loops[index] != 0);
    return place->lead * STEP_OF_LEAD + wins_a_loop * LOOP_WORTH + ones[ways & 7] +
           ones[ways >> 3 & 7] + ones[ways >> 6];
}

static RuleOutcome evade_safety(const Situation *situation, Decision *decision) {
    Threats threats;
    int32_t worths[MOST_REFUGES];
    int32_t best = NO_PLACE;
    threats_find_ground(&threats, situation);
    Search *search = threats_begin_search(&threats, situation, RISK_OF_A_STEP, IN_REACH_TOLL);
    const uint8_t *loops = fields_loops(situation->fields, situation->world->rules->moves);
    const size_t count = search && loops ? threats.count : 0;
    for (size_t i = 0; i < count; i++) {
        worths[i] = worth_of(situation, loops, search, &threats.places[i]);
        best = int_max(best, worths[i]);
    }
    for (size_t i = 0; i < count; i++)
        if (worths[i] != NO_PLACE)
            search_seed(search, threats.places[i].cell, (uint32_t)(best - worths[i]));
    if (!search || route_by_search(search, decision, route_away(situation)) != OUTCOME_FIRED)
        decision->content = true; /* it is trapped */
    return OUTCOME_FIRED;
}

const ActionSpec ACTION_EVADE_SAFETY = {
    .name = "evade safety",
    .help = "flee every threat, toward loops and open ground and not dead ends",
    .activity = ACTIVITY_EVADING,
    .unit = COSTS_RISK,
    .tie_break = TIE_STRAIGHT,
    .needs_target = true,
    .staying = "No step is safer",
    .reads = READS_BOARD,
    .weigh = evade_safety,
};
