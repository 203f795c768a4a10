/* Which monsters a player who is running or exploring has reason to fear. */
#ifndef OWLBEAST_PLAY_ASSIST_HUNTERS_H
#define OWLBEAST_PLAY_ASSIST_HUNTERS_H

#include "play/play.h"

enum { MOST_HAUNTS = 16 };

/* Where a hunter is, or where it was when the player lost sight of it. */
typedef struct {
    ActorId monster;
    Pos cell;
} Haunt;

typedef struct {
    Haunt items[MOST_HAUNTS];
    size_t count;
} Haunts;

/* Whether an enemy that is in sight is after the player, and has some way to get there. */
bool hunter_is_coming(const Play *play, ActorId id);
/* Finds the hunters that are in sight, and those that the player has lately fled from. There must
 * be a living player. False when memory runs out. */
bool hunters_find_haunts(const Play *play, Haunts *haunts);

#endif
