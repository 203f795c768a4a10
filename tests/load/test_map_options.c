/* What --rules, --set, --place and --spawn lay over a map, and what `play` adds to one. */
#include "support/maps.h"
#include "support/shell.h"

static LoadRequest with_rules(const char *map, const char *rules) {
    LoadRequest request = maps_request(map);
    request.rules = maps_request(rules).map;
    request.rules.name = "a.rules";
    return request;
}

TEST(each_layer_is_laid_over_the_last) {
    LoadRequest request = with_rules(
        "moves = 4|[monster o]|hp = 1|damage = 1|sight = 1|otherwise: wait|[map]|@ox",
        UTF8_MARK "[monster o]\r|damage = 2\r|sight = 2\r|otherwise: wander|[monster x]");
    request.sets = STRINGS("o.sight=9", "o.sight=3", "moves=8", "player.damage=0", "@.hp=6");
    const Timeline *sim = sim_load(request);
    const Kind *owlbeast = maps_kind(sim, 'o');
    ck_assert_int_eq(owlbeast->hp, 1);
    ck_assert_int_eq(owlbeast->damage, 2);
    ck_assert_int_eq(owlbeast->sight, 3);
    ck_assert_str_eq(maps_rules(sim, 'o'), "otherwise: wander");
    ck_assert_str_eq(owlbeast->rules_file, "a.rules");
    ck_assert_uint_eq(owlbeast->rules[0].line, 4);
    ck_assert(!sim->world->rules->moves.four_way);
    ck_assert_int_eq(maps_kind(sim, '@')->damage, 0);
    ck_assert_int_eq(sim_hp(sim, 0), 6);
}

TEST(a_rules_file_has_its_own_errors_and_no_grid) {
    assert_contains(sim_load_error(with_rules("@", "[player]|hp = x")), "a.rules:2:6: expected");
    assert_contains(sim_load_error(with_rules("@", "[map]|@.")),
                    "a.rules:1:2: a rules file cannot");
}

TEST(set_tells_glyphs_apart_by_case) {
    LoadRequest request = maps_request("oO");
    request.sets = STRINGS("o.HP=1", "O.hp = 2");
    ck_assert_int_eq(sim_hp(sim_load(request), 0), 1);
    ck_assert_int_eq(sim_hp(sim_load(request), 1), 2);
}

TEST(a_title_from_an_option_is_written_as_it_will_be_read) {
    LoadRequest request = maps_request("@");
    request.sets = STRINGS("title=\u00A0a\u200Bb\u00A0; c");
    const Timeline *sim = sim_load(request);
    ck_assert_str_eq(sim->world->rules->title, "a b");
    ck_assert_str_eq(maps_written(sim_new(maps_written(sim))), maps_written(sim));
}

static uint64_t seed_of(const char *map, bool given) {
    LoadRequest request = maps_request(map);
    request.seed = 5;
    request.seed_is_given = given;
    return sim_load(request)->world->scenario->seed;
}

TEST(a_given_seed_beats_the_map_s_which_beats_the_default) {
    ck_assert_uint_eq(seed_of("seed = 0|@", true), 5);
    ck_assert_uint_eq(seed_of("seed = 0|@", false), 0);
    ck_assert_uint_eq(seed_of("@", false), 5);
}

TEST(place_adds_a_monster_and_moves_or_adds_the_player) {
    LoadRequest request = maps_request("@.c|...");
    request.places = STRINGS("@=2,1", "h=0,0");
    ck_assert_str_eq(sim_picture(sim_load(request)), "h.c|..@");
    request.map = maps_request("..c|...").map;
    const Timeline *sim = sim_load(request);
    ck_assert_str_eq(sim_picture(sim), "h.c|..@");
    ck_assert_uint_eq(world_player(sim->world), 0);
}

TEST(spawn_fills_only_free_cells_that_the_player_can_reach) {
    LoadRequest request = maps_request("@.$c.#..|.^###~..");
    request.spawns = STRINGS("h=2", "h:1");
    ck_assert_str_eq(sim_picture(sim_load(request)), "@h$ch#..|h^###~..");
    request.spawns = STRINGS("h=4");
    assert_contains(sim_load_error(request), "no room for 4; the map has 3 free cells");
}

TEST(spawn_follows_the_seed) {
    LoadRequest request = maps_request(test_format("@%s", maps_repeat(".", 99)));
    request.spawns = STRINGS("c=5");
    const char *first = sim_picture(sim_load(request));
    ck_assert_uint_eq(test_count(first, "c"), 5);
    ck_assert_str_eq(sim_picture(sim_load(request)), first);
    request.seed = 2;
    ck_assert_str_ne(sim_picture(sim_load(request)), first);
}

TEST(a_param_without_its_glyph_is_traced_to_its_monster) {
    assert_contains(shell("owlbeast run classic --set gate=100").err, "use --set o.gate=");
}

static const struct {
    const char *option, *error;
} MISTAKES[] = {
    {"move=4", "--set:1:1: unknown key 'move' (did you mean 'moves'?)"},
    {"owlbeast.gate=1", "--set:1:1: expected a glyph: one letter, or @, not 'owlbeast.gate=1' (the "
                        "owlbeast's glyph is o)"},
    {"o.gait=1", "--set:1:3: unknown key 'gait'"},
    {"o.gat=1", "--set:1:3: unknown key 'gat' (did you mean 'gate'?)"},
    {"hp=5", "--set:1:1: 'hp' is a setting of the player or a monster"},
    {"z.hp=5", "--set:1:1: no monster has the glyph 'z'"},
    {"o.odds=3/2", "--set:1:8: a chance cannot be more than 1 (did you mean 2/3?)"},
    {"o.hp=-1", "--set:1:6: expected a whole number from 1"},
    {"goal=exit", "--set:1:6: the goal is 'exit', but the map has no exit"},
    {"moves", "--set:1:6: expected '='"},
    {"h=0,0", "--place:1:1: 0,0 is wall"},
    {"h=1,0", "--place:1:1: 1,0 is taken by another actor"},
    {"h=3,0", "--place:1:1: 3,0 is water"},
    {"h=4,0", "--place:1:1: 4,0 is outside the map, which is 4x1"},
    {"h=0,2",
     "--place:1:1: 0,2 is outside the map, which is 4x1 (x comes first: did you mean 2,0?)"},
    {"z=2,0", "--place:1:1: no monster has the glyph 'z'"},
    {"h=2", "--place:1:4: expected ','"},
    {"hound=1", "--spawn:1:1: expected a glyph"},
    {"@=1", "--spawn:1:1: a map has one player at most"},
    {"z=1", "--spawn:1:1: no monster has the glyph 'z'"},
    {"h=1048577", "--spawn:1:3: expected a whole number from 0 to 1048576"},
};

TEST_EACH(a_bad_option_is_named_with_its_column, MISTAKES) {
    LoadRequest request = maps_request("#@.~");
    const char *error = row.error;
    Strings *list = strstr(error, "--set")     ? &request.sets
                    : strstr(error, "--place") ? &request.places
                                               : &request.spawns;
    *list = (Strings){&row.option, 1};
    assert_contains(sim_load_error(request), error);
}

TEST(place_sees_a_player_that_an_importer_placed) {
    LoadRequest request = sim_request("a.sok", "#####\n#+$ #\n#####\n");
    request.places = STRINGS("h=1,1");
    ck_assert_str_eq(sim_load_error(request), "--place:1:1: 1,1 is taken by another actor");
}

static const struct {
    const char *map;
    size_t actors;
    const char *note;
} FILLS[] = {
    {"......................", 2, "you and 1 monster were added"},
    {"@.........", 2, "no monsters, so 1 was added"},
    {".........c", 2, "no player, so you were added"},
    {"@........c", 2, ""},
    {"@........>", 1, ""},
    {"goal = none|@.........", 1, ""},
    {"[monster c]|team = red|[map]|c........h", 2, ""},
    {"####", 0, ""},
};

TEST_EACH(play_adds_only_what_a_map_lacks_and_says_so, FILLS) {
    LoadRequest request = maps_request(row.map);
    const size_t drawn = sim_load(request)->world->actor_count;
    request.additions = test_buffer();
    ck_assert_uint_eq(sim_load(request)->world->actor_count, row.actors);
    assert_contains(buffer_text(request.additions), row.note);
    ck_assert_int_eq(request.additions->length > 0, row.note[0] != '\0');
    ck_assert_int_eq(request.additions->length > 0, drawn < row.actors);
}

TEST_SEEDS(what_play_adds_is_in_the_largest_region_and_not_on_top_of_the_player, 10) {
    LoadRequest request = maps_request("..#............|..#............");
    request.additions = test_buffer();
    request.seed = seed;
    const World *world = sim_load(request)->world;
    ck_assert_uint_eq(world->actor_count, 2);
    ck_assert_int_gt(int_min(world->actors[0].pos.x, world->actors[1].pos.x), 2);
    ck_assert_int_ge(int_abs(world->actors[0].pos.x - world->actors[1].pos.x), 5);
}
