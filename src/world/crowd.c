/* Keeps the quadtree of crowds. */
#include "world/crowd.h"

#include <stdlib.h>
#include <string.h>

_Static_assert(1 << (CROWD_LEAF_BITS + CROWD_MOST_LEVELS - 1) >= GRID_MAX_SIDE,
               "one block must be able to hold the largest grid");

static CrowdLevel level_of(const Grid *grid, int32_t level) {
    const int32_t bits = CROWD_LEAF_BITS + level;
    return (CrowdLevel){((grid->width - 1) >> bits) + 1, ((grid->height - 1) >> bits) + 1, NULL};
}

static size_t count_blocks(CrowdLevel level) {
    return (size_t)level.across * (size_t)level.down;
}

CrowdTree *crowd_tree_new(const Grid *grid) {
    int32_t top = 0;
    size_t count = 1;
    for (; count_blocks(level_of(grid, top)) > 1; top++)
        count += count_blocks(level_of(grid, top));
    CrowdTree *tree = calloc(1, sizeof *tree + count * sizeof(KindSet));
    if (!tree)
        return NULL;
    tree->top = top;
    for (int32_t level = 0; level <= top; level++) {
        tree->levels[level] = level_of(grid, level);
        tree->levels[level].blocks = &tree->blocks[tree->block_count];
        tree->block_count += count_blocks(tree->levels[level]);
    }
    return tree;
}

void crowd_note(World *world, const Actor *actor) {
    const KindSet kind = kind_bit(actor->kind) & world->census.crowds;
    const CrowdTree *tree = world->crowd_tree;
    for (int32_t level = 0; kind && level <= tree->top; level++) {
        const CrowdLevel *at = &tree->levels[level];
        const int32_t bits = CROWD_LEAF_BITS + level;
        KindSet *block = &at->blocks[(actor->pos.y >> bits) * at->across + (actor->pos.x >> bits)];
        if (*block & kind)
            return;
        *block |= kind;
    }
}

void crowd_refresh(World *world) {
    if (!world->census.crowds)
        return;
    memset(world->crowd_tree->blocks, 0, world->crowd_tree->block_count * sizeof(KindSet));
    FOR_EACH_LIVING (world, id)
        crowd_note(world, &world->actors[id]);
}
