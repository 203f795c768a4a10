/* `jump to`, `jump anywhere` and `swap with`: the moves that pay no heed to what lies between. */
#include "rules/action.h"
#include "rules/evaluate.h"

#include <stdlib.h>
#include <string.h>

static RuleOutcome jump_to(const Situation *situation, Decision *decision) {
    const Value cell = evaluate_argument(situation, situation->rule->arguments[0]);
    if (cell.absence)
        return cell.absence;
    if (!world_has_room_for(situation->world, situation->self.kind, value_pos(cell)))
        return OUTCOME_NOT_FREE;
    decision_intend(decision, (Intent){INTENT_JUMP, .point = value_pos(cell)});
    return OUTCOME_FIRED;
}

/* Counts of cells, for each row of the map. */
typedef struct {
    uint32_t *room; /* those that the terrain lets it stand on, which never change */
    uint32_t *free; /* those of them that were empty at the last jump */
} Rows;

static void release_rows(void *stash) {
    free(((Rows *)stash)->room);
}

static const StashType ROWS_STASH = {sizeof(Rows), release_rows};

/* The Rows, with the free cells counted from where the actors are, and not cell by cell. NULL if
 * there are none to use. */
static const Rows *count_by_rows(const Situation *situation) {
    const World *world = situation->world;
    const Grid *ground = situation_ground(situation);
    const size_t height = (size_t)ground->height;
    Work *work = fields_work(situation->fields);
    Rows *rows =
        situation_may_share(situation) ? fields_stash(situation->fields, &ROWS_STASH) : NULL;
    if (rows && !rows->room && (rows->room = calloc(2 * height, sizeof *rows->room))) {
        rows->free = rows->room + height;
        for (Pos cell = {0, 0}; cell.y < ground->height; cell.y++)
            for (cell.x = 0; cell.x < ground->width; cell.x++)
                rows->room[cell.y] += terrain_is_walkable(grid_at(ground, cell));
        work_add(work, grid_size(ground));
    }
    if (!rows || !rows->room)
        return NULL;
    memcpy(rows->free, rows->room, height * sizeof *rows->free);
    for (KindSet rest = world->census.living_kinds; rest; rest &= rest - 1) {
        const KindId kind = kind_first(rest);
        for (ActorId id = world->census.newest[kind]; id != NO_ACTOR; id = world->actors[id].older)
            rows->free[world->actors[id].pos.y] -=
                terrain_is_walkable(grid_at(ground, world->actors[id].pos));
        work_add(work, world->census.living[kind]);
    }
    return rows;
}

/* Counts the free cells in reading order, and stops with `*cell` at the one numbered `wanted`. With
 * `rows`, which may be NULL, it looks into only the row that has that cell. */
static uint32_t count_free_cells(const Situation *situation, const Rows *rows, uint32_t wanted,
                                 Pos *cell) {
    const Grid *grid = &situation->world->scenario->grid;
    Work *work = fields_work(situation->fields);
    uint32_t count = 0;
    cell->y = 0;
    while (rows && cell->y < grid->height && count + rows->free[cell->y] <= wanted)
        count += rows->free[cell->y++];
    for (; cell->y < grid->height && work_add(work, (uint64_t)grid->width); cell->y++)
        for (cell->x = 0; cell->x < grid->width; cell->x++)
            if (world_has_room_for(situation->world, situation->self.kind, *cell) &&
                count++ == wanted)
                return count;
    return count;
}

static RuleOutcome jump_anywhere(const Situation *situation, Decision *decision) {
    const Rows *rows = count_by_rows(situation);
    Pos cell;
    const uint32_t count = count_free_cells(situation, rows, UINT32_MAX, &cell);
    if (count == 0)
        return OUTCOME_NO_CELL;
    const uint32_t wanted = dice_below(situation->dice, ROLL_CELL, situation->rule->draw, count);
    if (count_free_cells(situation, rows, wanted, &cell) <= wanted)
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
