/* `chase line`: walks Bresenham's line to the target, and draws a new one if either has left it. */
#include "base/int.h"
#include "rules/action.h"

/* The cell that is `steps` along the line, by the same measure as moves_distance. */
static Pos along(Moves moves, Pos from, Pos to, int32_t steps) {
    const Pos gap = pos_gap(from, to);
    const int32_t length = moves_distance(moves, from, to);
    const int32_t across = (2 * steps * int_abs(gap.x) + length - 1) / (2 * length);
    const int32_t down =
        moves.four_way ? steps - across : (2 * steps * int_abs(gap.y) + length - 1) / (2 * length);
    return (Pos){from.x + across * int_sign(gap.x), from.y + down * int_sign(gap.y)};
}

static RuleOutcome chase_line(const Situation *situation, Decision *decision) {
    const World *world = situation->world;
    const Moves moves = world->rules->moves;
    const Pos here = situation->self.pos;
    const Pos target = situation->target.pos;
    uint32_t *memory = decision->memory;
    Pos from;
    if (memory[MEMORY_LINE_TO] != memory_of_cell(target) ||
        !world_recall_cell(world, memory[MEMORY_LINE_FROM], &from) ||
        moves_distance(moves, from, here) >= moves_distance(moves, from, target) ||
        !pos_equals(here, along(moves, from, target, moves_distance(moves, from, here))))
        from = here;
    memory[MEMORY_LINE_FROM] = memory_of_cell(from);
    memory[MEMORY_LINE_TO] = memory_of_cell(target);
    decision->goal = from;
    const Pos next = along(moves, from, target, moves_distance(moves, from, here) + 1);
    return action_rank_steps(decision, pos_gap(here, target), pos_gap(here, next));
}

const ActionSpec ACTION_CHASE_LINE = {
    .name = "chase line",
    .help = "walk the straightest line of cells to the target, whatever is on it",
    .activity = ACTIVITY_CHASING,
    .unit = COSTS_RANK,
    .needs_target = true,
    .goal = "Its line starts",
    .reads = READS_BOARD,
    .horizon = HORIZON_TARGET,
    .weigh = chase_line,
};
