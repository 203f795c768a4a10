/* Picks the cheapest legal cell and records why. */
#include "turn/choose.h"

#include "base/array.h"

_Static_assert((int)CELL_DIAGONAL == (int)STEP_DIAGONAL, "CellVerdict must begin as Step does");

/* The last resort in a tie. */
static const Direction FIXED_ORDER[] = {DIR_E, DIR_W, DIR_S, DIR_N, DIR_SE, DIR_SW, DIR_NE, DIR_NW};

void choose_survey(const Situation *situation, Decision *decision) {
    const World *world = situation->world;
    const Grid *grid = &world->scenario->grid;
    const Pos here = situation->self.pos;
    decision->ceiling = COST_UNWANTED;
    decision->content = false;
    for (Direction direction = DIR_NW; direction < DIR_COUNT; direction++) {
        const Pos to = pos_step(here, direction);
        const ActorId other = direction == DIR_STAY ? NO_ACTOR : world_actor_at(world, to);
        CellVerdict verdict = (CellVerdict)grid_step(grid, world->rules->moves, here, direction);
        if (verdict == CELL_OPEN && other != NO_ACTOR &&
            !world_are_enemies(world, situation->self.id, other))
            verdict = CELL_ALLY;
        decision->cells[direction] =
            (Candidate){verdict, COST_UNWANTED, grid_at(grid, to), sighting_of(world, other)};
    }
}

/* Grows as the angle between a step and the line to the target shrinks: the cosine, squared with
 * its sign kept, and scaled to stay whole. */
static int64_t straightness(Direction direction, Pos gap) {
    const Pos step = direction_offset(direction);
    const int32_t along = step.x * gap.x + step.y * gap.y;
    return (int64_t)along * int_abs(along) * (direction_is_diagonal(direction) ? 1 : 2);
}

static void break_tie(const Situation *situation, Decision *decision, const Direction *tied) {
    decision->tie_break = TIE_ORDER;
    if (decision->action->tie_break == TIE_DICE) {
        decision->tie_break = TIE_DICE;
        decision->chosen =
            tied[dice_below(situation->dice, ROLL_TIE_BREAK, 0, (uint32_t)decision->tied)];
    } else if (decision->action->tie_break == TIE_STRAIGHT) {
        const Pos gap = pos_gap(situation->self.pos, decision->goal);
        decision->tie_break = TIE_STRAIGHT;
        for (int32_t i = 1; i < decision->tied; i++) {
            const int64_t gain = straightness(tied[i], gap) - straightness(decision->chosen, gap);
            if (gain > 0)
                decision->chosen = tied[i];
            if (gain >= 0)
                decision->tie_break = gain > 0 ? TIE_STRAIGHT : TIE_ORDER;
        }
    }
}

void choose_cell(const Situation *situation, Decision *decision) {
    Direction tied[COUNT_OF(FIXED_ORDER)] = {DIR_STAY};
    uint64_t lowest = COST_UNWANTED;
    decision->tied = 0;
    for (size_t i = 0; i < COUNT_OF(FIXED_ORDER); i++) {
        Candidate *cell = &decision->cells[FIXED_ORDER[i]];
        if (cell->verdict == CELL_OPEN && cell->cost == COST_UNWANTED)
            cell->verdict = CELL_UNWANTED;
        else if (cell->verdict == CELL_OPEN &&
                 (decision->content || cell->cost > decision->ceiling))
            cell->verdict = CELL_FARTHER;
        if (cell->verdict != CELL_OPEN || cell->cost > lowest)
            continue;
        if (cell->cost < lowest)
            decision->tied = 0;
        lowest = cell->cost;
        tied[decision->tied++] = FIXED_ORDER[i];
    }
    decision->chosen = tied[0];
    if (decision->tied > 1)
        break_tie(situation, decision, tied);
}
