/* What there was to see in the last turn, apart from single steps and ordinary blows. It is worked
 * out from the History, so it rewinds with the game. */
#ifndef OWLBEAST_PLAY_INSIGHT_RECAP_H
#define OWLBEAST_PLAY_INSIGHT_RECAP_H

#include "play/play.h"

typedef enum {
    BEAT_STEP, /* one of several that an actor took in the turn */
    BEAT_JUMP,
    BEAT_PUSH,
    BEAT_SWAP,
    BEAT_SHOT, /* `kind` is the shooter's, and `from` its cell */
    BEAT_HARM,
    BEAT_DEATH,
    BEAT_VANISH,
    BEAT_SPAWN,
    BEAT_MORPH,
    BEAT_TYPE_COUNT,
} BeatType;

/* One such thing. If it happened in one place, `from` and `to` are the same. */
typedef struct {
    BeatType type;
    ActorId actor; /* to whom it happened */
    KindId kind;
    Pos from, to;
    size_t effects_before; /* how many of the turn's Effects came before the one that it shows */
} Beat;

/* Starts as {0}. */
typedef struct {
    Beat *beats; /* in order, and only those of which the player can see some part */
    size_t count;

    /* The rest is private. */
    size_t capacity;
    uint64_t serial; /* of the entry that the beats are from */
    const Fog *fog;  /* that they were seen through */
    World *stage;
    uint64_t stage_serial; /* of the entry that the stage is just after; 0 if it is elsewhere */
} Recap;

void recap_free(Recap *recap);
/* Catches up with the cursor. There are no beats after a what-if, in a part-played turn, or when
 * memory has run out. */
void recap_update(Recap *recap, const Play *play);
/* The World after the first `effects` Effects of the last turn, which must have had beats. It lasts
 * until the next call of either function. NULL when memory runs out. */
const World *recap_world(Recap *recap, const Play *play, size_t effects);

#endif
