/* Rigged dice go through each case once, with the odds that real dice would give it. */
#include "support/test.h"

#include "base/dice_rig.h"

enum { ROUNDING = 16 };

static void assert_odds(uint64_t odds, uint64_t top, uint64_t bottom) {
    const uint64_t exact = top * ODDS_CERTAIN / bottom;
    ck_assert_uint_le(odds, exact + ROUNDING);
    ck_assert_uint_ge(odds + ROUNDING, exact);
}

TEST(two_dice_give_every_pair_of_faces) {
    DiceRig rig = {0};
    const Dice dice = {.rig = &rig};
    Buffer *pairs = test_buffer();
    do {
        const uint32_t first = dice_below(dice, ROLL_DIE, 0, 2);
        buffer_printf(pairs, "%u%u ", first, dice_below(dice, ROLL_DIE, 1, 3));
        assert_odds(dice_rig_odds(&rig), 1, 6);
    } while (dice_rig_next(&rig, 0));
    ck_assert_str_eq(buffer_text(pairs), "00 01 02 10 11 12 ");
}

TEST(one_die_that_is_asked_with_different_sides_gives_answers_that_agree) {
    static const uint64_t sixths[] = {2, 1, 1, 2};
    DiceRig rig = {0};
    const Dice dice = {.rig = &rig};
    Buffer *cases = test_buffer();
    size_t count = 0;
    do {
        const uint32_t of_two = dice_below(dice, ROLL_DIE, 0, 2);
        buffer_printf(cases, "%u%u ", of_two, dice_below(dice, ROLL_DIE, 0, 3));
        ck_assert_uint_eq(dice_below(dice, ROLL_DIE, 0, 2), of_two);
        ck_assert_uint_lt(count, COUNT_OF(sixths));
        assert_odds(dice_rig_odds(&rig), sixths[count++], 6);
    } while (dice_rig_next(&rig, 0));
    ck_assert_str_eq(buffer_text(cases), "00 01 11 12 ");
}

TEST(a_chance_is_two_cases_however_many_sides_it_has) {
    DiceRig rig = {0};
    const Dice dice = {.rig = &rig};
    ck_assert_uint_lt(dice_against(dice, ROLL_CHANCE, 0, 1000000, 999000), 999000);
    assert_odds(dice_rig_odds(&rig), 999, 1000);
    ck_assert(dice_rig_next(&rig, 0));
    ck_assert_uint_ge(dice_against(dice, ROLL_CHANCE, 0, 1000000, 999000), 999000);
    ck_assert(!dice_rig_next(&rig, 0) && !rig.is_overloaded);
}

TEST_BOTH(too_many_sides_or_dice_overload_the_rig, has_many_sides) {
    DiceRig rig = {0};
    for (uint32_t draw = 0; draw <= (has_many_sides ? 0 : DICE_RIG_MOST_CHOICES); draw++) {
        ck_assert(!rig.is_overloaded);
        dice_below((Dice){.rig = &rig}, ROLL_DIE, draw,
                   has_many_sides ? DICE_RIG_MOST_SIDES + 1 : 2);
    }
    ck_assert(rig.is_overloaded);
}
