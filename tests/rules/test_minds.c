/* Senses, modes, targets, speed, regeneration and `like`. */
#include "explain/explain.h"
#include "load/rules/load_rules.h"
#include "support/sim.h"

#include <stdlib.h>

#define X(lines) "goal = none|[monster x]|" lines

static const char *why(const Timeline *sim, ActorId id) {
    Buffer *text = test_buffer();
    explain_briefly(sim_decide(sim, id), text);
    return buffer_text(text);
}

static const struct {
    const char *condition, *grid;
    bool holds;
} TESTS[] = {
    {"sees", "x...@", true},
    {"sees", "x....@", false},
    {"sees", "x~~@", true},
    {"sees", "x.+@", false},
    {"sees", "x\"@", false},
    {"sees", "xy@", true},
    {"sees", "x#ss|.###|...s|@###", true},
    {"sees(sheep)", "x.@#s", false},
    {"hears", "x+.@", true},
    {"hears", "x...@", false},
    {"hears", "x^^@", true},
    {"hears", "x#@|...", false},
    {"hidden", "x+@", true},
    {"hidden", "x.......@", false},
    {"allies = 2", "xyy+y@", true},
    {"enemies = 2", "xs@.ys", true},
    {"cornered", "x.@", true},
    {"cornered", ".x@", false},
    {"cornered", "yx@", true},
    {"cornered", "x#@", false},
    {"target-hp < 50%", "xs.@", false},
    {"target-hp(@) > 99", "xs.@", true},
    {"target-hp(o) = 60%", "x.o@", true},
    {"distance(y) = 3", "x@.y", true},
    {"adjacent(s)", "x@s", false},
    {"home-distance = 0", "x.@", true},
    {"mode = normal", "x.@", true},
    {"mode != normal", "x.@", false},
    {"smells", "x.@", false},
    {"remembers", "x.@", true},
    {"remembers", "x+@", false},
    {"hurt", "x.@", false},
};

TEST_EACH(conditions_measure_what_they_say, TESTS) {
    const Timeline *sim =
        sim_with(test_format(X("sight = 4|hearing = 3|when %s: rest 0|[monster y]"), row.condition),
                 row.grid);
    ActorId id = 0;
    while (world_kind_of(sim->world, id)->glyph != 'x')
        id++;
    ck_assert_msg((sim_decide(sim, id)->rule != NULL) == row.holds, "%s", why(sim, id));
}

TEST(hurt_holds_for_one_decision_after_a_blow) {
    Timeline *sim = sim_with(X("when hurt: evade direct"), "@x....");
    ck_assert_str_eq(sim_picture(sim_play(sim, "wait e wait wait")), "@.x...");
}

TEST(one_that_needs_its_senses_acts_only_on_what_it_knows) {
    const char *header =
        X("knows = senses|sight = 5|hearing = 2|otherwise: chase path|[monster s]|otherwise: wait");
    assert_play(header, "@..+x", "wait", "@..+x");
    assert_play(header, "@+x", "wait", "@x.");
    assert_play(header, "@.+x....s", "wait", "@.+.x...s");
    assert_contains(why(sim_with(header, "@..+x"), 1), "but it neither sees nor hears a target");
}

TEST(fleeing_starts_at_25_percent_and_ends_at_75) {
    Timeline *sim = sim_with(X("when hp <= 25%: become fleeing|when hp >= 75%: become normal|"
                               "when mode = fleeing: rest 10|otherwise: wait"),
                             "@.x");
    ck_assert_int_eq(sim_hp(sim_run(sim_set_hp(sim, 1, 26), 3), 1), 26);
    assert_contains(why(sim_set_hp(sim, 1, 25), 1), "become, so it changes mode, and reads on.");
    ck_assert_int_eq(sim_hp(sim_run(sim, 1), 1), 35);
    assert_contains(why(sim, 1), "mode fleeing = fleeing: yes");
    ck_assert_int_eq(sim_hp(sim_run(sim, 20), 1), 75);
}

TEST(mode_turns_counts_from_the_last_real_change) {
    Timeline *sim = sim_with(X("mode = out|when mode = out and mode-turns >= 2: become back|"
                               "when mode = back and mode-turns >= 1: become out|"
                               "when mode = out: evade direct|otherwise: chase direct"),
                             "@..x....");
    ck_assert_str_eq(sim_where(sim_run(sim, 3), 1), "4,0");
    ck_assert_str_eq(sim_where(sim_run(sim, 3), 1), "5,0");
}

TEST(a_mode_outlives_a_reload_that_reorders_the_lines) {
    Timeline *sim = sim_run(sim_with(X("otherwise: become b"), "@.x"), 1);
    sim_reload(sim,
               X("when hp < 0: become a|when hp < 0: become b|when mode = b: rest 1|[map]|@.x"));
    ck_assert_ptr_eq(sim_decide(sim, 1)->action, &ACTION_REST);
}

static const struct {
    const char *target, *after, *team;
} AIMS[] = {{"", "y..xz.#@", "the  reds"},
            {"y", "y.x.z.#@", "the  reds"},
            {"The  Reds ; far", "y.x.z.#@", "the  reds"},
            {"team z", "y.x.z.#@", "Z"},
            {"player", "y..xz.#@", "the  reds"}};

TEST_EACH(a_line_aims_at_the_glyph_or_team_that_it_names, AIMS) {
    assert_play(
        test_format(
            X("damage = 0|otherwise: chase path %s|[monster y]|team = %s|[monster z]|team = blue"),
            row.target, row.team),
        "y..xz.#@", "wait", row.after);
}

static const struct {
    const char *speed, *cell;
} SPEEDS[] = {
    {"half", "11,0"}, {"double", "2,0"}, {"2/3", "10,0"}, {"150%", "5,0"}, {"0.25", "13,0"}};

TEST_EACH(speed_is_any_ratio, SPEEDS) {
    Timeline *sim =
        sim_with(test_format(X("speed = %s|otherwise: chase path"), row.speed), "@.............x");
    ck_assert_str_eq(sim_where(sim_run(sim, 6), 1), row.cell);
}

TEST(a_fast_monster_strikes_each_move_and_stops_when_it_or_the_game_is_done) {
    ck_assert_int_eq(sim_hp(sim_run(sim_with(X("speed = 3|otherwise: chase path"), "@.x"), 1), 0),
                     80);
    assert_play(X("speed = 3|hp = 5|otherwise: chase direct"), "@..^x", "wait", "@..^.");
    const Timeline *sim = sim_run(sim_with(X("speed = 8|damage = 60|otherwise: attack"), "@x"), 1);
    ck_assert_int_eq(sim->world->status, STATUS_LOST);
}

TEST(each_move_of_a_turn_has_its_own_dice) {
    Timeline *sim = sim_with(X("speed = 2|hp = 1|max-hp = 999|when chance 1/2: rest 1"), "@.x");
    int odd = 0;
    for (int turn = 0; turn < 100; turn++) {
        const int32_t before = sim_hp(sim, 1);
        odd += (sim_hp(sim_run(sim, 1), 1) - before) % 2;
    }
    ck_assert(odd > 30 && odd < 70);
}

TEST(regeneration_is_by_the_turn_whatever_it_does_and_stops_at_max_hp) {
    Timeline *sim =
        sim_with(X("hp = 10|max-hp = 20|regen = 3/2|speed = half|otherwise: wander"), "@#x.");
    ck_assert_int_eq(sim_hp(sim_run(sim, 4), 1), 16);
    assert_contains(why(sim, 1), "At speed 1/2 it has no move this turn. Regenerates 1 HP.");
    ck_assert_int_eq(sim_hp(sim_run(sim, 9), 1), 20);
}

TEST(like_starts_from_another_monster_and_leaves_it_alone) {
    const Rulebook *rules =
        sim_with(
            X("like = Kobold|hp = 7|flee = 50%|color = gray|[monster y]|like = x|otherwise: wait"),
            "@xyK")
            ->world->rules;
    const Kind *x = rules->kinds[kind_of_glyph('x')];
    const Kind *kobold = rules->kinds[kind_of_glyph('K')];
    ck_assert(x->glyph == 'x' && x->hp == 7 && x->rule_count == kobold->rule_count &&
              x->colour == COLOUR_GREY);
    ck_assert(x->params[0].value.top == 50 && kobold->params[0].value.top == 25 &&
              kobold->hp == 100);
    ck_assert(rules->kinds[kind_of_glyph('y')]->hp == 7 &&
              rules->kinds[kind_of_glyph('y')]->rule_count == 1);
    ck_assert_int_eq(sim_run(sim_with("[player]|like = hound", "@...e"), 20)->world->status,
                     STATUS_WON);
}

static const struct {
    const char *rules, *error;
} ERRORS[] = {
    {"like = wlof", "3:8: no monster is called 'wlof' (did you mean 'wolf'?)"},
    {"hp = 3|like = wolf", "4:8: 'like' must be the first line"},
    {"otherwise: chase path shep",
     "3:23: no glyph or team is called 'shep' (did you mean 'sheep'?)"},
    {"otherwise: follow wolf", "a target is a glyph or a team (did you mean 'w'?)"},
    {"when sees(q): wait", "3:11: no glyph or team is called 'q'"},
    {"when sees(s: wait", "expected ')'"},
    {"otherwise: become fleeing|when mode = fleing: wait",
     "4:13: it neither starts in the mode 'fleing' nor ever becomes it (did you mean 'fleeing'?)"},
    {"otherwise: become", "expected the name of a mode"},
    {"otherwise: patrol", "expected waypoints"},
    {"otherwise: patrol e up", "3:21: expected a step"},
    {"otherwise: patrol 1,1 e", "3:23: expected a whole number"},
    {"otherwise: keep", "expected a number"},
    {"otherwise: wander s", "expected the end of the line"},
    {"speed = 0", "3:9: a speed is more than 0, and at most 8"},
    {"speed = 9", "at most 8"},
    {"[player]|speed = 2", "the player moves once a turn"},
    {"colour = gren", "did you mean 'green'?"},
};

TEST_EACH(a_mistake_names_its_place_and_mend, ERRORS) {
    assert_contains(sim_error(test_format(X("%s|[map]|@x"), row.rules)), row.error);
}

TEST(the_limits_on_waypoints_and_labels_hold) {
    Buffer *modes = test_buffer();
    for (int i = 0; i <= KIND_MAX_LABELS; i++)
        buffer_printf(modes, "otherwise: become m%d|", i);
    assert_contains(sim_error(test_format(X("%s[map]|@x"), buffer_text(modes))), "limit is 32");
    const char *steps = test_replace(test_format("%*s", KIND_MAX_POINTS, ""), " ", " e");
    sim_with(test_format(X("otherwise: patrol%s"), steps), "@x");
    assert_contains(sim_error(test_format(X("otherwise: patrol%s e|[map]|@x"), steps)),
                    "limit is 128");
}

TEST(nonsense_in_a_replays_memory_is_harmless) {
    Timeline *sim =
        sim_with(X("when mode = normal: chase line|[monster y]|otherwise: chase last-seen|"
                   "otherwise: patrol 1,1 2,1|[monster z]|otherwise: chase ahead 2"),
                 "@.......x|####.####|y.......z");
    for (ActorId id = 0; id < sim->world->actor_count; id++)
        for (Memory memory = MEMORY_MODE; memory < MEMORY_COUNT; memory++)
            effect_apply(sim->world, &(Effect){.type = EFFECT_MEMORY,
                                               .actor = id,
                                               .memory = memory,
                                               .value = NUMBER_MAX});
    ck_assert_str_eq(sim_where(sim_run(sim, 1), 1), "7,0");
}

TEST(like_takes_the_original_and_not_an_earlier_copy) {
    const Timeline *sim =
        sim_new("[monster a]|like = wolf|hp = 500|[monster b]|like = wolf|[map]|@..b.a");
    ck_assert_int_eq(sim_hp(sim, 1), 60);
    ck_assert_int_eq(sim_hp(sim, 2), 500);
}

TEST(each_patrol_line_starts_at_its_own_first_step) {
    assert_play("goal = none|[monster x]|when home-distance >= 2: become back|when mode = normal: "
                "patrol e e e e e|"
                "otherwise: patrol s w w n",
                "x...|....|...@", "wait wait wait wait", "....|.x..|...@");
}

TEST(an_ally_that_is_named_leaves_scent_and_a_heading) {
    assert_play("goal = none|[monster a]|otherwise: patrol e|[monster x]|otherwise: chase scent a",
                "xa.....#@", "wait wait wait", "..x.a..#@");
    Timeline *sim = sim_play(
        sim_with(
            "goal = none|[monster a]|otherwise: patrol e|[monster x]|otherwise: chase ahead 3 a",
            "a........x#@"),
        "wait");
    ck_assert_int_eq(sim_decide(sim, 2)->goal.x, 4);
}

TEST(regenerating_between_moves_does_not_hide_a_blow) {
    assert_play("[player]|damage = 5|[monster x]|speed = 1/3|regen = 3|when hurt: evade direct",
                "@x..", "e wait wait", "@.x.");
    assert_play("[monster x]|speed = 1/3|regen = 3|max-hp = 200|when hurt: evade direct", "@x..",
                "wait wait wait", "@x..");
}

TEST(a_percentage_regenerates_that_share_of_max_hp) {
    ck_assert_int_eq(
        sim_hp(sim_run(sim_new("[monster x]|hp = 1|max-hp = 50|regen = 5%|[map]|@.x"), 4), 1), 11);
}

TEST(a_potion_does_not_hide_a_blow) {
    Timeline *sim =
        sim_with(X("hp = 100|max-hp = 500|when hurt: rest 1|otherwise: seek potion"), "#x!.@#");
    ck_assert_int_eq(sim_hp(sim_play(sim, "w"), 1), 150);
    ck_assert_int_eq(sim_hp(sim_play(sim, "w"), 1), 150 - 40 + 1);
}

TEST(a_percentage_of_the_largest_hp_regenerates_in_full) {
    Timeline *sim = sim_with(X("hp = 1|max-hp = 1000000000|regen = 10%"), "@.x");
    ck_assert_int_eq(sim_hp(sim_play(sim, "wait"), 1), 100000001);
}

/* The name of a group goes between the two parts. */
static const struct {
    const char *before, *after;
} TRACKING[] = {
    {"otherwise: chase scent ", ""},
    {"when smells(", "): step e"},
    {"otherwise: chase ahead 2 ", ""},
};

TEST_EACH(allies_are_tracked_as_they_are_when_their_team_is_named, TRACKING) {
    const char *const groups[] = {"allies", "monsters"};
    const Timeline *sims[COUNT_OF(groups)];
    for (size_t i = 0; i < COUNT_OF(groups); i++) {
        const char *rules = test_format(X("%s%s%s|[monster y]|otherwise: step e"), row.before,
                                        groups[i], row.after);
        sims[i] = sim_run(sim_with(rules, "xy.......|#########|@########"), 2);
    }
    ck_assert_str_ne(sim_where(sims[0], 1), "0,0");
    ck_assert_uint_eq(sims[0]->world->hash, sims[1]->world->hash);
}

TEST(counting_allies_does_not_make_them_leave_scent) {
    const Timeline *sim = sim_run(sim_with(X("when count(allies) > 0: chase scent"), "xx#@"), 1);
    ck_assert_uint_eq(sim->world->mark_count, 1);
    ck_assert_uint_eq(sim->world->marks[0].kind, KIND_PLAYER);
}

TEST(one_that_follows_an_ally_by_its_glyph_can_be_asked_about_allies) {
    const Timeline *sim = sim_with(X("otherwise: chase scent y|[monster y]"), "xy#@");
    const Place question = place_of_option("--until", "smells(allies)");
    ck_assert_ptr_nonnull(test_keep(
        load_condition(sim->world->rules, kind_of_glyph('x'), question, &(Report){0}), free));
}
