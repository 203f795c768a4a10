/* The one transition function: a World and a Command give the next World. Play, trials, the solver
 * and the why panel all go through it. */
#ifndef OWLBEAST_TURN_TURN_H
#define OWLBEAST_TURN_TURN_H

#include "turn/judge.h"
#include "turn/move.h"

/* Turn 0 of a scenario, already judged. NULL when memory runs out. */
World *turn_first(const Scenario *scenario);
/* The same, for a job that can be stopped: working out the vars of a crowd can take as long as a
 * turn does. NULL also if the Work is stopped. */
World *turn_first_with_work(const Scenario *scenario, Work *work);
/* Plays a turn of a running game, and leaves its Effects in `record`. False when memory runs out or
 * the Fields' Work is stopped, which leaves the turn half played. */
bool turn_play(World *world, Fields *fields, Command command, Effects *record, Observer observer);
/* Plays one living actor's moves alone, and adds their Effects to `record`. False as above. */
bool turn_play_actor(World *world, Fields *fields, ActorId id, Command command, Effects *record,
                     Observer observer);
/* The same on any Stage. */
bool turn_stage_actor(const Stage *stage, ActorId id, Command command);

/* Whose move comes next in a turn. The player is first, and then come those who were there when the
 * turn began, by id or by distance as the map's `order` says, until the game is decided. */
typedef struct {
    Mover mover;    /* its `actor` is NO_ACTOR once everyone has moved */
    uint32_t next;  /* the place in the order that is to be looked at next */
    uint32_t count; /* how many places there are */
    bool is_sorted; /* the order is in the World's `move_order`, and is not just that of the ids */
    bool failed;    /* memory ran out */
} TurnOrder;

/* A number by which monsters sort into the order of their moves, once the player has moved. Its low
 * half is the id. */
uint64_t turn_order_place(const World *world, ActorId id);
void turn_order_sort(uint64_t *places, size_t count);
TurnOrder turn_order_begin(const World *world, Command command, bool is_traced);
/* Goes on after a move, to the same actor if it is fast enough to have another. */
void turn_order_advance(TurnOrder *order, const Stage *stage, const Decision *played);
/* Goes on to the next actor, whatever moves this one has left. */
void turn_order_skip(TurnOrder *order, const Stage *stage);

#endif
