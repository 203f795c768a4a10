/* Plays one move: decides it, and applies its Effects. */
#ifndef OWLBEAST_TURN_MOVE_H
#define OWLBEAST_TURN_MOVE_H

#include "turn/decide.h"

/* Is shown each Decision just before it takes effect. {0} sees nothing. */
typedef struct {
    void (*see)(void *context, const Decision *decision);
    void *context;
    bool explains; /* it needs each Decision's Trace, which takes time to fill in */
} Observer;

/* Is offered each Effect just before it is applied. Returning false abandons the move. */
typedef bool EffectSink(void *context, const Effect *effect);

/* What a move is played on, and who is told of it. */
typedef struct {
    World *world;
    Fields *fields;
    Observer observer;
    EffectSink *sink;
    void *sink_context;
} Stage;

/* Leaves the Decision in `decision`. False if the move was cut short, because the sink refused an
 * Effect, memory ran out or the Fields' Work was stopped. */
bool move_play(const Stage *stage, Mover mover, Decision *decision);

#endif
