/* `seek exit`, `seek gem` and `seek potion`: walk to the nearest by route.
 *
 * A seeker searches outward from itself, which is quick while goals are near. Once the seekers have
 * spent more on that than it would cost to find the nearest goal for every cell of the map, that is
 * done instead, and it serves every seeker whose nearest goal has not been taken since. */
#include "grid/path/basins.h"
#include "rules/movement/route.h"

#include <stdlib.h>
#include <string.h>

/* About what basins_find costs for each cell of the map, in cells that a seeker searches. */
enum { WORK_PER_BASIN_CELL = 2 };

typedef enum { SOUGHT_EXIT, SOUGHT_GEM, SOUGHT_POTION, SOUGHT_COUNT } Sought;

typedef struct {
    const World *world;
    Sought sought;
} Wanted;

/* What the seekers of one thing share. It holds for these moves, while these items stay taken.
 */
typedef struct {
    Moves moves;
    bool *taken;
    uint64_t effort; /* spent on plain searches */
    bool has_basins;
    Basins basins;
} Shared;

static void release_shared(void *stash) {
    Shared *shared = stash;
    free(shared->taken);
    basins_free(&shared->basins);
}

static const StashType STASHES[SOUGHT_COUNT] = {{sizeof(Shared), release_shared},
                                                {sizeof(Shared), release_shared},
                                                {sizeof(Shared), release_shared}};

static bool holds(const void *context, Pos cell) {
    const Wanted *wanted = context;
    if (wanted->sought == SOUGHT_EXIT)
        return grid_at(&wanted->world->scenario->grid, cell) == TERRAIN_EXIT;
    return world_item_at(wanted->world, cell) ==
           (wanted->sought == SOUGHT_GEM ? GLYPH_GEM : GLYPH_POTION);
}

/* Notes which items are taken. False if one is back, as after a rewind. */
static bool note_taken(bool *noted, const bool *taken, size_t count) {
    if (memcmp(noted, taken, count * sizeof *noted) == 0)
        return true;
    bool is_back = false;
    for (size_t i = 0; i < count; i++) {
        is_back |= noted[i] && !taken[i];
        noted[i] = taken[i];
    }
    return !is_back;
}

/* The stash, emptied if it was made for another state of the game. NULL if there is none to use. */
static Shared *find_shared(const Situation *situation, Sought sought) {
    const World *world = situation->world;
    const size_t item_count = sought == SOUGHT_EXIT ? 0 : world->scenario->item_count;
    Shared *shared =
        situation_may_share(situation) ? fields_stash(situation->fields, &STASHES[sought]) : NULL;
    if (shared && !shared->taken)
        shared->taken = calloc(item_count + 1, sizeof *shared->taken);
    if (!shared || !shared->taken)
        return NULL;
    if (!note_taken(shared->taken, world->taken, item_count) ||
        !moves_equal(shared->moves, world->rules->moves)) {
        shared->moves = world->rules->moves;
        shared->effort = 0;
        shared->has_basins = false;
    }
    return shared;
}

static RuleOutcome route_in_basin(const Situation *situation, Decision *decision,
                                  const Basins *basins, Pos goal) {
    RouteCost costs[DIR_COUNT];
    if (decision->neighbours.shore ||
        !basins_costs_round(basins, situation->self.pos, route_steps_open(decision), costs))
        return route_to(situation, decision, goal);
    return route_by_costs(FIELD_ROUTE, costs, decision, goal);
}

static RuleOutcome seek(const Situation *situation, Decision *decision, Sought sought) {
    const Wanted wanted = {situation->world, sought};
    Shared *shared = find_shared(situation, sought);
    Pos goal;
    if (shared && shared->effort > WORK_PER_BASIN_CELL * grid_size(situation_ground(situation))) {
        shared->effort = 0;
        shared->has_basins =
            basins_find(&shared->basins, situation->fields, shared->moves, holds, &wanted);
    }
    if (shared && shared->has_basins && situation_can_stand(situation, situation->self.pos)) {
        if (!basins_nearest(&shared->basins, situation->self.pos, &goal))
            return OUTCOME_NONE_TO_SEEK;
        if (holds(&wanted, goal))
            return route_in_basin(situation, decision, &shared->basins, goal);
    }

    Search *search = route_begin_search(situation, 1, 0);
    if (!search)
        return OUTCOME_NONE_TO_SEEK;
    search_seed(search, situation->self.pos, 0);
    const bool is_found = search_find(search, holds, &wanted, &goal);
    if (shared)
        shared->effort += search_effort(search);
    return is_found ? route_to(situation, decision, goal) : OUTCOME_NONE_TO_SEEK;
}

static RuleOutcome seek_exit(const Situation *situation, Decision *decision) {
    return seek(situation, decision, SOUGHT_EXIT);
}

static RuleOutcome seek_gem(const Situation *situation, Decision *decision) {
    return seek(situation, decision, SOUGHT_GEM);
}

static RuleOutcome seek_potion(const Situation *situation, Decision *decision) {
    decision_intend(decision, (Intent){.type = INTENT_DRINK});
    return seek(situation, decision, SOUGHT_POTION);
}

#define SEEKING                                                                                    \
    .activity = ACTIVITY_SEEKING, .unit = COSTS_ROUTE, .tie_break = TIE_STRAIGHT,                  \
    .may_decline = true, .goal = "The nearest is", .staying = "It is there"

const ActionSpec ACTION_SEEK_EXIT = {
    .name = "seek exit",
    .help = "walk to the nearest exit",
    .reads = READS_BOARD,
    .weigh = seek_exit,
    SEEKING,
};

const ActionSpec ACTION_SEEK_GEM = {
    .name = "seek gem",
    .help = "walk to the nearest gem; a monster stands on it",
    .reads = READS_BOARD,
    .weigh = seek_gem,
    SEEKING,
};

const ActionSpec ACTION_SEEK_POTION = {
    .name = "seek potion",
    .help = "walk to the nearest potion, and drink it",
    .reads = READS_BOARD,
    .weigh = seek_potion,
    SEEKING,
};
