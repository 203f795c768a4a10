/* The price that a host puts on a turn before it is played. */
#include "analysis/cost.h"
#include "support/sim.h"

#define ZAP "[ability zap]|when turn > 5: wait|"

/* That line is a comparison, its two sides and an action. */
enum { CONDITION_COST = 3, ZAP_COST = CONDITION_COST + COST_OF_SEARCH };

static uint64_t price(const char *header) {
    return cost_of_turn(sim_with(header, "@.xx")->world);
}

TEST(an_ability_is_priced_at_each_use) {
    const uint64_t waiting = price("[monster x]|when hp > 1: wait|otherwise: wait");
    const uint64_t using =
        price(ZAP "[monster x]|abilities = zap|when hp > 1: use zap|otherwise: use zap");
    ck_assert_uint_eq(using - waiting, UINT64_C(2) * 2 * ZAP_COST);
}

TEST(an_ability_of_the_player_is_priced_with_no_use_line) {
    ck_assert_uint_eq(price(ZAP "[player]|abilities = zap|[monster x]") - price("[monster x]"),
                      ZAP_COST);
}

TEST(the_condition_of_the_goal_is_priced_after_each_move) {
    ck_assert_uint_eq(price("goal = when turn > 5|[monster x]") - price("[monster x]"),
                      UINT64_C(3) * CONDITION_COST);
}
