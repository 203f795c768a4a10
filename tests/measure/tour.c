/* Plans an autopilot's way round a floor. */
#include "measure/tour.h"

#include "descent/descent.h"

#include <string.h>

enum { NO_WALK = UINT8_MAX, TURNS_FOR_LEAP = 3, TURNS_FOR_SPIKES = 30 };
enum { SPARE_TURNS = 2 }; /* it means to leave this long before the wraith wakes */

static size_t index_of(Pos cell) {
    return (size_t)cell.y * FLOOR_MAX_WIDTH + (size_t)cell.x;
}

static int32_t walk(const Walks *walks, Pos from, Pos to) {
    return walks->turns[index_of(from)][index_of(to)];
}

static bool can_stand(const Grid *grid, Pos cell) {
    return grid_contains(grid, cell) && grid_at(grid, cell) != TERRAIN_WALL &&
           grid_at(grid, cell) != TERRAIN_WATER;
}

/* Relaxes every step and leap from a cell, and then from each cell that this brings nearer. */
static void measure_from(uint8_t *turns, const Grid *grid, Pos start, bool can_leap) {
    Pos queue[FLOOR_MAX_CELLS] = {start};
    bool is_queued[FLOOR_MAX_CELLS] = {false};
    turns[index_of(start)] = 0;
    for (size_t head = 0, tail = 1; head != tail; head = (head + 1) % FLOOR_MAX_CELLS) {
        const Pos from = queue[head];
        is_queued[index_of(from)] = false;
        for (unsigned move = 0; move < (can_leap ? 2U : 1U) * DIR_COUNT; move++) {
            const Direction direction = (Direction)(move % DIR_COUNT);
            const bool is_leap = move >= DIR_COUNT;
            const Pos beside = pos_step(from, direction);
            const Pos to = is_leap ? pos_step(beside, direction) : beside;
            if (!can_stand(grid, to) ||
                (is_leap ? grid_at(grid, beside) == TERRAIN_WALL
                         : !grid_can_step(grid, (Moves){0}, from, direction)))
                continue;
            const int32_t total = turns[index_of(from)] + (is_leap ? TURNS_FOR_LEAP : 1) +
                                  (grid_at(grid, to) == TERRAIN_SPIKES ? TURNS_FOR_SPIKES : 0);
            if (total >= turns[index_of(to)])
                continue;
            turns[index_of(to)] = (uint8_t)total;
            if (!is_queued[index_of(to)]) {
                is_queued[index_of(to)] = true;
                queue[tail] = to;
                tail = (tail + 1) % FLOOR_MAX_CELLS;
            }
        }
    }
}

void walks_measure(Walks *walks, const Grid *grid, bool can_leap) {
    memset(walks, NO_WALK, sizeof *walks);
    for (Pos cell = {0, 0}; cell.y < grid->height; cell.y++)
        for (cell.x = 0; cell.x < grid->width; cell.x++)
            if (can_stand(grid, cell))
                measure_from(walks->turns[index_of(cell)], grid, cell, can_leap);
}

static bool is_monster(const World *world, ActorId id, char glyph) {
    return id != NO_ACTOR && world_kind_of(world, id)->glyph == glyph;
}

/* Lists the gems, the evaders and any potion that would not be wasted. Returns how many. */
static size_t list_prizes(const World *world, Stop prizes[TOUR_MAX_STOPS], Stop *goal) {
    const Grid *grid = &world->scenario->grid;
    const bool is_hurt =
        world->actors[0].hp + world->rules->potion_heal / 2 <= world_kind_of(world, 0)->max_hp;
    size_t count = 0;
    for (Pos cell = {0, 0}; cell.y < grid->height; cell.y++) {
        for (cell.x = 0; cell.x < grid->width; cell.x++) {
            const ActorId id = world_actor_at(world, cell);
            const char item = world_item_at(world, cell);
            if (is_monster(world, id, GLYPH_ELDER))
                *goal = (Stop){cell, id};
            else if (grid_at(grid, cell) == TERRAIN_EXIT)
                *goal = (Stop){cell, NO_ACTOR};
            if (count + 1 == TOUR_MAX_STOPS)
                continue;
            if (item == GLYPH_GEM || (item == GLYPH_POTION && is_hurt))
                prizes[count++] = (Stop){cell, NO_ACTOR};
            else if (is_monster(world, id, GLYPH_EVADER))
                prizes[count++] = (Stop){cell, id};
        }
    }
    return count;
}

Tour tour_plan(const Walks *walks, const World *world) {
    Tour tour = {.walks = walks};
    Stop prizes[TOUR_MAX_STOPS];
    Stop goal = {.monster = NO_ACTOR};
    size_t count = list_prizes(world, prizes, &goal);
    int32_t time = descent_turns_left(world) - SPARE_TURNS;
    for (Pos at = world->actors[0].pos; count > 0;) {
        /* Of two prizes, it takes first the one that is nearer to it and farther from the goal. */
        size_t best = 0;
        int32_t least = INT32_MAX;
        for (size_t i = 0; i < count; i++) {
            const int32_t cost =
                2 * walk(walks, at, prizes[i].cell) - walk(walks, prizes[i].cell, goal.cell);
            best = cost < least ? i : best;
            least = cost < least ? cost : least;
        }
        const Stop prize = prizes[best];
        prizes[best] = prizes[--count];
        const int32_t there = walk(walks, at, prize.cell);
        if (there >= TURNS_FOR_SPIKES || there + walk(walks, prize.cell, goal.cell) > time)
            continue;
        tour.stops[tour.count++] = prize;
        time -= there;
        at = prize.cell;
    }
    tour.stops[tour.count++] = goal;
    return tour;
}

int32_t tour_length(const Tour *tour, const World *world) {
    int32_t turns = 0;
    Pos at = world->actors[0].pos;
    for (size_t i = 0; i < tour->count; i++) {
        const Stop *stop = &tour->stops[i];
        const bool is_item = stop->monster == NO_ACTOR && i + 1 < tour->count;
        if (is_item ? !world_item_at(world, stop->cell)
                    : stop->monster != NO_ACTOR && !world_is_alive(world, stop->monster))
            continue;
        const Pos cell = stop->monster == NO_ACTOR ? stop->cell : world->actors[stop->monster].pos;
        /* A monster may be standing on spikes, which the way to it must not count. */
        const bool is_on_spikes = grid_at(&world->scenario->grid, cell) == TERRAIN_SPIKES;
        turns += walk(tour->walks, at, cell) - (is_on_spikes ? TURNS_FOR_SPIKES : 0);
        at = cell;
    }
    return turns;
}
