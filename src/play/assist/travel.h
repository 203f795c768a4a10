/* Running and exploring: many steps for one request, stopping when there is something to decide. */
#ifndef OWLBEAST_PLAY_ASSIST_TRAVEL_H
#define OWLBEAST_PLAY_ASSIST_TRAVEL_H

#include "base/work.h"
#include "play/play.h"

typedef enum {
    TRIP_PAUSED,      /* something happened or lies ahead, or the trip has gone on long enough */
    TRIP_HUNTED,      /* `monster` is coming for the player */
    TRIP_LEADS_BACK,  /* the only way on is past where `monster`, a hunter, was last seen */
    TRIP_BLOCKED,     /* `monster` stands in the way */
    TRIP_AT_EXIT,     /* everything is explored, and the exit is one step away */
    TRIP_NOTHING_NEW, /* no known way leads to a gem, an unseen place or the exit */
} TripEnd;

typedef struct {
    uint32_t turns;    /* that were played */
    PlayResult result; /* of the last step that was tried */
    TripEnd end;       /* running always ends with TRIP_PAUSED */
    ActorId monster;
} Trip;

/* Goes straight on, and round the bends of a corridor. DIR_STAY waits instead. */
Trip travel_run(Play *play, Direction direction, Work *work);
/* Goes to the nearest gem or unseen place, and then to the exit, by what the player has seen. It
 * keeps away from hunters that the player has left behind. */
Trip travel_explore(Play *play, Work *work);
/* The same, but it goes back to them if that is the shortest way. */
Trip travel_explore_boldly(Play *play, Work *work);

#endif
