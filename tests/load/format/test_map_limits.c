/* Every documented limit, at it and just past it. */
#include "support/maps.h"

static const char *problems_of(const char *map) {
    return maps_problems(maps_request(map));
}

static void assert_limit(const char *at, const char *past, const char *error) {
    ck_assert_ptr_nonnull(sim_new(at));
    assert_contains(sim_error(past), error);
}

static const char *player_with(const char *lines) {
    return test_format("[player]|%s|[map]|@", lines);
}

TEST(a_side_is_4096_cells) {
    ck_assert_int_eq(sim_new(maps_repeat("＃", 4096))->world->scenario->grid.width, 4096);
    ck_assert_int_eq(
        sim_new(test_format("A title|%s", maps_repeat("#|", 4096)))->world->scenario->grid.height,
        4096);
    assert_contains(problems_of(maps_repeat("#", 4097)), "4097x1; the limit is 4096 cells a side");
    assert_contains(problems_of(maps_repeat("#|", 4097)), "1x4097; the limit is 4096 cells a side");
    assert_contains(problems_of(maps_repeat("#|", 9000)), "too tall; the limit is 4096");
}

TEST(an_imported_side_is_4096_cells) {
    static const char *const rows[][2] = {{"pacman", "%.%\n"}, {"maze", "| |\n"}};
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        LoadRequest request = sim_request("a.txt", maps_repeat(rows[i][1], 4097));
        request.from = rows[i][0];
        assert_contains(sim_load_error(request), "too tall; the limit is 4096");
        request.map.text.length -= strlen(rows[i][1]);
        ck_assert_int_eq(sim_load(request)->world->scenario->grid.height, 4096);
    }
    const char *level = test_format("#@#\n%s", maps_repeat("# #\n", 4096));
    assert_contains(sim_load_error(sim_request("a.sok", level)), "too tall; the limit is 4096");
}

TEST(a_map_holds_1048576_actors) {
    const char *rows = maps_repeat(test_format("%s.\n", maps_repeat("c", 1024)), 1024);
    LoadRequest request = sim_request("a.map", rows);
    Report report = {0};
    Scenario *full = load_scenario(&request, &report);
    ck_assert_uint_eq(full->start_count, 1048576);
    scenario_free(full);
    const char *error = "too many actors; the limit is 1048576";
    assert_contains(problems_of(test_format("%s@", rows)), error);
    request.places = STRINGS("h=1024,0");
    assert_contains(sim_load_error(request), error);
}

TEST(a_file_is_64_mib) {
    const size_t most = (size_t)64 << 20;
    char *text = memset(test_alloc(most + 1), '\n', most + 1);
    text[0] = '@';
    LoadRequest request = {.map = {.name = "a.map", .text = {text, most}}};
    ck_assert_str_eq(sim_picture(sim_load(request)), "@");
    request.map.text.length++;
    ck_assert_str_eq(sim_load_error(request), "a.map: the file is larger than the limit of 64 MiB");
}

TEST(an_actor_has_64_rule_lines) {
    assert_limit(player_with(maps_repeat("otherwise: wait|", 64)),
                 player_with(maps_repeat("otherwise: wait|", 65)),
                 "test.map:66:1: too many rule lines; the limit is 64");
}

TEST(an_actor_has_256_tests_and_joining_words) {
    const char *chain = test_format("adjacent%s: wait", maps_repeat(" or adjacent", 127));
    assert_limit(player_with(test_format("when not %s", chain)),
                 player_with(test_format("when not not %s", chain)),
                 "too many conditions; the limit is 256");
}

static const char *nested(size_t nots, size_t brackets) {
    return player_with(test_format("when %s%sadjacent%s: wait", maps_repeat("not ", nots),
                                   maps_repeat("(", brackets), maps_repeat(")", brackets)));
}

TEST(nesting_is_16_deep) {
    assert_limit(nested(0, 16), nested(0, 17), "nest more than 16 deep");
    assert_limit(nested(16, 0), nested(17, 0), "nest more than 16 deep");
    assert_limit(nested(8, 8), nested(8, 100000), "nest more than 16 deep");
}

TEST(an_actor_has_32_params) {
    const char *params = "";
    for (int i = 0; i < 32; i++)
        params = test_format("%sparam p%d = 1|", params, i);
    assert_limit(player_with(params), player_with(test_format("%sparam q = 1", params)),
                 "too many params; the limit is 32");
}

TEST(a_number_is_at_most_a_thousand_million) {
    assert_limit(player_with("hp = 1000000000"), player_with("hp = 1000000001"), "to 1000000000");
    assert_limit(player_with("param p = 1000000000"), player_with("param p = 1000000001"),
                 "the most is 1000000000");
    assert_limit(player_with("param p = 0.000000001"), player_with("param p = 0.0000000001"),
                 "too many digits");
}

TEST(text_past_its_limit_is_refused_and_not_cut) {
    const char *title = maps_repeat("迷", 85);
    const char *name = maps_repeat("n", 127);
    const char *param = maps_repeat("p", 39);
    assert_limit(test_format("title = %s|@", title), test_format("title = %s!|@", title),
                 "the limit of 255 bytes");
    assert_limit(player_with(test_format("name = %s", name)),
                 player_with(test_format("name = %sn", name)), "the limit of 127 bytes");
    assert_limit(player_with(test_format("param %s = 1", param)),
                 player_with(test_format("param %sp = 1", param)), "the limit of 39 characters");
}
