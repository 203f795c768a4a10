/* One small file of each kind of map that people write, from the samples folder. */
#include "support/maps.h"
#include "support/shell.h"

static const char *path_of(const char *name) {
    return test_project_file(test_format("tests/load/import/samples/%s", name));
}

static LoadRequest request_for(const char *name) {
    return sim_request(name, test_read(path_of(name)));
}

static const struct {
    const char *name, *format, *picture;
} READINGS[] = {
    {"tiled-collision.csv", "tiled", "........|.######.|.#....#.|.#.#..#.|.######.|........"},
    {"rogue-floor.txt", "rogue",
     "####################|####################|####################|###....+....+....###|"
     "###....######....###|####################|####################"},
    {"rogue-screen.txt", "rogue",
     "####################|#..@..##############|#.....+......+.....#|#.....########.....#|"
     "####################"},
    {"nethack-door.des", "nethack", "#######|#..#..#|#..+..#|#..#..#|#######"},
    {"letter-walls.txt", "picture", "#######|#@....#|#.##..#|#....>#|#######"},
    {"spaced-cells.txt", "maze", "######|#@...#|#.##.#|#..#>#|######"},
    {"wide-walls-two-spaces.txt", "maze", "#######|#...#.#|#.#...#|#######"},
    {"hash-pacman.txt", "pacman", "#########|#$$$$$$$#|#$##$##$#|#$$$@$$$#|#$$h$h$$#|#########"},
    {"void-outside.txt", "picture",
     "###################|#...###############|##.################|##.################|"
     "##.############...#|##................#|###################"},
    {"so-long.ber", "so_long", "#######|#@.$.>#|#.#...#|#######"},
    {"digits-with-letters.txt", "picture", "#######|#@....#|#.##.>#|#######"},
    {"star-walls.txt", "picture", "#######|#@..#.#|#.#..>#|#######"},
    {"x-walls.txt", "picture", "#######|#@....#|#.##..#|#....>#|#######"},
    {"start-finish.txt", "picture", "#######|@...#.#|#.#...>|#######"},
    {"start-only.txt", "picture", "#######|#..@..#|#.....#|#######"},
    {"zero-walls.txt", "picture", ".########|......#.#|#.###.#.#|#...#...#|#######.."},
    {"vgdl.txt", "vgdl", "#######|#@....#|#.##..#|#....>#|#######"},
    {"size-line.txt", "picture", "#######|#@..#.#|#..h.>#|#######"},
    {"size-line-plain.txt", "picture", "#######|#...#.#|#.....#|#######"},
    {"sokoban-pxo.txt", "sokoban", "######|#@...#|#...$#|######"},
    {"hash-pacman-pills.txt", "pacman",
     "#########|#!$$$$$!#|#$##+##$#|#$#hhh#$#|#$#####$#|#$$$@$$$#|#########"},
    {"nethack-script.des", "nethack", "#######|#.....#|#######"},
    {"nethack.lua", "nethack", "#######|#..#..#|#.....#|#######"},
    {"crawl.des", "crawl", "#######|#..h..#|#.....@|#######"},
    {"framed-example.txt", "maze", "#####|#@.>#|#####"},
    {"minigrid.txt", "minigrid", "#####|#@..#|#...#|#..>#|#####"},
    {"hanzi.txt", "picture", "#####|#@..#|#.#>#|#####"},
    {"emoji-marks.txt", "maze", "#####|#@..#|#.#>#|#####"},
};

TEST_EACH(each_kind_loads_as_meant_with_no_option_or_warning, READINGS) {
    const Timeline *sim = sim_load(request_for(row.name));
    ck_assert_str_eq(sim->world->scenario->origin.format, row.format);
    ck_assert_str_eq(sim_picture(sim), row.picture);
    ck_assert_str_eq(maps_problems(request_for(row.name)), "");
}

TEST_EACH(each_kind_converts_to_the_same_game, READINGS) {
    const char *written = maps_written(sim_load(request_for(row.name)));
    ck_assert_str_eq(maps_written(sim_load(sim_request("converted.map", written))), written);
}

TEST_EACH(each_kind_may_be_saved_untidily, READINGS) {
    const char *text = test_read(path_of(row.name));
    const char *const untidy[] = {
        test_format(UTF8_MARK "%s", test_replace(text, "\n", "\r\n")),
        test_replace(text, "\n", "   \n"),
        test_format("\n\n%.*s", (int)strlen(text) - 1, text),
        test_format("```\n%s```\n", text),
        test_format("  %s", test_replace(text, "\n", "\n  ")),
    };
    for (size_t i = 0; i < COUNT_OF(untidy); i++)
        ck_assert_str_eq(sim_picture(sim_load(sim_request(row.name, untidy[i]))), row.picture);
}

TEST(a_fence_is_no_title_and_a_banner_is_one) {
    ck_assert_str_eq(sim_load(request_for("nethack-door.des"))->world->rules->title, "");
    ck_assert_str_eq(sim_load(request_for("framed-example.txt"))->world->rules->title, "Puzzle");
}

TEST(spaced_cells_are_won_in_five_turns) {
    assert_contains(shell_ok("owlbeast solve --json '%s'", path_of("spaced-cells.txt")),
                    "\"turns\":5,");
}

TEST(walls_sees_through_tiled_flips_and_past_a_trailing_number) {
    LoadRequest request = request_for("tiled-flipped.csv");
    request.import.walls = "1";
    ck_assert_str_eq(sim_picture(sim_load(request)), "####|#..#|#..#|####");
    request.map = request_for("trailing-number.txt").map;
    ck_assert_str_eq(sim_picture(sim_load(request)), "#####|#...#|#####");
}

TEST_SEEDS(play_puts_everyone_inside_the_walls, 20) {
    LoadRequest request = request_for("void-outside.txt");
    request.seed = seed;
    request.additions = test_buffer();
    const Scenario *scenario = sim_load(request)->world->scenario;
    ck_assert_uint_eq(scenario->start_count, 2);
    for (size_t i = 0; i < scenario->start_count; i++) {
        Span rest = request.map.text;
        for (int32_t y = 0; y < scenario->starts[i].pos.y; y++)
            span_cut(&rest, '\n');
        ck_assert_int_eq(rest.start[scenario->starts[i].pos.x], '.');
    }
}

static const char *const SECOND_LEVELS[][2] = {
    {"star2.sok", "#######|#.....#|$$.@..$|$..$..$|#...$.#|#######"},
    {"mixed.sok", "#######|#@...$#|#######"},
};

TEST_EACH(level_two_is_the_level_called_two, SECOND_LEVELS) {
    LoadRequest request = request_for(row[0]);
    request.import.level = 2;
    const Timeline *sim = sim_load(request);
    ck_assert_str_eq(sim->world->rules->title, "Two");
    ck_assert_str_eq(sim_picture(sim), row[1]);
    ck_assert_uint_eq(sim->world->scenario->origin.level_count, 3);
}

static const struct {
    const char *name, *taken, *warning, *from, *other;
} AMBIGUOUS[] = {
    {"lower-s-e.txt", "#######|#@..#.#|#.#...#|#...#>#|#######",
     "taken for the start and the exit; for a sheep and an evader, use --from owlbeast", "owlbeast",
     "#######|#s..#.#|#.#...#|#...#e#|#######"},
    {"rogue-letters.txt", "##########|#..@.....#|#......>.#|#........#|##########",
     "taken for a maze's start and exit; if they are Rogue's monsters, use --from rogue", "rogue",
     "##########|#..h.....#|#......h.#|#........#|##########"},
};

TEST_EACH(what_could_mean_two_things_says_how_to_get_the_other, AMBIGUOUS) {
    LoadRequest request = request_for(row.name);
    ck_assert_str_eq(sim_picture(sim_load(request)), row.taken);
    assert_contains(maps_problems(request), row.warning);
    request.from = row.from;
    ck_assert_str_eq(sim_picture(sim_load(request)), row.other);
    assert_lacks(maps_problems(request), "taken for");
}

TEST(from_owlbeast_gives_the_old_reading_of_letter_walls) {
    LoadRequest request = request_for("letter-walls.txt");
    request.from = OWN_FORMAT;
    ck_assert_uint_eq(sim_load(request)->world->actor_count, 23);
}

TEST(what_cannot_be_read_names_the_cause_and_a_way_on) {
    assert_contains(sim_load_error(request_for("gbk-blocks.txt")), "save it as UTF-8");
    const char *error = sim_load_error(request_for("tiled-base64.tmx"));
    assert_contains(error, "this is a Tiled map");
    assert_contains(error, "save its layer as CSV");
}

TEST(the_gbk_sample_loads_once_it_is_converted_as_the_error_says) {
    assert_contains(
        shell_ok("iconv -f GBK -t UTF-8 '%s' | owlbeast check -", path_of("gbk-blocks.txt")),
        "7x4");
}
