/* Seeking, branching, what-ifs and retelling. */
#include "support/sim.h"
#include "timeline/redecide.h"

#include <sys/resource.h>

static Timeline *seek(Timeline *sim, size_t moment) {
    assert_quietly(timeline_seek(sim, moment));
    return sim;
}

static const char *refusal(bool done, const Report *report) {
    ck_assert(!done);
    return test_format("%s", report_first_error(report)->message);
}

/* Adds random entries at the cursor, and notes the state that each moment had when it was made. */
static void grow(Timeline *sim, uint64_t *state, int entries, const char **states) {
    for (int i = 0; i < entries; i++) {
        sim_random_entry(sim, state);
        states[sim->moment] = sim_state(sim->world);
    }
}

TEST(seeking_equals_playing_through_what_ifs_reloads_and_branches) {
    enum { BRANCHES = 4, ENTRIES = 25 };
    for (uint64_t seed = 1; seed <= 30; seed++) {
        Timeline *sim = sim_new(sim_random_map(seed));
        const char *states[BRANCHES * ENTRIES + 1] = {sim_state(sim->world)};
        uint64_t state = seed;
        for (int branch = 0; branch < BRANCHES; branch++) {
            grow(sim, &state, ENTRIES, states);
            for (int jump = 0; jump < 15; jump++) {
                const size_t length = history_length(sim->history);
                const size_t moment = jump % 3 == 1 && sim->moment < length
                                          ? sim->moment + 1
                                          : (size_t)test_random(&state, (int32_t)length + 1);
                assert_quietly(strcmp(sim_state(seek(sim, moment)->world), states[moment]) == 0);
            }
        }
    }
}

/* Its turns fill a keyframe's worth of history every few hundred. */
static const char CROWD[] = "goal = none|[player]|hp = 1000000000|damage = 0|otherwise: wander|"
                            "[monster x]|hp = 1000000|otherwise: wander|"
                            "[monster y]|hp = 1000000|team = red|otherwise: wander|[map]|"
                            ".x.x.x.x.y..|.$..!...$...|.x.y.@.x.x..|..$...!..$..|.x.x.x.y.x..";

TEST(seeking_equals_playing_across_many_keyframes) {
    enum { TURNS = 2500 };
    Timeline *sim = sim_new(CROWD);
    uint64_t *hashes = test_alloc((TURNS + 1) * sizeof *hashes);
    hashes[0] = sim->world->hash;
    for (uint32_t turn = 1; turn <= TURNS; turn++)
        hashes[turn] = sim_run(sim, 1)->world->hash;
    for (uint32_t turn = TURNS + 1; turn-- > 0;)
        assert_quietly(seek(sim, history_moment_of_turn(sim->history, turn))->world->hash ==
                       hashes[turn]);
    ck_assert_str_eq(sim_state(seek(sim, 1234)->world),
                     sim_state(sim_run(sim_new(CROWD), 1234)->world));
}

static Timeline *second_future(Timeline *sim) {
    const Effect add = {.type = EFFECT_ADD,
                        .actor = sim->world->actor_count,
                        .kind = kind_of_glyph('y'),
                        .hp = 999999};
    const ActorId in_the_way = world_actor_at(sim->world, add.pos);
    if (in_the_way != NO_ACTOR)
        sim_set_hp(sim, in_the_way, 0);
    return sim_run(sim_set(sim_edit(sim, add), "moves=4"), 1000);
}

TEST(a_branch_keeps_no_keyframe_or_rule_of_the_old_future) {
    Timeline *branched = sim_run(sim_set(sim_run(sim_new(CROWD), 600), "x.damage=1"), 900);
    second_future(seek(branched, 500));
    Timeline *straight = second_future(sim_run(sim_new(CROWD), 500));
    ck_assert_uint_eq(history_length(branched->history), history_length(straight->history));
    for (size_t moment = 1500; moment > 0; moment -= 50)
        ck_assert_str_eq(sim_state(seek(branched, moment)->world),
                         sim_state(seek(straight, moment)->world));
}

TEST(a_new_command_in_the_past_starts_a_new_future_and_the_old_one_keeps_it) {
    Timeline *sim = sim_play(sim_new("#..@...#"), "e e e");
    ck_assert_uint_eq(history_length(sim_play(seek(sim, 1), "e")->history), 3);
    ck_assert(timeline_has_future(sim));
    const uint64_t serial = history_entry(sim->history, 1)->serial;
    ck_assert_uint_eq(history_length(sim_play(seek(sim, 1), "w")->history), 2);
    ck_assert_str_eq(sim_picture(sim), "#..@...#");
    ck_assert_uint_ne(history_entry(sim->history, 1)->serial, serial);
}

TEST(another_command_with_the_same_result_still_replaces_the_future) {
    Timeline *sim = sim_play(seek(sim_play(sim_new("#@.#"), "wait e"), 0), "n");
    ck_assert_uint_eq(history_length(sim->history), 1);
    ck_assert_str_eq(command_word(history_entry(sim->history, 0)->command), "n");
}

TEST(the_same_command_with_another_result_replaces_the_future) {
    const char *text = sim_save(seek(sim_run(sim_new("#h@#"), 3), 0));
    Timeline *sim = sim_run(sim_open(test_replace(text, "damage = 10", "damage = 1")), 1);
    ck_assert_uint_eq(history_length(sim->history), 1);
    ck_assert_int_eq(sim_hp(seek(seek(sim, 0), 1), 0), 99);
}

TEST(rewinding_brings_back_the_dead_the_items_and_the_running_game) {
    Timeline *sim = sim_play(sim_new("#@h$#"), "e e e e");
    ck_assert_int_eq(sim->world->status, STATUS_WON);
    ck_assert_str_eq(sim_picture(seek(sim, 1)), "#@h$#");
    ck_assert_int_eq(sim_hp(sim, 1), 40);
    ck_assert_int_eq(sim->world->status, STATUS_RUNNING);
}

TEST(a_turn_includes_the_what_ifs_made_after_it) {
    Timeline *sim = sim_run(sim_set(sim_set_hp(sim_run(sim_new("#o#@#"), 2), 1, 9), "moves=4"), 1);
    static const size_t moments[] = {0, 1, 4, 5, 5};
    for (uint32_t turn = 0; turn < COUNT_OF(moments); turn++)
        ck_assert_uint_eq(history_moment_of_turn(sim->history, turn), moments[turn]);
    ck_assert_uint_eq(history_turn_at(sim->history, 3), 2);
}

TEST(dragging_hp_freezes_the_owlbeast_and_lowering_the_gate_wakes_it) {
    Timeline *sim = sim_with("[monster o]|odds = 1", "#o....@#");
    ck_assert_str_eq(sim_picture(sim_run(sim_set_hp(sim, 1, 200), 2)), "#o....@#");
    ck_assert_str_eq(sim_picture(sim_run(sim_set(sim, "o.gate=100"), 2)), "#..o..@#");
    ck_assert_int_eq(decision_activity(sim_decide(seek(sim, 3), 1)), ACTIVITY_FROZEN);
}

TEST(a_drag_is_one_step_to_undo) {
    Timeline *sim = sim_set_hp(sim_set_hp(sim_new("#o.@#"), 1, 290), 1, 280);
    ck_assert_uint_eq(history_length(sim->history), 1);
    sim_set(sim_set(sim_set(sim_set_hp(sim, 0, 5), "o.hp=900"), "o.hp=400"), "o.heal=1");
    ck_assert_uint_eq(history_length(sim->history), 4);
    ck_assert_int_eq(world_kind_of(sim->world, 1)->max_hp, 500);
    ck_assert_int_eq(sim_hp(sim, 1), 280);
    ck_assert_int_eq(sim_hp(seek(sim, 0), 1), 300);
}

TEST(a_what_if_can_end_a_game_or_open_it_again) {
    Timeline *sim = sim_new("#h..@#");
    ck_assert_int_eq(sim_set_hp(sim, 1, 0)->world->status, STATUS_WON);
    ck_assert_int_eq(sim_set(sim, "goal=none")->world->status, STATUS_RUNNING);
    ck_assert_int_eq(sim_set_hp(sim, 0, 0)->world->status, STATUS_LOST);
}

TEST(a_refused_edit_changes_nothing) {
    const struct {
        Effect effect;
        const char *message;
    } cases[] = {
        {{.type = EFFECT_MOVE, .pos = {0, 0}}, "that cell is not free"},
        {{.type = EFFECT_MOVE, .pos = {1, 0}}, "that cell is not free"},
        {{.type = EFFECT_MOVE, .pos = {-9, 99}}, "that cell is not free"},
        {{.type = EFFECT_HP, .actor = 2, .hp = 1}, "no living actor has that id"},
        {{.type = EFFECT_HP, .hp = -1}, "that HP is out of range"},
        {{.type = EFFECT_ADD, .actor = 2, .pos = {4, 0}, .hp = 1}, "no monster has that glyph"},
        {{.type = EFFECT_ADD, .actor = 3, .pos = {4, 0}, .kind = kind_of_glyph('h'), .hp = 1},
         "a new actor must take the next id"},
    };
    Timeline *sim = seek(sim_run(sim_new("#h#@.#"), 3), 1);
    const char *before = sim_save(sim);
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Report report = {0};
        ck_assert_str_eq(refusal(timeline_edit(sim, cases[i].effect, &report), &report),
                         cases[i].message);
        ck_assert_str_eq(sim_save(sim), before);
    }
}

TEST(a_refused_setting_changes_nothing_even_during_a_drag) {
    static const char *const settings[] = {
        "o.gate=many", "o.odds=3/2", "z.hp=1",     "seed=2",
        "goal=exit",   "",           "title=a\nb", "o.gate=1 ;\nturn",
    };
    Timeline *sim = seek(sim_run(sim_set(sim_new("#o#@#"), "o.gate=7"), 3), 1);
    const char *before = test_format("%s%s", sim_state(sim->world), sim_save(sim));
    for (size_t i = 0; i < COUNT_OF(settings); i++) {
        Report report = {0};
        ck_assert_msg(!timeline_set(sim, settings[i], &report), "%s", settings[i]);
        ck_assert_uint_gt(report.errors, 0);
        ck_assert_str_eq(test_format("%s%s", sim_state(sim->world), sim_save(sim)), before);
    }
}

TEST(a_reload_applies_from_the_current_turn) {
    Timeline *sim = sim_run(sim_new("#..h...@#"), 1);
    sim_run(sim_reload(sim, "[monster h]|otherwise: evade direct|[map]|#h@#"), 2);
    ck_assert_str_eq(sim_picture(sim), "#.h....@#");
    ck_assert_ptr_eq(sim_decide(seek(sim, 1), 1)->action, &ACTION_CHASE_PATH);
}

TEST(a_reload_that_lacks_a_monster_of_this_game_is_refused) {
    Timeline *sim = sim_set_hp(sim_with("[monster x]", "#x.h@#"), 1, 0);
    Report report = {0};
    Rulebook *rules = rulebook_copy(sim_new("#@#")->world->rules);
    assert_contains(refusal(timeline_reload(sim, rules, &report), &report), "monster 'x'");
    ck_assert_uint_eq(history_length(sim->history), 1);
}

TEST(changes_of_rules_are_limited_and_a_game_at_the_limit_still_saves) {
    Timeline *sim = sim_new("#h#@#");
    for (int i = 0; i < HISTORY_MAX_RULE_CHANGES; i++)
        sim_set(sim, i % 2 ? "moves=4" : "corners=cut");
    Report report = {0};
    assert_contains(refusal(timeline_set(sim, "h.damage=1", &report), &report), "1000 times");
    ck_assert_uint_eq(sim_open(sim_save(sim))->moment, HISTORY_MAX_RULE_CHANGES);
}

TEST(a_what_if_shares_the_kinds_that_it_leaves_alone) {
    Timeline *sim = sim_set(sim_set(sim_new("#h#o#@#"), "h.damage=1"), "o.damage=2");
    const Rulebook *first = history_entry(sim->history, 0)->rules;
    const Rulebook *second = history_entry(sim->history, 1)->rules;
    for (ScriptId id = 0; id < SCRIPT_COUNT; id++)
        ck_assert((first->kinds[id] == second->kinds[id]) == (id != kind_of_glyph('o')));
    /* Dropping the second must not free what it borrowed. */
    sim_set(seek(sim, 1), "moves=4");
    ck_assert_int_eq(world_kind_of(sim->world, 1)->damage, 1);
    ck_assert_int_eq(world_kind_of(sim->world, 2)->damage, 15);
    ck_assert_int_eq(world_kind_of(seek(sim, 0)->world, 1)->damage, 10);
}

TEST(a_turn_is_retold_one_actor_at_a_time_passing_over_the_dead) {
    Timeline *sim = sim_play(sim_with("[monster x]|hp = 1|[monster y]", "#h..@xy.h#"), "e");
    Redecision telling = redecide_begin(sim->history, 0, seek(sim, 0)->world, sim->fields);
    static const struct {
        ActorId id;
        const char *picture;
    } steps[] = {{0, "#h..@.y.h#"}, {1, "#.h.@.y.h#"}, {3, "#.h.@.y.h#"}, {4, "#.h.@.yh.#"}};
    for (size_t i = 0; i < COUNT_OF(steps); i++) {
        Decision decision;
        ck_assert_uint_eq(redecide_peek(&telling), steps[i].id);
        ck_assert(redecide_actor(&telling, &decision));
        ck_assert_str_eq(sim_picture(sim), steps[i].picture);
    }
    ck_assert_uint_eq(redecide_peek(&telling), NO_ACTOR);
    redecide_finish(&telling, (Observer){0});
    ck_assert(!telling.differs);
    ck_assert_uint_eq(sim->world->hash, history_entry(sim->history, 0)->hash);
}

TEST(a_what_if_after_the_end_leaves_the_game_ended) {
    Timeline *sim = sim_set(sim_play(sim_new("@>"), "e"), "moves=4");
    ck_assert(timeline_seek(sim, 0));
    ck_assert(timeline_has_ended(sim));
}

TEST(a_branch_starts_at_the_cursor_and_leaves_the_game_alone) {
    Timeline *sim = seek(sim_play(sim_new("#h.....@#"), "wait wait wait"), 2);
    const char *before = sim_save(sim);
    Timeline *branch = timeline_branch(sim);
    ck_assert_str_eq(sim_state(branch->world), sim_state(sim->world));
    ck_assert_str_eq(sim_picture(sim_play(sim_set(branch, "h.speed=2"), "wait")), "#....h.@#");
    ck_assert_str_eq(sim_picture(seek(branch, 0)), "#..h...@#");
    timeline_free(branch);
    ck_assert_str_eq(sim_save(sim), before);
}

TEST(a_replay_keeps_the_text_of_an_edit_as_it_was_typed) {
    static const char text[] = "[monster h] ; lazy\n\n  otherwise : wait\n";
    Timeline *sim = sim_new("#h..@#");
    ck_assert(timeline_rewrite(sim, rulebook_copy(sim->world->rules), text, &(Report){0}));
    const History *read = sim_open(sim_save(sim_reload(sim, "#h..@#")))->history;
    ck_assert_str_eq(history_entry(read, 0)->setting, text);
    ck_assert_ptr_null(history_entry(read, 1)->setting);
}

#ifndef SANITIZED /* AddressSanitizer cannot run under a limit on memory */
TEST(running_out_of_memory_in_a_what_if_keeps_the_rewound_future) {
    enum { TOO_MUCH = 1 << 24 };
    Timeline *sim = seek(sim_play(sim_new("#h.....@#"), "wait wait wait"), 1);
    const char *before = sim_save(sim);
    Rulebook *rules = rulebook_copy(sim->world->rules);
    char *text = memset(test_alloc(TOO_MUCH + 1), ';', TOO_MUCH);
    Report *report = test_alloc(sizeof *report);
    struct rlimit usual;
    ck_assert(getrlimit(RLIMIT_AS, &usual) == 0);
    ck_assert(setrlimit(RLIMIT_AS, &(struct rlimit){TOO_MUCH, usual.rlim_max}) == 0);
    const bool done = timeline_rewrite(sim, rules, text, report);
    setrlimit(RLIMIT_AS, &usual);
    ck_assert_str_eq(refusal(done, report), "out of memory");
    ck_assert_str_eq(sim_save(sim), before);
}
#endif

TEST(a_what_if_on_a_setting_keeps_every_monsters_description) {
    const Rulebook *rules = sim_set(sim_new("#h..@#"), "moves=4")->world->rules;
    assert_contains(rules->kinds[kind_of_glyph('h')]->about, "It takes the shortest way");
}

/* A turn that fails for want of memory is undone by seeking, which must therefore need none. */
TEST(seeking_back_over_the_first_use_of_an_ability_keeps_the_same_slots) {
    Timeline *sim =
        sim_new("[player]|abilities = shove|[monster g]|otherwise: wait|[map]|#@g...>#");
    const World *world = sim_play(sim, "shove:e wait")->world;
    const uintptr_t slots = (uintptr_t)world->slots;
    const Pos cooldown = world_slot(world, 0, 0);
    ck_assert_int_gt(cooldown.x, 0);
    ck_assert_int_eq(seek(sim, 0)->world->slots_each, 0);
    ck_assert((uintptr_t)seek(sim, 2)->world->slots == slots);
    ck_assert(pos_equals(world_slot(world, 0, 0), cooldown));
}
