/* Maps as people really save them: each form gives the same game, or an error that says why not. */
#include "support/maps.h"

#include <iconv.h>

static const char FULL[] = "; a comment\n"
                           "title = Café\n"
                           "goal = survive 40\n"
                           "spike-damage = 3\n"
                           "\n"
                           "[monster x]\n"
                           "max-hp = 120\n"
                           "param gate = 25%\n"
                           "when hp >= gate and not (adjacent or chance 2/3): chase path\n"
                           "otherwise: rest 5\n"
                           "[place]\n"
                           "h = 3,2\n"
                           "[map]\n"
                           "#######\n"
                           "#@ .x$#\n"
                           "#~+ ^!>\n"
                           "#######\n";
static const char BARE[] = "#######\n#@ .c$#\n#~+ ^!>\n#######\n";
static const char OPEN[] = "@..c\n.#..\n";
static const char *const MAPS[] = {FULL, BARE, OPEN};

static const char *game_of(Span bytes) {
    return maps_written(sim_load((LoadRequest){.map = {.name = "a.map", .text = bytes}}));
}

static void assert_same_game(const char *saved, const char *plain) {
    ck_assert_str_eq(game_of(span_of(saved)), game_of(span_of(plain)));
}

static Span encoded(const char *text, const char *encoding) {
    size_t left = strlen(text);
    size_t room = 4 * left;
    char *const start = test_alloc(room);
    char *from = test_format("%s", text);
    char *to = start;
    iconv_t converter = iconv_open(encoding, "UTF-8");
    ck_assert_uint_eq(iconv(converter, &from, &left, &to, &room), 0);
    iconv_close(converter);
    return span_between(start, to);
}

static const char *with_mixed_ends(const char *text) {
    static const char *const ends[] = {"\r\n", "\n", "\r"};
    Buffer *mixed = test_buffer();
    size_t line = 0;
    for (Span rest = span_of(text); rest.length > 0;) {
        buffer_add_span(mixed, span_cut(&rest, '\n'));
        buffer_add(mixed, ends[line++ % COUNT_OF(ends)]);
    }
    return buffer_text(mixed);
}

static const char *indented(const char *text, const char *indent) {
    return test_format("%s%s", indent, test_replace(text, "\n", test_format("\n%s", indent)));
}

TEST(the_plain_forms_are_read_rightly) {
    ck_assert_str_eq(sim_picture(sim_new(FULL)), "#######|#@..x$#|#~+h^!>|#######");
    ck_assert_str_eq(sim_picture(sim_new(BARE)), "#######|#@..c$#|#~+.^!>|#######");
    ck_assert_str_eq(sim_picture(sim_new(OPEN)), "@..c|.#..");
}

TEST_EACH(line_ends_margins_and_fences_change_nothing, MAPS) {
    const char *map = row;
    const char *const forms[] = {
        test_replace(map, "\n", "\r\n"),
        test_replace(map, "\n", "\r"),
        test_replace(map, "\n", "\r\r\n"),
        with_mixed_ends(map),
        test_format("%.*s", (int)strlen(map) - 1, map),
        test_format("%s\x1A", map),
        test_format(UTF8_MARK "%s", map),
        test_format("\n \n\t\n%s\n  \n\n", map),
        test_replace(map, "\n", "   \n"),
        test_replace(map, "\n", "\t\n"),
        test_replace(map, "\n", "\u00A0\u3000\n"),
        indented(map, "    "),
        indented(map, "\t"),
        indented(map, "\u00A0\u00A0"),
        indented(map, "\u3000"),
        test_format("```\n%s```", map),
        test_format("\n```text\n%s```\n\n", map),
        test_format("~~~\n%s~~~\n", map),
        test_format("~~~ map\n%s~~~  \n", map),
        test_replace(indented(test_format("```\n%s```\n", map), "  "), "\n", " \r\n"),
    };
    for (size_t i = 0; i < COUNT_OF(forms); i++)
        assert_same_game(forms[i], map);
}

TEST_EACH(every_encoding_gives_the_same_game, MAPS) {
    static const char *const encodings[] = {"UTF-16LE", "UTF-16BE", "UTF-32LE", "UTF-32BE"};
    const char *plain = game_of(span_of(row));
    const char *text = test_replace(row, "\n", "\u00A0\r\n");
    for (size_t i = 0; i < COUNT_OF(encodings); i++)
        ck_assert_str_eq(game_of(encoded(test_format(UTF8_MARK "%s", text), encodings[i])), plain);
    ck_assert_str_eq(game_of(encoded(text, "UTF-16LE")), plain);
    ck_assert_str_eq(game_of(encoded(text, "UTF-16BE")), plain);
    ck_assert_str_eq(game_of(encoded(text, "WINDOWS-1252")), plain);
}

static const struct {
    const char *usual, *other;
} RESPELLINGS[] = {
    {" ", "\u00A0"},
    {" ", "\u3000"},
    {" = ", "="},
    {" = ", " \t =   "},
    {" = ", ": "},
    {" = ", "："},
    {" = ", "＝"},
    {"title", "TITLE"},
    {"goal = survive", "Goal = SURVIVE"},
    {"spike-damage", "Spike_Damage"},
    {"spike-damage", "spike damage"},
    {"max-hp", "Max HP"},
    {"[monster x]", "[ MONSTER  x ] ; the imp"},
    {"[monster x]", "【monster x】"},
    {"[map]", "［Map］"},
    {"[map]\n", ""},
    {"param gate", "PARAM Gate"},
    {"when hp >= gate and not (", "When HP>=GATE AND Not("},
    {">= gate", "≥ gate"},
    {">= gate", "》= gate"},
    {"(adjacent or chance 2/3): chase path", "（ Adjacent OR Chance ２ ／ ３ ）：Chase   Path"},
    {"25%", "25 ％"},
    {"3,2", "3， 2"},
    {"; a comment", "；注释"},
    {"; a comment", "# a comment"},
    {"; a comment", "# 注释"},
    {"#@ .x$#", "＃＠　。ｘ￥＃"},
    {"#~+ ^!>", "#～＋ ＾！》 ; the way out"},
};

TEST_EACH(spacing_case_and_punctuation_change_nothing, RESPELLINGS) {
    assert_same_game(test_replace(FULL, row.usual, row.other), FULL);
}

TEST(ragged_rows_end_in_floor) {
    ck_assert_str_eq(sim_picture(sim_new("#####|#@|# c  |###")), "#####|#@...|#.c..|###..");
    ck_assert_str_eq(sim_picture(sim_new("  ###|###@#")), "..###|###@#");
}

TEST(water_at_the_top_and_bottom_is_not_a_fence) {
    ck_assert_str_eq(sim_picture(sim_new("~~~|~@~|~~~")), "~~~|~@~|~~~");
    ck_assert_str_eq(sim_picture(sim_new("~~~|~@~  |~~~")), "~~~|~@~|~~~");
}

TEST(a_bare_grid_may_follow_a_section) {
    ck_assert_str_eq(sim_picture(sim_new("[player]|hp = 5|...|.@c")), "...|.@c");
    ck_assert_str_eq(sim_picture(sim_new("[player]|hp = 5|@.c")), "@.c");
    ck_assert_str_eq(sim_picture(sim_new("[place]|@ = 1,0|..c")), ".@c");
    ck_assert_int_eq(sim_hp(sim_new("[player]|# rather weak|hp = 5|#@#"), 0), 5);
}

static const char *const SCRIPTS[] = {"猫头鹰熊：第一关！", "洞",       "Сова-медведь", "بومة",
                                      "Ἑλλάς; naïve",       "🦉 owl", "한국어　지도"};

TEST_EACH(titles_and_names_keep_their_script, SCRIPTS) {
    const char *words = row;
    const Timeline *sim =
        sim_new(test_format("title = %s|[monster c]|name = %s ; so|[map]|@c", words, words));
    ck_assert_str_eq(sim->world->rules->title, words);
    ck_assert_str_eq(maps_kind(sim, 'c')->name, words);
    ck_assert_str_eq(sim_new(test_format("%s|#@c#", words))->world->rules->title, words);
}

static const char *const PROSE[] = {
    "My first map",
    "Level 1: the pit",
    "Cave #2",
    "home",
    "Oh come home",
    "Echo!",
    "\"echo\"",
    "by me@example.org",
    "Can you escape?",
    "@ is you, c is a chaser",
    "Legend: # wall, @ you",
};

TEST_EACH(prose_by_a_bare_grid_is_its_title, PROSE) {
    static const char *const grids[] = {"####|#@c#|####", "@.c|..."};
    for (size_t i = 0; i < COUNT_OF(grids); i++) {
        const char *const forms[] = {
            test_format("%s|%s", row, grids[i]),         test_format("%s||%s", row, grids[i]),
            test_format("# %s|%s", row, grids[i]),       test_format("%s|%s", grids[i], row),
            test_format("```|%s|```|%s", grids[i], row),
        };
        for (size_t form = 0; form < COUNT_OF(forms); form++) {
            const Timeline *sim = sim_new(forms[form]);
            ck_assert_str_eq(sim_picture(sim), grids[i]);
            ck_assert_str_eq(sim->world->rules->title, row);
        }
    }
}

static const char *const ROWS_OF_MONSTERS[] = {"ccc|c@c|ccc", "ceo|.@.", "ce.oh|##@##", "@ceho",
                                               "#ceho#|#.@..#"};

TEST_EACH(a_row_of_monsters_is_not_prose, ROWS_OF_MONSTERS) {
    ck_assert_str_eq(sim_picture(sim_new(row)), row);
}

TEST(a_short_row_of_wall_and_monsters_is_no_heading_or_comment) {
    ck_assert_str_eq(sim_picture(sim_new("#####|#@..#|# ce")), "#####|#@..#|#.ce.");
    ck_assert_str_eq(sim_picture(sim_new("[player]|hp = 3|# co|#@..#")), "#.co.|#@..#");
    ck_assert_str_eq(sim_picture(sim_new("[map]|# echo|#@....#")), "#.echo.|#@....#");
}

TEST(under_a_map_line_a_word_of_monsters_is_a_row) {
    ck_assert_str_eq(sim_picture(sim_new("[map]|home|@...")), "home|@...");
    ck_assert_str_eq(sim_picture(sim_new("[map]|home|#@.#")), "home|#@.#");
}

static const struct {
    const char *map, *error;
} UNCLEAR[] = {
    {"#####|#@\t.#", "2:3: a tab inside a row"},
    {"\t####|    #@.#", "1:1: a tab inside a row"},
    {"#@.#|#.@#", "2:3: a second player; the first is on line 1"},
    {"#@.#||#.c#", "3:1: the grid broke off at line 2"},
    {"home|@...", "1:1: this line could be a title or a row of monsters"},
    {"@...|echo", "2:1: this line could be a title or a row of monsters"},
    {"One title|#@.#|And another", "3:1: this line is not a row of the grid"},
    {"title = One|And another|#@.#", "2:1: this line is not a row of the grid"},
    {"Seed of doom|#@.#", "1:6: expected '='"},
    {"potion strength = 3|#@.#", "1:1: unknown key 'potion'"},
    {"#@…#", "1:3: unknown glyph '…'"},
    {"", "1:1: there is no grid"},
    {"; only a comment| |", "1:1: there is no grid"},
};

TEST_EACH(what_is_unclear_is_refused_by_line_and_cause, UNCLEAR) {
    assert_contains(sim_error(row.map), test_format("test.map:%s", row.error));
}

TEST(a_binary_file_is_called_one) {
    const LoadRequest request = {.map = {.name = "a.png", .text = {"\x89PNG\r\n\x1A\n\0\0", 10}}};
    ck_assert_str_eq(sim_load_error(request), "a.png: this is a binary file, not text");
}

static const char *const CONTROLS[] = {"\x1B", "\a", "\b", "\x7F", "\xC2\x9B", "\xE2\x80\xAE"};

TEST_EACH(a_control_character_reaches_no_message_wherever_it_is, CONTROLS) {
    const char *control = row;
    Report *report = test_alloc(sizeof *report);
    size_t refused = 0;
    for (int at = 0; FULL[at]; at++) {
        const LoadRequest request = sim_request(
            test_format("a%s.map", control), test_format("%.*s%s%s", at, FULL, control, FULL + at));
        report_clear(report);
        Scenario *scenario = load_scenario(&request, report);
        const char *shown = scenario ? test_format("%s", scenario->rules->title) : "";
        refused += !scenario;
        scenario_free(scenario);
        for (size_t i = 0; i < report->kept; i++)
            shown = test_format("%s%s%s", shown, sim_problem(&report->problems[i]),
                                report->problems[i].excerpt);
        assert_lacks(shown, control);
    }
    ck_assert_uint_gt(refused, strlen(FULL) / 2);
}

TEST(a_control_character_is_named_in_a_grid_and_blotted_in_a_name) {
    assert_contains(sim_error("#@\x1B#"), "test.map:1:3: a control character, U+001B");
    ck_assert_str_eq(maps_kind(sim_new("[player]|name = a\x1B[2Jb|[map]|@"), '@')->name, "a?[2Jb");
}
