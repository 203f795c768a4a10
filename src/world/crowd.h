/* Where the numerous kinds are: a quadtree whose every block holds the kinds that may be in it.
 * A kind is noted on entering a block, and is struck out only by a refresh, so the tree never lacks
 * anyone. It is an index and not state: no answer depends on how stale it is. */
#ifndef OWLBEAST_WORLD_CROWD_H
#define OWLBEAST_WORLD_CROWD_H

#include "world/world.h"

enum {
    CROWD_SIZE = 32,     /* a kind is a crowd from when it first has this many */
    CROWD_LEAF_BITS = 3, /* the smallest blocks are 8 cells a side */
    CROWD_MOST_LEVELS = 10,
    CROWD_FRESH_TURNS = 16,
};

typedef struct {
    int32_t across, down;
    KindSet *blocks;
} CrowdLevel;

struct CrowdTree {
    CrowdLevel levels[CROWD_MOST_LEVELS]; /* from the leaves to a single block */
    int32_t top;
    size_t block_count;
    KindSet blocks[];
};

/* To be freed with free. NULL when memory runs out. */
CrowdTree *crowd_tree_new(const Grid *grid);
/* Notes where a living actor is, if it is one of a crowd. */
void crowd_note(World *world, const Actor *actor);
/* Makes the tree exact. It costs nothing in a World with no crowd. */
void crowd_refresh(World *world);

#endif
