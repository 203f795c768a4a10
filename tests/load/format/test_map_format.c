/* The keys and sections of our format, and what a map leaves to the defaults. */
#include "load/format/read_map.h"
#include "load/format/setting.h"
#include "rules/action.h"
#include "rules/condition.h"
#include "support/maps.h"

TEST(every_key_of_a_map_is_read) {
    const Scenario *scenario =
        sim_new("version = 1|title = A pit|brief = Get out.|goal = survive 12|moves = 4|"
                "corners = cut|spike-damage = 0|potion-heal = 7|seed = 18446744073709551615|@.c")
            ->world->scenario;
    const Rulebook *rules = scenario->rules;
    ck_assert_str_eq(rules->title, "A pit");
    ck_assert_str_eq(rules->brief, "Get out.");
    ck_assert_int_eq(rules->goal, GOAL_SURVIVE);
    ck_assert_int_eq(rules->survive_turns, 12);
    ck_assert(rules->moves.four_way && rules->moves.cut_corners);
    ck_assert_int_eq(rules->spike_damage, 0);
    ck_assert_int_eq(rules->potion_heal, 7);
    ck_assert_uint_eq(scenario->seed, UINT64_MAX);
}

static const char *stats_of(const Timeline *sim, char glyph) {
    const Kind *kind = maps_kind(sim, glyph);
    return test_format("%s of %s, %d/%d, damage %d, sight %d", kind->name, kind->team, kind->hp,
                       kind->max_hp, kind->damage, kind->sight);
}

TEST(every_key_of_an_actor_is_read) {
    const char *keys = "name = Red imp|team = reds|hp = 7|max-hp = 9|damage = 0|sight = 3";
    const Timeline *sim = sim_new(test_format("[player]|%s|[monster X]|%s|[map]|@X", keys, keys));
    ck_assert_str_eq(stats_of(sim, '@'), "Red imp of reds, 7/9, damage 0, sight 3");
    ck_assert_str_eq(stats_of(sim, 'X'), "Red imp of reds, 7/9, damage 0, sight 3");
}

/* Maps that leave a key out depend on these. */
TEST(the_defaults_never_change) {
    const Timeline *sim = sim_new("[monster x]|[map]|@x");
    const Rulebook *rules = sim->world->rules;
    ck_assert_str_eq(stats_of(sim, '@'), "player of player, 100/100, damage 40, sight 8");
    ck_assert_str_eq(stats_of(sim, 'x'), "monster of monsters, 100/100, damage 10, sight 8");
    ck_assert_str_eq(maps_rules(sim, '@'), "");
    ck_assert_str_eq(maps_rules(sim, 'x'), "");
    ck_assert(!rules->moves.four_way && !rules->moves.cut_corners);
    ck_assert_int_eq(rules->spike_damage, 20);
    ck_assert_int_eq(rules->potion_heal, 50);
}

static const struct {
    const char *map;
    Goal goal;
} GOALS[] = {
    {"@$c>", GOAL_EXIT},
    {"@$c", GOAL_GEMS},
    {"@!c", GOAL_SLAY},
    {"@!.", GOAL_NONE},
    {"[monster c]|team = Player|[map]|@.c", GOAL_NONE},
    {"[map]|@..|[place]|c = 2,0", GOAL_SLAY},
    {"goal = none|@$c>", GOAL_NONE},
    {"goal = slay|@$c>", GOAL_SLAY},
    {"goal = gems|@$c>", GOAL_GEMS},
};

TEST_EACH(the_goal_is_stated_or_follows_from_the_grid, GOALS) {
    ck_assert_int_eq(sim_new(row.map)->world->rules->goal, row.goal);
}

TEST(a_section_overrides_only_the_keys_that_it_gives) {
    const Timeline *sim = sim_new("[monster o]|damage = 1|param gate = 7|heal = 9|[map]|@o");
    const Kind *owlbeast = maps_kind(sim, 'o');
    ck_assert_str_eq(stats_of(sim, 'o'), "owlbeast of monsters, 300/500, damage 1, sight 8");
    ck_assert_str_eq(maps_rules(sim, 'o'), maps_rules(sim_new("@o"), 'o'));
    ck_assert_int_eq(owlbeast->params[kind_find_param(owlbeast, "gate")].value.top, 7);
    ck_assert_int_eq(owlbeast->params[kind_find_param(owlbeast, "heal")].value.top, 9);
    ck_assert_int_eq(owlbeast->params[kind_find_param(owlbeast, "odds")].value.bottom, 3);
}

TEST(rule_lines_replace_all_of_a_built_in_s) {
    const char *map = "[monster o]|when hp > gate: wander|[player]|[monster o]|otherwise: wait|@o";
    ck_assert_str_eq(maps_rules(sim_new(map), 'o'), "when hp > gate: wander|otherwise: wait");
}

TEST(max_hp_is_raised_to_hp_in_either_order) {
    ck_assert_int_eq(maps_kind(sim_new("[monster o]|hp = 900|[map]|o"), 'o')->max_hp, 900);
    ck_assert_int_eq(maps_kind(sim_new("[monster o]|max-hp = 9|[map]|o"), 'o')->max_hp, 300);
    ck_assert_int_eq(maps_kind(sim_new("[monster o]|max-hp = 9|hp = 4|[map]|o"), 'o')->max_hp, 9);
}

TEST(ids_are_the_player_then_reading_order_then_placed) {
    const World *world = sim_new("[place]|h = 0,0|[map]|.eo|c@.")->world;
    char glyphs[6] = "";
    ck_assert_uint_eq(world->actor_count, 5);
    for (ActorId id = 0; id < world->actor_count; id++)
        glyphs[id] = world_kind_of(world, id)->glyph;
    ck_assert_str_eq(glyphs, "@eoch");
}

TEST(place_puts_an_actor_on_any_walkable_cell) {
    Timeline *sim = sim_new("goal = none|[map]|$.+|[place]|@ = 0,0|e = 2,0");
    ck_assert_str_eq(sim_picture(sim), "@.e");
    ck_assert_int_eq(world_item_at(sim->world, (Pos){0, 0}), '$');
    ck_assert_int_eq(grid_at(&sim->world->scenario->grid, (Pos){2, 0}), TERRAIN_DOOR);
}

TEST(no_built_in_monster_takes_a_maze_s_marks) {
    const Rulebook *rules = sim_new("@")->world->rules;
    for (const char *glyph = "ABEGPS"; *glyph; glyph++)
        ck_assert_ptr_null(rules->kinds[kind_of_glyph((unsigned char)*glyph)]);
}

static void release_builder(void *builder) {
    builder_free(builder);
}

/* Reads a map as a release would that has one more built-in monster. */
static const Rulebook *rules_in_a_later_release(const char *map) {
    static const char built_ins[] = "[monster q]\nhp = 7\nparam pack = 3\notherwise: wander\n"
                                    "[monster h]\nhp = 7\n";
    Report *report = test_alloc(sizeof *report);
    report_clear(report);
    ScenarioBuilder *builder = test_keep(builder_new(rulebook_new(), report), release_builder);
    const LoadRequest request = maps_request(map);
    read_map(builder, &(Source){.name = "later", .text = span_of(built_ins)}, LAYER_BUILT_IN);
    read_map(builder, &request.map, LAYER_MAP);
    ck_assert_uint_eq(report->errors, 0);
    return builder->rules;
}

TEST(a_map_s_own_monster_inherits_nothing_from_a_later_built_in) {
    const Rulebook *rules =
        rules_in_a_later_release("[monster q]|damage = 2|[monster h]|[monster q]|sight = 1|@qh");
    const Kind *own = rules->kinds[kind_of_glyph('q')];
    ck_assert_int_eq(own->hp, 100);
    ck_assert_int_eq(own->damage, 2);
    ck_assert_int_eq(own->rule_count + own->param_count, 0);
    ck_assert_int_eq(rules->kinds[kind_of_glyph('h')]->hp, 7);
    ck_assert_int_eq(rules_in_a_later_release("@q")->kinds[kind_of_glyph('q')]->hp, 7);
}

TEST(a_later_built_in_does_not_turn_a_title_into_a_row) {
    ck_assert_str_eq(rules_in_a_later_release("qh|@.")->title, "qh");
}

static void assert_can_name_a_param(const char *word) {
    const char *name = test_format("%.*s", (int)strcspn(word, " "), word);
    const char *rule = test_format("when hp > %s and distance < %s: rest %s", name, name, name);
    LoadRequest request = maps_request(test_format("[monster x]|param %s = 3|%s|@x", name, rule));
    request.sets = STRINGS(test_format("x.%s=4", name));
    const Timeline *sim = sim_load(request);
    ck_assert_str_eq(maps_rules(sim, 'x'), rule);
    ck_assert_int_eq(maps_kind(sim, 'x')->params[0].value.top, 4);
    ck_assert_str_eq(maps_written(sim_new(maps_written(sim))), maps_written(sim));
}

/* This walks the tables, so it holds each word that is added to them to the same promise. */
TEST(a_param_may_shadow_any_word_but_the_first_six_keys) {
    const char *reserved = " name team hp max-hp damage sight ";
    for (const Setting *key = SETTINGS; key->name; key++) {
        if (strstr(reserved, test_format(" %s ", key->name)))
            assert_contains(sim_error(test_format("[player]|param %s = 1|@", key->name)),
                            "is a key");
        else
            assert_can_name_a_param(key->name);
    }
    for (const ActionSpec *const *action = ACTIONS; *action; action++)
        assert_can_name_a_param((*action)->name);
    for (const ConditionSpec *const *condition = CONDITIONS; *condition; condition++)
        if (*condition != &CONDITION_HP)
            assert_can_name_a_param((*condition)->name);
    assert_can_name_a_param("not");
}

static bool plays_alike(Timeline *a, Timeline *b) {
    return sim_run(a, 10)->world->hash == sim_run(b, 10)->world->hash;
}

TEST_SEEDS(a_written_map_loads_as_the_same_game, 8) {
    const uint64_t batch = seed;
    for (seed = 25 * batch; seed < 25 * (batch + 1); seed++) {
        LoadRequest request = sim_request("a.map", sim_random_map(seed));
        const Strings spawns = STRINGS("e=1", "x=1");
        request.spawns = spawns;
        if (strstr(maps_problems(request), "no room"))
            request.spawns.count = 0;
        Timeline *first = sim_load(request);
        Timeline *again = sim_new(maps_written(first));
        ck_assert(scenario_same_start(first->world->scenario, again->world->scenario));
        ck_assert_str_eq(maps_written(again), maps_written(first));
        ck_assert_msg(plays_alike(first, again), "seed %u", (unsigned)seed);
    }
}
