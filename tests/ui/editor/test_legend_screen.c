/* The legend screen, from the game and from the editor. */
#include "support/screen.h"

static const char MAZE[] = "*********\n*S  k  E*\n* * * *k*\n*********\n";
#define TO_K DOWN DOWN /* the rows are *, space, k, S and E */

static Screen *open_legend(const char *subcommand) {
    test_write("maze.txt", MAZE);
    Screen *screen = screen_open("exec owlbeast %s maze.txt", subcommand);
    assert_shows(screen, "guessed");
    assert_keys(screen, "M", "Symbol, cells, meaning");
    return screen;
}

static const char *saved_grid(const char *path) {
    return strstr(test_read(path), "[map]\n") + strlen("[map]\n");
}

TEST(it_lists_each_symbol_with_its_count_and_meaning) {
    Screen *screen = open_legend("play");
    assert_shows(screen, "25 # wall");
    assert_shows(screen, "7 . floor");
    assert_shows(screen, "1 @ player");
    assert_shows(screen, "'k' means nothing known, and was taken for floor.");
    assert_keys(screen, TO_K RIGHT, "2 + door");
    assert_keys(screen, LEFT LEFT, "2 ~ water");
    assert_keys(screen, "mw", "2 w wolf");
    assert_keys(screen, "mq", "No monster has the glyph q.");
    assert_keys(screen, "z", "2 . floor");
}

TEST(play_starts_again_with_the_change_and_saves_a_copy) {
    Screen *screen = open_legend("play");
    assert_keys(screen, TO_K "$s", "Saved in our format as maze.map");
    screen_quit(screen, "q");
    ck_assert_str_eq(saved_grid("maze.map"), "#########\n#@..$..>#\n#.#.#.#$#\n#########\n");
    ck_assert_str_eq(test_read("maze.txt"), MAZE);
}

TEST(a_change_outlasts_a_reload_and_cancelling_changes_nothing) {
    Screen *screen = open_legend("play");
    assert_keys(screen, TO_K "mT\r", "The legend has changed");
    assert_shows(screen, "T troll");
    assert_keys(screen, "M", "2 T troll");
    assert_keys(screen, "jjjj#qR", "Reloaded: nothing has changed.");
    assert_keys(screen, "M", "2 T troll");
}

TEST(a_legend_option_outlasts_a_live_reload) {
    test_write("maze.txt", MAZE);
    Screen *screen = screen_open("exec owlbeast play maze.txt --legend k=T");
    assert_shows(screen, "T troll");
    test_write("maze.txt", test_replace(MAZE, "*S  k", "*S k "));
    assert_shows(screen, "The map has changed");
    assert_shows(screen, "T troll");
}

TEST(another_symbol_can_become_the_player) {
    Screen *screen = open_legend("edit");
    assert_keys(screen, UP "@s", "Saved maze.map");
    ck_assert_str_eq(saved_grid("maze.map"), "#########\n#......@#\n#.#.#.#.#\n#########\n");
    assert_keys(screen, "M", "in our own format");
}

TEST(changing_the_wall_leaves_the_other_guesses_alone) {
    Screen *screen = open_legend("edit");
    assert_keys(screen, ".s", "Saved maze.map");
    ck_assert_str_eq(saved_grid("maze.map"), ".........\n.@.....>.\n.........\n.........\n");
}

TEST(the_editor_can_undo_a_change_of_legend) {
    Screen *screen = open_legend("edit");
    assert_keys(screen, TO_K "#\r", "z undoes that");
    assert_keys(screen, "zs", "Saved maze.map");
    ck_assert_str_eq(saved_grid("maze.map"), "#########\n#@.....>#\n#.#.#.#.#\n#########\n");
}

TEST(the_editor_saves_a_copy_of_our_map_that_needed_a_legend) {
    const char *map = "[monster x]\nhp = 7\n[map]\n#@.k.x#\n";
    test_write("a.map", map);
    Screen *screen = screen_open("exec owlbeast edit a.map --legend k=gem");
    assert_keys(screen, "s", "Saved a-2.map");
    ck_assert_str_eq(test_read("a.map"), map);
    assert_contains(test_read("a-2.map"), "hp = 7");
    assert_contains(shell_ok("owlbeast check a-2.map"), "2 actors, goal gems");
}

TEST(a_reading_that_does_not_load_cannot_be_used) {
    test_write("a.sok", "#####\n#@$.#\n#####\n");
    Screen *screen = screen_open("exec owlbeast play a.sok");
    assert_keys(screen, "M" DOWN DOWN ".", "This cannot be used: this Sokoban level has no player");
    assert_keys(screen, "\r@", "1 @ player");
    assert_hides(screen, "cannot be used");
}

TEST(it_fits_the_smallest_window) {
    test_write("maze.txt", MAZE);
    Screen *screen = screen_open_sized(40, 12, "exec owlbeast play maze.txt");
    assert_keys(screen, "M", "25 # wall");
    assert_shows(screen, "1 > exit");
    assert_shows(screen, "Enter use  s save  ? help  q back");
}

TEST(a_map_of_ours_has_no_legend_to_change) {
    assert_keys(screen_open_map("play", "#@.c#"), "M", "in our own format");
}
