/* `evade safety`: scores each nearby cell as a place to be, and walks toward the best once the walk
 * is counted in. A step gained on a threat is worth more than a step costs, so it will go past an
 * enemy to reach much more room. */
#include "base/array.h"
#include "rules/threats.h"

enum {
    STEP_OF_LEAD = 15,
    LOOP_WORTH = 200, /* more than the deepest dead end in reach can offer */
    IN_REACH_TOLL = 20,
    NO_PLACE = -1,
};

static int32_t worth_of(const Situation *situation, const Threats *threats, const Search *search,
                        Pos cell) {
    const World *world = situation->world;
    const Moves moves = world->rules->moves;
    const int32_t lead = int_min(window_steps(&threats->theirs, cell), WINDOW_RADIUS);
    if (search_price(search, cell) > 0)
        return NO_PLACE;
    const bool gets_there_first = window_steps(&threats->own, cell) < lead;
    int32_t worth = lead * STEP_OF_LEAD;
    if (gets_there_first && fields_is_on_loop(situation->fields, moves, cell))
        worth += LOOP_WORTH;
    for (Direction direction = DIR_NW; direction < DIR_COUNT; direction++)
        worth += grid_step(&world->scenario->grid, moves, cell, direction) == STEP_OPEN;
    return worth;
}

static RuleOutcome evade_safety(const Situation *situation, Decision *decision) {
    Threats threats;
    int32_t worths[WINDOW_SIDE * WINDOW_SIDE];
    int32_t best = NO_PLACE;
    threats_find_ground(&threats, situation);
    Search *search = threats_survey(&threats, situation, RISK_OF_A_STEP, IN_REACH_TOLL);
    const size_t count = search ? threats.own.count : 0;
    for (size_t i = 0; i < count; i++) {
        worths[i] = worth_of(situation, &threats, search, window_cell(&threats.own, i));
        best = int_max(best, worths[i]);
    }
    for (size_t i = 0; i < count; i++)
        if (worths[i] != NO_PLACE)
            search_seed(search, window_cell(&threats.own, i), (RouteCost)(best - worths[i]));
    if (!search || route_by_search(situation, decision, route_away(situation)) != OUTCOME_FIRED)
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
    .weigh = evade_safety,
};
