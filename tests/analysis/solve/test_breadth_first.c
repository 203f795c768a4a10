/* The plain search that the puzzle generator counts states with. */
#include "analysis/solve/breadth_first.h"
#include "support/brute_force.h"

#define LEAPER "[player]|abilities = leap"

static const struct {
    const char *header, *grid;
    uint32_t most_turns, most_states;
    bool bars_abilities;
    BreadthEnd end;
    uint32_t turns, states;
} SEARCHES[] = {
    {"", "@...>", 4, 4, false, BREADTH_WON, 4, 4},
    {"", "@...>", 3, 4, false, BREADTH_TOO_LONG, 0, 4},
    {"", "@...>", 4, 3, false, BREADTH_TOO_WIDE, 0, 3},
    {"goal = slay", "@...>", 4, 4, false, BREADTH_WON, 0, 0},
    {LEAPER, "@.~>", 9, 9, true, BREADTH_UNWINNABLE, 0, 2},
    {LEAPER, "@.~>", 9, 9, false, BREADTH_WON, 2, 2},
};

TEST_EACH(it_ends_as_its_budget_says, SEARCHES) {
    const BreadthResult result =
        breadth_first(sim_with(row.header, row.grid)->world,
                      (BreadthBudget){row.most_turns, &(Limit){.most = row.most_states},
                                      row.bars_abilities, NULL});
    ck_assert_int_eq(result.end, row.end);
    ck_assert_uint_eq(result.turns, row.turns);
    ck_assert_uint_eq(result.states, row.states);
}

TEST(among_equal_wins_it_uses_an_ability_as_late_as_it_can) {
    const Timeline *sim = sim_with(LEAPER, "@..>");
    const BreadthResult result = breadth_first(sim->world, (BreadthBudget){.turns = 9});
    ck_assert_uint_eq(result.turns, 2);
    ck_assert_str_eq(command_text(sim->world->rules, result.commands[0]).text, "e");
    ck_assert_str_eq(command_text(sim->world->rules, result.commands[1]).text, "leap:e");
}

TEST_SEEDS(it_agrees_with_brute_force_on_random_maps, 20) {
    const Timeline *sim = sim_new(sim_random_map(seed));
    if (world_player(sim->world) == NO_ACTOR || sim->world->status != STATUS_RUNNING)
        return;
    const Truth truth = brute_force(sim, 600);
    const BreadthResult result = breadth_first(sim->world, (BreadthBudget){.turns = truth.depth});
    ck_assert_int_eq(result.end == BREADTH_WON, truth.turns > 0);
    ck_assert_uint_eq(result.turns, truth.turns);
}
