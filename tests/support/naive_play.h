/* Ways to play that take no thought, each tried in every way that its ties could fall. */
#ifndef OWLBEAST_TESTS_SUPPORT_NAIVE_PLAY_H
#define OWLBEAST_TESTS_SUPPORT_NAIVE_PLAY_H

#include "world/world.h"

enum { NAIVE_TURNS = 120 };

bool naive_waiting_wins(const World *start);
/* The player picks any gem, or any exit once there is none, and walks there by any shortest path,
 * over spikes or round them, hitting whoever is in the way; then picks again. To slay, it does so
 * to any enemy until that is dead. To survive, it may do the same if it is armed, or always take a
 * step that leaves it as far as can be, in a straight line, from the nearest enemy. */
bool naive_walking_wins(const World *start);

#endif
