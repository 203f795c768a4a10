/* Saves, "continue", the replay screen and the menu, on a real terminal. */
#include "support/screen.h"

#define DATA ".local/share/owlbeast"
#define CORRIDOR "#@.........h#"

static void play_and_quit(const char *keys, const char *last_turn) {
    Screen *screen = screen_open_map("play", CORRIDOR);
    assert_keys(screen, keys, last_turn);
    screen_quit(screen, "q");
}

TEST(a_game_is_saved_as_it_goes_and_continues_with_its_past) {
    play_and_quit("lll", "Turn 3 ");
    shell_ok("rm test.map");
    Screen *screen = screen_open("exec owlbeast continue");
    assert_shows(screen, "#...@...h...#");
    assert_keys(screen, "[[", "#.@.......h.#");
    screen_quit(screen, "q");
    assert_shows(screen, "Saved at turn 1");
    screen = screen_open("exec owlbeast continue");
    assert_shows(screen, "#.@.......h.#");
    assert_keys(screen, "}", "#...@...h...#");
    ck_assert_str_eq(shell_ok("ls " DATA "/saves | wc -l"), "1\n");
}

TEST(playing_the_same_map_offers_to_continue) {
    play_and_quit("lll", "Turn 3 ");
    Screen *screen = screen_open_map("play", CORRIDOR);
    assert_shows(screen, "Press c to continue");
    assert_keys(screen, "c", "#...@...h...#");
}

TEST(a_finished_game_becomes_a_replay) {
    Screen *screen = screen_open_map("play", "#@>#");
    assert_keys(screen, "l", "You won!");
    screen_quit(screen, "q");
    assert_contains(shell_ok("owlbeast replay " DATA "/replays/* --format summary"), "status: won");
    const Result result = shell("owlbeast continue");
    ck_assert_int_eq(result.status, 1);
    assert_contains(result.err, "no saved game");
}

TEST(saves_go_where_they_are_told) {
    Screen *screen = screen_open("XDG_DATA_HOME=$HOME/x owlbeast gate; owlbeast gate --data-dir d");
    assert_shows(screen, "Turn 0 ");
    assert_keys(screen, ".", "Turn 1 ");
    assert_keys(screen, "q", "Turn 0 ");
    screen_quit(screen, ".q");
    shell_ok("ls x/owlbeast/saves/gate.*.replay d/saves/gate.*.replay && test ! -e .local");
}

TEST(two_players_of_one_save_keep_a_file_each) {
    play_and_quit("l", "Turn 1 ");
    Screen *first = screen_open("exec owlbeast continue");
    assert_shows(first, "Turn 1 ");
    Screen *second = screen_open("exec owlbeast continue");
    assert_shows(second, "Turn 1 ");
    assert_keys(first, "l", "Turn 2 ");
    assert_keys(second, "h.", "Turn 3 ");
    ck_assert_str_eq(
        shell_ok("for f in " DATA "/saves/*; do owlbeast replay --verify $f; done | sort"),
        "ok: 2 turns verified\nok: 3 turns verified\n");
}

TEST(a_save_cut_short_opens_at_its_last_whole_turn) {
    play_and_quit("lll", "Turn 3 ");
    shell_ok("truncate -s -12 " DATA "/saves/*");
    Screen *screen = screen_open("exec owlbeast continue");
    assert_shows(screen, "cut short");
    assert_shows(screen, "Turn 2 ");
    assert_keys(screen, "l", "#...@...h...#");
    ck_assert_str_eq(shell("owlbeast replay --verify " DATA "/saves/*").err, "");
}

static const struct {
    const char *sed_script, *error;
} DAMAGED_SAVES[] = {{"s/^turn 2/turn 7/", "a turn is missing"},
                     {"1s/2/99/", "needs a newer owlbeast"}};

TEST_EACH(a_damaged_or_newer_save_is_refused_and_never_overwritten, DAMAGED_SAVES) {
    play_and_quit("lll", "Turn 3 ");
    shell_ok("cd " DATA
             "/saves && f=$(ls) && sed '%s' $f >~/bad && cp ~/bad $f && ln -s $PWD/$f ~/save",
             row.sed_script);
    Screen *screen = screen_open_sized(200, 24, "exec owlbeast continue");
    ck_assert_int_eq(screen_wait(screen), 1);
    assert_shows(screen, row.error);
    play_and_quit("cl", "Turn 1 ");
    ck_assert_str_eq(test_read("save"), test_read("bad"));
}

TEST(a_replay_can_be_watched_and_taken_over_and_stays_as_it_was) {
    test_write("test.map", CORRIDOR);
    shell_ok("owlbeast run test.map --commands 'e e e' --turns 3 --record game.replay");
    const char *recorded = test_read("game.replay");
    Screen *screen = screen_open("exec owlbeast replay game.replay");
    assert_shows(screen, "─ Why ─");
    assert_keys(screen, " ", "#.@.......h.#");
    assert_keys(screen, "p", "The replay ends here.");
    assert_shows(screen, "#...@...h...#");
    assert_keys(screen, "[h", "#.@.....h...#");
    screen_quit(screen, "q");
    ck_assert_str_eq(test_read("game.replay"), recorded);
    assert_shows(screen_open("exec owlbeast continue"), "#.@.....h...#");
}

TEST(a_replay_under_changed_rules_plays_but_is_not_explained) {
    test_write("test.map", CORRIDOR);
    shell_ok("owlbeast run test.map --turns 3 --record old.replay &&"
             "sed 's/chase path/evade direct/' old.replay >game.replay");
    Screen *screen = screen_open("exec owlbeast replay game.replay");
    assert_shows(screen, "Turn 0 ");
    assert_keys(screen, "  ", "#@.......h..#");
    assert_shows(screen, "The rules have changed");
}

TEST(the_menu_lists_saves_shipped_maps_and_your_own_with_a_preview) {
    play_and_quit("lll", "Turn 3 ");
    shell_ok("mkdir " DATA "/maps && cd " DATA "/maps && echo '#@.~.e#' >pond.map &&"
             "echo '#@.@#' >twins.map");
    Screen *screen = screen_open("exec owlbeast");
    assert_shows(screen, "Continue");
    assert_shows(screen, "#...@...h...#");
    assert_keys(screen, DOWN DOWN DOWN DOWN "\r", "─ The three classics ─");
    assert_keys(screen, UP, "twins.map:1:4:");
    assert_keys(screen, UP, "#@.~.e#");
    assert_keys(screen, "\rl", "#.@~.e#");
    assert_shows(screen, "Turn 1 ");
    assert_keys(screen, "q", "► pond ");
    assert_keys(screen, "s", "─ Why ─");
    assert_keys(screen, "c", "#.@~.e#");
    assert_keys(screen, "qq", "Saved games            2");
    assert_keys(screen, DOWN "\r" DOWN, "#...@...h...#");
    screen_quit(screen, "qq");
}

TEST(an_open_menu_plays_a_save_as_it_now_is) {
    play_and_quit("l", "Turn 1 ");
    Screen *menu = screen_open("exec owlbeast");
    assert_shows(menu, "#.@.......h.#");
    Screen *other = screen_open("exec owlbeast continue");
    assert_shows(other, "Turn 1 ");
    screen_quit(other, "llq");
    assert_keys(menu, "\r.", "Turn 4 ");
}

TEST(a_save_of_another_map_with_the_same_name_is_not_offered) {
    play_and_quit("l", "Turn 1 ");
    assert_keys(screen_open_map("play", "#@.~.h#"), "c", "There is no other saved game");
}

/* A sanitizer needs more address space than any such limit. */
#ifndef SANITIZED
TEST(a_turn_that_there_is_no_memory_to_retell_is_not_explained) {
    shell_ok(
        "(echo '[monster x]'; echo 'otherwise: chase perfect'; echo '[map]'; "
        "echo '@.....................xx'; yes ........................ | head -n 15) >open.map; "
        "owlbeast run open.map --turns 1 --record open.owl");
    const Result result = shell("ulimit -v 16000; owlbeast replay --verify open.owl");
    assert_contains(result.err, "out of memory");
    ck_assert_int_eq(result.status, 1);
}
#endif
