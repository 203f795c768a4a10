/* `jump to`, `jump anywhere` and `swap with`: the moves that pay no heed to what lies between. */
#include "rules/action.h"
#include "rules/evaluate.h"

static RuleOutcome jump_to(const Situation *situation, Decision *decision) {
    const Value cell = evaluate_argument(situation, situation->rule->arguments[0]);
    if (cell.absence)
        return cell.absence;
    if (!world_has_room_for(situation->world, situation->self.kind, value_pos(cell)))
        return OUTCOME_NOT_FREE;
    decision_intend(decision, (Intent){INTENT_JUMP, .point = value_pos(cell)});
    return OUTCOME_FIRED;
}

/* Counts the free cells in reading order, and stops with `*cell` at the one numbered `wanted`. */
static uint32_t count_free_cells(const Situation *situation, uint32_t wanted, Pos *cell) {
    const Grid *grid = &situation->world->scenario->grid;
    Work *work = fields_work(situation->fields);
    uint32_t count = 0;
    for (cell->y = 0; cell->y < grid->height && work_add(work, (uint64_t)grid->width); cell->y++)
        for (cell->x = 0; cell->x < grid->width; cell->x++)
            if (world_has_room_for(situation->world, situation->self.kind, *cell) &&
                count++ == wanted)
                return count;
    return count;
}

static RuleOutcome jump_anywhere(const Situation *situation, Decision *decision) {
    Pos cell;
    const uint32_t count = count_free_cells(situation, UINT32_MAX, &cell);
    if (count == 0)
        return OUTCOME_NO_CELL;
    const uint32_t wanted = dice_below(situation->dice, ROLL_CELL, situation->rule->draw, count);
    if (count_free_cells(situation, wanted, &cell) <= wanted)
        return OUTCOME_NO_CELL; /* the Work was stopped */
    decision_intend(decision, (Intent){INTENT_JUMP, .point = cell});
    return OUTCOME_FIRED;
}

static bool could_stand(const World *world, const ActorView *actor, Pos cell) {
    return terrain_admits(grid_at(&world->scenario->grid, cell), actor->kind->travel);
}

static RuleOutcome swap_with(const Situation *situation, Decision *decision) {
    const World *world = situation->world;
    const Value who = evaluate_argument(situation, situation->rule->arguments[0]);
    if (who.absence)
        return who.absence;
    const ActorView other = actor_view_of(world, who.actor);
    if (other.id == situation->self.id || other.hp == 0 ||
        !could_stand(world, &situation->self, other.pos) ||
        !could_stand(world, &other, situation->self.pos))
        return OUTCOME_CANNOT_SWAP;
    decision_intend(decision, (Intent){INTENT_SWAP, .other = other});
    return OUTCOME_FIRED;
}

#define LEAPING .activity = ACTIVITY_MOVING, .may_decline = true, .does = DOES_DISPLACE

const ActionSpec ACTION_JUMP_TO = {
    .name = "jump to",
    .help = "go straight to a free cell",
    .argument = ARGUMENT_PATTERN,
    .pattern = "P",
    .reads = READS_BOARD,
    .powers = POWER_JUMPS,
    .weigh = jump_to,
    LEAPING,
};

const ActionSpec ACTION_JUMP_ANYWHERE = {
    .name = "jump anywhere",
    .help = "go to a free cell chosen by the dice",
    .reads = READS_DICE,
    .powers = POWER_JUMPS,
    .weigh = jump_anywhere,
    LEAPING,
};

const ActionSpec ACTION_SWAP_WITH = {
    .name = "swap with",
    .help = "change places with another actor",
    .argument = ARGUMENT_PATTERN,
    .pattern = "WHO",
    .reads = READS_BOARD,
    .weigh = swap_with,
    LEAPING,
};
