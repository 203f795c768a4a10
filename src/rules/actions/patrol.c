/* `patrol`: goes round a list of waypoints, or of steps. */
#include "rules/movement/route.h"

/* The memory counts through the points of all its lines, so a line that takes over from another
 * finds it out of range, and starts at its own first. */
static uint32_t recall_next(const Rule *rule, const Decision *decision) {
    const uint32_t next = decision->memory[MEMORY_WAYPOINT] - (uint32_t)rule->first_point;
    return next < (uint32_t)rule->point_count ? next : 0;
}

static void remember_next(const Rule *rule, Decision *decision, uint32_t next) {
    decision->memory[MEMORY_WAYPOINT] =
        (uint32_t)rule->first_point + next % (uint32_t)rule->point_count;
}

/* A step that terrain forbids is lost, so the pattern keeps time; one that an actor blocks is not.
 */
static RuleOutcome take_step(const Rule *rule, Decision *decision, const Pos *steps) {
    const uint32_t next = recall_next(rule, decision);
    const Direction way = direction_of(steps[next].x, steps[next].y);
    decision->content = way == DIR_STAY;
    if (way != DIR_STAY)
        decision->costs[way] = 0;
    remember_next(
        rule, decision,
        next + !directions_have(decision->neighbours.allies | decision->neighbours.enemies, way));
    return OUTCOME_FIRED;
}

static RuleOutcome patrol(const Situation *situation, Decision *decision) {
    const Rule *rule = situation->rule;
    const Pos *points = &situation->script->points[rule->first_point];
    const uint32_t count = (uint32_t)rule->point_count;
    if (rule->points_are_steps)
        return take_step(rule, decision, points);
    bool arrived = false;
    for (uint32_t passed = 0; passed < count; passed++) {
        const uint32_t index = (recall_next(rule, decision) + passed) % count;
        const bool reached = route_has_reached(situation, decision, points[index]);
        arrived |= reached;
        if (!reached && route_to(situation, decision, points[index]) == OUTCOME_FIRED) {
            remember_next(rule, decision, index);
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
    .repeats = true,
    .goal = "Its next waypoint is",
    .note = "The next leg of its round; 0 ends it.",
    .staying = "Its round pauses here",
    .reads = READS_BOARD,
    .weigh = patrol,
};
