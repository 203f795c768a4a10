/* The three classic rules, flaws included, and the built-in monsters that use them. */
#include "support/sim.h"

#include <stdlib.h>

#define UNKILLABLE "goal = none|[player]|hp = 1000000000|damage = 0|"

/* An open square room, with the player in the middle and a monster at an offset from it. */
static Timeline *room(const char *header, char glyph, int32_t dx, int32_t dy) {
    enum { SIDE = 15, MIDDLE = SIDE / 2 };
    Buffer *grid = test_buffer();
    for (int32_t y = 0; y < SIDE; y++)
        buffer_printf(grid, "%.*s|", SIDE, "...............");
    return sim_with(test_format("%s|[place]|@ = %d,%d|%c = %d,%d", header, MIDDLE, MIDDLE, glyph,
                                MIDDLE + dx, MIDDLE + dy),
                    buffer_text(grid));
}

TEST(rules_1_and_3_have_no_case_for_equal) {
    /* The step from each side of the target, laid out as those sides are. */
    static const char *const chase[] = {"se", "se", "sw", "ne", "", "nw", "ne", "ne", "nw"};
    static const char *const evade[] = {"nw", "nw", "ne", "sw", "", "se", "sw", "sw", "se"};
    for (int32_t side = 0; side < 9; side++) {
        if (side == 4)
            continue;
        const int32_t dx = (side % 3 - 1) * 3;
        const int32_t dy = (side / 3 - 1) * 2;
        ck_assert_str_eq(direction_word(sim_decide(room("", 'c', dx, dy), 1)->chosen), chase[side]);
        ck_assert_str_eq(direction_word(sim_decide(room("", 'e', dx, dy), 1)->chosen), evade[side]);
    }
}

TEST(rule_1_jitters_on_an_aligned_axis) {
    assert_play("", "......|c....@|......", "wait", ".c....|.....@|......");
    assert_play("", "......|c....@|......", "wait wait", "......|..c..@|......");
}

TEST(rule_1_hits_a_still_target_only_when_the_gaps_sum_to_an_even_number) {
    for (int32_t dy = -4; dy <= 4; dy++) {
        for (int32_t dx = -4; dx <= 4; dx++) {
            if (dx == 0 && dy == 0)
                continue;
            const bool hit = sim_hp(sim_run(room("", 'c', dx, dy), 30), 0) < 100;
            ck_assert_msg(hit == ((dx + dy) % 2 == 0), "from %d,%d", dx, dy);
            Timeline *mended = room("[monster c]|otherwise: chase direct", 'c', dx, dy);
            const uint32_t turns = (uint32_t)int_max(abs(dx), abs(dy));
            ck_assert_int_eq(sim_hp(sim_run(mended, turns), 0), 90);
        }
    }
}

TEST(a_blocked_diagonal_falls_back_on_the_axis_with_the_larger_gap) {
    assert_play("", "c...|.#..|...@", "wait", ".c..|.#..|...@");
    assert_play("", "c..|.#.|...|..@", "wait", "...|c#.|...|..@");
    assert_play("", "@...|....|...e|....", "wait", "@...|....|....|...e");
}

TEST(equal_gaps_fall_back_on_x) {
    assert_play("", "c..|.#.|..@", "wait", ".c.|.#.|..@");
    assert_play("", "@..|.e.|..#", "wait", "@..|..e|..#");
}

TEST(then_it_tries_the_other_axis_and_then_stays) {
    assert_play("", "c#..|....|...@", "wait", ".#..|c...|...@");
    assert_play("", "c#..|#...|...@", "wait", "c#..|#...|...@");
    assert_play("", "@..|..e", "wait", "@..|..e");
}

TEST(the_fallback_keeps_the_flaw_on_an_aligned_axis) {
    assert_play("", "....|c#.@|....", "wait", "c...|.#.@|....");
    assert_play("", "....|@.e#|....", "wait", "....|@..#|..e.");
}

TEST(an_ally_or_four_way_moves_also_force_the_fallback) {
    assert_play("[monster x]", "c...|.x..|...@", "wait", ".c..|.x..|...@");
    assert_play("moves = 4", "c..|...|...|..@", "wait", "...|c..|...|..@");
}

TEST(in_a_corridor_the_fallback_lets_rule_1_hit) {
    ck_assert_int_eq(sim_hp(sim_play(sim_new("####|#c@#|####"), "wait"), 0), 90);
}

TEST(the_classics_do_not_strike_what_they_do_not_step_into) {
    ck_assert_int_eq(sim_hp(sim_play(room("", 'c', 1, 0), "wait"), 0), 100);
    ck_assert_int_eq(sim_hp(sim_run(sim_new("####|#e@#|####"), 20), 0), 100);
    ck_assert_int_eq(sim_hp(sim_run(room("[monster o]|odds = 1", 'o', 0, 1), 20), 0), 100);
}

TEST(the_classics_need_no_line_of_sight) {
    assert_play("", "c..#..|...#..|...#.@", "wait", "...#..|.c.#..|...#.@");
}

TEST(the_owlbeast_starts_at_300_of_500) {
    const Timeline *sim = sim_new("#o.@#");
    ck_assert_int_eq(sim_hp(sim, 1), 300);
    ck_assert_int_eq(world_kind_of(sim->world, 1)->max_hp, 500);
}

TEST_SEEDS(rule_2_chases_two_turns_in_three_and_otherwise_gains_5_hp, 3) {
    enum { TURNS = 30000 };
    /* From an odd gap it circles for ever, so each chase shows as a move. */
    Timeline *sim =
        room(test_format("seed = %d|[monster o]|max-hp = 1000000", (int)seed), 'o', 3, 0);
    int32_t chases = 0;
    for (int32_t turn = 0; turn < TURNS; turn++) {
        const Actor before = sim->world->actors[1];
        const Actor after = sim_run(sim, 1)->world->actors[1];
        const bool moved = !pos_equals(before.pos, after.pos);
        assert_quietly(after.hp - before.hp == (moved ? 0 : 5));
        chases += moved;
    }
    ck_assert_double_eq_tol((double)chases / TURNS, 2.0 / 3, 0.01);
}

TEST(two_owlbeasts_roll_apart) {
    Timeline *sim = sim_with("[monster o]|max-hp = 1000000", "#o#o#@#");
    int32_t both_rest = 0;
    for (int32_t turn = 0; turn < 9000; turn++) {
        const int32_t before = sim->world->actors[1].hp + sim->world->actors[2].hp;
        sim_run(sim, 1);
        both_rest += sim->world->actors[1].hp + sim->world->actors[2].hp == before + 10;
    }
    ck_assert_double_eq_tol(both_rest / 9000.0, 1.0 / 9, 0.015);
}

TEST(rule_2_acts_at_201_and_is_frozen_at_200) {
    for (int seed = 1; seed <= 20; seed++) {
        const Timeline *awake =
            sim_run(room(test_format("seed = %d|[monster o]|hp = 201", seed), 'o', 3, 3), 1);
        ck_assert_str_eq(sim_where(awake, 1), sim_hp(awake, 1) == 206 ? "10,10" : "9,9");
    }
    const Timeline *frozen = sim_run(room("[monster o]|hp = 200", 'o', 1, 1), 300);
    ck_assert_str_eq(sim_where(frozen, 1), "8,8");
    ck_assert_int_eq(sim_hp(frozen, 1), 200);
    ck_assert_int_eq(sim_hp(frozen, 0), 100);
    ck_assert_int_eq(decision_activity(sim_decide(frozen, 1)), ACTIVITY_FROZEN);
}

TEST(a_blocked_owlbeast_does_not_fall_through_and_heal) {
    Timeline *sim = sim_with("[monster o]|max-hp = 1000000", "#o#@#");
    ck_assert_double_eq_tol((sim_hp(sim_run(sim, 9000), 1) - 300) / 5.0 / 9000, 1.0 / 3, 0.02);
    ck_assert_int_eq(sim_hp(sim_run(sim_with("[monster o]|odds = 1", "#o#@#"), 50), 1), 300);
}

TEST(rule_2_heals_no_further_than_max_hp) {
    ck_assert_int_eq(sim_hp(sim_run(sim_with("[monster o]|hp = 498", "#o#@#"), 50), 1), 500);
}

TEST(gate_odds_and_heal_are_settings) {
    Timeline *sim = sim_run(sim_with("[monster o]|hp = 150|odds = 0|heal = 7", "#o.@#"), 2);
    ck_assert_int_eq(sim_hp(sim, 1), 150);
    ck_assert_int_eq(sim_hp(sim_run(sim_set(sim, "o.gate=100"), 2), 1), 164);
}

TEST(the_mending_owlbeast_heals_only_at_or_below_its_gate) {
    Timeline *sim = room(UNKILLABLE "[monster m]|hp = 190", 'm', 3, 0);
    ck_assert_int_eq(sim_hp(sim_run(sim, 3), 1), 205);
    ck_assert_str_eq(sim_where(sim, 1), "10,7");
    int32_t chases = 0;
    for (int32_t turn = 0; turn < 9000; turn++) {
        const Pos before = sim->world->actors[1].pos;
        chases += !pos_equals(before, sim_run(sim, 1)->world->actors[1].pos);
    }
    ck_assert_int_eq(sim_hp(sim, 1), 205);
    ck_assert_double_eq_tol(chases / 9000.0, 2.0 / 3, 0.02);
}

TEST(the_elder_chases_above_its_gate) {
    ck_assert_str_eq(sim_where(sim_run(room("[monster O]|hp = 201", 'O', 5, 5), 4), 1), "8,8");
}

TEST(a_hurt_elder_evades_then_heals_then_comes_back) {
    Timeline *sim = sim_run(room("[monster O]|hp = 195", 'O', 2, 2), 2);
    ck_assert_str_eq(sim_where(sim, 1), "11,11");
    ck_assert_int_eq(sim_hp(sim, 1), 195);
    ck_assert_int_eq(sim_hp(sim_run(sim, 2), 1), 205);
    ck_assert_str_eq(sim_where(sim, 1), "11,11");
    ck_assert_str_eq(sim_where(sim_run(sim, 1), 1), "10,10");
}

TEST(no_built_in_monster_takes_a_maze_mark) {
    const Rulebook *rules = sim_new("#@#")->world->rules;
    for (const char *glyph = "ABEGPS"; *glyph; glyph++)
        ck_assert_ptr_null(rules->kinds[kind_of_glyph((uint32_t)*glyph)]);
}
