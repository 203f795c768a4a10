/* `patrol`: goes round a list of waypoints, or of steps. */
#include "rules/route.h"

/* A step that terrain forbids is lost, so the pattern keeps time; one that an actor blocks is not.
 */
static RuleOutcome take_step(Decision *decision, const Pos *steps, uint32_t count) {
    uint32_t *next = &decision->memory[MEMORY_WAYPOINT];
    const Direction way = direction_of(steps[*next % count].x, steps[*next % count].y);
    decision->content = way == DIR_STAY;
    if (way != DIR_STAY)
        decision->costs[way] = 0;
    if (!directions_have(decision->survey.allies | decision->survey.enemies, way))
        *next = (*next + 1) % count;
    return OUTCOME_FIRED;
}

static RuleOutcome patrol(const Situation *situation, Decision *decision) {
    const Rule *rule = situation->rule;
    const Pos *points = &situation->self.kind->points[rule->first_point];
    const uint32_t count = (uint32_t)rule->point_count;
    uint32_t *next = &decision->memory[MEMORY_WAYPOINT];
    if (rule->points_are_steps)
        return take_step(decision, points, count);
    bool arrived = false;
    for (uint32_t passed = 0; passed < count; passed++) {
        const uint32_t index = (*next + passed) % count;
        const bool reached = route_has_reached(situation, decision, points[index]);
        arrived |= reached;
        if (!reached && route_to(situation, decision, points[index]) == OUTCOME_FIRED) {
            *next = index;
            return OUTCOME_FIRED;
        }
    }
    decision->content = arrived;
    return arrived ? OUTCOME_FIRED : OUTCOME_NO_PATH;
}

const ActionSpec ACTION_PATROL = {
    .name = "patrol",
    .help = "go round waypoints (3,4 9,4) or repeat steps (e e s wait)",
    .activity = ACTIVITY_PATROLLING,
    .unit = COSTS_ROUTE,
    .tie_break = TIE_STRAIGHT,
    .argument = ARGUMENT_ROUTE,
    .may_decline = true,
    .goal = "Its next waypoint is",
    .note = "The next leg of its round; 0 ends it.",
    .staying = "Its round pauses here",
    .weigh = patrol,
};
