/* --legend, and the line and the JSON that say what was taken for what. */
#include "support/maps.h"
#include "support/shell.h"

static const char STARS[] = "*******\n*S  G *\n* *  F*\n*******\n";

static LoadRequest request_for(const char *name, const char *text, const char *legend) {
    const char **legends = test_alloc(sizeof *legends);
    *legends = legend;
    LoadRequest request = sim_request(name, text);
    request.import.legends = (Strings){legends, 1};
    return request;
}

static const struct {
    const char *name, *text, *legend, *picture;
} OVERRIDES[] = {
    {"a.txt", STARS, "*=wall S=player F=exit G=h space=floor", "#######|#@..h.#|#.#..>#|#######"},
    {"a.txt", STARS, "G=gem", "#######|#@..$.#|#.#..>#|#######"},
    {"a.txt", STARS, "G=player, S=Potion", "#######|#!..@.#|#.#..>#|#######"},
    {"a.txt", STARS, "*=water space=grass G=^", "~~~~~~~|~@\"\"^\"~|~\"~\"\">~|~~~~~~~"},
    {"a.txt", "====\n=S,=\n====\n", "==wall ,=door", "####|#@+#|####"},
    {"a.txt", "qqrr\nrrqq\nuuvv\n", "q=wall u=gem v=floor", "##..|..##|$$.."},
    {"a.txt", "  ***\n***S*\n*   *\n*****\n", "outside=water", "~~###|###@#|#...#|#####"},
    {"a.txt", "  ***\n***S*\n*   *\n*****\n", "space=floor", "..###|###@#|#...#|#####"},
    {"a.txt", "WGWGWGWG\nWG>>KYWG\nWGWGWGWG\n", "KY=potion", "####|#@!#|####"},
    {"a.txt", "墙墙墙墙\n墙入宝墙\n墙墙墙墙\n", "宝=gem", "####|#@$#|####"},
    {"a.lay", "%%%%%\n%P.G%\n%%%%%\n", "G=w .=floor", "#####|#@.w#|#####"},
    {"a.lay", "%%%%%\n%P.G%\n%%%%%\n", "G=player", "#####|#.$@#|#####"},
    {"a.sok", "#####\n#@$.#\n#####\n", "$=c", "#####|#@c$#|#####"},
    {"a.map", "type octile\nheight 1\nwidth 3\nmap\n.Tx\n", "T=grass x=exit", ".\">"},
    {"a.csv", "17,17,17\n13,-2,5\n", "17=wall -2=player 5=exit", "###|.@>"},
    {"a.csv", "0,0,0\n0,1,0\n0,0,0\n", "1=wall", "...|.#.|..."},
    {"a.csv", "0,1,0\n1,0,1\n0,1,0\n", "1=floor", "#.#|.#.|#.#"},
    {"a.map", "#####\n#S..#\n#####\n", "S=player", "#####|#@..#|#####"},
    {"a.map", "#####\n#s.e#\n#####\n", "s=player e=exit", "#####|#@.>#|#####"},
    {"a.map", "[monster x]\n[map]\nXSXX\n@.c█\n", "X=wall S=x █=exit c=h", "#x##|@.h>"},
};

TEST_EACH(a_legend_overrides_any_part_of_any_format, OVERRIDES) {
    ck_assert_str_eq(sim_picture(sim_load(request_for(row.name, row.text, row.legend))),
                     row.picture);
}

static const char *const MISTAKES[][2] = {
    {"*=wal", "--legend:1:3: unknown meaning 'wal' (did you mean 'wall'?)"},
    {"S=player G=dragon", "--legend:1:12: unknown meaning 'dragon' (use a monster's glyph, or one "
                          "of: wall, water, floor,"},
    {"*=wall S", "--legend:1:8: expected SYMBOL=MEANING, not 'S'"},
    {"G=z", "--legend: no monster has the glyph 'z'"},
    {"an-awfully-long-name-for-a-cell=wall", "--legend:1:1: this is too long"},
};

TEST_EACH(a_bad_legend_is_named_with_its_column, MISTAKES) {
    assert_contains(sim_load_error(request_for("a.txt", STARS, row[0])), row[1]);
}

TEST(a_legend_may_name_a_monster_from_a_rules_file) {
    LoadRequest request = request_for("a.txt", STARS, "G=z");
    request.rules = (Source){.name = "z.rules", .text = span_of("[monster z]\nhp = 7\n")};
    ck_assert_int_eq(sim_hp(sim_load(request), 1), 7);
}

TEST(a_symbol_that_is_on_no_cell_has_a_warning) {
    const char *warning = "--legend names 'Q', which is on no cell";
    assert_contains(maps_problems(request_for("a.txt", STARS, "G=h Q=wall")), warning);
    assert_contains(maps_problems(request_for("a.map", "#@.#\n", "Q=wall")), warning);
}

TEST(check_says_what_was_taken_for_what) {
    test_write("a.txt", STARS);
    assert_contains(shell_ok("owlbeast check a.txt --legend G=h --legend F=gem"),
                    "\na.txt: read in the picture format: *=wall space=floor S=player G=h F=gem\n");
    assert_contains(shell_ok("owlbeast check a.txt --legend G=h --json"),
                    "\"legend\":{\"*\":\"wall\",\" \":\"floor\",\"S\":\"player\",\"G\":\"h\","
                    "\"F\":\"exit\"}");
    assert_lacks(shell_ok("owlbeast check classic --json"), "legend");
}

static const char *const COMMANDS[] = {"run --turns 1", "convert", "solve", "trial --runs 2",
                                       "pursuit"};

TEST_EACH(every_command_takes_a_legend_and_says_what_it_guessed, COMMANDS) {
    test_write("a.txt", "*******\n*S  G *\n* *k F*\n*******\n");
    const Result result = shell("owlbeast %s a.txt --legend G=s", row);
    ck_assert_int_eq(result.status, 0);
    assert_contains(result.err, "*=wall space=floor k=floor S=player G=s F=exit");
    ck_assert_uint_eq(test_count(result.err, "'k' means nothing known"), 1);
}

TEST(the_commands_that_trial_prints_keep_the_legend) {
    test_write("a.txt", STARS);
    assert_contains(shell_ok("owlbeast trial a.txt --runs 2 --legend 'G=h *=wall'"),
                    " --legend 'G=h *=wall'");
}
