/* One file of each version of each format, which every later program must still open. */
#include "rules/text/rule_text.h"
#include "support/screen.h"
#include "support/sim.h"
#include "timeline/redecide.h"

static const char *kept(const char *name) {
    return test_read(test_project_file(test_format("tests/formats/%s", name)));
}

static Timeline *kept_map(void) {
    return sim_load(sim_request("version-1.map", kept("version-1.map")));
}

static const char *describe(const Kind *kind) {
    return test_format("%s of %s: %d/%d, damage %d, sight %d, %d rules", kind->name, kind->team,
                       kind->hp, kind->max_hp, kind->damage, kind->sight, kind->rule_count);
}

TEST(a_version_1_map_gives_its_settings) {
    const World *world = kept_map()->world;
    const Rulebook *rules = world->rules;
    ck_assert_str_eq(rules->title, "Every key");
    ck_assert_str_eq(rules->brief, "Fetch the gem, then leave.");
    ck_assert_int_eq(rules->goal, GOAL_EXIT);
    ck_assert(rules->moves.four_way && rules->moves.cut_corners);
    ck_assert_uint_eq(world->scenario->seed, 42);
    ck_assert_str_eq(describe(world_kind_of(world, 0)),
                     "scout of blue: 90/120, damage 25, sight 6, 2 rules");
    ck_assert_str_eq(describe(world_kind_of(world, 1)),
                     "lurker of red: 50/60, damage 3, sight 4, 7 rules");
    ck_assert_str_eq(describe(world_kind_of(world, 2)),
                     "owlbeast of monsters: 200/500, damage 15, sight 8, 3 rules");
    const Kind *owlbeast = world_kind_of(world, 2);
    ck_assert_int_eq(owlbeast->params[kind_find_param(owlbeast, "gate")].value.top, 250);
}

TEST(a_version_1_map_gives_its_rule_lines) {
    const Kind *lurker = world_kind_of(kept_map()->world, 1);
    Buffer *lines = test_buffer();
    for (int32_t i = 0; i < lurker->rule_count; i++) {
        rule_write(lurker, &lurker->rules[i], lines);
        buffer_add_char(lines, '\n');
    }
    assert_contains(kept("version-1.map"), test_format("near = 2\n%s\n", buffer_text(lines)));
}

TEST(a_version_1_map_gives_its_grid_and_plays) {
    Timeline *sim = kept_map();
    ck_assert_str_eq(sim_picture(sim),
                     "############|#@^!$+\"..x.#|#.~~.#....>#|#o.......h##|############");
    ck_assert_int_eq(sim_hp(sim_play(sim, "e"), 0), 90 - 7);
    ck_assert_int_eq(sim_hp(sim_play(sim, "e"), 0), 90 - 7 + 11);
    ck_assert_uint_eq(sim_play(sim, "e")->world->gems_left, 0);
}

TEST(a_version_1_replay_opens_where_it_was_left) {
    const Timeline *sim = sim_open(kept("version-1.replay"));
    ck_assert_uint_eq(sim->moment, 9);
    ck_assert_uint_eq(sim->world->turn, 5);
    ck_assert_uint_eq(sim->world->scenario->seed, 5);
    ck_assert_uint_eq(sim->world->hash, UINT64_C(0xac1371427f695992));
    ck_assert_str_eq(sim_picture(sim), "#########|#.^h@..>#|#####.###|#x#.o...#|#########");
    static const int32_t hp[] = {100 - 6, 100 + 5 * 4, 200, 80 - 40};
    for (ActorId id = 0; id < COUNT_OF(hp); id++)
        ck_assert_int_eq(sim_hp(sim, id), hp[id]);
    ck_assert_int_eq(world_kind_of(sim->world, 3)->damage, 6);
}

TEST(a_version_1_replay_holds_every_kind_of_entry_and_is_still_explained) {
    Timeline *sim = sim_open(kept("version-1.replay"));
    Buffer *types = test_buffer();
    ck_assert(timeline_seek(sim, 0));
    for (size_t index = 0; index < history_length(sim->history); index++) {
        Redecision told;
        buffer_add_char(types, "tesr"[history_entry(sim->history, index)->type]);
        ck_assert(
            redecide_entry(sim->history, index, sim->world, sim->fields, (Observer){0}, &told));
        ck_assert(!told.differs);
    }
    ck_assert_str_eq(buffer_text(types), "tteteesttrttt");
    ck_assert_str_eq(history_entry(sim->history, 6)->setting, "h.damage=6");
    ck_assert_int_eq(sim->world->status, STATUS_WON);
    ck_assert_str_eq(sim_picture(sim), "#########|#.^h...@#|#####.###|#x#.o...#|#########");
    ck_assert_ptr_eq(world_kind_of(sim->world, 3)->rules[0].action, &ACTION_WAIT);
    ck_assert_uint_eq(world_kind_of(sim->world, 3)->rules[0].line, 4);
}

TEST(a_version_1_replay_is_continued_saved_and_opened_again) {
    Timeline *sim = sim_play(sim_set(sim_open(kept("version-1.replay")), "h.damage=1"), "wait");
    const char *saved = sim_save(sim);
    assert_contains(saved, "owlbeast replay 2\n");
    ck_assert_uint_eq(sim_open(saved)->world->turn, 6);
    ck_assert_str_eq(sim_state(sim_open(saved)->world), sim_state(sim->world));
}

TEST(a_version_2_replay_holds_every_effect_and_is_still_explained) {
    Timeline *sim = sim_open(kept("version-2.replay"));
    ck_assert_str_eq(sim_picture(sim), "..c..#l|...z.##|h^@..##");
    ck_assert_int_eq(sim->world->status, STATUS_WON);
    ck_assert_int_eq(sim_hp(sim, 0), 33);
    ck_assert_int_eq(world_slot(sim->world, 3, 0).x, -7);
    for (EffectType type = EFFECT_MOVE; type < EFFECT_COUNT; type++)
        if (type != EFFECT_TURN)
            assert_contains(kept("version-2.replay"), test_format("; %s ", EFFECTS[type].name));
    ck_assert(timeline_seek(sim, 0));
    for (size_t index = 0; index < history_length(sim->history); index++) {
        Redecision told;
        ck_assert(
            redecide_entry(sim->history, index, sim->world, sim->fields, (Observer){0}, &told));
        ck_assert(!told.differs);
    }
}

static const struct {
    const char *effect, *damaged, *complaint;
} DAMAGE[] = {
    {"slot 3 0 -7,0", "slot 3 24 -7,0", "no actor has that many vars"},
    {"slot 3 0 -7,0", "slot 9 0 -7,0", "no living actor has that id"},
    {"slot 3 0 -7,0", "slot 3 0 -2147483649,0", "expected an effect"},
    {"jump 3 3,1", "jump 3 5,1", "that cell is not free"},
    {"98 during 0", "98 during 9", "no living actor has that id"},
    {"use 0 0", "use 0 8", "no actor has that many abilities"},
    {"push 0 1 2,0", "push 0 1 70,0", "that cell is not free"},
    {"spawn 3 4 y", "spawn 3 2 y", "a new actor must take the next id"},
    {"spawn 3 4 y", "spawn 3 4 @", "no monster has that glyph"},
    {"y 4,1 9", "y 4,1 0", "a new actor needs some HP"},
    {"set-hp 3 3 50", "set-hp 3 0 0; set-hp 3 0 50", "that cannot happen to this actor"},
    {"swap 3 4", "swap 3 3", "an actor cannot swap with itself"},
    {"morph 3 4 z", "morph 3 0 z", "that cannot happen to this actor"},
    {"morph 3 4 z", "morph 3 4 Q", "no monster has that glyph"},
    {"vanish 3", "vanish 0", "that cannot happen to this actor"},
    {"vanish 3", "vanish 3; morph 4 3 z 5", "that cannot happen to this actor"},
    {"limit 2 triggers", "limit 2 patience", "expected an effect"},
};

TEST_EACH(a_damaged_version_2_effect_is_refused, DAMAGE) {
    assert_contains(sim_open_error(test_replace(kept("version-2.replay"), row.effect, row.damaged)),
                    row.complaint);
}

TEST(a_version_1_floor_keeps_its_depth_score_and_aids) {
    const Timeline *sim = sim_open(kept("version-1-floor.replay"));
    ck_assert_uint_eq(sim->world->scenario->floor.depth, 2);
    ck_assert_uint_eq(sim->world->scenario->floor.banked, 220);
    ck_assert_uint_eq(sim->aids, AID_BIT(AID_REWIND) | AID_BIT(AID_HINT));
    ck_assert_int_eq(sim->world->status, STATUS_WON);
}

TEST(version_1_progress_and_scores_are_shown) {
    shell_ok("cp -r '%s' d", test_project_file("tests/formats/data-1"));
    assert_contains(shell_ok("owlbeast scores --data-dir d"),
                    "  1.  1320      5     78  2026-12-25\n");
    Screen *screen = screen_open("exec owlbeast --data-dir d");
    assert_shows(screen, "2/45");
    assert_shows(screen, "1/9");
    assert_keys(screen, DOWN "\r" UP, "Your best is 16 turns, with hints.");
    /* The same map is still the same edition, so a new win joins the old table. */
    screen_quit(screen_open("exec owlbeast 03-safe-square --data-dir d"), "h..............q");
    assert_contains(shell_ok("owlbeast scores 03-safe-square --data-dir d"), "  2.    15 ");
}
