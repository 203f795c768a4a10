/* [expect] sections and `bestiary`, from a shell; fog and the new overlays, on a terminal. */
#include "load/format/shipped.h"
#include "support/screen.h"
#include "support/sim.h"

#define CORRIDOR "[monster x]\nparam g = 50\nwhen hp < g: become weak\n[map]\n#@....h#x#c#\n"

static Result check(const char *lines) {
    test_write("t.map", test_format(CORRIDOR "[expect]\n%s\n",
                                    test_replace(test_format("%s|", lines), "|", "\n")));
    return shell("owlbeast check t.map 2>&1");
}

static const struct {
    const char *met, *unmet;
} CLAIMS[] = {
    {"by turn 5: h has hit", "by turn 4: h has hit"},
    {"at turn 2: h is at 4,0", "at turn 3: h at 4,0"},
    {"By Turn 3  #1 at 4,0 ; earlier", "by turn 3: #2 at 4,0"},
    {"by turn 14: lost", "by turn 13: lost"},
    {"at turn 99: player is dead", "at turn 99: running"},
    {"never: h is stuck", "never stuck"},
    {"turns = 7|never stuck", "turns = 8|never: c stuck"},
    {"always: x hp >= g and mode = normal", "always: @ hp = 100%"},
    {"at turn 0: x is in mode normal", "by turn 9: x in mode weak"},
    {"by turn 5: player hurt", "by turn 4: player hurt"},
    {"commands = e, e|commands = e e|by turn 4: h is dead",
     "commands = e e e|by turn 9: h is dead"},
};

TEST_EACH(a_claim_is_met_and_its_near_twin_is_not, CLAIMS) {
    const Result met = check(row.met);
    assert_contains(met.out, "1 expectation met");
    ck_assert_int_eq(met.status, 0);
    const Result unmet = check(row.unmet);
    assert_contains(unmet.out, "this expectation fails on turn");
    ck_assert_int_eq(unmet.status, 1);
}

TEST(a_failure_says_where_when_and_what_was_so) {
    assert_contains(check("seed = 7|at turn 3: h at 4,0").out,
                    "t.map:8:1: this expectation fails on turn 3\n  at turn 3: h at 4,0\n  ^\n"
                    "  with seed 7, the game is running, and hound #1 is at 3,0 with 80 HP\n");
}

static const struct {
    const char *claim, *error;
} BAD_CLAIMS[] = {
    {"eventually: won", "t.map:7:1: expected seed, commands"},
    {"by turn 3: q at 1,1", "t.map:7:12: there is no 'q' on this map"},
    {"by turn 3: #9 at 1,1", "no actor has that id"},
    {"by turn 3: h hpp > 1", "did you mean 'hp'?"},
    {"by turn 3: cont(h) = 0", "did you mean 'count'?"},
    {"commands = e up|never: won", "t.map:7:14: expected a command"},
    {"seed = 3", "t.map:6:1: this section expects nothing"},
};

TEST_EACH(a_claim_that_cannot_be_read_is_an_error, BAD_CLAIMS) {
    const Result result = check(row.claim);
    assert_contains(result.out, row.error);
    ck_assert_int_eq(result.status, 1);
}

TEST(each_section_is_a_game_with_its_own_seed) {
    test_write("t.map", "#@.......o#\n[expect]\nat turn 2: o hp = 305\n[EXPECT]\nseed = 3\nat turn "
                        "2: o hp = 305\n");
    assert_lacks(shell_ok("owlbeast run t.map --seed 3 --turns 2 --format summary"), "305/500");
    const Result result = shell("owlbeast check t.map --json");
    assert_contains(result.out, "\"ok\":false");
    assert_contains(result.out, "\"met\":1,");
    assert_contains(result.err, "t.map:6:1:");
}

TEST(an_exercise_grades_a_rules_file_and_survives_convert) {
    test_write("naive.rules", "[monster r]\notherwise: evade literal\n");
    ck_assert_int_eq(shell("owlbeast check ring --rules naive.rules").status, 1);
    assert_contains(shell_ok("owlbeast convert ring | owlbeast check -"), "2 expectations met");
}

TEST(every_shipped_map_has_expectations_and_meets_them) {
    for (const Source *map = SHIPPED_MAPS; map->name; map++)
        assert_contains(shell_ok("owlbeast check %s", map->name), " met\n");
}

TEST(each_monster_in_the_bestiary_can_be_copied_to_another_letter) {
    const char *list = shell_ok("owlbeast bestiary");
    const Rulebook *rules = sim_new("@.")->world->rules;
    const char *grid = "[map]\n...........\n.@..#...%c..\n....#......\n..\"......h.\n";
    const char *hit = "sed 's/\"hash\":\"[0-9a-f]*\"//; s/\"glyph\":\".\"//g'";
    Buffer *glyphs = test_buffer();
    for (KindId id = KIND_PLAYER + 1; id < KIND_COUNT; id++) {
        const Kind *kind = rules->kinds[id];
        if (!kind)
            continue;
        buffer_add_char(glyphs, kind->glyph);
        assert_contains(list, test_format("\n%c  %s ", kind->glyph, kind->name));
        const char *source = shell_ok("owlbeast bestiary '%s'", kind->name);
        ck_assert_str_eq(source, shell_ok("owlbeast bestiary %c", kind->glyph));
        test_write("a.map", test_replace(grid, "%c", test_format("%c", kind->glyph)));
        test_write("b.map",
                   test_format("%s%s",
                               test_replace(source, test_format("[monster %c]", kind->glyph),
                                            "[monster z]"),
                               test_replace(grid, "%c", "z")));
        ck_assert_str_eq(
            shell_ok("owlbeast run a.map --turns 15 --format jsonl | %s | cksum", hit),
            shell_ok("owlbeast run b.map --turns 15 --format jsonl | %s | cksum", hit));
    }
    ck_assert_str_eq(buffer_text(glyphs), "cehmoswHKLNORTVW");
    for (Span rest = span_of(list); rest.length > 0;)
        ck_assert_uint_le(span_cut(&rest, '\n').length, 80);
    assert_contains(shell("owlbeast bestiary trol").err, "did you mean 'troll'?");
}

TEST(json_gives_the_mode_of_a_monster_that_has_modes) {
    assert_contains(shell_ok("echo '@..K' | owlbeast run - --set K.hp=20 --turns 1 --format jsonl"),
                    "\"hp\":20,\"mode\":\"fleeing\"}");
}

TEST(fog_hides_the_unseen_remembers_ground_and_rewinds) {
    Screen *screen =
        screen_open_map("play", "fog = yes|[player]|sight = 3|[monster x]|[map]|#x~@..+.~x#");
    assert_shows(screen, " #x~@..+ ");
    assert_keys(screen, "llll", " # ~   +@~x# ");
    assert_keys(screen, "xhhhhhh", "1,0: floor.");
    assert_hides(screen, "monster #1");
    assert_keys(screen, "q{", " #x~@..+ ");
    assert_keys(screen, "xllllll", "You have not seen this place.");
    assert_keys(screen, "q.", "Turn 1 ");
    assert_shows(screen, " #x~@..+ ");
    assert_keys(screen, "s", " #x~@..+.~x# ");
}

static const struct {
    const char *action, *title, *cells;
} FIELD_OVERLAYS[] = {
    {"guard 9,0", "Distance to 9,0", "#87@54x21012#"},
    {"keep 2", "Its costs", "#01@10x23456#"},
    {"evade safety", "Risk in tens", "x43210#"},
    {"chase scent", "Age of scent", "#32@..x.....#"},
};

TEST_EACH(an_action_with_a_field_shows_it, FIELD_OVERLAYS) {
    Screen *screen = screen_open_map(
        "step",
        test_format("[monster x]|when mode-turns < 2: wait|otherwise: %s|[map]|#@....x.....#",
                    row.action));
    assert_keys(screen, "llo", row.title);
    assert_shows(screen, row.cells);
}

TEST(overlays_show_what_it_senses_and_where_it_could_shoot) {
    Screen *screen = screen_open_map(
        "step", "[monster x]|sight = 3|when distance < 3: shoot|[map]|#@.......x.+....#");
    assert_keys(screen, "ooo", "#@....-××x××....#");
    assert_keys(screen, "o", "#@...○•••x••○○..#");
}

TEST(the_why_panel_gives_the_mode_the_move_and_the_colour) {
    Screen *screen = screen_open_map("step", "[monster V]|colour = green|[map]|#@.....V#");
    assert_keys(screen, "aa", "#1 has acted");
    assert_shows(screen, "Move 1 of 2 this turn.");
    assert_shows(screen, "Mode: diving.");
    assert_shows(screen, "#@....V.#");
    assert_keys(screen, "a", "Move 2 of 2 this turn.");
    ck_assert_int_eq(screen_cell(screen, "V..#").fg.indexed.idx, 34);
}

TEST(a_slow_monsters_overlay_keeps_its_field_on_the_turns_that_it_sits_out) {
    Screen *screen =
        screen_open_map("step", "[monster x]|speed = 1/2|otherwise: guard 9,0|[map]|#@..x......#");
    assert_keys(screen, "o", "Distance to 9,0");
}

TEST(a_claim_about_a_cell_outside_the_map_is_refused) {
    test_write("test.map", "[map]\n#@.h#\n[expect]\nnever: h at 40,40\n");
    assert_contains(shell("owlbeast check test.map").err,
                    "test.map:4:13: this cell is outside the map");
}
