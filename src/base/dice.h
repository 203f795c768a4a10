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
    ROLL_DIE = 5,  /* roll(N) in a rule */
    ROLL_CELL = 6, /* `jump anywhere` and `spawn beside` */
} Roll;

typedef struct DiceRig DiceRig;

typedef struct {
    uint64_t seed;
    uint32_t turn, actor;
    DiceRig *rig; /* NULL in a real game. If it is set, it chooses every roll: see dice_rig.h */
} Dice;

/* From 0 to sides - 1. `draw` tells apart several rolls for one purpose. The result is one
 * random fraction scaled to `sides`. So chances of 2/3 and 4/6 give the same answer, and raising a
 * chance never turns a success into a failure. */
uint32_t dice_below(Dice dice, Roll purpose, uint32_t draw, uint32_t sides);
/* The same roll as dice_below, for a caller who cares only whether it is at least `threshold`. A
 * rig then has two cases to try, however many sides there are. */
uint32_t dice_against(Dice dice, Roll purpose, uint32_t draw, uint32_t sides, int64_t threshold);
/* Dice of their own for one occasion within a move, such as a trigger: the seed is mixed with it.
 */
Dice dice_for(Dice dice, uint64_t occasion);

#endif
