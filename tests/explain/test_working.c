/* The words for expressions, scores, effects and triggers. */
#include "explain/explain.h"
#include "support/sim.h"

#define X "goal = none|[monster x]|"

/* Each line after a letter for its role. */
static void collect(void *out, WhyRole role, const char *line) {
    buffer_printf(out, "%c %s\n", "OFPUDCNW"[role], line);
}

static void see(void *out, const Decision *decision) {
    if (decision->is_trigger || decision->self.id == 1)
        ck_assert(explain_decision(decision, collect, out));
}

/* Plays one turn, and gives the account of monster 1's moves and of every trigger. */
static const char *account_after(const char *command, const char *header, const char *grid) {
    Timeline *sim = sim_with(header, grid);
    Buffer *out = test_buffer();
    ck_assert(timeline_play(sim, command_of_text(sim->world->rules, span_of(command)),
                            (Observer){see, out, true, .see_trigger = see}));
    return buffer_text(out);
}

static const char *account(const char *header, const char *grid) {
    return account_after("wait", header, grid);
}

TEST(rule_1_shows_the_test_behind_each_let) {
    ck_assert_str_eq(
        account(X "let dx = if here.x > target.x then -1 else 1|"
                  "let dy = if here.y < target.y then 1 else -1|otherwise: step (dx, dy)",
                ".....|x...@"),
        "O Steps north-east to 1,0.\n"
        "F otherwise: step (dx, dy)\n"
        "W here.x > target.x: no, 0 <= 4\n"
        "W let dx = 1\n"
        "W here.y < target.y: no, 1 >= 1\n"
        "W let dy = -1\n"
        "D (dx, dy) = (1, -1)\n");
}

TEST(a_roach_is_told_what_stood_in_its_way) {
    ck_assert_str_eq(account("corners = cut|" X "let d = sign(target - here)|otherwise: step d|"
                             "otherwise: step (0, d.y)|otherwise: step (d.x, 0)",
                             "x...|~#..|...@"),
                     "O Steps east to 1,0.\n"
                     "P otherwise: step d\n"
                     "W let d = sign(target - here) = sign((3, 2) - (0, 0)) = (1, 1)\n"
                     "D d = (1, 1)\n"
                     "D but that step is not legal (wall)\n"
                     "P otherwise: step (0, d.y)\n"
                     "W let d = sign(target - here) = sign((3, 2) - (0, 0)) = (1, 1)\n"
                     "D (0, d.y) = (0, 1)\n"
                     "D but that step is not legal (water)\n"
                     "F otherwise: step (d.x, 0)\n"
                     "W let d = sign(target - here) = sign((3, 2) - (0, 0)) = (1, 1)\n"
                     "D (d.x, 0) = (1, 0)\n");
}

TEST(scores_of_any_length_line_up_and_each_call_is_worked_out) {
    ck_assert_str_eq(account(X "otherwise: step most -100000000 * distance2(next, player) - "
                               "-next.y where next != (0, 1)",
                             ".....|.x..@|....."),
                     "O Steps east to 2,1.\n"
                     "F otherwise: step most -100000000 * distance2(next, player) - -next.y where "
                     "next != (0, 1)\n"
                     "D next != (0, 1): yes, (2, 1) != (0, 1)\n"
                     "D -100000000 * 4 - -1 = -399999999\n"
                     "W distance2(next, player) = distance2((2, 1), (4, 1)) = 4\n"
                     "C -1700000000 -1000000000   -500000000\n"
                     "C           -           x  [-399999999]\n"
                     "C -1699999998  -999999998   -499999998\n"
                     "N Each cell's score; the most wins. A dash is ruled out.\n");
}

TEST(a_trigger_names_its_cause_its_values_and_what_it_did) {
    assert_contains(
        account_after(
            "e", X "hp = 101|on hurt when count(x) < 100: set hp = (hp + 1) / 2, spawn x beside",
            "@x."),
        "O Trigger: monster #1 was hurt by player #0.\n"
        "F on hurt when count(x) < 100: set hp = (hp + 1) / 2, spawn x beside\n"
        "D count(x) 0 < 100: yes\n"
        "D hp = (61 + 1) / 2 = 31\n"
        "D The monster falls to 31 HP.\n"
        "D The monster spawns a monster at 2,0.\n");
}

TEST(a_push_of_several_cells_is_told_once) {
    const char *text = account(X "otherwise: push player by 3 * e", "x@....");
    assert_contains(text, "O Waits: no line takes the turn.\n");
    assert_contains(text, "D The monster pushes you to 4,0.\n");
    ck_assert_uint_eq(test_count(text, "pushes"), 1);
}

TEST(the_outcome_says_how_a_line_of_effects_ended_the_turn) {
    assert_contains(account(X "otherwise: vanish", "x.@"), "O Vanishes.\n");
    assert_contains(account(X "otherwise: morph into h", "x.@"),
                    "O Morphs, which ends its turn.\n");
    assert_contains(account(X "otherwise: set hp = 0", "x.@"), "O Dies.\n");
}

TEST(each_form_of_test_shows_its_values) {
    const char *text =
        account(X "var n = -3|when target.hp < 25% or free(here + w) or 0 - n = 4 or "
                  "chance 0/(n + 5) or actor(here + e).hp > 0: wait",
                "x.@");
    assert_contains(text, "D target.hp 100 < 25% of 100: no\n");
    assert_contains(text, "D free((-1, 0)): no\nW here + w = (0, 0) + w = (-1, 0)\n");
    assert_contains(text, "D 0 - n = 4: no, 3 != 4\nW 0 - n = 0 - (-3) = 3\n");
    assert_contains(text, "D chance 0/2: rolled ");
    assert_contains(text, "D actor(here + e).hp > 0: cannot tell\nD but nobody is there\n");
}

TEST(an_if_shows_its_test_and_only_the_branch_that_was_taken) {
    assert_contains(account(X "var a = 4|otherwise: set a = if a > 9 then 0 else a * 2", "x.@"),
                    "D a 4 > 9: no\nD a = 4 * 2 = 8\n");
}

TEST(two_changes_of_mode_in_a_move_are_said_to_reset_mode_turns) {
#define FLIP X "when hp > 0: become angry|when hp > 0: become calm|"
    assert_contains(
        account(FLIP "when mode-turns >= 3: rest 1", "x.@"),
        "N It changed mode 2 times in this move, and each change sets mode-turns back to 0.\n");
    assert_lacks(account(FLIP "otherwise: wait", "x.@"), "mode-turns");
}

TEST(vars_and_abilities_are_given_as_they_stand) {
    Timeline *sim = sim_with(X "abilities = hop|var a = -2|var nest = here|otherwise: use hop|"
                               "[ability hop]|cooldown = 1|charges = 2|otherwise: wait",
                             ".x.@");
    Buffer *out = test_buffer();
    explain_vars(sim->world, 1, out);
    for (int turn = 0; turn < 4; turn++, sim_play(sim, "wait")) {
        buffer_add(out, "; ");
        explain_ability_state(sim->world, 1, 0, out);
    }
    ck_assert_str_eq(
        buffer_text(out),
        "a = -2, nest = (1, 0); hop is ready, 2 of 2 left; hop is ready in 1 turn, 1 of 2 left; "
        "hop is ready, 1 of 2 left; hop has no charges left");
}
