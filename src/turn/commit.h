/* Applies the Effects of one move to the World, and queues the events that they cause. */
#ifndef OWLBEAST_TURN_COMMIT_H
#define OWLBEAST_TURN_COMMIT_H

#include "turn/decide.h"

typedef struct Stage Stage;
typedef bool MovePlayer(const Stage *stage, Mover mover, Decision *decision);

/* Is shown Decisions as they are played. {0} sees nothing. */
typedef struct {
    /* Called once for each move, just before its action takes effect. */
    void (*see)(void *context, const Decision *decision);
    void *context;
    bool explains; /* it needs each Decision's Trace, which takes time to fill in */
    /* Called for each trigger whose event happened, once its line has been read and applied. */
    void (*see_trigger)(void *context, const Decision *decision);
    /* Called for each move of a turn in place of move_play, which it must call. It can choose which
     * moves are traced, and act before and after each. */
    MovePlayer *wrap_move;
} Observer;

/* Is offered each Effect just before it is applied. Returning false abandons the move. */
typedef bool EffectSink(void *context, const Effect *effect);

/* What moves are played on, and who is told of them. */
struct Stage {
    World *world;
    Fields *fields;
    Observer observer;
    EffectSink *sink; /* may be NULL */
    void *sink_context;
};

/* Something that has happened to an actor who has a trigger for it. */
typedef struct {
    RuleEvent type;
    ActorId actor, other;
    KindId kind;   /* the actor's, when it happened */
    uint32_t mode; /* for EVENT_BECOME */
} MoveEvent;

/* One move in progress. */
typedef struct {
    const Stage *stage;
    ActorId mover;        /* NO_ACTOR outside a turn */
    bool mover_is_remade; /* it has been morphed */
    size_t first_event, event_count;
    /* Each event costs at least one trigger, so any past these could never be run. */
    MoveEvent events[MAX_TRIGGERS_IN_A_MOVE + 1];
} Move;

/* Whether one of a kind's triggers is for that event. */
bool commit_event_fires(MoveEvent event, const Kind *kind, const Rule *trigger);

void commit_begin(Move *move, const Stage *stage, ActorId mover);

/* The rest are false if the sink refuses an Effect, or memory runs out. */

/* Applies one Effect, which has been annotated, and queues its events. */
bool commit_effect(Move *move, Effect effect);
/* Puts a value in an actor's slot, unless it is there already. */
bool commit_slot(Move *move, ActorId id, int32_t slot, Pos value);
/* Works out the vars of an actor that has just been born, each after those that it reads. Those in
 * `given` are set first, and are not worked out. */
bool commit_birth(Move *move, ActorId id, const PendingSlots *given);
/* The scent that a Decision leaves, and its changes to its own memory and slots. */
bool commit_own_state(Move *move, const Decision *decision);
/* All that one stage of a Decision changes. If it is paused, its Trace is told of the Effects. */
bool commit_decision(Move *move, Decision *decision);

/* An EffectSink that adds to an Effects. */
EffectSink commit_to_record;

#endif
