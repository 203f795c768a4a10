/* A Deed sums up one monster's turn. Deeds lists the different ones that the dice could give. */
#ifndef OWLBEAST_ANALYSIS_FORECAST_DEED_H
#define OWLBEAST_ANALYSIS_FORECAST_DEED_H

#include "base/dice_rig.h"
#include "world/effect.h"

/* A turn in which a monster does several of these is summed up by the last in this list. */
typedef enum {
    DEED_NONE, /* it is dead, or the game is over, before its turn comes */
    DEED_SKIPS,
    DEED_STAYS,
    DEED_HEALS,
    DEED_MOVES,
    DEED_PUSHES,
    DEED_SPAWNS,
    DEED_MORPHS,
    DEED_VANISHES,
    DEED_HITS_OTHER,
    DEED_HITS_PLAYER,
    DEED_TYPE_COUNT,
} DeedType;

typedef struct {
    DeedType type;
    int32_t amount; /* the HP that it heals, or that the player loses */
    Pos offset;     /* for DEED_MOVES: from the cell where it began */
    KindId kind;    /* of the one that it hits, pushes or spawns, or that someone morphs into */
    Odds odds;
} Deed;

enum { DEEDS_MOST = 32 };

typedef struct {
    Deed items[DEEDS_MOST];
    size_t count;
} Deeds;

/* Brings the Deed of `mover` up to date with an Effect that is about to be applied in its turn. */
void deed_note(Deed *deed, const World *world, ActorId mover, const Effect *effect);
/* Adds a Deed, or adds its odds to an equal one. False if there is no room. */
bool deeds_add(Deeds *deeds, Deed deed);
/* "hits for 30", "2 in 3: steps west" or "steps at random". Any chance of a blow at the player is
 * told, however small; otherwise it tells the likeliest Deed. Returns the type of what it told, or
 * DEED_NONE, with nothing added, if there is nothing to tell. */
DeedType deeds_describe(const Deeds *deeds, const Rulebook *rules, Buffer *out);
/* "2 in 3", or a percentage if no small fraction is exact. */
void odds_describe(Odds odds, Buffer *out);

#endif
