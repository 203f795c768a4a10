/* The solver is right about an action that it has never heard of. */
#include "rules/movement/route.h"
#include "rules/traits.h"
#include "support/brute_force.h"

enum { TURN_IT_LEAVES = 6 };

/* Blocks the way to the exit until a set turn, and then steps into an alcove. */
static RuleOutcome leave_late(const Situation *situation, Decision *decision) {
    const bool leaves = situation->world->turn >= TURN_IT_LEAVES;
    return route_to(situation, decision, (Pos){1, leaves ? 1 : 0});
}

static Timeline *game_with(const ActionSpec *action) {
    Timeline *sim =
        sim_with("moves = 4|[player]|damage = 0|[monster x]|otherwise: wait", "@x>|#.#");
    Kind *kind = sim->world->rules->kinds[kind_of_glyph('x')];
    kind->rules[0].action = action;
    traits_gather(sim->world->rules, kind);
    return sim;
}

#define LEAVE_LATE .name = "leave", .unit = COSTS_ROUTE, .weigh = leave_late

static const ActionSpec HONEST[] = {{LEAVE_LATE}, {LEAVE_LATE, .reads = READS_TURN}};

TEST_EACH(an_action_that_reads_the_turn_is_solved_rightly, HONEST) {
    const Timeline *sim = game_with(&row);
    Solution solution = solve(sim->world, (SolveBudget){0});
    ck_assert(solution.is_shortest);
    ck_assert_uint_eq(solution.turns, TURN_IT_LEAVES + 3);
    ck_assert(brute_force_trusts_keys(sim));
    solution_free(&solution);
}

TEST(the_contract_tests_would_catch_a_false_declaration) {
    static const ActionSpec false_claim = {LEAVE_LATE, .reads = READS_BOARD};
    ck_assert(!brute_force_trusts_keys(game_with(&false_claim)));
}
