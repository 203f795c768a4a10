/* Picks the cheapest legal cell and records why. */
#include "turn/choose.h"

/* The open steps that share the lowest cost, if that is within the ceiling. The loops have no
 * branches, because in a crowd the processor cannot predict which steps are open. */
static unsigned compare_costs(const Decision *decision) {
    const unsigned open = decision_open_steps(decision);
    uint64_t lowest = decision->ceiling - (decision->ceiling == COST_UNWANTED);
    UNROLLED
    for (size_t i = 0; i < COUNT_OF(STRAIGHT_FIRST); i++) {
        const uint64_t unless_open = (uint64_t)directions_have(open, STRAIGHT_FIRST[i]) - 1;
        lowest = int_least(lowest, decision->costs[STRAIGHT_FIRST[i]] | unless_open);
    }
    unsigned cheapest = 0;
    UNROLLED
    for (int way = DIR_SE; way >= DIR_NW; way--)
        cheapest = 2 * cheapest + (decision->costs[way] == lowest);
    return cheapest & open;
}

static bool has_several(unsigned steps) {
    return steps & (steps - 1);
}

/* Grows as the angle between a step and the line to the goal shrinks: the cosine, squared with its
 * sign kept, and scaled to stay whole. A straight step's Direction is odd. */
static int64_t straightness(Direction way, Pos gap) {
    const Pos step = direction_offset(way);
    const int32_t along = step.x * gap.x + step.y * gap.y;
    return (int64_t)along * (int_abs(along) << way % 2);
}

/* Those of the steps that lead most nearly along `gap`. */
static unsigned straightest(unsigned steps, Pos gap) {
    int64_t best = INT64_MIN;
    unsigned best_steps = 0;
    for (; steps; steps &= steps - 1) {
        const int64_t score = straightness(directions_first(steps), gap);
        const unsigned step = steps & -steps;
        best_steps = (score > best ? 0 : best_steps) | (score < best ? 0 : step);
        best = score > best ? score : best;
    }
    return best_steps;
}

/* The step that `straightest` would pick from all eight, or DIR_STAY if the gap is 0. */
static Direction straightest_of_all(Pos gap) {
    const int32_t across = int_abs(gap.x);
    const int32_t down = int_abs(gap.y);
    const int32_t diagonal = (across + down) * (across + down);
    return direction_of(int_sign(gap.x) * (diagonal > 2 * down * down),
                        int_sign(gap.y) * (diagonal > 2 * across * across));
}

/* The step that has `skipped` others before it, when a set is listed in the usual order. */
static Direction in_usual_order(unsigned steps, uint32_t skipped) {
    size_t i = 0;
    while (!directions_have(steps, STRAIGHT_FIRST[i]) || skipped-- > 0)
        i++;
    return STRAIGHT_FIRST[i];
}

/* The first of the steps that the line's `ties` lists; or all of them, if it lists none. */
static unsigned first_listed(const Situation *situation, unsigned steps) {
    const Rule *rule = situation->rule;
    for (int32_t i = 0; i < rule->point_count; i++) {
        const Pos step = situation->script->points[rule->first_point + i];
        if (directions_have(steps, direction_of(step.x, step.y)))
            return 1U << direction_of(step.x, step.y);
    }
    return steps;
}

/* As the action's `tie_break` says, and failing that by the usual order. */
static Direction break_tie(const Situation *situation, Decision *decision, unsigned tied) {
    const TieBreak method = decision->action->tie_break;
    if (method == TIE_DICE || (method == TIE_LISTED && situation->rule->ties_are_random)) {
        const uint32_t count = (uint32_t)__builtin_popcount(tied);
        decision->tie_break = TIE_DICE;
        return in_usual_order(tied, dice_below(situation->dice, ROLL_TIE_BREAK, 0, count));
    }
    if (method == TIE_STRAIGHT)
        tied = straightest(tied, pos_gap(situation->self.pos, decision->goal));
    else if (method == TIE_LISTED)
        tied = first_listed(situation, tied);
    decision->tie_break = has_several(tied) ? TIE_ORDER : method;
    return has_several(tied) ? in_usual_order(tied, 0) : directions_first(tied);
}

/* A step onto an enemy is a strike. This is not inlined, because few are. */
__attribute__((noinline)) static void intend_strike(const Situation *situation, Pos cell,
                                                    Decision *decision) {
    const World *world = situation->world;
    decision_intend(decision,
                    (Intent){INTENT_STRIKE, actor_view_of(world, world_actor_at(world, cell)),
                             .amount = situation->self.kind->damage});
}

static void take_step(const Situation *situation, Direction way, Decision *decision) {
    const Pos cell = pos_step(situation->self.pos, way);
    decision->chosen = way;
    if (directions_have(decision->neighbours.enemies, way))
        intend_strike(situation, cell, decision);
    else
        decision_intend(decision, (Intent){INTENT_STEP, .point = cell});
}

/* The plain version of choose_cell, which serves for any Decision. */
__attribute__((noinline)) static void choose_with_reasons(const Situation *situation,
                                                          Decision *decision) {
    const bool must_compare = decision->cheapest == CHEAPEST_UNKNOWN || decision->trace.is_on;
    const unsigned steps = must_compare ? compare_costs(decision) : decision->cheapest;
    if (decision->trace.is_on)
        decision->tied = __builtin_popcount(steps);
    if (steps)
        take_step(situation,
                  has_several(steps) ? break_tie(situation, decision, steps)
                                     : directions_first(steps),
                  decision);
}

/* The cheapest step, if that can be told at a glance; otherwise DIR_STAY. Most moves have only one,
 * or else the straightest step of all is among them. */
static Direction obvious_step(const Situation *situation, Decision *decision) {
    const unsigned steps = decision->cheapest;
    if (!has_several(steps))
        return steps == CHEAPEST_UNKNOWN ? DIR_STAY : directions_first(steps);
    if (decision->action->tie_break != TIE_STRAIGHT)
        return DIR_STAY;
    const Direction way = straightest_of_all(pos_gap(situation->self.pos, decision->goal));
    decision->tie_break = TIE_STRAIGHT;
    return directions_have(steps, way) ? way : DIR_STAY;
}

void choose_cell(const Situation *situation, Decision *decision) {
    const bool is_traced = decision->trace.is_on;
    if (decision->content || (!is_traced && !decision->cheapest))
        return;
    const Direction way = is_traced ? DIR_STAY : obvious_step(situation, decision);
    if (way == DIR_STAY)
        choose_with_reasons(situation, decision);
    else
        take_step(situation, way, decision);
}
