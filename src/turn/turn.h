/* The one transition function: a World and a Command give the next World. */
#ifndef OWLBEAST_TURN_TURN_H
#define OWLBEAST_TURN_TURN_H

#include "turn/decide.h"
#include "world/effect.h"

enum { MAX_EFFECTS_PER_DECISION = MEMORY_COUNT + 4 };

/* Is shown each Decision before it takes effect. {0} sees nothing. */
typedef struct {
    void (*see)(void *context, const Decision *decision);
    void *context;
} Observer;

/* Turn 0 of a scenario, already judged. NULL when memory runs out. */
World *turn_first(const Scenario *scenario);
/* What a Decision does to the World it was made in. Returns how many Effects that is. */
size_t turn_resolve(const World *world, const Decision *decision,
                    Effect effects[MAX_EFFECTS_PER_DECISION]);
/* Whether the actor has another move in this turn, now that its Decision has had its Effects. */
bool turn_goes_on_for(const World *world, const Decision *decision);
/* The status that a World has earned, whatever it says now. */
Status turn_judge(const World *world);
/* Commits an EFFECT_STATUS if the World has earned another. False when memory runs out. */
bool turn_settle(World *world, Effects *record);
/* One living actor's part of a turn, whose Effects are added to `record`. False when memory runs
 * out. */
bool turn_play_actor(World *world, Fields *fields, ActorId id, Command command, Effects *record,
                     Observer observer);
/* Plays a turn of a running game, and leaves its Effects in `record`. Actors act in id order until
 * the game ends. False when memory runs out or the Fields' Work is stopped, which leaves the turn
 * half played. */
bool turn_play(World *world, Fields *fields, Command command, Effects *record, Observer observer);

#endif
