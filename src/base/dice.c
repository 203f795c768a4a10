/* Dice with no state: a roll is a hash of who rolls, when, and what for. */
#include "base/dice.h"

#include "base/dice_rig.h"
#include "base/hash.h"

#include <assert.h>

/* The random fraction behind a roll, in units of 2^-64. */
static uint64_t fraction_of(Dice dice, Roll purpose, uint32_t draw) {
    uint64_t bits = hash_mix(0, dice.seed);
    bits = hash_mix(bits, (uint64_t)dice.turn << 32 | dice.actor);
    return hash_mix(bits, (uint64_t)purpose << 32 | draw);
}

uint32_t dice_below(Dice dice, Roll purpose, uint32_t draw, uint32_t sides) {
    assert(sides > 0);
    const uint64_t bits = fraction_of(dice, purpose, draw);
    return dice_face(dice.rig ? dice_rig_roll(dice.rig, bits, sides, 0) : bits, sides);
}

uint32_t dice_against(Dice dice, Roll purpose, uint32_t draw, uint32_t sides, int64_t threshold) {
    assert(sides > 0);
    const uint64_t bits = fraction_of(dice, purpose, draw);
    if (!dice.rig || threshold <= 0 || threshold >= sides)
        return dice_face(bits, sides);
    return dice_face(dice_rig_roll(dice.rig, bits, sides, (uint32_t)threshold), sides);
}

Dice dice_for(Dice dice, uint64_t occasion) {
    dice.seed = hash_mix(dice.seed, hash_mix(0, occasion));
    return dice;
}
