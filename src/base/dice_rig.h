/* Rigged dice, which go through every way that the rolls of a job could fall.
 *
 * A die is one random fraction, which may be asked about several times and with different sides.
 * The rig keeps a range for that fraction. When a question has several answers within the range,
 * the rig makes a choice, which narrows the range to one answer. Running the job again and again
 * walks the tree of choices depth first:
 *
 *     const size_t mark = rig->count;
 *     do
 *         run_the_job();
 *     while (dice_rig_next(rig, mark));
 *
 * The job must ask the same questions whenever it has had the same answers. Such loops may nest. */
#ifndef OWLBEAST_BASE_DICE_RIG_H
#define OWLBEAST_BASE_DICE_RIG_H

#include "base/dice.h"

#include <stdbool.h>
#include <stddef.h>

enum { DICE_RIG_MOST_CHOICES = 64, DICE_RIG_MOST_SIDES = 256 };

/* A probability, in units of 1 / ODDS_CERTAIN. */
typedef uint32_t Odds;
#define ODDS_CERTAIN (UINT32_C(1) << 31)

typedef struct {
    uint64_t die;
    uint32_t sides, threshold;
    uint64_t first, last; /* the range before the choice, inclusive */
    uint64_t low, high;   /* the part of it that has been chosen */
} DiceChoice;

/* Starts as {0}. */
struct DiceRig {
    DiceChoice choices[DICE_RIG_MOST_CHOICES];
    size_t count;       /* of the choices that the job has come to in this run */
    size_t known;       /* those after `count` are left from the last run, to be made again */
    bool is_overloaded; /* there were too many choices or sides, so some cases were not tried */
};

/* For dice.c: the fraction that `die` is to have. With a `threshold` other than 0, the question is
 * only whether the roll reaches it. */
uint64_t dice_rig_roll(DiceRig *rig, uint64_t die, uint32_t sides, uint32_t threshold);
/* Moves to the next combination of the choices made since `mark`. False, with those choices
 * forgotten, if there is none. */
bool dice_rig_next(DiceRig *rig, size_t mark);
/* Forgets the choices made since `mark`, leaving their other combinations untried. */
void dice_rig_forget(DiceRig *rig, size_t mark);
/* The probability of all the choices in this run. */
Odds dice_rig_odds(const DiceRig *rig);

/* The face, from 0, that a fraction gives: the top of the 96-bit product fraction * sides. */
static inline uint32_t dice_face(uint64_t fraction, uint32_t sides) {
    const uint64_t carry = ((fraction & UINT32_MAX) * sides) >> 32;
    return (uint32_t)(((fraction >> 32) * sides + carry) >> 32);
}

#endif
