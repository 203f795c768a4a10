/* The one transition function: a World and a Command give the next World. */
#include "turn/turn.h"

#include "turn/birth.h"
#include "turn/bulk.h"

#include <assert.h>
#include <stdlib.h>

static bool give_first_vars(World *world, Work *work) {
    if (world->rules->slot_count == 0)
        return true;
    const Stage stage = {.world = world, .fields = fields_new(&world->scenario->grid)};
    if (stage.fields)
        fields_set_work(stage.fields, work);
    work_begin_turn(work);
    const bool ok = stage.fields && birth_give_vars(&stage, 0);
    work_end_turn(work);
    fields_free(stage.fields);
    return ok;
}

World *turn_first(const Scenario *scenario) {
    return turn_first_with_work(scenario, NULL);
}

World *turn_first_with_work(const Scenario *scenario, Work *work) {
    World *world = world_new(scenario);
    if (!world || !give_first_vars(world, work)) {
        world_free(world);
        return NULL;
    }
    /* No condition is read before the first move, so this needs no Fields. */
    effect_apply(world, &(Effect){EFFECT_STATUS, .status = judge_world(world, NULL)});
    return world;
}

static void take_next_living(TurnOrder *order, const World *world) {
    order->mover.actor = NO_ACTOR;
    order->mover.move = 0;
    if (!order->is_sorted && order->next < order->count)
        order->next = world_next_living(world, order->next);
    for (; order->mover.actor == NO_ACTOR && order->next < order->count; order->next++) {
        const ActorId id = order->is_sorted ? (ActorId)world->move_order[order->next] : order->next;
        if (world_is_alive(world, id))
            order->mover.actor = id;
    }
}

TurnOrder turn_order_begin(const World *world, Command command, bool is_traced) {
    TurnOrder order = {{.command = command, .is_traced = is_traced}, .count = world->actor_count};
    take_next_living(&order, world);
    return order;
}

static int compare_places(const void *a, const void *b) {
    return int_compare(*(const uint64_t *)a, *(const uint64_t *)b);
}

void turn_order_sort(uint64_t *places, size_t count) {
    qsort(places, count, sizeof *places, compare_places);
}

uint64_t turn_order_place(const World *world, ActorId id) {
    if (!world->rules->nearest_move_first)
        return id;
    const Pos player = world->actors[world_player(world)].pos;
    return (uint64_t)moves_distance(world->rules->moves, player, world->actors[id].pos) << 32 | id;
}

static void sort_by_distance(TurnOrder *order, World *world) {
    uint64_t *places =
        array_reserve(world->move_order, &world->move_order_capacity, order->count, sizeof *places);
    const ActorId player = world_player(world);
    uint32_t count = 0;
    FOR_EACH_LIVING (world, id)
        if (places && id != player && id < order->count)
            places[count++] = turn_order_place(world, id);
    if (places) {
        world->move_order = places;
        turn_order_sort(places, count);
    }
    *order = (TurnOrder){order->mover, 0, count, .is_sorted = true, .failed = !places};
}

void turn_order_skip(TurnOrder *order, const Stage *stage) {
    World *world = stage->world;
    if (judge_move(world, stage->fields) != STATUS_RUNNING)
        order->next = order->count;
    else if (world->rules->nearest_move_first && order->mover.actor == world_player(world) &&
             order->count > 0)
        sort_by_distance(order, world);
    take_next_living(order, world);
}

void turn_order_advance(TurnOrder *order, const Stage *stage, const Decision *played) {
    if (played->move + 1 < played->moves && !played->ends_turn &&
        judge_move(stage->world, stage->fields) == STATUS_RUNNING)
        order->mover.move++;
    else
        turn_order_skip(order, stage);
}

/* Leaves the order at the last monster of the run. */
static bool play_run(const Stage *stage, TurnOrder *order, Decision *decision) {
    if (order->is_sorted)
        return bulk_play(stage, order->mover.actor, 0, decision);
    const bool ok = bulk_play(stage, order->mover.actor, order->count, decision);
    order->mover.actor = decision->self.id;
    order->next = decision->self.id + 1;
    return ok;
}

static bool play_moves(const Stage *stage, TurnOrder order) {
    MovePlayer *const play = stage->observer.wrap_move ? stage->observer.wrap_move : move_play;
    Decision decision;
    for (; order.mover.actor != NO_ACTOR; turn_order_advance(&order, stage, &decision))
        if (!(bulk_suits(stage, order.mover) ? play_run(stage, &order, &decision)
                                             : play(stage, order.mover, &decision)))
            return false;
    return !order.failed;
}

bool turn_stage_actor(const Stage *stage, ActorId id, Command command) {
    return play_moves(stage, (TurnOrder){.mover = {id, 0, command, stage->observer.explains}});
}

bool turn_play_actor(World *world, Fields *fields, ActorId id, Command command, Effects *record,
                     Observer observer) {
    return turn_stage_actor(&(Stage){world, fields, observer, commit_to_record, record}, id,
                            command);
}

bool turn_play(World *world, Fields *fields, Command command, Effects *record, Observer observer) {
    assert(world->status == STATUS_RUNNING);
    record->count = 0;
    work_begin_turn(fields_work(fields));
    const bool ok = play_moves(&(Stage){world, fields, observer, commit_to_record, record},
                               turn_order_begin(world, command, observer.explains)) &&
                    effects_commit(record, world, (Effect){.type = EFFECT_TURN}) &&
                    judge_settle(world, fields, record) && !fields_have_failed(fields);
    work_end_turn(fields_work(fields));
    return ok;
}
