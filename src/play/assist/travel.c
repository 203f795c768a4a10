/* Running and exploring. Each step is an ordinary command, so nothing else need know of them. */
#include "play/assist/travel.h"

#include "base/array.h"
#include "base/int.h"
#include "grid/travel.h"
#include "play/assist/hunters.h"
#include "play/turns.h"
#include "world/goal.h"

#include <stdlib.h>

enum {
    MOST_STEPS = 200,
    MOST_WAITS = 20,
    MOST_MOVES = 200000, /* by all actors together, so a trip in a crowd is shorter */
    TOO_NEAR = 2,        /* a hunter this close stops any trip */
    HAUNT_RADIUS = 3,    /* exploring keeps this far from where a hunter was last seen */
};

/* What the player notices. A change in it is a reason to stop. */
typedef struct {
    Pos pos;
    int32_t hp;
    size_t gems_left;
    uint32_t enemies_in_view;
    ActorId hunter; /* an enemy in view that is after the player, or NO_ACTOR */
    bool hunter_is_near;
} Scene;

typedef struct {
    Play *play;
    Work *work;
    Limit steps;
    size_t first_moment;
    Scene scene;
    Trip trip;
} Traveller;

static Scene look_round(const Play *play) {
    const World *world = play->timeline->world;
    const ActorId player = world_player(world);
    Scene scene = {.pos = world->actors[player].pos,
                   .hp = world->actors[player].hp,
                   .gems_left = world->gems_left,
                   .hunter = NO_ACTOR};
    FOR_EACH_LIVING (world, id) {
        if (!world_are_enemies(world, player, id) || !play_sees(play, world->actors[id].pos))
            continue;
        const int32_t distance =
            moves_distance(world->rules->moves, scene.pos, world->actors[id].pos);
        const bool is_near = distance <= TOO_NEAR;
        const bool is_in_range = distance <= world_kind_of(world, player)->sight;
        scene.enemies_in_view++;
        if ((is_near || (is_in_range && scene.hunter == NO_ACTOR)) && hunter_is_coming(play, id)) {
            scene.hunter_is_near |= is_near;
            scene.hunter = is_in_range ? id : scene.hunter;
        }
    }
    return scene;
}

/* The trip's `result` is not PLAY_OK if the player cannot set out. */
static Traveller set_out(Play *play, int32_t most_steps, Work *work) {
    const World *world = play->timeline->world;
    Traveller traveller = {.play = play, .work = work, .trip.monster = NO_ACTOR};
    PlayResult *result = &traveller.trip.result;
    *result = play_allows(play, MAY_MOVE) ? play_finish_turn(play) : PLAY_NOT_ALLOWED;
    if (*result == PLAY_OK && world->status != STATUS_RUNNING)
        *result = PLAY_GAME_OVER;
    if (*result == PLAY_OK && world_player(world) == NO_ACTOR)
        *result = PLAY_NO_PLAYER;
    if (*result != PLAY_OK)
        return traveller;
    traveller.steps.most =
        (uint64_t)int_clamp((int32_t)(MOST_MOVES / (world_count_living(world) + 1)), 1, most_steps);
    traveller.first_moment = play->timeline->moment;
    traveller.scene = look_round(play);
    return traveller;
}

/* Everything that happened on the way is news, and not only the last turn. */
static Trip end_trip(const Traveller *traveller) {
    traveller->play->first_news = traveller->first_moment;
    return traveller->trip;
}

/* Plays a turn, and returns whether the trip should go on. */
static bool take_step(Traveller *traveller, Direction direction) {
    const World *world = traveller->play->timeline->world;
    const Scene before = traveller->scene;
    traveller->trip.result = play_command(traveller->play, (Command)direction);
    traveller->trip.turns += play_succeeded(traveller->trip.result);
    if (traveller->trip.result != PLAY_OK || world->status != STATUS_RUNNING)
        return false;
    const Scene now = traveller->scene = look_round(traveller->play);
    const bool is_uneventful = now.hp == before.hp && now.gems_left == before.gems_left &&
                               now.enemies_in_view <= before.enemies_in_view &&
                               !now.hunter_is_near &&
                               (direction == DIR_STAY || !pos_equals(now.pos, before.pos));
    limit_spend(&traveller->steps, 1);
    return is_uneventful && !limit_is_reached(&traveller->steps) &&
           work_add(traveller->work, (uint64_t)WORK_PER_MOVE * world_count_living(world));
}

/* Whether a step is one to take without being asked: not onto spikes, a potion or an open exit. */
static bool is_plain_step(const World *world, Pos from, Direction direction) {
    const Grid *grid = &world->scenario->grid;
    const Pos to = pos_step(from, direction);
    const Travel travel = world->rules->kinds[KIND_PLAYER]->travel;
    return travel_can_step(grid, world->rules->moves, travel, from, direction) &&
           !terrain_hurts(grid_at(grid, to), travel) &&
           (grid_at(grid, to) != TERRAIN_EXIT || goal_keeps_exit_shut(world)) &&
           world_item_at(world, to) != GLYPH_POTION;
}

/* A bit for each of north, east, south and west in which the player could enter the next cell. */
static unsigned ways_out(const World *world, Pos cell) {
    const Travel travel = world->rules->kinds[KIND_PLAYER]->travel;
    unsigned ways = 0;
    for (Direction way = DIR_N; way < DIR_COUNT; way += 2)
        if (terrain_admits(grid_at(&world->scenario->grid, pos_step(cell, way)), travel))
            ways |= 1U << way;
    return ways;
}

/* The only way out of a cell other than back. DIR_COUNT if there are several, or none. */
static Direction corridor_way(const World *world, Pos cell, Direction came_by) {
    const unsigned ways = ways_out(world, cell) & ~(1U << direction_opposite(came_by));
    Direction way = DIR_NW;
    while (way < DIR_COUNT && ways != 1U << way)
        way++;
    return way;
}

/* Which way a run goes on from `cell`, having just come from `from`. DIR_COUNT means stop: there is
 * a side opening, or the next step is not plain, or someone stands there. */
static Direction way_on(const World *world, Pos from, Pos cell, Direction direction) {
    if (!direction_is_diagonal(direction)) {
        const unsigned along = 1U << direction | 1U << direction_opposite(direction);
        const Direction bend = corridor_way(world, cell, direction);
        if (bend != DIR_COUNT && (ways_out(world, from) & ~along & ways_out(world, cell)) == 0)
            direction = bend;
        else if (ways_out(world, cell) & ~along & ~ways_out(world, from))
            return DIR_COUNT;
    }
    return is_plain_step(world, cell, direction) &&
                   world_actor_at(world, pos_step(cell, direction)) == NO_ACTOR
               ? direction
               : DIR_COUNT;
}

Trip travel_run(Play *play, Direction direction, Work *work) {
    Traveller traveller = set_out(play, direction == DIR_STAY ? MOST_WAITS : MOST_STEPS, work);
    if (traveller.trip.result != PLAY_OK)
        return traveller.trip;
    while (direction != DIR_COUNT) {
        const Pos from = traveller.scene.pos;
        if (!take_step(&traveller, direction))
            break;
        if (direction != DIR_STAY)
            direction = way_on(play->timeline->world, from, traveller.scene.pos, direction);
    }
    return end_trip(&traveller);
}

/* There is nothing to discover beyond the edge of the map. */
static bool is_known(const Play *play, Pos cell) {
    return !grid_contains(&play->timeline->world->scenario->grid, cell) || play_knows(play, cell);
}

/* What exploring makes for, in order of preference. */
typedef enum { EXPLORE_GEM, EXPLORE_UNSEEN, EXPLORE_EXIT, EXPLORE_COUNT } ExploreGoal;

static bool is_goal(const Play *play, Pos cell, ExploreGoal goal) {
    const World *world = play->timeline->world;
    if (goal == EXPLORE_GEM)
        return world_item_at(world, cell) == GLYPH_GEM;
    if (goal == EXPLORE_EXIT && goal_keeps_exit_shut(world))
        return false;
    bool found = false;
    for (Direction way = DIR_N; way < DIR_COUNT; way += 2)
        found |= goal == EXPLORE_EXIT
                     ? is_known(play, pos_step(cell, way)) &&
                           grid_at(&world->scenario->grid, pos_step(cell, way)) == TERRAIN_EXIT
                     : !is_known(play, pos_step(cell, way));
    return found;
}

/* The working space of a search, and what it must keep away from. */
typedef struct {
    const Play *play;
    Pos *queue;
    uint8_t *first_steps; /* a Direction plus 1 for each cell reached; all 0 between searches */
    Haunts haunts;
    ActorId avoided; /* the first hunter whose haunt turned the search aside, or NO_ACTOR */
} Explorer;

/* Whether a step goes closer to a haunt that is already near. A step away is always allowed. */
static bool is_avoided(Explorer *explorer, Pos from, Pos to) {
    const Moves moves = explorer->play->timeline->world->rules->moves;
    for (size_t i = 0; i < explorer->haunts.count; i++) {
        const Haunt haunt = explorer->haunts.items[i];
        const int32_t distance = moves_distance(moves, to, haunt.cell);
        if (distance <= HAUNT_RADIUS && distance < moves_distance(moves, from, haunt.cell)) {
            explorer->avoided = explorer->avoided == NO_ACTOR ? haunt.monster : explorer->avoided;
            return true;
        }
    }
    return false;
}

/* Searches breadth first for the nearest goal, and returns the first step of the way there:
 * DIR_STAY if the player is there, and DIR_COUNT if there is none. Where monsters stand now is
 * ignored, because one that went in and out of view would turn the player to and fro. */
static Direction find_way(Explorer *explorer, Pos start, ExploreGoal goal, bool is_wary) {
    const Play *play = explorer->play;
    Pos *queue = explorer->queue;
    uint8_t *first_steps = explorer->first_steps;
    const World *world = play->timeline->world;
    const Grid *grid = &world->scenario->grid;
    Direction found = DIR_COUNT;
    size_t count = 0;
    queue[count++] = start;
    first_steps[grid_index(grid, start)] = DIR_STAY + 1;
    for (size_t next = 0; found == DIR_COUNT && next < count; next++) {
        const Pos cell = queue[next];
        if (is_goal(play, cell, goal) && (next > 0 || goal == EXPLORE_EXIT))
            found = (Direction)(first_steps[grid_index(grid, cell)] - 1);
        for (size_t i = 0; i < COUNT_OF(STRAIGHT_FIRST); i++) {
            const Pos to = pos_step(cell, STRAIGHT_FIRST[i]);
            if (first_steps[grid_index(grid, to)] ||
                !is_plain_step(world, cell, STRAIGHT_FIRST[i]) || !is_known(play, to) ||
                (is_wary && is_avoided(explorer, cell, to)))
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

/* The first step towards the best goal among those from `first` to `last`, as for find_way. */
static Direction find_best_way(Explorer *explorer, Pos start, ExploreGoal first, ExploreGoal last,
                               bool is_wary) {
    Direction way = DIR_COUNT;
    for (ExploreGoal goal = first; way == DIR_COUNT && goal <= last; goal++)
        way = find_way(explorer, start, goal, is_wary);
    return way;
}

/* Sets `*leads_back` if there is somewhere to go, but only by way of a haunt. The exit does not
 * come before such a place, or the player would be told that there is no more to explore. */
static Direction choose_way(Explorer *explorer, Pos start, bool *leads_back) {
    static const ExploreGoal stages[][2] = {{EXPLORE_GEM, EXPLORE_UNSEEN},
                                            {EXPLORE_EXIT, EXPLORE_EXIT}};
    Direction way = DIR_COUNT;
    *leads_back = false;
    for (size_t i = 0; i < COUNT_OF(stages) && way == DIR_COUNT && !*leads_back; i++) {
        explorer->avoided = NO_ACTOR;
        way = find_best_way(explorer, start, stages[i][0], stages[i][1], true);
        *leads_back =
            way == DIR_COUNT && explorer->avoided != NO_ACTOR &&
            find_best_way(explorer, start, stages[i][0], stages[i][1], false) != DIR_COUNT;
    }
    return way;
}

static TripEnd explore(Traveller *traveller, Explorer *explorer) {
    const Scene *scene = &traveller->scene;
    ActorId *monster = &traveller->trip.monster;
    Direction way;
    do {
        bool leads_back;
        *monster = scene->hunter;
        if (*monster != NO_ACTOR)
            return TRIP_HUNTED;
        way = choose_way(explorer, scene->pos, &leads_back);
        if (leads_back) {
            *monster = explorer->avoided;
            return TRIP_LEADS_BACK;
        }
        if (way == DIR_COUNT || way == DIR_STAY)
            return way == DIR_STAY ? TRIP_AT_EXIT : TRIP_NOTHING_NEW;
        *monster = world_actor_at(traveller->play->timeline->world, pos_step(scene->pos, way));
        if (*monster != NO_ACTOR)
            return TRIP_BLOCKED;
    } while (take_step(traveller, way));
    return TRIP_PAUSED;
}

static Trip set_out_exploring(Play *play, bool is_wary, Work *work) {
    Traveller traveller = set_out(play, MOST_STEPS, work);
    if (traveller.trip.result != PLAY_OK)
        return traveller.trip;
    const size_t size = grid_size(&play->timeline->world->scenario->grid);
    Explorer explorer = {
        .play = play, .queue = calloc(size, sizeof(Pos)), .first_steps = calloc(size, 1)};
    if (explorer.queue && explorer.first_steps &&
        (!is_wary || hunters_find_haunts(play, &explorer.haunts)))
        traveller.trip.end = explore(&traveller, &explorer);
    else
        traveller.trip.result = PLAY_NO_MEMORY;
    free(explorer.queue);
    free(explorer.first_steps);
    return end_trip(&traveller);
}

Trip travel_explore(Play *play, Work *work) {
    return set_out_exploring(play, true, work);
}

Trip travel_explore_boldly(Play *play, Work *work) {
    return set_out_exploring(play, false, work);
}
