/* Compares the 32-bit values of a cell and its eight neighbours all at once, with no branch. GCC
 * and clang compile this to vector instructions that every x86-64 and Arm64 processor has. */
#ifndef OWLBEAST_GRID_SQUARE_H
#define OWLBEAST_GRID_SQUARE_H

#include "grid/pos.h"

#include <string.h>

/* Three cells in a row, and a fourth that is ignored. */
typedef uint32_t SquareRow __attribute__((vector_size(4 * sizeof(uint32_t))));

typedef struct {
    SquareRow north, middle, south;
} Square;

/* `centre` is in an array by grid_index, which has one spare value at its end. */
static inline Square square_read(const uint32_t *centre, size_t stride) {
    Square square;
    memcpy(&square.north, centre - stride - 1, sizeof(SquareRow));
    memcpy(&square.middle, centre - 1, sizeof(SquareRow));
    memcpy(&square.south, centre + stride - 1, sizeof(SquareRow));
    return square;
}

/* The set of the Directions whose cells hold `value`, shifted left. The set is spread over the
 * parts of the result, for square_gather to join. */
static inline SquareRow square_match(Square square, uint32_t value, unsigned shift) {
    const SquareRow bits = (SquareRow){1, 2, 4, 0} << shift;
    return ((SquareRow)(square.north == value) & bits << DIR_NW) |
           ((SquareRow)(square.middle == value) & bits << DIR_W) |
           ((SquareRow)(square.south == value) & bits << DIR_SW);
}

static inline unsigned square_gather(SquareRow parts) {
    return parts[0] | parts[1] | parts[2];
}

#endif
