/* Dice with no state: a roll is a hash of who rolls, when, and what for. */
#ifndef OWLBEAST_BASE_DICE_H
#define OWLBEAST_BASE_DICE_H

#include <stdint.h>

/* The numbers are part of every seeded game: add to them, never renumber. */
typedef enum {
    ROLL_CHANCE = 1,
    ROLL_TIE_BREAK = 2,
    ROLL_SPAWN = 3,
    ROLL_GENERATE = 4,
} Roll;

typedef struct {
    uint64_t seed;
    uint32_t turn, actor;
} Dice;

/* From 0 to sides - 1. `draw` tells apart several rolls for one purpose. The result scales one
 * underlying fraction, so 2/3 and 4/6 agree, and better odds never turn a yes into a no. */
uint32_t dice_below(Dice dice, Roll purpose, uint32_t draw, uint32_t sides);

#endif
