/* A descent on a real terminal: one life, one save and one score. */
#include "app/session/tiny_floor.h"
#include "descent/stair.h"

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
    assert_keys(screen, "ll", "The stair to floor 4");
    assert_keys(screen, "0\r", "Turn 0  HP 70/200  Floor 4/10  Score 650  Seed 9");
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

/* The rows of the stair's cards. The selected one is marked, so the same one must be selected. */
static const char *cards_of(Screen *screen) {
    assert_shows(screen, "q quit");
    assert_shows(screen, "0 Nothing");
    return test_format("%s", screen_text(screen));
}

TEST(leaving_at_the_stair_loses_nothing_and_rerolls_nothing) {
    const Floor floor = {.depth = 1, .run = {.version = RUN_VERSION, .gems = 50}};
    Screen *screen = continue_floor("#@>#", floor);
    assert_keys(screen, "l", "Enter buy");
    const char *cards = cards_of(screen);
    screen_hang_up(screen);
    screen = screen_open("exec owlbeast continue");
    ck_assert_str_eq(cards_of(screen), cards);
    screen_quit(screen, "2q");
    assert_contains(screen_text(screen), "Saved at the stair");
    screen = screen_open("exec owlbeast continue");
    ck_assert_str_eq(cards_of(screen), cards);

    Stair stair;
    stair_describe(sim_play(sim_keep(tiny_floor("#@>#", floor)), "e")->world, &stair);
    assert_keys(screen, "2\r", test_format("1 upgrade: %s", stair.offers[1].upgrade.name));
    screen_hang_up(screen);
    screen = screen_open("exec owlbeast continue");
    assert_shows(screen, test_format("Gems $%u ", 50 - stair.offers[1].upgrade.price));
    ck_assert_str_eq(shell_ok("ls " DATA "/saves | wc -l; ls " DATA "/replays | wc -l"), "1\n1\n");
}

TEST(the_summary_stays_on_the_terminal_after_a_death) {
    Screen *screen = continue_floor("[player]|hp = 10|[map]|#>@^#", (Floor){.depth = 2});
    screen_quit(screen, "lq");
    assert_contains(screen_text(screen), "The spikes killed you on floor 2 of 10. Score: 0.");
    assert_contains(screen_text(screen), "HP lost: spikes 10.");
}
