/* Measures how far a running game is from being won, by walks that ignore spikes and monsters. */
#include "analysis/solve/solve_heuristic.h"

#include "base/int.h"
#include "rules/traits.h"
#include "world/goal.h"

#include <stdlib.h>

enum {
    MOST_STOPS = 12,
    CELL_BUDGET = 1 << 22, /* over all the stops' walks */
    TURNS_FOR_A_BLOW = 3,  /* in a guess */
};

/* A gem on the tour whose length is the bound. A map with many has only some on it. */
typedef struct {
    size_t item;
    uint32_t *walk;
} Stop;

/* A walk holds, by grid_index, the steps from its sources plus 1, or 0 where there is no way. */
struct Heuristic {
    const Grid *grid;
    Moves moves;
    Pos *queue;
    uint32_t *scratch; /* all 0 between uses */
    uint32_t *to_exit; /* NULL unless that is the goal */
    Stop stops[MOST_STOPS];
    size_t stop_count;
    bool tours_every_gem;
    uint32_t *tours;        /* by set of stops and first stop: the steps to finish from there */
    bool player_only_walks; /* so a walk bounds how soon it can be anywhere */
    bool only_player_hurts; /* and only by its own blows, so their number bounds a slaying */
    bool is_hopeless;
};

static size_t gems_needed(const World *world) {
    return goal_asks(world->rules, ASKS_GEMS) ? world->gems_left : 0;
}

static bool is_gem(const World *world, Pos cell) {
    return world_item_at(world, cell) == GLYPH_GEM;
}

static bool holds_foe(const World *world, Pos cell) {
    const ActorId there = world_actor_at(world, cell);
    return there != NO_ACTOR && world_are_enemies(world, world_player(world), there);
}

static bool is_wanted(const World *world, Pos cell) {
    return goal_asks(world->rules, ASKS_SLAYING) ? holds_foe(world, cell) : is_gem(world, cell);
}

/* Spreads from the first `count` cells of the queue, and returns how many it then holds. Given a
 * World, it stops once the last of them has something that the player wants. */
static size_t spread(Heuristic *heuristic, uint32_t *walk, size_t count, const World *world) {
    const Grid *grid = heuristic->grid;
    for (size_t i = 0; i < count; i++)
        walk[grid_index(grid, heuristic->queue[i])] = 1;
    for (size_t i = 0; i < count; i++) {
        const Pos cell = heuristic->queue[i];
        for (Direction way = DIR_NW; way < DIR_COUNT; way++) {
            const Pos next = pos_step(cell, way);
            if (walk[grid_index(grid, next)] || !grid_can_step(grid, heuristic->moves, cell, way))
                continue;
            walk[grid_index(grid, next)] = walk[grid_index(grid, cell)] + 1;
            heuristic->queue[count++] = next;
            if (world && is_wanted(world, next))
                return count;
        }
    }
    return count;
}

static uint32_t steps_at(const Heuristic *heuristic, const uint32_t *walk, Pos cell) {
    return walk[grid_index(heuristic->grid, cell)] - 1;
}

static void wipe_scratch(Heuristic *heuristic, size_t count) {
    for (size_t i = 0; i < count; i++)
        heuristic->scratch[grid_index(heuristic->grid, heuristic->queue[i])] = 0;
}

static Pos player_cell(const World *world) {
    return world->actors[world_player(world)].pos;
}

static bool is_foe(const World *world, ActorId id) {
    return world_are_enemies(world, world_player(world), id);
}

static bool only_player_hurts(const World *world) {
    const Rulebook *rules = world->rules;
    const KindSet monsters = world->census.living_kinds & ~kind_bit(KIND_PLAYER);
    for (KindId id = 0; id < KIND_COUNT; id++)
        if ((monsters & kind_bit(id)) &&
            ((rules->enemies[id] & monsters) || rules->kinds[id]->travel != TRAVEL_WALK))
            return false;
    return rules->spike_damage == 0 || grid_count(&world->scenario->grid, TERRAIN_SPIKES) == 0;
}

static void find_reach(Heuristic *heuristic, const World *root) {
    heuristic->queue[0] = player_cell(root);
    const size_t count = spread(heuristic, heuristic->scratch, 1, NULL);
    size_t gems = 0;
    size_t foes = 0;
    bool has_exit = false;
    for (size_t i = 0; i < count; i++) {
        gems += is_gem(root, heuristic->queue[i]);
        foes += holds_foe(root, heuristic->queue[i]);
        has_exit |= grid_at(heuristic->grid, heuristic->queue[i]) == TERRAIN_EXIT;
    }
    wipe_scratch(heuristic, count);
    const ActorId player = world_player(root);
    const bool cannot_slay =
        heuristic->only_player_hurts && (foes < world_count_enemies(root, player) ||
                                         (foes > 0 && !world_kind_of(root, player)->damage));
    const bool cannot_reach =
        gems < gems_needed(root) || (goal_asks(root->rules, ASKS_EXIT) && !has_exit);
    heuristic->is_hopeless = (heuristic->player_only_walks && cannot_reach) ||
                             (goal_asks(root->rules, ASKS_SLAYING) && cannot_slay);
}

static bool walk_from_exits(Heuristic *heuristic) {
    size_t count = 0;
    for (Pos cell = {0, 0}; cell.y < heuristic->grid->height; cell.y++)
        for (cell.x = 0; cell.x < heuristic->grid->width; cell.x++)
            if (grid_at(heuristic->grid, cell) == TERRAIN_EXIT)
                heuristic->queue[count++] = cell;
    heuristic->to_exit = calloc(grid_size(heuristic->grid), sizeof(uint32_t));
    if (heuristic->to_exit)
        spread(heuristic, heuristic->to_exit, count, NULL);
    return heuristic->to_exit != NULL;
}

/* The gem that is farthest from every stop so far. One is left that is not a stop. */
static size_t loneliest_gem(const Heuristic *heuristic, const World *root) {
    size_t best = 0;
    uint32_t best_gap = 0;
    for (size_t i = 0; i < root->scenario->item_count; i++) {
        const Item *item = &root->scenario->items[i];
        uint32_t gap = item->glyph == GLYPH_GEM && !root->taken[i] ? UINT32_MAX : 0;
        for (size_t stop = 0; stop < heuristic->stop_count; stop++) {
            const uint32_t steps =
                steps_at(heuristic, heuristic->stops[stop].walk, pos_unpack(item->cell));
            gap = steps < gap ? steps : gap;
        }
        best = gap > best_gap ? i : best;
        best_gap = gap > best_gap ? gap : best_gap;
    }
    return best;
}

/* The steps from a cell, through a set of stops, to the end. */
static uint32_t tour_from(const Heuristic *heuristic, Pos cell, size_t set) {
    if (set == 0)
        return heuristic->to_exit ? steps_at(heuristic, heuristic->to_exit, cell) : 0;
    uint32_t best = UINT32_MAX;
    for (size_t first = 0; first < heuristic->stop_count; first++) {
        if (!(set >> first & 1))
            continue;
        const uint32_t steps = steps_at(heuristic, heuristic->stops[first].walk, cell) +
                               heuristic->tours[set * MOST_STOPS + first];
        best = steps < best ? steps : best;
    }
    return best;
}

static bool plan_tours(Heuristic *heuristic, const World *root) {
    const Item *items = root->scenario->items;
    const size_t size = grid_size(heuristic->grid);
    while (heuristic->stop_count < MOST_STOPS && heuristic->stop_count < gems_needed(root) &&
           heuristic->stop_count * size <= CELL_BUDGET) {
        const Stop stop = {loneliest_gem(heuristic, root), calloc(size, sizeof(uint32_t))};
        if (!stop.walk)
            return false;
        heuristic->queue[0] = pos_unpack(items[stop.item].cell);
        spread(heuristic, stop.walk, 1, NULL);
        heuristic->stops[heuristic->stop_count++] = stop;
    }
    heuristic->tours_every_gem = heuristic->stop_count == gems_needed(root);
    const size_t sets = (size_t)1 << heuristic->stop_count;
    heuristic->tours = calloc(sets * MOST_STOPS, sizeof(uint32_t));
    for (size_t set = 1; heuristic->tours && set < sets; set++)
        for (size_t first = 0; first < heuristic->stop_count; first++)
            if (set >> first & 1)
                heuristic->tours[set * MOST_STOPS + first] =
                    tour_from(heuristic, pos_unpack(items[heuristic->stops[first].item].cell),
                              set ^ (size_t)1 << first);
    return heuristic->tours != NULL;
}

Heuristic *heuristic_new(const World *root) {
    Heuristic *heuristic = calloc(1, sizeof *heuristic);
    if (!heuristic)
        return NULL;
    const bool needs_exit = goal_asks(root->rules, ASKS_EXIT);
    heuristic->grid = &root->scenario->grid;
    heuristic->moves = root->rules->moves;
    const Kind *player = root->rules->kinds[KIND_PLAYER];
    const unsigned does = traits_of_kinds(root->rules, root->census.living_kinds, true).does;
    heuristic->player_only_walks = !(does & DOES_DISPLACE) && player->travel == TRAVEL_WALK;
    heuristic->only_player_hurts = heuristic->player_only_walks && !does &&
                                   player->ability_count == 0 && only_player_hurts(root);
    heuristic->queue = calloc(grid_size(heuristic->grid), sizeof(Pos));
    heuristic->scratch = calloc(grid_size(heuristic->grid), sizeof(uint32_t));
    bool ok = heuristic->queue && heuristic->scratch;
    if (ok)
        find_reach(heuristic, root);
    if (ok && !heuristic->is_hopeless && (needs_exit || goal_asks(root->rules, ASKS_GEMS)))
        ok = (!needs_exit || walk_from_exits(heuristic)) && plan_tours(heuristic, root);
    if (!ok)
        heuristic_free(heuristic);
    return ok ? heuristic : NULL;
}

void heuristic_free(Heuristic *heuristic) {
    if (!heuristic)
        return;
    for (size_t i = 0; i < heuristic->stop_count; i++)
        free(heuristic->stops[i].walk);
    free(heuristic->tours);
    free(heuristic->to_exit);
    free(heuristic->scratch);
    free(heuristic->queue);
    free(heuristic);
}

bool heuristic_is_hopeless(const Heuristic *heuristic) {
    return heuristic->is_hopeless;
}

static int32_t divide_up(int32_t top, int32_t bottom) {
    return top / bottom + (top % bottom != 0);
}

static int32_t blows_needed(const World *world) {
    const int32_t damage = int_max(world_kind_of(world, world_player(world))->damage, 1);
    int32_t blows = 0;
    FOR_EACH_LIVING (world, id)
        if (is_foe(world, id))
            blows = int_min(blows + divide_up(world->actors[id].hp, damage), NUMBER_MAX);
    return blows;
}

/* If both run straight at each other, through walls. */
static int32_t turns_before_a_blow(const World *world) {
    int32_t least = NUMBER_MAX;
    FOR_EACH_LIVING (world, id) {
        if (!is_foe(world, id))
            continue;

        const int32_t gap =
            moves_distance(world->rules->moves, player_cell(world), world->actors[id].pos) - 1;
        least = int_min(least, divide_up(gap, 1 + kind_most_moves(world_kind_of(world, id))));
    }
    return least;
}

static uint32_t turns_to_survive(const World *world) {
    const uint32_t end = (uint32_t)world->rules->survive_turns;
    return goal_asks(world->rules, ASKS_TURNS) && end > world->turn ? end - world->turn : 0;
}

static uint32_t turns_to_slay(const Heuristic *heuristic, const World *world) {
    if (!goal_asks(world->rules, ASKS_SLAYING) || !heuristic->only_player_hurts)
        return 0;
    const int32_t blows = blows_needed(world);
    return blows > 0 ? (uint32_t)(blows + turns_before_a_blow(world)) : 0;
}

static uint32_t larger(uint32_t a, uint32_t b) {
    return a > b ? a : b;
}

static uint32_t turns_to_tour(const Heuristic *heuristic, const World *world) {
    size_t set = 0;
    for (size_t i = 0; i < heuristic->stop_count; i++)
        set |= (size_t)!world->taken[heuristic->stops[i].item] << i;
    const uint32_t arrivals = (uint32_t)gems_needed(world) + (heuristic->to_exit != NULL);
    return larger(tour_from(heuristic, player_cell(world), set), arrivals);
}

uint32_t heuristic_at_least(const Heuristic *heuristic, const World *world) {
    return larger(larger(turns_to_survive(world), turns_to_slay(heuristic, world)),
                  larger(heuristic->player_only_walks ? turns_to_tour(heuristic, world) : 0, 1));
}

uint64_t heuristic_guess(Heuristic *heuristic, const World *world) {
    const bool slays = goal_asks(world->rules, ASKS_SLAYING);
    if (!slays && (heuristic->tours_every_gem || !gems_needed(world)))
        return larger(
            heuristic_at_least(heuristic, world),
            (uint32_t)int_least(turns_to_tour(heuristic, world), grid_size(heuristic->grid)));
    heuristic->queue[0] = player_cell(world);
    const size_t count = spread(heuristic, heuristic->scratch, 1, world);
    const uint64_t nearest = steps_at(heuristic, heuristic->scratch, heuristic->queue[count - 1]);
    wipe_scratch(heuristic, count);
    /* Finishing one must outweigh the walk to the next. */
    const uint64_t each = 2 * (uint64_t)(heuristic->grid->width + heuristic->grid->height);
    if (!slays)
        return nearest + each * gems_needed(world);
    return nearest + each * world_count_enemies(world, world_player(world)) +
           TURNS_FOR_A_BLOW * (uint64_t)blows_needed(world);
}
