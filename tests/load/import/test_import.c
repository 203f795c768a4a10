/* Other people's formats: what each becomes, and which files are left to our own reader. */
#include "load/import/choose.h"
#include "load/write/write_map.h"
#include "support/shell.h"
#include "support/sim.h"

static const char MOVINGAI[] = "type octile\nheight 3\nwidth 5\nmap\n@@TO@\n.GsWt\n@@@@.\n";
static const char PACMAN[] = "%%%%%%%\n%P .oG%\n% %%2.%\n%%%%%%%\n";
static const char SOKOBAN[] = "; first\n"
                              "  ####\n###  #\n#@$ .#\n######\n"
                              "Title: The nook\nAuthor: Nobody\n\n"
                              "; second\n"
                              "_#####\n_#+$-#\n_#*--#\n_#####\n";

static const struct {
    const char *name, *text, *format, *picture;
} SAMPLES[] = {
    {"a.map", MOVINGAI, "movingai", "#####|...~#|####."},
    {"a.lay", PACMAN, "pacman", "#######|#@.$!h#|#.##h$#|#######"},
    {"a.txt", PACMAN, "pacman", "#######|#@.$!h#|#.##h$#|#######"},
    {"a.lay", "%%%%%\n%P.G% ；note\n%%%%%\n", "pacman", "#####|#@$h#|#####"},
    {"a.xsb", SOKOBAN, "sokoban", "######|###..#|#@..$#|######"},
    {"a.txt", SOKOBAN, "sokoban", "######|###..#|#@..$#|######"},
    {"a.txt", "#####\n#@$.#\n#-*-#\n#####\n", "sokoban", "#####|#@.$#|#.$.#|#####"},
    {"a.txt", "#####\n#A  #\n### #\nB   #\n#####\n", "maze", "#####|#@..#|###.#|>...#|#####"},
    {"a.txt", "#####\n#S.G#\n#####\n", "maze", "#####|#@.>#|#####"},
    {"a.txt", "#####\n#E S#\n#####\n", "maze", "#####|#>.@#|#####"},
    {"a.txt", "+--+--+\n|S    |\n+--+  +\n", "maze", "#######|#@....#|####..#"},
    {"a.txt", "o---o\n|G G|\no   o\n| S |\no---o\n", "maze", "#####|#>.>#|#...#|#.@.#|#####"},
    {"a.txt", "┌───┐\n│   →\n→ │ │\n└─┴─┘\n", "maze", "#####|#...>|@.#.#|#####"},
    {"a.txt", "█↑███\n█   █\n███↑█\n", "maze", "#>###|#...#|###@#"},
    {"a.txt", "█☺██\n█  █\n██⚐█\n", "maze", "#@##|#..#|##>#"},
    {"a.lay", " _____\n|___  |\n|_____|\n", "maze", "#######|#.....#|####..#|#.....#|#######"},
    {"a.txt", " _ _ _\n|_ _  |\n|_ _ _|\n", "maze", "#######|#.....#|####..#|#.....#|#######"},
    {"a.csv", "1,1,1,1\n1,0,0,1\n1,1,1,1\n", "matrix", "####|#..#|####"},
    {"a.txt", "0000\n0110\n0010\n", "matrix", "####|#..#|##.#"},
};

static Timeline *load(const char *name, const char *text) {
    return sim_load(sim_request(name, text));
}

static const char *error_of(const char *name, const char *text) {
    return sim_load_error(sim_request(name, text));
}

TEST_EACH(each_format_is_known_and_read, SAMPLES) {
    const Timeline *sim = load(row.name, row.text);
    ck_assert_str_eq(sim->world->scenario->origin.format, row.format);
    ck_assert_str_eq(sim_picture(sim), row.picture);
    ck_assert_int_eq(sim->world->rules->moves.four_way, row.text != MOVINGAI);
    ck_assert(!sim->world->rules->moves.cut_corners);
}

TEST_EACH(converting_gives_the_same_game, SAMPLES) {
    const World *world = load(row.name, row.text)->world;
    Buffer *text = test_buffer();
    write_map(world->scenario, scenario_kinds(world->scenario), false, text);
    const World *again = load("converted.map", buffer_text(text))->world;
    ck_assert_str_eq(again->scenario->origin.format, OWN_FORMAT);
    ck_assert(scenario_same_start(again->scenario, world->scenario));
    ck_assert_uint_eq(again->hash, world->hash);
}

TEST_EACH(untidy_saving_changes_nothing, SAMPLES) {
    const char *text = row.text;
    const char *const untidy[] = {
        test_format("\n \n%s\n\n", text),
        test_format("%.*s", (int)strlen(text) - 1, text),
        test_format("```\n%s```\n", text),
        test_format("My first level\n%s", text),
        test_format("# A small map\n\n%s", text),
        test_format("; a note\n%s", text),
        test_format("    %s", test_replace(text, "\n", "\n    ")),
        test_format("\t%s", test_replace(text, "\n", "\n\t")),
        test_replace(text, "\n", "  \r\n"),
    };
    for (size_t i = 0; i < COUNT_OF(untidy); i++)
        ck_assert_str_eq(sim_picture(load(row.name, untidy[i])), row.picture);
}

TEST_EACH(a_file_cut_short_or_damaged_loads_or_has_an_error, SAMPLES) {
    static const char slips[] = "\n\t #@;,[]_|09SP%";
    uint64_t state = (uint64_t)row_number;
    const size_t length = strlen(row.text);
    Report *report = test_alloc(sizeof *report);
    for (size_t cut = 1; cut <= length; cut++) {
        char *text = test_format("%.*s", (int)cut, row.text);
        text[test_random(&state, (int32_t)cut)] = slips[test_random(&state, sizeof slips - 1)];
        LoadRequest request = sim_request("a.txt", text);
        request.from = row.format;
        report_clear(report);
        Scenario *scenario = load_scenario(&request, report);
        ck_assert_int_eq(scenario == NULL, report->errors > 0);
        scenario_free(scenario);
    }
}

static const char *const OUR_MISTAKES[] = {
    "#####\n#@.@#\n#####\n",
    "#####\n#@.x#\n#####\n",
    "#####\n#@\t.#\n#####\n",
    "#####\n#@.%#\n#####\n",
    "#####\n#@.*#\n#####\n",
    "######\n#@.-|#\n######\n",
    "######\n#@..$_#\n######\n",
    "#####\n#@.1#\n#####\n",
    "#####\n#S..#\n#####\n",
    "#####\n#S.S#\n#.G.#\n#####\n",
    "#####\n#S@G#\n#####\n",
    "#####\n#ShG#\n#####\n",
    "#####\n#SoG#\n#####\n",
    "#####\n#S.G#\n$$$$$\n",
    "@.o.o\n.o-o.\no.o.o\n",
    "@....\n..%..\n.....\n",
    "#####\n#@$.#\n#.h.#\n#####\n\n#####\n#@$.#\n#.c.#\n#####\n",
    "######\n#@..$#\n######\n\n######\n#@..$#\n######\n",
    "[monster x]\notherwise: chace path\n[map]\n#####\n#S.G#\n#####\n",
    "moves = 5\n#####\n#@$.#\n#-*-#\n#####\n",
    "Type of trap\n#####\n#@.x#\n#####\n",
};

TEST_EACH(a_mistake_in_our_format_keeps_its_own_error, OUR_MISTAKES) {
    LoadRequest request = sim_request("a.map", row);
    ImportFile *file = import_file_new(&request.map, request.import, test_alloc(sizeof(Report)));
    ck_assert_ptr_null(choose_by_content(file));
    import_file_free(file);
    const char *guessed = sim_load_error(request);
    request.from = OWN_FORMAT;
    ck_assert_str_eq(guessed, sim_load_error(request));
}

TEST(a_bad_option_does_not_turn_our_map_into_sokoban) {
    test_write("a.map", "#####\n#@$.#\n#####\n");
    assert_contains(shell("owlbeast check a.map --level 2").err, "in the owlbeast format");
}

static const struct {
    const char *name, *text, *error;
} REFUSALS[] = {
    {"a.map", "type octile-corner\nheight 1\nwidth 2\nmap\n01\n",
     "a.map:1:6: the Moving AI type 'octile-corner' is a different format"},
    {"a.scen", "version 1\n0\ta.map\t5\t3\t0\t1\t2\t1\t2\n", "this is a Moving AI .scen file"},
    {"a.map", "type octile\nheight 4096\nwidth 4096\nmap\n..\n",
     "a.map:2:8: the header says height 4096, but the grid has 1 row"},
    {"a.map", "type octile\nheight 2\nwidth 3\nmap\n...\n..\n",
     "a.map:6:1: the header says width 3, but this row has 2 cells"},
    {"a.map", "type octile\nheight 99999999999999999999\n", "the limit is 4096 cells a side"},
    {"a.map", "type octile\nheight 1\nwidth 4097\nmap\n.\n", "a.map:3:7: expected a whole number"},
    {"a.map", "type octile\nheight 1\nmap\n.\n", "a.map:3:1: expected 'width', not 'map'"},
    {"a.map", "type octile\nheight 1\n", "the file ends inside its header"},
    {"a.map", "type tile\nwidth 3\nheight 1\nmap\n.T.\n",
     "a.map:1:6: the Moving AI type 'tile' is a different format"},
    {"a.map", "type octile\nheight 1\nwidth 4\nmap\nTTxT\n",
     "a.map:5:3: unknown glyph 'x' in a Moving AI map"},
    {"a.lay", "%%%%\n%PP%\n%%%%\n", "a.lay:2:3: a second player; the first is on line 2"},
    {"a.lay", "%%%%\n%P\t%\n%%%%\n", "a.lay:2:3: a tab inside a row"},
    {"a.lay", "%%%%\n%P.%\n\n%%%%\n", "a.lay:4:1: the grid broke off at line 3"},
    {"a.lay", "####\n#@.#\n####\n", "a.lay:1:1: unknown glyph '#' in a Pac-Man layout"},
    {"a.lay", "Nothing here\n", "a.lay: there is no grid here for a Pac-Man layout"},
    {"a.sok", "####\n#$.#\n####\n", "a.sok:1:1: this Sokoban level has no player"},
    {"a.sok", "####\n#@$#\n#+$#\n####\n", "a.sok:3:2: a second player; the first is on line 2"},
    {"a.sok", "#####\n#@hh#\n#####\n", "a.sok:2:3: unknown glyph 'h' in a Sokoban level"},
    {"a.sok", "Title: none\n", "there is no Sokoban level in this file"},
    {"a.txt", "+---+\n|S A|\n+---+\n", "a.txt:2:4: a second start; the first is on line 2"},
    {"a.txt", "┌───┐\n│S ?│\n└───┘\n", "a.txt:2:4: unknown glyph '?' in a maze"},
};

TEST_EACH(what_cannot_be_read_is_refused_by_name, REFUSALS) {
    assert_contains(error_of(row.name, row.text), row.error);
}

TEST(a_grid_past_the_limit_is_refused) {
    const char *wide = test_replace(test_format("%4097s\n", ""), " ", "%");
    assert_contains(error_of("a.lay", wide), "the grid is 4097x1; the limit is 4096");
    const char *tall = test_replace(test_format("%2049s", ""), " ", "|_|\n");
    assert_contains(error_of("a.txt", tall), "the grid is 3x4097; the limit is 4096");
}

TEST(short_rows_end_in_floor) {
    ck_assert_str_eq(sim_picture(load("a.lay", "%%%%\n%P\n%%%%\n")), "####|#@..|####");
}

TEST(prose_beside_a_grid_is_its_title) {
    const char *above = test_format("# Good game\n%s", PACMAN);
    ck_assert_str_eq(load("a.lay", above)->world->rules->title, "Good game");
    const char *below = "+---+\n|S E|\n+---+\nTitle: 迷宫\n";
    ck_assert_str_eq(load("a.txt", below)->world->rules->title, "迷宫");
}

TEST(from_overrides_the_extension) {
    LoadRequest request = sim_request("a.csv", "#####\n#@$.#\n#####\n");
    request.from = "Sokoban";
    ck_assert_str_eq(sim_picture(sim_load(request)), "#####|#@.$#|#####");
}

TEST(level_picks_from_a_collection) {
    LoadRequest request = sim_request("a.sok", SOKOBAN);
    ck_assert_str_eq(sim_load(request)->world->rules->title, "The nook");
    request.import.level = 2;
    ck_assert_str_eq(sim_picture(sim_load(request)), "######|##@..#|##$..#|######");
    ck_assert_str_eq(sim_load(request)->world->rules->title, "Level 2 of 2");
    request.import.level = 3;
    ck_assert_str_eq(sim_load_error(request), "a.sok: there is no level 3: the file has 2 levels");
}

TEST(a_goal_under_the_player_is_a_gem_to_come_back_for) {
    Timeline *sim = load("a.sok", "#####\n#+$ #\n#####\n");
    ck_assert_str_eq(sim_picture(sim_play(sim, "e")), "#####|#$@.#|#####");
    ck_assert_int_eq(sim_play(sim, "w")->world->status, STATUS_WON);
}

TEST(convert_names_the_format_and_pipes_into_check) {
    test_write("a.txt", PACMAN);
    const Result result = shell("owlbeast convert a.txt | owlbeast check -");
    assert_contains(result.err, "a.txt: read in the pacman format");
    assert_contains(result.out, "ok: owlbeast format, 7x4, 8 open cells, 3 actors");
}
