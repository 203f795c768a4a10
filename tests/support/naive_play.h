/* Naive strategies, for checking that a puzzle cannot be won without thought. Where a strategy has
 * a choice of equal moves, every one is tried. */
#ifndef OWLBEAST_TESTS_SUPPORT_NAIVE_PLAY_H
#define OWLBEAST_TESTS_SUPPORT_NAIVE_PLAY_H

#include "world/world.h"

enum { NAIVE_TURNS = 120 };

/* Whether the player wins by only waiting, for up to NAIVE_TURNS turns. */
bool naive_waiting_wins(const World *start);
/* Whether the player can win by walking straight to targets. It picks any gem, or any exit once the
 * gems are gone, and takes any shortest path there, over spikes or round them, hitting whoever is
 * in the way. Then it picks again. With the goal `slay`, the target is any enemy, until that one
 * dies. With `survive`, the player may fight in that way if it does damage, or may always take the
 * step that leaves it furthest, in a straight line, from the nearest enemy. */
bool naive_walking_wins(const World *start);

#endif
