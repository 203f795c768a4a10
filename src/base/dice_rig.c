/* Rigged dice, which go through every way that the rolls of a job could fall. */
#include "base/dice_rig.h"

#include "base/int.h"

/* The least fraction that gives this face: face * 2^64 / sides, rounded up, by long division. */
static uint64_t start_of_face(uint32_t face, uint32_t sides) {
    const uint64_t top = (uint64_t)face << 32;
    const uint64_t rest = top % sides << 32;
    return (top / sides << 32 | rest / sides) + (rest % sides > 0);
}

/* Chooses the fractions from `low` up that give the same answer as `low` does. */
static void choose_from(DiceChoice *choice, uint64_t low) {
    const uint32_t face = dice_face(low, choice->sides);
    uint32_t next = face + 1;
    if (choice->threshold > 0)
        next = face < choice->threshold ? choice->threshold : choice->sides;
    choice->low = low;
    choice->high = next == choice->sides
                       ? choice->last
                       : int_least(start_of_face(next, choice->sides) - 1, choice->last);
}

uint64_t dice_rig_roll(DiceRig *rig, uint64_t die, uint32_t sides, uint32_t threshold) {
    DiceChoice choice = {die, sides, threshold, .first = 0, .last = UINT64_MAX};
    for (size_t i = 0; i < rig->count; i++) {
        if (rig->choices[i].die == die) {
            choice.first = rig->choices[i].low;
            choice.last = rig->choices[i].high;
        }
    }
    choose_from(&choice, choice.first);
    if (choice.high == choice.last)
        return choice.low; /* there is only one answer */
    if (rig->count == DICE_RIG_MOST_CHOICES || (threshold == 0 && sides > DICE_RIG_MOST_SIDES)) {
        rig->is_overloaded = true;
        return choice.low;
    }
    if (rig->count == rig->known)
        rig->choices[rig->known++] = choice;
    return rig->choices[rig->count++].low;
}

bool dice_rig_next(DiceRig *rig, size_t mark) {
    while (rig->known > mark &&
           rig->choices[rig->known - 1].high == rig->choices[rig->known - 1].last)
        rig->known--;
    rig->count = mark;
    if (rig->known == mark)
        return false;
    DiceChoice *choice = &rig->choices[rig->known - 1];
    choose_from(choice, choice->high + 1);
    return true;
}

void dice_rig_forget(DiceRig *rig, size_t mark) {
    rig->count = rig->known = mark;
}

Odds dice_rig_odds(const DiceRig *rig) {
    uint64_t odds = ODDS_CERTAIN;
    for (const DiceChoice *choice = rig->choices; choice < rig->choices + rig->count; choice++)
        odds = odds * (((choice->high - choice->low) >> 32) + 1) /
               (((choice->last - choice->first) >> 32) + 1);
    return (Odds)odds;
}
