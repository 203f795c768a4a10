/* Changing a game as it is played: what-ifs and live reload, on a real terminal. */
#include "support/key_names.h"
#include "support/screen.h"

#define GATE "seed = 1|[monster o]|hp = 220|[map]|#@..........o#"
#define WALKER "[monster x]\notherwise: %s\n[map]\n#@.....x...#\n"

static void check_the_save_verifies(Screen *screen) {
    screen_quit(screen, CTRL_C);
    assert_contains(shell_ok("owlbeast replay --verify .local/share/owlbeast/saves/*"), "ok:");
}

TEST(dragging_hp_across_the_gate_freezes_and_lowering_the_gate_wakes) {
    Screen *screen = screen_open_map("step", GATE);
    assert_keys(screen, WHAT_IF LEFT, "hp 210 > 200: yes");
    assert_keys(screen, LEFT, "hp 200 > 200: no");
    assert_shows(screen, "frozen");
    assert_keys(screen, " ", "On turn 1:");
    assert_shows(screen, "#@..........o#");
    assert_keys(screen, DOWN "100" ENTER, "hp 200 > 100: yes");
    assert_hides(screen, "frozen");
    assert_keys(screen, "  ", "#@.........o.#");
    check_the_save_verifies(screen);
}

TEST(a_whole_drag_is_one_step_to_take_back) {
    Screen *screen = screen_open_map("step", GATE);
    assert_keys(screen, WHAT_IF LEFT LEFT LEFT, "190/500");
    assert_keys(screen, BACK, "220/500");
    assert_keys(screen, FORWARD, "190/500");
}

TEST(actors_can_be_moved_added_and_removed) {
    Screen *screen = screen_open_map("step", "goal = none|[map]|#@..........h#");
    assert_keys(screen, WHAT_IF MOVE_ACTOR "hhh" ENTER, "#@.......h...#");
    assert_keys(screen, ADD_ACTOR "e" ENTER "ll" ENTER, "#@.......h.e.#");
    assert_keys(screen, " ", "#@......h...e#");
    assert_keys(screen, REMOVE_ACTOR, "#@......h....#");
    assert_keys(screen, BACK BACK BACK BACK, "#@..........h#");
    check_the_save_verifies(screen);
}

TEST(an_impossible_what_if_is_refused_with_its_cause) {
    Screen *screen = screen_open_map("step", GATE);
    assert_keys(screen, WHAT_IF "900" ENTER, "to 500, not '900'");
    assert_keys(screen, ESC, "Esc close");
    assert_keys(screen, MOVE_ACTOR "l" ENTER, "that cell is not free");
    assert_keys(screen, QUIT SET "o.gaet=1" ENTER, "'gate'?");
    assert_shows(screen, "220/500");
}

TEST_BOTH(saved_rules_apply_at_the_current_turn, by_rename) {
    Screen *screen = screen_open_map("play", test_format(WALKER, "chase path"));
    assert_keys(screen, "..", "#@...x.....#");
    /* Editors save either in place or by renaming. */
    test_write(by_rename ? "new" : "test.map", test_format(WALKER, "evade direct"));
    if (by_rename)
        shell_ok("mv new test.map");
    assert_shows(screen, "The rules were reloaded.");
    assert_keys(screen, ".", "#@....x....#");
    assert_shows(screen, "Turn 3 ");
    assert_keys(screen, BACK BACK ".", "#@..x......#");
    check_the_save_verifies(screen);
}

TEST(a_rules_file_is_watched_too) {
    test_write("mine.rules", "[monster o]\nparam gate = 100\n");
    Screen *screen = screen_open("exec owlbeast step gate --rules mine.rules");
    assert_shows(screen, "hp 300 > 100: yes");
    test_write("mine.rules", "[monster o]\nparam gate = 400\n");
    assert_shows(screen, "hp 300 > 400: no");
    assert_keys(screen, "R", "nothing has changed");
    check_the_save_verifies(screen);
}

TEST(a_changed_grid_restarts_and_the_old_game_is_kept) {
    Screen *screen = screen_open_map("play", "#@.....h#");
    assert_keys(screen, "..", "Turn 2 ");
    test_write("test.map", "#@..~..h#\n");
    assert_shows(screen, "#@..~..h#");
    assert_shows(screen, "Turn 0 ");
    assert_keys(screen, CONTINUE, "#@...h..#");
}

TEST(a_broken_file_shows_its_error_and_leaves_the_game) {
    Screen *screen = screen_open_map("play", test_format(WALKER, "chase path"));
    assert_keys(screen, "..", "Turn 2 ");
    test_write("test.map", test_format(WALKER, "wnader"));
    assert_shows(screen, "test.map:2:12: unknown action");
    assert_keys(screen, ".", "#@..x......#");
    assert_shows(screen, "Turn 3 ");
}

TEST_BOTH(a_reload_in_the_past_loses_no_turn, rules_changed) {
    Screen *screen = screen_open_map("play", test_format(WALKER, "wait"));
    assert_keys(screen, "....." GO_TO "1" ENTER, "in the past");
    test_write("test.map", test_format("; a comment\n" WALKER, rules_changed ? "wander" : "wait"));
    assert_shows(screen, rules_changed ? "The later turns are kept" : "nothing has changed");
    assert_keys(screen, rules_changed ? CONTINUE TO_END : TO_END, "Turn 5 ");
}

TEST(retry_with_a_broken_file_says_so_and_keeps_the_last_good_rules) {
    Screen *screen = screen_open_map("step", GATE);
    test_write("test.map",
               test_replace(test_replace(GATE, "hp = 220", "hp = 220|gate = 7"), "|", "\n"));
    assert_shows(screen, "hp 220 > 7: yes");
    test_write("test.map", "gaol = x\n[map]\n@\n");
    assert_shows(screen, "unknown key");
    assert_keys(screen, ".", "Turn 1 ");
    assert_keys(screen, RETRY, "Turn 0 ");
    assert_shows(screen, "unknown key");
    assert_shows(screen, "hp 220 > 7: yes");
}

TEST(changing_the_starting_hp_says_why_nothing_happens) {
    Screen *screen = screen_open_map("step", GATE);
    assert_keys(screen, WHAT_IF SET "o.hp=150" ENTER, "That is the HP of new ones");
    test_write("test.map", test_replace(test_replace(GATE, "220", "130"), "|", "\n"));
    assert_shows(screen, "hp is what an actor starts");
    assert_keys(screen, RETRY, "130/500");
}

TEST(a_fraction_above_one_can_be_dragged_up_and_help_comes_back_to_the_panel) {
    Screen *screen = screen_open_map("step", "[monster x]|param big = 3/2|[map]|#@...x#");
    assert_keys(screen, WHAT_IF DOWN RIGHT, "big       4/2");
    assert_keys(screen, "?", "Help");
    assert_keys(screen, "q", "big       4/2");
}
