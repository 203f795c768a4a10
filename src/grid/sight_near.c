/* A short view, with the very answers of sight_is_clear, and no branch for each cell.
 *
 * In one eighth of the view, the lines to cells no deeper than 8 have only 23 slopes. So all the
 * light that is left at a depth fits in a word, from which each opaque cell takes its own bits. */
#include "grid/sight_near.h"

/* By depth - 1 and n: the bit for the slope n / (2 * depth), which is to a cell's centre if n is
 * even, and to its edge if not. The 23 slopes have the even bits in order, and any other has the
 * odd bit between its neighbours. */
static const uint8_t SLOPE_BITS[SIGHT_NEAR_RADIUS][2 * SIGHT_NEAR_RADIUS + 2] = {
    {0, 22, 44, 45},
    {0, 10, 22, 34, 44, 45},
    {0, 6, 14, 22, 30, 38, 44, 45},
    {0, 2, 10, 16, 22, 28, 34, 42, 44, 45},
    {0, 1, 8, 13, 18, 22, 26, 31, 36, 43, 44, 45},
    {0, 1, 6, 10, 14, 19, 22, 25, 30, 34, 38, 43, 44, 45},
    {0, 1, 4, 9, 12, 15, 20, 22, 24, 29, 32, 35, 40, 43, 44, 45},
    {0, 1, 2, 7, 10, 13, 16, 21, 22, 23, 28, 31, 34, 37, 42, 43, 44, 45}};

#define ALL_LIGHT UINT64_C(0x155555555555)

/* How far a step deeper, and one aside, moves in an array. */
typedef struct {
    ptrdiff_t deeper, aside;
} Strides;

static uint64_t bits_up_to(unsigned bit) {
    return (UINT64_C(2) << bit) - 1;
}

static void light_eighth(const uint8_t *terrain, Strides in_terrain, bool *clear, Strides in_clear,
                         int32_t radius) {
    uint64_t light = ALL_LIGHT;
    UNROLLED
    for (int32_t depth = 1; depth <= SIGHT_NEAR_RADIUS; depth++) {
        const uint8_t *bits = SLOPE_BITS[depth - 1];
        uint64_t shade = 0; /* each opaque cell, with its far edge but not its near one */
        terrain += in_terrain.deeper;
        clear += in_clear.deeper;
        UNROLLED
        for (ptrdiff_t cell = 0; cell <= depth; cell++) {
            const uint64_t own =
                bits_up_to(bits[2 * cell + 1]) - (cell ? bits_up_to(bits[2 * cell - 1]) : 0);
            clear[cell * in_clear.aside] = light >> bits[2 * cell] & 1;
            shade |= own & -(uint64_t)terrain_is_opaque(terrain[cell * in_terrain.aside]);
        }
        light &= ~(shade & shade >> 1); /* an edge is dark only between two opaque cells */
        if (!light || depth == radius)
            return;
    }
}

void sight_light_near(const uint8_t *terrain, ptrdiff_t stride, bool *clear, int32_t radius) {
    const ptrdiff_t side = 2 * radius + 1;
    for (ptrdiff_t row = -radius; row <= radius; row++) /* or each would be waited for in turn */
        __builtin_prefetch(&terrain[row * stride]);
    for (ptrdiff_t down = -1; down <= 1; down += 2) {
        for (ptrdiff_t across = -1; across <= 1; across += 2) {
            light_eighth(terrain, (Strides){down * stride, across}, clear,
                         (Strides){down * side, across}, radius);
            light_eighth(terrain, (Strides){across, down * stride}, clear,
                         (Strides){across, down * side}, radius);
        }
    }
}
