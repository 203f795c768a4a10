/* Picks the cheapest legal cell and records why. The unrolled loops avoid branches, because in a
 * crowd the processor cannot predict which neighbouring cells are taken. */
#include "turn/choose.h"

#include "grid/travel.h"

#include <string.h>

/* Those of these directions, each of which is toward someone, that are toward an enemy. */
static unsigned find_enemies(const Situation *situation, unsigned taken) {
    const World *world = situation->world;
    const Pos here = situation->self.pos;
    const bool knows_all = !situation->self.kind->needs_senses;
    if (knows_all && moves_distance((Moves){0}, here, situation->target.pos) > 1)
        return 0; /* not even the nearest is beside it */
    unsigned enemies = 0;
    for (; taken; taken &= taken - 1) {
        const Direction direction = directions_first(taken);
        const ActorId other = world_actor_at(world, pos_step(here, direction));
        enemies |= (unsigned)world_are_enemies(world, situation->self.id, other) << direction;
    }
    return enemies;
}

static unsigned find_shore_blows(const Situation *situation, unsigned enemies) {
    unsigned blows = 0;
    for (; enemies; enemies &= enemies - 1)
        blows |= (unsigned)situation_can_strike(situation, directions_first(enemies))
                 << directions_first(enemies);
    return blows;
}

void choose_find_neighbours(const Situation *situation, Decision *restrict decision) {
    const World *world = situation->world;
    const Grid *grid = &world->scenario->grid;
    const size_t here = grid_index(grid, situation->self.pos);
    Neighbours *neighbours = &decision->neighbours;
    unsigned taken = 0;
    UNROLLED
    for (Direction west = DIR_NW; west < DIR_COUNT; west += 3) {
        const size_t index = here + (size_t)grid_offset(grid, west);
        const Occupant *row = &world->occupants[index];
        taken |= ((row[0] != 0) + 2U * (row[1] != 0) + 4U * (row[2] != 0)) << west;
        memcpy(&neighbours->terrain[west], &grid->cells[index], 3);
    }
    neighbours->four_way = world->rules->moves.four_way;
    neighbours->steps =
        travel_steps(grid, world->rules->moves, situation->self.kind->travel, situation->self.pos) &
        ~(1U << DIR_STAY);
    const unsigned enemies = find_enemies(situation, taken & ~(1U << DIR_STAY));
    neighbours->allies = taken & neighbours->steps & ~enemies;
    neighbours->shore = find_shore_blows(situation, enemies & ~neighbours->steps);
    neighbours->steps |= neighbours->shore;
    neighbours->enemies = enemies & neighbours->steps;
    memset(decision->costs, 0xFF, sizeof decision->costs); /* COST_UNWANTED */
    decision->ceiling = COST_UNWANTED;
    decision->content = false;
}

/* Grows as the angle between a step and the line to the target shrinks: the cosine, squared with
 * its sign kept, and scaled to stay whole. */
static int64_t straightness(Direction direction, Pos gap) {
    const Pos step = direction_offset(direction);
    const int32_t along = step.x * gap.x + step.y * gap.y;
    return (int64_t)along * int_abs(along) * (2 - int_abs(step.x * step.y));
}

/* As the line's `ties` says. With none, or none that lists a tied cell, the usual order stands. */
static void break_tie_as_written(const Situation *situation, Decision *decision,
                                 const Direction *tied) {
    const Rule *rule = situation->rule;
    decision->tie_break = rule->ties_are_random ? TIE_DICE : TIE_ORDER;
    if (rule->ties_are_random)
        decision->chosen =
            tied[dice_below(situation->dice, ROLL_TIE_BREAK, 0, (uint32_t)decision->tied)];
    for (int32_t listed = rule->point_count - 1; listed >= 0; listed--) {
        const Pos step = situation->script->points[rule->first_point + listed];
        for (int32_t i = 0; i < decision->tied; i++) {
            if (tied[i] == direction_of(step.x, step.y)) {
                decision->chosen = tied[i];
                decision->tie_break = TIE_LISTED;
            }
        }
    }
}

static void break_tie(const Situation *situation, Decision *decision, const Direction *tied) {
    decision->tie_break = TIE_ORDER;
    if (decision->action->tie_break == TIE_LISTED) {
        break_tie_as_written(situation, decision, tied);
    } else if (decision->action->tie_break == TIE_DICE) {
        decision->tie_break = TIE_DICE;
        decision->chosen =
            tied[dice_below(situation->dice, ROLL_TIE_BREAK, 0, (uint32_t)decision->tied)];
    } else if (decision->action->tie_break == TIE_STRAIGHT) {
        const Pos gap = pos_gap(situation->self.pos, decision->goal);
        int64_t best = straightness(tied[0], gap);
        int32_t winner = 0;
        int32_t last_equal = 0;
        for (int32_t i = 1; i < decision->tied; i++) {
            const int64_t score = straightness(tied[i], gap);
            winner = score > best ? i : winner;
            last_equal = score >= best ? i : last_equal;
            best = score > best ? score : best;
        }
        decision->chosen = tied[winner];
        decision->tie_break = last_equal == winner ? TIE_STRAIGHT : TIE_ORDER;
    }
}

/* A step onto an enemy is a strike. */
static void intend_step(const Situation *situation, Decision *decision) {
    const World *world = situation->world;
    const Pos cell = pos_step(situation->self.pos, decision->chosen);
    if (directions_have(decision->neighbours.enemies, decision->chosen))
        decision_intend(decision,
                        (Intent){INTENT_STRIKE, actor_view_of(world, world_actor_at(world, cell)),
                                 .amount = situation->self.kind->damage});
    else
        decision_intend(decision, (Intent){INTENT_STEP, .point = cell});
}

void choose_cell(const Situation *situation, Decision *decision) {
    const unsigned legal =
        decision->content ? 0 : decision->neighbours.steps & ~decision->neighbours.allies;
    uint64_t offers[COUNT_OF(STRAIGHT_FIRST)];
    uint64_t lowest = decision->ceiling - (decision->ceiling == COST_UNWANTED);
    UNROLLED
    for (size_t i = 0; i < COUNT_OF(STRAIGHT_FIRST); i++) {
        const uint64_t unless_legal = (uint64_t)directions_have(legal, STRAIGHT_FIRST[i]) - 1;
        offers[i] = decision->costs[STRAIGHT_FIRST[i]] | unless_legal;
        lowest = offers[i] < lowest ? offers[i] : lowest;
    }
    Direction tied[COUNT_OF(STRAIGHT_FIRST)];
    size_t count = 0;
    UNROLLED
    for (size_t i = 0; i < COUNT_OF(STRAIGHT_FIRST); i++) {
        tied[count] = STRAIGHT_FIRST[i];
        count += offers[i] == lowest;
    }
    decision->tied = (int32_t)count;
    decision->chosen = count ? tied[0] : DIR_STAY;
    if (count > 1)
        break_tie(situation, decision, tied);
    if (count > 0)
        intend_step(situation, decision);
}
