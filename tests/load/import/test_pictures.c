/* Finding a grid, cutting it and working out its symbols, beyond what the samples show. */
#include "support/maps.h"

static LoadRequest request_for(const char *text) {
    return sim_request("a.txt", text);
}

static const char *picture_of(const char *text) {
    return sim_picture(sim_load(request_for(text)));
}

static const char *const ONE_MAZE[] = {
    "rows: 4\ncols: 6\n******\n*S * *\n*   E*\n******\n",
    "6x4\n111111\n1S0101\n1000E1\n111111\n\n1 = wall\nS = start\n",
    "4\n6\n######\n#S # #\n#   E#\n######\n",
    "=== MAZE 1 ===\nXXXXXX\nXS-X-X\nX---EX\nXXXXXX\nHP: 10  Gold: 3\n",
    "A maze\n====================\n@@@@@@\n@S.@.@\n@...E@\n@@@@@@\n",
    "###########\n# My maze #\n###########\n\n######\n#S # #\n#   E#\n######\n",
    "MAP\n######\n#S # #\n#   E#\n######\nENDMAP\n",
    "maze = [\n  \"######\",\n  \"#S # #\",\n  \"#   E#\",\n  \"######\"\n]\n",
    ("[['#','#','#','#','#','#'],\n ['#','S',' ','#',' ','#'],\n ['#',' ',' ',' ','E','#'],\n"
     " ['#','#','#','#','#','#']]\n"),
    "#,#,#,#,#,#\n#,S,,#,,#\n#,,,,E,#\n#,#,#,#,#,#\n",
    "#;#;#;#;#;#\n#;S;;#;;#\n#;;;;E;#\n#;#;#;#;#;#\n",
    "1\t1\t1\t1\t1\t1\n1\tS\t0\t1\t0\t1\n1\t0\t0\t0\tE\t1\n1\t1\t1\t1\t1\t1\n",
    "#  #  #  #  #  #\n#  S     #     #\n#           E  #\n#  #  #  #  #  #\n",
    "-1 -1 -1 -1 -1 -1\n-1 S 0 -1 0 -1\n-1 0 0 0 E -1\n-1 -1 -1 -1 -1 -1\n",
    "XXXXXXXXXXXX\nXXSS  XX  XX\nXX      EEXX\nXXXXXXXXXXXX\n",
    "[][][][][][]\n[]S   []  []\n[]      E []\n[][][][][][]\n",
    "############\n##SS  ##  ##\n##      EE##\n############\n",
    "墙墙墙墙墙墙\n墙S   墙  墙\n墙      E 墙\n墙墙墙墙墙墙\n",
    "⬛️⬛️⬛️⬛️⬛️⬛️\n⬛️🐭⬜️⬛️⬜️⬛️\n⬛️⬜️⬜️"
    "⬜"
    "️"
    "🧀"
    "⬛"
    "️"
    "\n"
    "⬛"
    "️"
    "⬛"
    "️"
    "⬛"
    "️"
    "⬛"
    "️"
    "⬛"
    "️⬛️\n",
    "######\n#s.#.#\n#...g#\n######\n",
    "######\n#so#o#\n#oooe#\n######\n",
    "%%%%%%\n%S % %\n%   E%\n%%%%%%\n",
    "######\n#S0#0#\n#000E#\n######\n",
    "000000\n0S1010\n0111E0\n000000\n",
    "++++++\n+@ + +\n+   >+\n++++++\n",
    "######\n#@.#.#\n#...E#\n######\n",
    "/====\\\n!S ! !\n!   E!\n\\====/\n",
};

TEST_EACH(one_maze_may_be_drawn_in_many_ways, ONE_MAZE) {
    ck_assert_str_eq(picture_of(row), "######|#@.#.#|#...>#|######");
}

static const struct {
    const char *text, *picture, *warning;
} GUESSES[] = {
    {"*****\n*SkE*\n*j k*\n*****\n", "#####|#@.>#|#...#|#####",
     "a.txt:2:3: warning: 'k', 'j' mean nothing known, and were taken for floor"},
    {"XXXXX\nXq  X\nX  uX\nXXXXX\n", "#####|#@..#|#..>#|#####", "'q' was taken for the start"},
    {"XXXXX\nXA  X\nX  DX\nXXXXX\n", "#####|#>..#|#..@#|#####", "'D' was taken for the start"},
    {"XXXXX\nXP  F\nXP  F\nXXXXX\n", "#####|#@..>|#...>|#####",
     "3:2: warning: there is more than one start"},
    {"XXXXX\nXp  X\nX  gX\nXXXXX\n", "#####|#@..#|#...#|#####", "'g' means nothing known"},
    {"S..X.\n.X...\n...XE\n", "@..#.|.#...|...#>", "'X' was taken for wall, as the grid has no"},
    {"S0E01\n00000\n00000\n01101\n", "@.>.#|.....|.....|.##.#", "'1' was taken for wall"},
    {"0 1 0 0\n0 0 0 1\n1 0 1 1\n", ".#..|...#|#.##", "1 was taken for wall"},
    {"0000000\n0100010\n0001000\n0100010\n0000000\n", ".......|.#...#.|...#...|.#...#.|.......",
     "if 0 is wall, use --walls 0"},
    {"9 9 9 9 9 9\n9 2 1 1 0 9\n9 0 0 1 0 9\n9 1 1 1 1 3\n9 9 9 9 9 9\n",
     "######|#@..##|###.##|#....>|######", "'0' was taken for wall"},
    {"B%%%%\n%P..%\n%%%%%\n", "#####|#@$$#|#####", "'B' is walled in"},
    {"-1,-1,-1,-1\n-1,0,0,-1\n-1,-1,-1,-1\n", "####|#..#|####", "use --from tiled"},
    {"-1,-1,-1,-1,-1\n-1,0,-1,-1,-1\n-1,-1,-1,-1,-1\n", ".....|.#...|.....", "use --walls -1"},
    {"######\n#P..G#\n#....#\n######\n", "######|#@..>#|#....#|######", "use --from pacman"},
    {"######\n#@ $.#\n#    #\n######\n", "######|#@.$.#|#....#|######", "use --from sokoban"},
    {"3 4\n.#..\n..^.\n#...\n", ".#..|..@.|#...", "'^' was taken for the start"},
};

TEST_EACH(a_doubtful_guess_has_a_warning, GUESSES) {
    ck_assert_str_eq(picture_of(row.text), row.picture);
    assert_contains(maps_problems(request_for(row.text)), row.warning);
}

TEST(a_tiled_layer_may_have_many_tiles_and_signed_flips) {
    ck_assert_str_eq(picture_of("5,5,6,5\n7,-1,-1,-2147483643\n5,5,5,5\n"), "####|#..#|####");
}

TEST(a_room_with_underscores_for_floor_keeps_the_moves_that_release_1_gave_it) {
    const char *room = test_format("############\n#@________E#\n%s############\n",
                                   maps_repeat("#__________#\n", 8));
    ck_assert(sim_load(request_for(room))->world->rules->moves.four_way);
}

TEST(frozen_lake_has_no_wall) {
    ck_assert_str_eq(picture_of("SFFF\nFHFH\nFFFH\nHFFG\n"), "@...|.~.~|...~|~..>");
}

static const char *const OUTSIDES[][2] = {
    {"  ****\n***  *\n*S  E*\n******\n", "######|###..#|#@..>#|######"},
    {"XXXX\nXS XXX\nX   EX\nXXXXXX\n", "######|#@.###|#...>#|######"},
    {"X XXX\nX   X\nXXX X\n", "#.###|#...#|###.#"},
    {"#####\n#####\n     \n#####\n", "#####|#####|.....|#####"},
    {"+---+\n|.@.|   +--+\n|...+###+..|\n+---+   +--+\n",
     "############|#.@.########|#...+...+..#|############"},
    /* Release 1 read these two rightly, so they keep their floor. */
    {"  ####\n###  #\n#@  >#\n######\n", "..####|###..#|#@..>#|######"},
    {" ####\n#....#\n#....#\n ####\n", ".####.|#....#|#....#|.####."},
};

TEST_EACH(blank_outside_the_walls_is_rock, OUTSIDES) {
    ck_assert_str_eq(picture_of(row[0]), row[1]);
}

static const char *const COLLECTIONS[] = {
    "*****\n*S E*\n*****\n\n*****\n*E S*\n*****\n",
    "1\n*****\n*S E*\n*****\nend\n2\n*****\n*E S*\n*****\nend\n",
    "3 5\n#####\n#S.E#\n#####\n3 5\n#####\n#E.S#\n#####\n0 0\n",
    "#####\n#@.>#\n#####\n\n#####\n#>.@#\n#####\n",
    "MAP\n-----\n|@.>|\n-----\nENDMAP\nMAP\n-----\n|>.@|\n-----\nENDMAP\n",
    ("5 3\n1 1\n3 1\n1 1 1 1 1\n1 0 0 0 1\n1 1 1 1 1\n\n5 3\n3 1\n1 1\n1 1 1 1 1\n1 0 0 0 1\n1 1 1 "
     "1 1\n"),
};

TEST_EACH(several_grids_are_levels, COLLECTIONS) {
    LoadRequest request = request_for(row);
    ck_assert_str_eq(sim_picture(sim_load(request)), "#####|#@.>#|#####");
    assert_contains(sim_load(request)->world->scenario->origin.reading, "level 1 of 2");
    request.import.level = 2;
    ck_assert_str_eq(sim_picture(sim_load(request)), "#####|#>.@#|#####");
    request.import.level = 3;
    ck_assert_str_eq(sim_load_error(request), "a.txt: there is no level 3: the file has 2 levels");
}

static const char *const SOKOBAN_LEVELS[][2] = {
    {"5#|#@$.#|5#\n", "#####|#@.$#|#####"},
    {"7#|\n#@2($.)#|\n7#\n", "#######|#@.$.$#|#######"},
    {"#####\n#pb.#\n#B-B#\n#####\n", "#####|#@.$#|#$.$#|#####"},
    {"#####\n#@$.#\n#####\n-\n#####\n", "#####|#@.$#|#####|#####|#####"},
    {":: a comment\n-----\n#####\n#@$.#\n#####\n-----\n", "#####|#@.$#|#####"},
};

TEST_EACH(sokoban_follows_its_specification, SOKOBAN_LEVELS) {
    ck_assert_str_eq(sim_picture(sim_load(sim_request("a.sok", row[0]))), row[1]);
}

TEST(a_run_length_cannot_pass_the_size_limit) {
    assert_contains(sim_load_error(sim_request("a.sok", "9999(9999(9999#))\n")), "too wide");
    assert_contains(sim_load_error(sim_request("a.sok", "9999(9999(#|))#\n")), "too tall");
}

static const char *const REFUSALS[][2] = {
    {"*****\n*S\t *\n*  E*\n*****\n", "2:3: a tab inside a row"},
    {"*****\n*S  *\n*   *\n\n*   *\n*  E*\n*****\n", "5:1: the grid broke off at line 4"},
    {"*****\n*S\x1B *\n*****\n", "2:3: a control character, U+001B"},
    {"Dear reader,\nthis is only a letter.\n", "there is no grid here"},
    {"qqrr\nrrqq\nuuvv\n", "no border to show which symbol is wall (say what the symbols mean"},
    {"{\"height\":3,\"tilewidth\":8,\"layers\":[]}\n", "this is a Tiled map"},
};

TEST_EACH(a_refusal_names_the_real_cause, REFUSALS) {
    const char *errors = maps_problems(request_for(row[0]));
    assert_contains(errors, row[1]);
    ck_assert_uint_eq(test_count(errors, "\n"), 1);
}

static const char *const OUR_MISTAKES[] = {
    "######\n#s.z~#\n######\n", "#####\n#@.x#\n#####\n",          "######\n#@.cE#\n######\n",
    "#####\n#@.1#\n#####\n",    "#####\n#@.@#\n#####\n",          "######\n#.c.x>\n######\n",
    "#####\n#..%#\n#####\n",    "#####\n#@..#\n\n#..c#\n#####\n", "#######\n#@.xxx#\n#######\n",
    "A title\n#@.#\nAnother\n",
};

TEST_EACH(one_mistake_in_our_glyphs_keeps_its_error_whatever_the_file_is_called, OUR_MISTAKES) {
    LoadRequest request = request_for(row);
    const char *errors = maps_problems(request);
    request.from = OWN_FORMAT;
    assert_contains(errors, sim_load_error(request));
    ck_assert_str_eq(errors, maps_problems(request));
}

TEST(a_matrix_may_have_more_values_than_a_legend_holds) {
    Buffer *text = test_buffer();
    for (int value = 0; value < 600; value++)
        buffer_printf(text, "%d%c", 2 * value, value % 200 == 199 ? '\n' : ',');
    LoadRequest request = sim_request("a.csv", buffer_text(text));
    request.import.walls = "800-998";
    request.import.legends = STRINGS("1198=exit");
    const char *floor = maps_repeat(".", 200);
    ck_assert_str_eq(sim_picture(sim_load(request)),
                     test_format("%s|%s|%s%.99s>", floor, floor, maps_repeat("#", 100), floor));
}
