/* The descent: one life on a real terminal. */
#include "support/guest.h"
#include "support/sim.h"

#include "descent/descent.h"

#define DATA ".local/share/owlbeast"

TEST(the_escape_goal_needs_no_gems) {
    ck_assert_int_eq(sim_play(sim_new("goal = escape|#$@>#"), "e")->world->status, STATUS_WON);
    assert_contains(sim_error("goal = escape|#$@.#"),
                    "the goal is 'escape', but the map has no exit");
    test_write("test.map", "goal = escape\n#$#@.>#\n");
    assert_contains(shell_ok("owlbeast solve test.map --json"), "\"turns\":2");
}

/* A save of a small floor of our own, so that its ending is a few keys away. */
static Screen *continue_floor(const char *map, Floor floor) {
    Scenario *scenario = scenario_copy(
        sim_new(test_format("goal = escape|fog = yes|seed = 9|%s", map))->world->scenario);
    scenario->floor = floor;
    text_copy(scenario->origin.file, FILE_NAME_SIZE, span_of(DESCENT_NAME));
    shell_ok("mkdir -p " DATA "/saves");
    test_write(DATA "/saves/descent.20260101-000000.replay",
               sim_save(sim_keep(timeline_new(scenario))));
    Screen *screen = screen_open("exec owlbeast continue");
    assert_shows(screen, "Turn 0 ");
    return screen;
}

TEST(nothing_can_be_taken_back) {
    Screen *screen = continue_floor("[map]|#@..>#", (Floor){.depth = 1});
    assert_keys(screen, "l", "Turn 1  HP 100/100  Floor 1/10  Score 0  Seed 9");
    long turn = 1;
    for (const char *key = "[{gw!rRcpta"; *key; key++) {
        assert_keys(screen, test_format("%c", *key), "every move is final");
        assert_keys(screen, ".", test_format("Turn %ld ", ++turn));
        assert_hides(screen, "every move is final");
    }
}

TEST(nothing_can_be_seen_through_the_fog_of_an_old_floor) {
    Screen *screen = continue_floor("[map]|#@.+.e.>#", (Floor){.depth = 3});
    assert_keys(screen, "s\t", "There is no monster to select.");
    assert_shows(screen, "@ player #0");
    assert_hides(screen, ">");
}

TEST(the_exit_leads_down_and_the_new_floor_is_saved_before_a_move) {
    Screen *screen =
        continue_floor("[player]|hp = 70|[map]|#@$>#", (Floor){.depth = 3, .banked = 500});
    assert_keys(screen, "ll", "Turn 0  HP 70/200  Floor 4/10  Score 650  Seed 9");
    screen_hang_up(screen);
    ck_assert_str_eq(shell_ok("ls " DATA "/saves | wc -l; ls " DATA "/replays | wc -l"), "1\n1\n");
    ck_assert_int_eq(shell("test -e " DATA "/xlogfile").status, 1);
    assert_shows(screen_open("exec owlbeast continue"), "Turn 0  HP 70/200  Floor 4/10  Score 650");
}

TEST(death_opens_the_why_panel_on_the_killer_and_is_final) {
    Screen *screen =
        continue_floor("[player]|hp = 10|[map]|#>.@.h.#e#", (Floor){.depth = 3, .banked = 500});
    assert_keys(screen, "..", "The hound killed you on floor");
    assert_shows(screen, "Hits player #0 for 10, a kill.");
    assert_shows(screen, "#1.");
    assert_keys(screen, "[[h", "This descent is over.");
    assert_shows(screen, "#>.@.h.#e#");
    screen_quit(screen, "q");
    ck_assert_int_eq(shell("owlbeast continue").status, 1);
    assert_contains(shell("owlbeast continue").err, "no saved game");
    assert_contains(shell_ok("owlbeast scores descent"), "  1.   500      3      9 ");
}

TEST(the_last_exit_wins_and_the_table_goes_by_points) {
    screen_quit(continue_floor("[player]|hp = 10|[map]|#>@^#", (Floor){.depth = 2, .banked = 4000}),
                "lq");
    Screen *screen =
        continue_floor("[player]|hp = 30|[map]|#@>#", (Floor){.depth = 10, .banked = 3000});
    assert_keys(screen, "l", "Score: 3250.");
    assert_shows(screen, "That ranks #2.");
    assert_keys(screen, "r", "HP 200/200  Floor 1/10  Score 0");
    const char *table = shell_ok("owlbeast scores");
    assert_contains(table, "  1.  4000      2 ");
    assert_contains(table, "  2.  3250    out ");
}

TEST(a_floor_taken_over_from_its_replay_marks_the_rest_of_the_run) {
    screen_quit(continue_floor("[player]|hp = 10|[map]|#>@^#", (Floor){.depth = 10, .banked = 900}),
                "lq");
    Screen *screen = screen_open("exec owlbeast replay " DATA "/replays/*");
    assert_keys(screen, "h", "This run had aid");
    ck_assert_uint_eq(test_count(shell_ok("owlbeast scores"), "\n"), 3);
}

TEST(looking_at_a_live_run_makes_no_copy_and_playing_one_is_marked) {
    Screen *screen =
        continue_floor("[player]|hp = 10|[map]|#>@^#", (Floor){.depth = 10, .banked = 900});
    assert_keys(screen, ".", "Turn 1 ");
    Screen *looker = screen_open("exec owlbeast replay " DATA "/saves/*");
    assert_keys(looker, "}", "Turn 1 ");
    screen_quit(looker, "q");
    ck_assert_str_eq(shell_ok("ls " DATA "/saves | wc -l"), "1\n");
    looker = screen_open("exec owlbeast replay " DATA "/saves/*");
    assert_keys(looker, "}h", "This run had aid");
    screen_quit(looker, "q");
    Screen *second = screen_open("exec owlbeast continue");
    assert_shows(second, "open elsewhere");
    assert_keys(second, "h", "This run had aid");
    assert_keys(screen, "h", "That ranks #1.");
}

TEST(the_menu_asks_for_a_friends_seed) {
    Screen *screen = screen_open("exec owlbeast");
    assert_keys(screen, DOWN DOWN "\r" UP "\rowl\r", "expected");
    assert_keys(screen, "\177\177\17777\rl", "Turn 1  HP 200/200  Floor 1/10  Score 0  Seed 77");
    assert_keys(screen, "q", "► Go on with your descent");
    ck_assert_int_eq(shell("owlbeast descent owl").status, 2);
}
