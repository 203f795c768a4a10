/* Positions, and the nine directions: eight steps and staying put. x grows to the right and y
 * downward. */
#ifndef OWLBEAST_GRID_POS_H
#define OWLBEAST_GRID_POS_H

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    int32_t x, y;
} Pos;

/* In reading order, so that an array indexed by Direction is a 3x3 picture. */
typedef enum {
    DIR_NW,
    DIR_N,
    DIR_NE,
    DIR_W,
    DIR_STAY,
    DIR_E,
    DIR_SW,
    DIR_S,
    DIR_SE,
    DIR_COUNT,
} Direction;

/* Goes before a hot loop over the directions, so that each one's offset is a constant. */
#define UNROLLED _Pragma("GCC unroll 9")

static inline Pos direction_offset(Direction direction) {
    static const Pos offsets[DIR_COUNT] = {{-1, -1}, {0, -1}, {1, -1}, {-1, 0}, {0, 0},
                                           {1, 0},   {-1, 1}, {0, 1},  {1, 1}};
    return offsets[direction];
}

/* dx and dy are each -1, 0 or 1. */
static inline Direction direction_of(int32_t dx, int32_t dy) {
    return (Direction)((dy + 1) * 3 + dx + 1);
}

/* The eight steps, in the order that breaks a tie when nothing else does. */
static const Direction STRAIGHT_FIRST[] = {DIR_E,  DIR_W,  DIR_S,  DIR_N,
                                           DIR_SE, DIR_SW, DIR_NE, DIR_NW};

static inline Direction direction_opposite(Direction direction) {
    return (Direction)(DIR_COUNT - 1 - direction);
}

static inline bool direction_is_diagonal(Direction direction) {
    return direction != DIR_STAY && direction % 2 == 0;
}

/* A set of directions has a bit for each Direction. */
static inline bool directions_have(unsigned set, Direction direction) {
    return set >> direction & 1;
}

/* The lowest Direction in a set, which must not be empty. */
static inline Direction directions_first(unsigned set) {
    return (Direction)__builtin_ctz(set);
}

static inline Pos pos_step(Pos from, Direction direction) {
    const Pos offset = direction_offset(direction);
    return (Pos){from.x + offset.x, from.y + offset.y};
}

static inline Pos pos_gap(Pos from, Pos to) {
    return (Pos){to.x - from.x, to.y - from.y};
}

static inline bool pos_equals(Pos a, Pos b) {
    return a.x == b.x && a.y == b.y;
}

/* "ne", or "wait" for DIR_STAY. */
const char *direction_word(Direction direction);
/* "north-east". */
const char *direction_name(Direction direction);

#endif
