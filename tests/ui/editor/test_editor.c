/* The map editor, on a real terminal. */
#include "support/key_names.h"
#include "support/screen.h"

#include <signal.h>

#define ROOM "#######\n#@....#\n#.....#\n#.....#\n#######\n"
#define BEFORE                                                                                     \
    "; keep me\r\ntitle = Mine ; and me\r\n[monster x]\r\nOTHERWISE :  wander\r\n[map]\r\n"

TEST(a_new_map_is_painted_saved_and_valid) {
    Screen *screen = screen_open("exec owlbeast edit new.map --size 8x4");
    assert_shows(screen, "Editing new.map");
    assert_keys(screen,
                "ll~l l$j" MONSTER "h"
                "l>hhhhh@",
                "#@...h>#");
    assert_keys(screen, SAVE, "Saved new.map");
    screen_quit(screen, "q");
    assert_contains(test_read("new.map"), "########\n#..~~$.#\n#@...h>#\n########\n");
    assert_contains(shell_ok("owlbeast check new.map"), "2 actors");
}

static const struct {
    const char *keys, *grid;
} SHAPES[] = {
    {"l~" LINE "lll" ENTER, "#@~~~~#\n#.....#\n#.....#\n"},
    {"l^" BOX "llljj" ENTER, "#@^^^^#\n#.^..^#\n#.^^^^#\n"},
    {"l\"" FILLED_BOX "llj" ENTER, "#@\"\"\".#\n#.\"\"\".#\n#.....#\n"},
    {"j~" PEN "llj" PEN, "#@....#\n#~~~..#\n#..~..#\n"},
};

TEST_EACH(lines_and_boxes_are_drawn, SHAPES) {
    Screen *screen = screen_open_map("edit", ROOM);
    screen_quit(screen, test_format("%s" SAVE QUIT, row.keys));
    ck_assert_str_eq(test_read("test.map"), test_format("#######\n%s#######\n", row.grid));
}

TEST(resizing_moves_the_border_and_is_undone_and_redone) {
    Screen *screen = screen_open_map("edit", ROOM);
    assert_keys(screen, "l~" RESIZE "10x4" ENTER, "#@~......#");
    assert_shows(screen, "Size 10x4");
    assert_keys(screen, UNDO, "#@~...#");
    assert_keys(screen, UNDO, "#@....#");
    assert_hides(screen, "unsaved");
    assert_keys(screen, REDO REDO, "#@~......#");
    assert_keys(screen, RESIZE "0x9" ENTER, "Give a width and height");
}

TEST(test_play_comes_back_to_the_unsaved_drawing) {
    Screen *screen = screen_open_map("edit", ROOM);
    assert_keys(screen, "ll>" TEST_PLAY, "Test play");
    assert_keys(screen, "ll", "You won!");
    assert_keys(screen, "q", "Editing test.map");
    assert_shows(screen, "#@.>..#");
    ck_assert_str_eq(test_read("test.map"), ROOM);
}

TEST(saving_keeps_comments_rules_and_line_ends) {
    Screen *screen = screen_open_map("edit", BEFORE "#####\r\n#@..# ; row\r\n#####\r\n; last\r\n");
    screen_quit(screen, "ll" MONSTER "x" SAVE QUIT);
    ck_assert_str_eq(test_read("test.map"), BEFORE "#####\r\n#@.x# ; row\r\n#####\r\n; last\r\n");
}

TEST(a_save_that_fails_leaves_the_file_and_the_work) {
    const char *map = test_format("; %2000s.\n" ROOM, "");
    test_write("test.map", map);
    Screen *screen = screen_open("ulimit -f 1; exec owlbeast edit test.map");
    assert_shows(screen, "q quit");
    assert_keys(screen, "l~" QUIT "y", "Not saved");
    assert_shows(screen, "#@~...#");
    ck_assert_str_eq(test_read("test.map"), map);
    assert_lacks(shell_ok("ls -A"), ".owlbeast-");
}

TEST(quitting_asks_before_it_discards) {
    Screen *screen = screen_open_map("edit", ROOM);
    assert_keys(screen, "l~" QUIT, "There are unsaved changes.");
    assert_keys(screen, "n", "y saves, D discards.");
    screen_quit(screen, "D");
    ck_assert_str_eq(test_read("test.map"), ROOM);
    assert_shows(screen_open_map("edit", ROOM), "#@....#");
}

TEST_BOTH(unsaved_work_survives_a_hangup_or_a_kill, killed) {
    Screen *screen = screen_open_map("edit", ROOM);
    assert_keys(screen, "l~l~", "#@~~..#");
    if (!killed) {
        ck_assert_int_eq(screen_hang_up(screen), 0);
    } else {
        shell_ok("until grep -qs '@~~' .local/share/owlbeast/drafts/*; do sleep 0.1; done");
        kill(screen->child, SIGKILL);
    }
    ck_assert_str_eq(test_read("test.map"), ROOM);
    screen = screen_open("exec owlbeast edit test.map");
    assert_shows(screen, "Your unsaved work is back.");
    screen_quit(screen, SAVE QUIT);
    assert_contains(test_read("test.map"), "#@~~..#");
}

TEST(someone_elses_format_is_saved_beside_itself) {
    test_write("small.lay", "%%%%%\n%P..%\n%%%%%\n");
    Screen *screen = screen_open("exec owlbeast edit small.lay");
    assert_shows(screen, "small.map");
    screen_quit(screen, "l^" SAVE QUIT);
    ck_assert_str_eq(test_read("small.lay"), "%%%%%\n%P..%\n%%%%%\n");
    assert_contains(test_read("small.map"), "#@^$#");
}

TEST(a_grid_that_was_changed_elsewhere_is_not_overwritten_unasked) {
    Screen *screen = screen_open_map("edit", ROOM);
    test_write("test.map", "#@$$$#\n");
    assert_keys(screen, "l~" SAVE, "Not saved");
    ck_assert_str_eq(test_read("test.map"), "#@$$$#\n");
    screen_quit(screen, CTRL_C);
    test_write("test.map", "#@!#\n");
    screen = screen_open("exec owlbeast edit test.map");
    assert_shows(screen, "but the file's grid has");
    assert_keys(screen, UNDO, "#@!#");
}

TEST(each_level_of_a_collection_has_its_own_draft) {
    test_write("two.xsb", "#####\n#@$.#\n#####\n\n######\n#@ $.#\n######\n");
    Screen *screen = screen_open("exec owlbeast edit two.xsb --level 1");
    assert_shows(screen, "q quit");
    screen_quit(screen, "~" CTRL_C);
    assert_shows(screen_open("exec owlbeast edit two.xsb --level 2"), "Size 6x3");
}

TEST(what_cannot_be_saved_or_will_not_load_is_said) {
    assert_contains(shell("owlbeast edit absent/a.map").err, "absent/.: cannot write it");
    Screen *screen = screen_open_map("edit", "[place]\nh = 2,1\n[map]\n" ROOM);
    screen_quit(screen, "l#" QUIT "y");
    assert_shows(screen, "Saved, but:");
}

TEST(an_edited_shipped_map_gets_a_name_that_opens_it) {
    Screen *screen = screen_open("exec owlbeast edit gate");
    assert_shows(screen, "q quit");
    screen_quit(screen, "~" SAVE QUIT);
    assert_contains(shell_ok("owlbeast convert my-gate"), "#~.");
}

TEST(a_damaged_draft_is_kept_and_the_map_opens) {
    Screen *screen = screen_open_map("edit", ROOM);
    assert_keys(screen, "l~", "#@~...#");
    screen_hang_up(screen);
    shell_ok("for f in .local/share/owlbeast/drafts/*; do : >$f; done");
    assert_shows(screen_open("exec owlbeast edit test.map"), "could not be read");
    assert_contains(shell_ok("ls .local/share/owlbeast/drafts"), "test.map.bad");
}

TEST(a_folder_or_a_size_for_an_old_map_is_refused) {
    assert_contains(shell("mkdir dir; owlbeast edit dir").err, "this is a folder");
    assert_contains(shell("owlbeast edit classic --size 9x9").err, "--size is for a new map");
    assert_contains(shell("owlbeast descent 5 --seed 6").err, "give the seed once");
}
