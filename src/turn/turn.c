/* The one transition function: a World and a Command give the next World. */
#include "turn/turn.h"

#include <assert.h>

World *turn_first(const Scenario *scenario) {
    World *world = world_new(scenario);
    if (world)
        effect_apply(world, &(Effect){EFFECT_STATUS, .status = judge_world(world)});
    return world;
}

static ActorId first_alive_from(const World *world, ActorId id) {
    while (id < world->actor_count && !world_is_alive(world, id))
        id++;
    return id < world->actor_count ? id : NO_ACTOR;
}

TurnOrder turn_order_begin(const World *world, Command command, bool is_traced) {
    return (TurnOrder){{first_alive_from(world, 0), 0, command, is_traced}};
}

void turn_order_skip(TurnOrder *order, const World *world) {
    Mover *mover = &order->mover;
    mover->move = 0;
    mover->actor =
        judge_world(world) == STATUS_RUNNING ? first_alive_from(world, mover->actor + 1) : NO_ACTOR;
}

void turn_order_advance(TurnOrder *order, const World *world, const Decision *played) {
    if (played->move + 1 < played->moves && world_is_alive(world, played->self.id) &&
        judge_world(world) == STATUS_RUNNING)
        order->mover.move++;
    else
        turn_order_skip(order, world);
}

static bool add_to_record(void *record, const Effect *effect) {
    return effects_push(record, *effect);
}

bool turn_play_actor(World *world, Fields *fields, ActorId id, Command command, Effects *record,
                     Observer observer) {
    const Stage stage = {world, fields, observer, add_to_record, record};
    Decision decision;
    for (TurnOrder order = {{id, 0, command, observer.explains}}; order.mover.actor == id;
         turn_order_advance(&order, world, &decision))
        if (!move_play(&stage, order.mover, &decision))
            return false;
    return true;
}

bool turn_play(World *world, Fields *fields, Command command, Effects *record, Observer observer) {
    assert(world->status == STATUS_RUNNING);
    const Stage stage = {world, fields, observer, add_to_record, record};
    Decision decision;
    record->count = 0;
    for (TurnOrder order = turn_order_begin(world, command, observer.explains);
         order.mover.actor != NO_ACTOR; turn_order_advance(&order, world, &decision))
        if (!move_play(&stage, order.mover, &decision))
            return false;
    return !fields_have_failed(fields) &&
           effects_commit(record, world, (Effect){.type = EFFECT_TURN}) &&
           judge_settle(world, record);
}
