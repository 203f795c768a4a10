/* Times whole turns of the real engine against a loop that has libtcod make a field and steps each
 * hound down it. Both start every turn from the same World, in which the player has been put on a
 * new cell. A second turn, with the field left as it is, times the stepping alone. Each time
 * is the median turn's. */
#include "measure/arena.h"
#include "turn/turn.h"

#include <libtcod/path.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    WARMING_TURNS = 8,
    TURNS = 7,
    FEW = 100,
    MANY = 100000,
    MAPS_FOR_FEW = 5,
    MAPS_FOR_MANY = 4
};

typedef struct {
    const Grid *grid;
    TCOD_Dijkstra *dijkstra;
    Pos *actors; /* the player is first */
    size_t count;
    bool *taken; /* by grid_index */
} Peer;

typedef struct {
    double turn, steps;
} Times;

static void peer_copy(Peer *peer, const World *world) {
    memset(peer->taken, false, grid_size(peer->grid));
    for (size_t i = 0; i < peer->count; i++) {
        peer->actors[i] = world->actors[i].pos;
        peer->taken[grid_index(peer->grid, peer->actors[i])] = true;
    }
}

/* To the free neighbour that is nearest the player, if one is no farther. */
static void peer_step(Peer *peer) {
    for (Pos *hound = peer->actors + 1; hound < peer->actors + peer->count; hound++) {
        Pos best = *hound;
        float least = TCOD_dijkstra_get_distance(peer->dijkstra, hound->x, hound->y) + 0.5F;
        for (Direction direction = DIR_NW; direction < DIR_COUNT; direction++) {
            const Pos next = pos_step(*hound, direction);
            if (peer->taken[grid_index(peer->grid, next)] || !grid_contains(peer->grid, next))
                continue;
            const float steps = TCOD_dijkstra_get_distance(peer->dijkstra, next.x, next.y);
            if (steps >= 0 && steps < least) {
                least = steps;
                best = next;
            }
        }
        peer->taken[grid_index(peer->grid, *hound)] = false;
        peer->taken[grid_index(peer->grid, best)] = true;
        *hound = best;
    }
}

static void time_peer(Peer *peer, double *turn, double *steps) {
    const double start = cpu_now();
    TCOD_dijkstra_compute(peer->dijkstra, peer->actors[0].x, peer->actors[0].y);
    peer_step(peer);
    const double between = cpu_now();
    peer_step(peer);
    *steps = cpu_now() - between;
    *turn = between - start;
}

static double time_turn(World *world, Fields *fields, Effects *effects) {
    const double start = cpu_now();
    require(turn_play(world, fields, COMMAND_WAIT, effects, (Observer){0}), "playing a turn");
    const double used = cpu_now() - start;
    require(effects->count > world->actor_count / 10, "the hounds must be on the move");
    return used;
}

/* Gives how many times as fast ours is. */
static Times run(const Arena *arena, size_t hounds) {
    Scenario *scenario =
        arena_scenario(arena, "goal = none\ncorners = cut\n[monster h]\ndamage = 0",
                       (Troop[]){{'@', .count = 1}, {'h', .count = hounds}, {0}});
    World *world = turn_first(scenario);
    Fields *fields = fields_new(&scenario->grid);
    TCOD_Map *map = arena_for_libtcod(arena);
    Peer peer = {&arena->grid, TCOD_dijkstra_new(map, 1), allocate(hounds + 1, sizeof(Pos)),
                 hounds + 1, allocate(grid_size(&arena->grid), sizeof(bool))};
    require(world && fields && peer.dijkstra, "allocating");
    Effects effects = {0};
    uint64_t state = UINT32_MAX;
    for (int turn = 0; turn < WARMING_TURNS; turn++) {
        arena_leap(arena, world, &state);
        time_turn(world, fields, &effects);
    }
    double times[4][TURNS];
    for (int turn = 0; turn < TURNS; turn++) {
        arena_leap(arena, world, &state);
        peer_copy(&peer, world);
        time_peer(&peer, &times[0][turn], &times[1][turn]);
        times[2][turn] = time_turn(world, fields, &effects);
        times[3][turn] = time_turn(world, fields, &effects);
    }
    const Times theirs = {median(times[0], TURNS), median(times[1], TURNS)};
    const Times ours = {median(times[2], TURNS), median(times[3], TURNS)};
    printf("| %s | %zu | %.2f | %.1f | %.1f× |", arena->name, hounds, ours.turn * 1e3,
           theirs.turn * 1e3, theirs.turn / ours.turn);
    if (hounds == MANY)
        printf(" %.0f | %.0f |\n", ours.steps * 1e9 / MANY, theirs.steps * 1e9 / MANY);
    else
        printf(" | |\n");
    effects_free(&effects);
    free(peer.actors);
    free(peer.taken);
    TCOD_dijkstra_delete(peer.dijkstra);
    TCOD_map_delete(map);
    fields_free(fields);
    world_free(world);
    scenario_free(scenario);
    return (Times){theirs.turn / ours.turn, theirs.steps / ours.steps};
}

static Times worst_of(size_t maps, size_t hounds) {
    Times least = {INFINITY, INFINITY};
    for (size_t number = ARENA_COUNT - maps; number < ARENA_COUNT; number++) {
        Arena arena = arena_load(number);
        const Times ratios = run(&arena, hounds);
        least = (Times){fmin(least.turn, ratios.turn), fmin(least.steps, ratios.steps)};
        arena_free(&arena);
    }
    return least;
}

int main(void) {
    table("Map|Hounds|Our turn, ms|The loop's|Ratio|Our step, ns|The loop's");
    const Times few = worst_of(MAPS_FOR_FEW, FEW);
    const Times many = worst_of(MAPS_FOR_MANY, MANY);
    figure("A turn of 100 hounds against a libtcod loop, on the worst map", "10×", few.turn >= 10,
           "%.1f×", few.turn);
    figure("A turn of 100,000 hounds, likewise", "4×", many.turn >= 4, "%.1f×", many.turn);
    figure("Their stepping alone, likewise", "2×", many.steps >= 2, "%.2f×", many.steps);
    return conclude();
}
