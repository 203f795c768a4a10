/* Running and exploring. Each step is an ordinary command, so nothing else need know of them. */
#include "ui/game/travel.h"

#include "base/array.h"
#include "base/int.h"

#include <stdlib.h>

enum { MOST_STEPS = 200, MOST_WAITS = 20, MOST_DECISIONS = 200000, TOO_NEAR = 2 };

/* What the player notices. A change in any of it is a reason to stop. */
typedef struct {
    Pos pos;
    int32_t hp;
    size_t gems_left;
    uint32_t enemies; /* in view */
    ActorId threat;   /* one that is coming, or NO_ACTOR */
    bool is_near;
} Scene;

static Scene look_round(const Game *game) {
    const World *world = game->timeline->world;
    const ActorId player = world_player(world);
    Scene scene = {
        world->actors[player].pos, world->actors[player].hp, world->gems_left, 0, NO_ACTOR, false};
    for (ActorId id = 0; id < world->actor_count; id++) {
        if (!world_is_alive(world, id) || !world_are_enemies(world, player, id) ||
            !game_shows(game, world->actors[id].pos))
            continue;
        const Activity activity = decision_cache_activity(&game->decisions, id);
        const int32_t distance =
            moves_distance(world->rules->moves, scene.pos, world->actors[id].pos);
        scene.enemies++;
        if (activity == ACTIVITY_CHASING || activity == ACTIVITY_ATTACKING ||
            activity == ACTIVITY_SLOW) {
            scene.is_near |= distance <= TOO_NEAR;
            if (distance <= world_kind_of(world, player)->sight)
                scene.threat = id;
        }
    }
    return scene;
}

/* Plays a turn. False if it could not, or if something came of it. */
static bool take_step(Game *game, Direction direction, Scene *scene) {
    const Scene before = *scene;
    const size_t moment = game->timeline->moment;
    game_command(game, (Command)direction);
    if (game->timeline->moment == moment || game->timeline->world->status != STATUS_RUNNING)
        return false;
    *scene = look_round(game);
    return scene->hp == before.hp && scene->gems_left == before.gems_left &&
           scene->enemies <= before.enemies && !scene->is_near &&
           (direction == DIR_STAY || !pos_equals(scene->pos, before.pos));
}

static bool can_set_out(Game *game) {
    game_finish_turn(game);
    const World *world = game->timeline->world;
    if (world->status == STATUS_RUNNING && world_player(world) != NO_ACTOR)
        return true;
    game_command(game, (Command)DIR_N); /* which says why not */
    return false;
}

static uint32_t most_steps(const World *world, int32_t most) {
    return (uint32_t)int_clamp((int32_t)(MOST_DECISIONS / world->actor_count), 1, most);
}

/* Nobody runs onto spikes, a potion, an open exit or a monster by accident. */
static bool is_plain_step(const World *world, Pos from, Direction direction) {
    const Grid *grid = &world->scenario->grid;
    const Pos to = pos_step(from, direction);
    return grid_can_step(grid, world->rules->moves, from, direction) &&
           grid_at(grid, to) != TERRAIN_SPIKES &&
           (grid_at(grid, to) != TERRAIN_EXIT || world_exit_is_shut(world)) &&
           world_item_at(world, to) != GLYPH_POTION;
}

/* A bit for each straight way out of a cell. */
static unsigned ways_out(const Grid *grid, Pos cell) {
    unsigned ways = 0;
    for (Direction way = DIR_N; way < DIR_COUNT; way += 2)
        if (terrain_is_walkable(grid_at(grid, pos_step(cell, way))))
            ways |= 1U << way;
    return ways;
}

/* The one way on from a cell of a corridor; DIR_COUNT anywhere else. */
static Direction corridor_way(const Grid *grid, Pos cell, Direction came_by) {
    const unsigned ways = ways_out(grid, cell) & ~(1U << direction_opposite(came_by));
    Direction way = DIR_NW;
    while (way < DIR_COUNT && ways != 1U << way)
        way++;
    return way;
}

/* DIR_COUNT to stop: at a side opening, or where the way ahead is not plain. */
static Direction way_on(const World *world, Pos from, Pos cell, Direction direction) {
    const Grid *grid = &world->scenario->grid;
    if (!direction_is_diagonal(direction)) {
        const unsigned along = 1U << direction | 1U << direction_opposite(direction);
        const Direction bend = corridor_way(grid, cell, direction);
        if (bend != DIR_COUNT && (ways_out(grid, from) & ~along & ways_out(grid, cell)) == 0)
            direction = bend;
        else if (ways_out(grid, cell) & ~along & ~ways_out(grid, from))
            return DIR_COUNT;
    }
    return is_plain_step(world, cell, direction) && world_is_free(world, pos_step(cell, direction))
               ? direction
               : DIR_COUNT;
}

void travel_run(Game *game, Direction direction) {
    if (!can_set_out(game))
        return;
    const World *world = game->timeline->world;
    const size_t first = game->timeline->moment;
    Scene scene = look_round(game);
    for (uint32_t left = most_steps(world, direction == DIR_STAY ? MOST_WAITS : MOST_STEPS);
         left > 0 && direction != DIR_COUNT; left--) {
        const Pos from = scene.pos;
        if (!take_step(game, direction, &scene))
            break;
        if (direction != DIR_STAY)
            direction = way_on(world, from, scene.pos, direction);
    }
    game->first_news = first;
}

static bool is_known(const Game *game, Pos cell) {
    const World *world = game->timeline->world;
    return !game_fog(game) || !grid_contains(&world->scenario->grid, cell) ||
           fog_at(&game->fog, world, cell) != FOG_UNKNOWN;
}

/* In order of preference. */
typedef enum { LURE_GEM, LURE_UNSEEN, LURE_EXIT, LURE_COUNT } Lure;

static bool lures(const Game *game, Pos cell, Lure lure) {
    const World *world = game->timeline->world;
    if (lure == LURE_GEM)
        return world_item_at(world, cell) == GLYPH_GEM;
    if (lure == LURE_EXIT && world_exit_is_shut(world))
        return false;
    bool found = false;
    for (Direction way = DIR_N; way < DIR_COUNT; way += 2)
        found |= lure == LURE_EXIT
                     ? is_known(game, pos_step(cell, way)) &&
                           grid_at(&world->scenario->grid, pos_step(cell, way)) == TERRAIN_EXIT
                     : !is_known(game, pos_step(cell, way));
    return found;
}

/* The first step of the shortest known way to a lure: DIR_STAY if here, DIR_COUNT if there is none.
 * Monsters are ignored, or one that goes in and out of view would turn it to and fro. `first_steps`
 * holds a Direction plus 1 for each cell reached, and is left all 0. */
static Direction find_way(const Game *game, Pos start, Lure lure, Pos *queue,
                          uint8_t *first_steps) {
    const World *world = game->timeline->world;
    const Grid *grid = &world->scenario->grid;
    Direction found = DIR_COUNT;
    size_t count = 0;
    queue[count++] = start;
    first_steps[grid_index(grid, start)] = DIR_STAY + 1;
    for (size_t next = 0; found == DIR_COUNT && next < count; next++) {
        const Pos cell = queue[next];
        if (lures(game, cell, lure) && (next > 0 || lure == LURE_EXIT))
            found = (Direction)(first_steps[grid_index(grid, cell)] - 1);
        for (size_t i = 0; i < COUNT_OF(STRAIGHT_FIRST); i++) {
            const Pos to = pos_step(cell, STRAIGHT_FIRST[i]);
            if (first_steps[grid_index(grid, to)] ||
                !is_plain_step(world, cell, STRAIGHT_FIRST[i]) || !is_known(game, to))
                continue;
            first_steps[grid_index(grid, to)] =
                next ? first_steps[grid_index(grid, cell)] : (uint8_t)(STRAIGHT_FIRST[i] + 1);
            queue[count++] = to;
        }
    }
    for (size_t i = 0; i < count; i++)
        first_steps[grid_index(grid, queue[i])] = 0;
    return found;
}

static void explore(Game *game, Pos *queue, uint8_t *first_steps) {
    const World *world = game->timeline->world;
    Scene scene = look_round(game);
    for (uint32_t left = most_steps(world, MOST_STEPS); left > 0; left--) {
        if (scene.threat != NO_ACTOR) {
            game_say(game, STYLE_WARNING, "You cannot explore while the %s is after you.",
                     world_kind_of(world, scene.threat)->name);
            return;
        }
        Direction way = DIR_COUNT;
        for (Lure lure = LURE_GEM; way == DIR_COUNT && lure < LURE_COUNT; lure++)
            way = find_way(game, scene.pos, lure, queue, first_steps);
        if (way == DIR_COUNT || way == DIR_STAY) {
            game_say(game, STYLE_PLAIN,
                     way == DIR_STAY ? "There is no more to explore. The exit is beside you."
                                     : "There is no clear way to anything new.");
            return;
        }
        const ActorId blocker = world_actor_at(world, pos_step(scene.pos, way));
        if (blocker != NO_ACTOR)
            game_say(game, STYLE_WARNING, "The %s is in the way.",
                     world_kind_of(world, blocker)->name);
        if (blocker != NO_ACTOR || !take_step(game, way, &scene))
            return;
    }
}

void travel_explore(Game *game) {
    if (!can_set_out(game))
        return;
    const size_t size = grid_size(&game->timeline->world->scenario->grid);
    const size_t first = game->timeline->moment;
    Pos *queue = calloc(size, sizeof *queue);
    uint8_t *first_steps = calloc(size, 1);
    if (queue && first_steps)
        explore(game, queue, first_steps);
    else
        game_say_no_memory(game);
    game->first_news = first;
    free(queue);
    free(first_steps);
}
