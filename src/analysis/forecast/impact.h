/* An Impact is what the player's own move does to one actor, before any monster has replied. It is
 * what the player needs to know while aiming an ability. */
#ifndef OWLBEAST_ANALYSIS_FORECAST_IMPACT_H
#define OWLBEAST_ANALYSIS_FORECAST_IMPACT_H

#include "world/effect.h"

enum { IMPACTS_MOST = 8 };

typedef struct {
    ActorId id;
    KindId kind_before, kind; /* `kind_before` is KIND_NONE for an actor that the move brings in */
    Pos from, to;
    int32_t hp_before, hp;
    bool has_vanished;
} Impact;

/* Starts as {0}. The actors are in the order in which the move reaches them. */
typedef struct {
    Impact items[IMPACTS_MOST];
    size_t count;
    bool has_more;      /* the move reaches more actors than there is room for */
    bool is_up_to_dice; /* the list is then empty */
} Impacts;

/* Lists the actors that an Effect is about to change, as they are before it. */
void impacts_note(Impacts *impacts, const World *world, const Effect *effect);
/* Fills in how they are once the move is over, and drops those that have come out unchanged. */
void impacts_finish(Impacts *impacts, const World *world);
/* "hound moves 2 and dies", or "you move 2". It adds nothing if there is nothing to tell. The
 * player's loss of HP is left to the Forecast. */
void impacts_describe(const Impacts *impacts, const Rulebook *rules, Buffer *out);

#endif
