/* The menu, the campaign and the lessons on a real terminal: hints, progress and scores. */
#include "support/key_names.h"
#include "support/screen.h"

#define DATA ".local/share/owlbeast"
#define PAR_LINE "lnnlullllnllll"

static Screen *open_menu(void) {
    Screen *screen = screen_open("exec owlbeast");
    assert_shows(screen, "Campaign");
    return screen;
}

/* Presses the key that each hint names, until the game is won. */
static void follow_hints(Screen *screen) {
    for (long turn = screen_number_after(screen, "Turn "); !strstr(screen_text(screen), "You won!");
         turn++) {
        assert_keys(screen, HINT, "Hint: ");
        assert_shows(screen, "That way");
        const char *key = strchr(strstr(screen_text(screen), "Hint: "), '(') + 1;
        assert_keys(screen, test_format("%c", *key), test_format("Turn %ld ", turn + 1));
    }
}

TEST(a_newcomer_is_moving_after_one_key) {
    Screen *screen = open_menu();
    static const char *const rows[] = {"► Start", "Descent", "Lessons", "Maps", "Scores", "Help"};
    for (size_t i = 0; i < COUNT_OF(rows); i++)
        assert_shows(screen, rows[i]);
    assert_keys(screen, ENTER RIGHT, "Turn 1 ");
    assert_shows(screen, "Par 14");
    assert_shows(screen, "y k u    7 8 9");
    assert_keys(screen, "q", "► Continue");
    assert_keys(screen, "?", "Nothing moves until you do.");
}

TEST(a_win_is_kept_and_leads_to_the_next_level) {
    Screen *screen = open_menu();
    assert_keys(screen, ENTER PAR_LINE, "That is par.");
    assert_keys(screen, ENTER, "─ Cornered ─");
    assert_keys(screen, "q", "1/45");
    assert_shows(screen, "─ Cornered ─");
    assert_keys(screen, DOWN ENTER UP, "Your best is 14 turns.");
    assert_shows(screen, "par │");
    screen_quit(screen, "qq");
    ck_assert_str_eq(test_read(DATA "/progress"), "version = 1\nwon = 14 01-first-steps\n");
    assert_contains(shell_ok("owlbeast scores 01-first-steps"), "  1.    14 ");
}

static void write_progress(const char *lines) {
    shell_ok("mkdir -p " DATA "/maps");
    test_write(DATA "/progress", lines);
}

TEST(a_best_of_one_turn_is_singular) {
    write_progress("version = 1\nwon = 1 01-first-steps\n");
    assert_keys(open_menu(), DOWN ENTER UP, "Your best is 1 turn.");
}

TEST(chapters_show_their_progress_and_only_the_chosen_one_is_unfolded) {
    write_progress("won = 14 01-first-steps\nwon = 20 05-plug\nwon = 30 09-herding\n");
    Screen *screen = open_menu();
    assert_keys(screen, DOWN ENTER, "► Cornered");
    assert_shows(screen, "The three rules        1/3");
    assert_shows(screen, "The gate               1/4");
    assert_shows(screen, "Every trick            0/4");
    assert_hides(screen, "The plug");
    assert_keys(screen, "]]", "► Bring your own plug");
    assert_shows(screen, "The plug             par");
    assert_hides(screen, "Cornered");
    assert_keys(screen, UP UP, "─ Bishops of opposite colours ─");
    assert_keys(screen, "[[", "► Sitting ducks");
    assert_keys(screen, "]", "► Cornered");
}

TEST(after_a_level_the_list_goes_on_from_it_and_not_from_an_earlier_one_that_was_skipped) {
    Screen *screen = open_menu();
    assert_keys(screen, DOWN ENTER "]" DOWN ENTER, "Turn 0 ");
    assert_keys(screen, "q", "► Mind the spikes");
    assert_keys(screen, ENTER "hhyybb", "That is par.");
    assert_keys(screen, "q", "► Snagged");
}

TEST(the_last_level_of_a_chapter_leads_to_the_next_chapter) {
    Screen *screen = screen_open("exec owlbeast 13-bishop");
    assert_keys(screen, "byynnnbnunuuuyb", "Enter next chapter");
    assert_shows(screen, "That ends the chapter.");
    assert_keys(screen, ENTER, "─ The plug ─");
}

TEST(a_players_map_with_a_levels_name_keeps_its_own_scores_and_the_level_still_counts) {
    write_progress("");
    test_write(DATA "/maps/sleeping-beast.map", "#@.>#\n");
    Screen *screen = screen_open("exec owlbeast sleeping-beast");
    assert_keys(screen, "ll", "You won!");
    assert_hides(screen, "does not count");
    screen = screen_open("exec owlbeast 02-cornered");
    assert_keys(screen, "llluuhhhhhhhhy" ENTER, "─ Let sleeping beasts lie ─");
    assert_keys(screen, "lbybullllllhhhk", "That is par.");
    assert_contains(test_read(DATA "/progress"), "won = 15 sleeping-beast\n");
    assert_contains(test_read(DATA "/xlogfile"), "\tmap=shipped-sleeping-beast\t");
}

TEST(hints_from_off_the_stored_line_win_and_are_on_record) {
    Screen *screen = screen_open("exec owlbeast 01-first-steps");
    assert_keys(screen, "hk", "Turn 2 ");
    follow_hints(screen);
    const long turns = screen_number_after(screen, "Victory on turn ");
    ck_assert_str_eq(test_read(DATA "/progress"),
                     test_format("version = 1\nwon = %ld hinted 01-first-steps\n", turns));
    assert_contains(test_read(DATA "/xlogfile"), "\taids=hint\n");
    assert_contains(shell_ok("owlbeast scores"), "Nobody has won");
}

TEST(a_hint_says_how_far_back_the_last_chance_was) {
    Screen *screen = screen_open_map("play", "[player]|hp = 10|damage = 0|[map]|#.@.$..h#");
    assert_keys(screen, HINT, "Hint: go east (l). That way you can win in 2");
    assert_keys(screen, ".." HINT, "There is one");
    assert_shows(screen, "from turn 1: press [ once.");
    assert_keys(screen_open_map("play", "#@.#"), HINT, "No hint: there is no goal.");
}

TEST(a_hint_never_names_a_step_that_would_be_refused) {
    Screen *screen = screen_open("exec owlbeast 08-night-watch");
    assert_keys(screen, "...", "Turn 3 ");
    follow_hints(screen);
}

TEST(a_changed_level_says_that_it_does_not_count) {
    Screen *screen = screen_open("exec owlbeast 01-first-steps --set player.hp=900");
    assert_keys(screen, PAR_LINE, "This level has been changed");
    ck_assert_int_eq(shell("test -e " DATA "/progress").status, 1);
}

TEST(a_lesson_is_continued_in_step_mode_and_hands_on_no_overlay) {
    screen_quit(screen_open("exec owlbeast 6-paths"), "   q");
    Screen *screen = screen_open("exec owlbeast continue");
    assert_shows(screen, "─ Why ─");
    assert_keys(screen, OVERLAY OVERLAY, "route if you wait");
    assert_keys(screen, ENTER " ", "Turn 0 ");
    assert_hides(screen, "route if you wait");
}

TEST(only_a_better_win_replaces_the_best_and_unknown_levels_are_kept) {
    shell_ok("mkdir -p " DATA
             " && printf 'won = 3 99-later\\nwon = 14 hinted 01-first-steps\\n' >" DATA
             "/progress");
    Screen *screen = screen_open("exec owlbeast 01-first-steps");
    assert_keys(screen, "." BACK PAR_LINE, "That is your best; it was 14, with hints.");
    assert_keys(screen, "r", "Turn 0 ");
    assert_keys(screen, HINT PAR_LINE, "Victory on turn 14.");
    screen_quit(screen, "q");
    ck_assert_str_eq(test_read(DATA "/progress"),
                     "version = 1\nwon = 3 99-later\nwon = 14 01-first-steps\n");
}

TEST(a_damaged_progress_file_is_named_and_left_alone) {
    shell_ok("mkdir -p " DATA " && echo 'won = many 02-cornered' >" DATA "/progress");
    Screen *screen = open_menu();
    assert_shows(screen, "progress:1:7:");
    assert_keys(screen, ENTER PAR_LINE, "That is par.");
    assert_shows(screen, "progress:1:7:");
    ck_assert_str_eq(test_read(DATA "/progress"), "won = many 02-cornered\n");
}

TEST(an_altered_level_or_a_what_if_earns_no_progress) {
    Screen *screen = screen_open("exec owlbeast 01-first-steps --set c.damage=0");
    assert_keys(screen, PAR_LINE, "You won!");
    assert_hides(screen, "next level");
    screen = screen_open("exec owlbeast 01-first-steps");
    assert_keys(screen, WHAT_IF REMOVE_ACTOR QUIT WHY "lnnullllnlll",
                "A win with a what-if does not count.");
    ck_assert_int_eq(shell("test -e " DATA "/progress").status, 1);
}

TEST(a_level_resumed_from_its_save_still_counts_and_old_tries_are_filed_away) {
    Screen *screen = screen_open("exec owlbeast 01-first-steps");
    assert_keys(screen, "hk" RETRY "l", "Turn 1 ");
    screen_quit(screen, "q");
    ck_assert_str_eq(shell_ok("ls " DATA "/saves | wc -l; ls " DATA "/replays | wc -l"), "1\n1\n");
    assert_keys(screen_open("exec owlbeast continue"), &PAR_LINE[1], "Enter next level");
    assert_contains(test_read(DATA "/progress"), "won = 14 01-first-steps");
}

static const struct {
    const char *keys, *aids;
} AIDED[] = {{"l" BACK FORWARD, "rewind"},
             {"l" TO_START "l", "rewind"},
             {HINT "l", "hint"},
             {WHAT_IF "-" QUIT BACK "l", "rewind,what-if"}};

TEST_EACH(aid_is_remembered_across_a_save_and_keeps_a_win_off_the_table, AIDED) {
    Screen *screen = screen_open_map("play", "#@..>#");
    screen_quit(screen, test_format("%sq", row.keys));
    assert_keys(screen_open("exec owlbeast continue"), "ll", "You won!");
    assert_contains(test_read(DATA "/xlogfile"), test_format("\taids=%s\n", row.aids));
    assert_contains(shell_ok("owlbeast scores"), "Nobody has won");
}

TEST(looking_back_after_the_end_is_no_aid_and_a_reworded_map_keeps_its_table) {
    screen_quit(screen_open_map("play", "title = One|#@..>#"), "lll" BACK BACK TO_END QUIT);
    screen_quit(screen_open_map("play", "title = Two|fog = no|#@..>#"), ".lllq");
    screen_quit(screen_open_map("play", "#@.>.#"), "llq");
    const char *tables = shell_ok("owlbeast scores test");
    assert_contains(tables, "  1.     3 ");
    assert_contains(tables, "  2.     4 ");
    ck_assert_uint_eq(test_count(tables, "(another version)"), 1);
    ck_assert_uint_eq(test_count(test_read(DATA "/xlogfile"), "\n"), 3);
}

TEST(a_score_file_with_no_last_newline_loses_no_game) {
    shell_ok("mkdir -p " DATA);
    test_write(DATA "/xlogfile",
               "format=1\tplayer=000000000000\tmap=descent\tedition=0\tseed=9\tstatus=lost\t"
               "turns=5\thp=0\twhatifs=0\tendtime=0\tdepth=3\tpoints=750");
    assert_contains(shell_ok("owlbeast scores"), "  1.   750      3      9 ");
    screen_quit(screen_open_map("play", "#@.>#"), "llq");
    const char *tables = shell_ok("owlbeast scores");
    assert_contains(tables, "  1.   750      3      9 ");
    assert_contains(tables, "  1.     2 ");
}

TEST(a_lesson_opens_on_its_page_and_then_in_step_mode) {
    Screen *screen = open_menu();
    assert_keys(screen, DOWN DOWN DOWN ENTER DOWN DOWN ENTER, "Try: When it is frozen");
    assert_shows(screen, "when hp > gate: rest heal");
    assert_keys(screen, "  ", "Turn 1 ");
    assert_shows(screen, "─ Why ─");
    assert_keys(screen, "i", "Try: When it is frozen");
    assert_keys(screen, ENTER ENTER, "─ The flicker ─");
    assert_shows(screen, "Try: ");
    assert_keys(screen, " qq", "2/9");
}

TEST(the_editor_says_whether_a_map_can_be_won) {
    test_write("test.map", "#####\n#@.>#\n#####\n");
    Screen *screen = screen_open("exec owlbeast edit test.map");
    assert_keys(screen, SOLVE, "Winnable in 2 turns, and no fewer: e e");
    assert_keys(screen, "l#" SOLVE, "Unwinnable: ");
}
