/* Chooses the monsters whose moves a forecast has to play, and puts them in order. */
#include "analysis/forecast/movers.h"

#include "base/int.h"
#include "base/work.h"
#include "turn/turn.h"

#include <stdlib.h>

/* For each place in the list, this many actors may be considered before the list is cut off. */
enum { WEIGHED_PER_PLACE = 8 };

typedef struct {
    Movers *movers;
    const Reach *reach;
    const World *world;
    size_t most;
    ActorId first_newborn;
    uint64_t last_place; /* nobody who moves later than this can change the answer */
    ActorId reader;      /* the one whose surroundings are being searched */
    Limit weighed;
} Choosing;

static void add_mover(void *context, ActorId id) {
    Choosing *choosing = context;
    Movers *movers = choosing->movers;
    const uint64_t place = turn_order_place(choosing->world, id);
    if (movers->is_cut_off || id == world_player(choosing->world) ||
        id >= choosing->first_newborn || place > choosing->last_place)
        return;
    if (movers->count == choosing->most)
        movers->is_cut_off = true;
    else
        movers->places[movers->count++] = place;
}

static bool is_listed(const Movers *movers, ActorId id) {
    for (size_t i = 0; i < movers->count; i++)
        if (movers_id(movers, i) == id)
            return true;
    return false;
}

static int32_t distance_between(const World *world, ActorId a, ActorId b) {
    return moves_distance(world->rules->moves, world->actors[a].pos, world->actors[b].pos);
}

/* How far off an enemy may be, at the moment that it is read, for this actor to read it. One that
 * is farther than the player is not the nearest. */
static int32_t range_of_reading(const World *world, ActorId id) {
    const Kind *kind = world_kind_of(world, id);
    const ActorId player = world_player(world);
    if (!world_are_enemies(world, id, player))
        return NUMBER_MAX;
    const bool uses_senses = kind->needs_senses || (kind->traits.horizons & 1U << HORIZON_SENSES);
    return int_max(distance_between(world, id, player) + kind_most_moves(kind),
                   uses_senses ? int_max(kind->sight, kind->hearing) : 0);
}

/* Whether the move of `other` could change what `reader` does, or what becomes of it. */
static bool has_influence(const World *world, ActorId other, ActorId reader) {
    const Kind *kind = world_kind_of(world, other);
    /* The reader decides its last move from one step short of its speed, and reads a step away. */
    const int32_t gap = distance_between(world, other, reader) - kind_most_moves(kind) -
                        kind_most_moves(world_kind_of(world, reader));
    const bool moves_first = turn_order_place(world, other) < turn_order_place(world, reader);
    if (!world_are_enemies(world, other, reader))
        return moves_first && gap <= 0;
    const int32_t range_of_blow = kind->traits.powers & POWER_SHOOTS ? kind->sight : 0;
    return gap <= range_of_blow || (moves_first && gap < range_of_reading(world, reader));
}

static void add_if_influence(void *context, ActorId id) {
    Choosing *choosing = context;
    if (!limit_spend(&choosing->weighed, 1))
        choosing->movers->is_cut_off = true;
    else if (has_influence(choosing->world, id, choosing->reader) &&
             !is_listed(choosing->movers, id))
        add_mover(choosing, id);
}

static void add_influences(Choosing *choosing, ActorId reader) {
    const World *world = choosing->world;
    const int32_t steps =
        choosing->reach->top_speed + kind_most_moves(world_kind_of(world, reader));
    choosing->reader = reader;
    for (KindSet rest = world->census.living_kinds & ~kind_bit(KIND_PLAYER); rest;
         rest &= rest - 1) {
        const KindId kind = kind_first(rest);
        const int32_t range =
            world_enemies_of(world, reader) & kind_bit(kind)
                ? int_max(range_of_reading(world, reader), world->rules->kinds[kind]->sight)
                : 0;
        if (range >= NUMBER_MAX && world->census.living[kind] > choosing->weighed.most)
            choosing->movers->is_cut_off = true;
        if (!choosing->movers->is_cut_off)
            world_visit(world, kind_bit(kind), world->actors[reader].pos,
                        int_min(range + steps, NUMBER_MAX), add_if_influence, choosing);
    }
}

/* Adds whoever those in the list depend on. False if one of them may read anyone at all. */
static bool add_all_influences(Choosing *choosing) {
    const Movers *movers = choosing->movers;
    for (size_t i = 0; i < movers->count && !movers->is_cut_off; i++) {
        const ActorId id = movers_id(movers, i);
        if (world_kind_of(choosing->world, id)->traits.horizons & 1U << HORIZON_ANYWHERE)
            return false;
        add_influences(choosing, id);
    }
    return true;
}

static void list_everyone(Choosing *choosing) {
    const World *world = choosing->world;
    choosing->movers->count = 0;
    choosing->movers->is_cut_off = world_count_living(world) > choosing->weighed.most;
    if (!choosing->movers->is_cut_off)
        world_visit(world, world->census.living_kinds, world->actors[world_player(world)].pos,
                    NUMBER_MAX, add_mover, choosing);
}

/* Whether monsters touch one another only by steps and blows, and nothing else reads them. */
static bool is_all_local(const Reach *reach) {
    const Rulebook *rules = reach->world->rules;
    return !(reach->powers & ~(unsigned)POWER_SHOOTS) && !rules->kinds[KIND_PLAYER]->events &&
           rules->goal != GOAL_WHEN;
}

void movers_choose(Movers *movers, const Reach *reach, ActorId first_newborn, ActorId subject,
                   size_t most) {
    Choosing choosing = {movers,
                         reach,
                         reach->world,
                         most,
                         first_newborn,
                         .last_place = UINT64_MAX,
                         .weighed.most = most * WEIGHED_PER_PLACE};
    movers->count = 0;
    movers->is_cut_off = false;
    if (subject == NO_ACTOR && (reach->powers & POWER_UNBOUNDED)) {
        list_everyone(&choosing);
        turn_order_sort(movers->places, movers->count);
        return;
    }
    if (subject == NO_ACTOR)
        reach_visit_strikers(reach, add_mover, &choosing);
    else if (world_is_alive(reach->world, subject))
        add_mover(&choosing, subject);
    if (movers->count == 0 || movers->is_cut_off)
        return;
    turn_order_sort(movers->places, movers->count);
    choosing.last_place = movers->places[movers->count - 1];
    if (!is_all_local(reach) || !add_all_influences(&choosing))
        list_everyone(&choosing);
    turn_order_sort(movers->places, movers->count);
}
