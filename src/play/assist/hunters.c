/* Which monsters a player who is running or exploring has reason to fear. */
#include "play/assist/hunters.h"

#include "base/int.h"
#include "grid/travel.h"
#include "turn/decide.h"

enum {
    REACH = 24, /* a hunter that can walk this far from where it stands is not caged */
    REACH_SIDE = 2 * REACH + 1,
    MEMORY_TURNS = 100,
    MOST_REPLAYED_MOVES = 200000, /* so the player's memory is shorter in a crowd */
};

/* A slow monster is taken to be hunting on the turns that it sits out. */
static bool is_hunting(Activity activity) {
    return activity == ACTIVITY_CHASING || activity == ACTIVITY_ATTACKING ||
           activity == ACTIVITY_SLOW;
}

static Activity next_activity(const Play *play, const World *world, ActorId id) {
    Decision decision;
    decide(world, play->timeline->fields, id, COMMAND_WAIT, &decision);
    return decision_activity(&decision);
}

/* A frozen ally is as good as a wall to the hunter, who will not strike it. */
static bool is_plugged(const Play *play, ActorId hunter, Pos cell) {
    const World *world = play->timeline->world;
    const ActorId there = world_actor_at(world, cell);
    return there != NO_ACTOR && !world_are_enemies(world, hunter, there) && play_sees(play, cell) &&
           next_activity(play, world, there) == ACTIVITY_FROZEN;
}

/* Floods out from where the hunter is thought to be, within REACH of there. It goes by what the
 * player knows, so a way that leads into the unknown may lead anywhere. */
static bool is_caged(const Play *play, ActorId hunter, Pos start) {
    const World *world = play->timeline->world;
    const Pos player = world->actors[world_player(world)].pos;
    const Kind *kind = world_kind_of(world, hunter);
    if (kind->traits.does) /* it may jump out, or do harm from inside */
        return false;
    bool reached[REACH_SIDE][REACH_SIDE] = {[REACH][REACH] = true};
    Pos queue[REACH_SIDE * REACH_SIDE];
    size_t count = 0;
    queue[count++] = start;
    for (size_t next = 0; next < count; next++) {
        for (Direction way = DIR_NW; way < DIR_COUNT; way++) {
            const Pos to = pos_step(queue[next], way);
            const Pos offset = {to.x - start.x, to.y - start.y};
            if (!travel_can_step(&world->scenario->grid, world->rules->moves, kind->travel,
                                 queue[next], way))
                continue;
            if (int_abs(offset.x) > REACH || int_abs(offset.y) > REACH || pos_equals(to, player))
                return false;
            bool *is_reached = &reached[REACH + offset.y][REACH + offset.x];
            if (*is_reached)
                continue;
            if (!play_knows(play, to))
                return false;
            *is_reached = true;
            if (!is_plugged(play, hunter, to))
                queue[count++] = to;
        }
    }
    return true;
}

bool hunter_is_coming(const Play *play, ActorId id) {
    const Activity activity = decision_cache_activity(&play->decisions, id);
    /* One that has just struck can do it again, even from inside a cage. */
    return activity == ACTIVITY_ATTACKING ||
           (is_hunting(activity) && !is_caged(play, id, play->timeline->world->actors[id].pos));
}

static bool is_enemy(const World *world, ActorId id) {
    return world_are_enemies(world, world_player(world), id);
}

static void note_haunt(Haunts *haunts, ActorId monster, Pos cell) {
    size_t index = 0;
    while (index < haunts->count && haunts->items[index].monster != monster)
        index++;
    if (index == MOST_HAUNTS)
        return;
    haunts->items[index] = (Haunt){monster, cell};
    haunts->count += index == haunts->count;
}

/* Notes the hunters in sight at a past moment, and forgets any whose haunt was seen without it. */
static void look_back(const Play *play, const World *past, Haunts *haunts) {
    const Fog *fog = play_fog(play);
    for (size_t i = haunts->count; i-- > 0;) {
        const Haunt haunt = haunts->items[i];
        if (!world_is_alive(past, haunt.monster) || fog_at(fog, past, haunt.cell) == FOG_IN_SIGHT)
            haunts->items[i] = haunts->items[--haunts->count];
    }
    FOR_EACH_LIVING (past, id)
        if (is_enemy(past, id) && fog_at(fog, past, past->actors[id].pos) == FOG_IN_SIGHT &&
            is_hunting(next_activity(play, past, id)))
            note_haunt(haunts, id, past->actors[id].pos);
}

static bool recall_haunts(const Play *play, Haunts *haunts) {
    const Timeline *timeline = play->timeline;
    const size_t turns = (size_t)int_min(
        MEMORY_TURNS, (int32_t)(MOST_REPLAYED_MOVES / world_count_living(timeline->world)));
    size_t moment = timeline->moment > turns ? timeline->moment - turns : 0;
    World *past = world_new(timeline->world->scenario);
    bool ok = past && history_seek(timeline->history, moment, past);
    while (ok) {
        look_back(play, past, haunts);
        if (moment == timeline->moment)
            break;
        ok = history_advance(timeline->history, moment++, past);
    }
    world_free(past);
    return ok;
}

bool hunters_find_haunts(const Play *play, Haunts *haunts) {
    const World *world = play->timeline->world;
    Haunts recalled = {0};
    *haunts = (Haunts){0};
    if (play_fog(play) && !recall_haunts(play, &recalled))
        return false;
    for (size_t i = 0; i < recalled.count; i++) {
        const Haunt haunt = recalled.items[i];
        if (!play_sees(play, haunt.cell) && !is_caged(play, haunt.monster, haunt.cell))
            note_haunt(haunts, haunt.monster, haunt.cell);
    }
    FOR_EACH_LIVING (world, id)
        if (haunts->count < MOST_HAUNTS && is_enemy(world, id) &&
            play_sees(play, world->actors[id].pos) && hunter_is_coming(play, id))
            note_haunt(haunts, id, world->actors[id].pos);
    return true;
}
