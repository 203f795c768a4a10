/* Dice with no state: a roll is a hash of who rolls, when, and what for. */
#include "base/dice.h"

#include "base/hash.h"

#include <assert.h>

uint32_t dice_below(Dice dice, Roll purpose, uint32_t draw, uint32_t sides) {
    assert(sides > 0);
    uint64_t bits = hash_mix(0, dice.seed);
    bits = hash_mix(bits, (uint64_t)dice.turn << 32 | dice.actor);
    bits = hash_mix(bits, (uint64_t)purpose << 32 | draw);
    /* The top of the 96-bit product bits * sides. */
    const uint64_t carry = ((bits & UINT32_MAX) * sides) >> 32;
    return (uint32_t)(((bits >> 32) * sides + carry) >> 32);
}

Dice dice_for(Dice dice, uint64_t occasion) {
    dice.seed = hash_mix(dice.seed, hash_mix(0, occasion));
    return dice;
}
