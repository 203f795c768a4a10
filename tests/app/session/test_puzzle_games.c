/* Puzzles as a player meets them: from the command line, the menu and a host. */
#include "support/guest.h"
#include "support/key_names.h"

#define SAVES ".local/share/owlbeast/saves"
#define PUZZLE "exec owlbeast puzzle 1 --difficulty 1"
/* The shortest win of that puzzle. */
#define FIRST_MOVES "hh"
#define LAST_MOVES "jkzk"
#define SHARE_LINE "owlbeast puzzle 1 --difficulty 1: 5 turns (par 5), no undo"

static Screen *open_until(const char *line, const char *text) {
    Screen *screen = screen_open("%s", line);
    assert_shows(screen, text);
    return screen;
}

static void open_puzzle_list(Screen *screen) {
    assert_shows(screen, "Puzzles");
    assert_keys(screen, UP UP UP UP UP, "► Puzzles");
    assert_keys(screen, ENTER, "► Today's puzzle");
}

TEST(a_win_gives_a_line_to_share_on_the_screen_and_on_leaving) {
    Screen *screen = open_until(PUZZLE, "Puzzle 1, difficulty 1");
    assert_keys(screen, FIRST_MOVES LAST_MOVES, "owlbeast puzzle 1 --difficulty 1: 5 turns");
    screen_quit(screen, QUIT);
    assert_contains(screen_text(screen), SHARE_LINE);
    assert_contains(shell_ok("owlbeast scores puzzle-d1-1"), "  1.     5 ");
}

TEST(enter_after_a_win_gives_a_fresh_puzzle_of_the_same_difficulty) {
    Screen *screen = open_until(PUZZLE, "Turn 0");
    assert_keys(screen, FIRST_MOVES LAST_MOVES, "new puzzle");
    assert_keys(screen, ENTER, "Turn 0");
    assert_shows(screen, ", difficulty 1");
    screen_quit(screen, QUIT);
    assert_lacks(screen_text(screen), "turns (par");
}

TEST(each_puzzle_resumes_from_a_save_of_its_own) {
    Screen *screen = open_until(PUZZLE, "Turn 0");
    assert_keys(screen, FIRST_MOVES, "Turn 2");
    screen_quit(screen, QUIT);
    screen_quit(open_until("exec owlbeast puzzle --seed 11 --difficulty 1", "Turn 0"), QUIT);
    screen_quit(open_until("exec owlbeast puzzle 1 --difficulty 2", "Turn 0"), QUIT);
    screen = open_until(PUZZLE, "Continuing at turn 2");
    assert_keys(screen, LAST_MOVES, "That is par.");
    screen_quit(screen, QUIT);
    assert_contains(screen_text(screen), SHARE_LINE);
    ck_assert_str_eq(shell_ok("ls " SAVES), "");
}

TEST(a_try_that_is_given_up_is_not_resumed) {
    Screen *screen = open_until(PUZZLE, "Turn 0");
    assert_keys(screen, FIRST_MOVES, "Turn 2");
    assert_keys(screen, RETRY, "Turn 0");
    screen_quit(screen, QUIT);
    ck_assert_str_eq(shell_ok("ls " SAVES), "");
}

TEST(a_damaged_save_does_not_keep_a_puzzle_from_being_played) {
    shell_ok("mkdir -p " SAVES);
    test_write(SAVES "/puzzle-d1-1.20260131-235959.replay", "rubbish");
    screen_quit(open_until(PUZZLE, "Turn 0"), QUIT);
    ck_assert_str_eq(test_read(SAVES "/puzzle-d1-1.20260131-235959.replay"), "rubbish");
}

TEST(a_date_gives_that_days_puzzle_and_no_operand_gives_todays) {
    Screen *screen = open_until("exec owlbeast puzzle 2026-01-31", "Puzzle of 2026-01-31");
    const char *text = shell_ok("owlbeast generate puzzle --seed 20260131 --difficulty 3");
    assert_contains(text, test_format("\npar = %ld\n", screen_number_after(screen, "Par ")));
    screen_quit(screen, QUIT);
    /* Midnight may pass meanwhile. */
    const char *before = shell_ok("printf 'Puzzle of '; date -u +%%F | tr -d '\\n'");
    const char *shown = screen_text(open_until("exec owlbeast puzzle", "Turn 0"));
    ck_assert(strstr(shown, before) ||
              strstr(shown, shell_ok("printf 'Puzzle of '; date -u +%%F | tr -d '\\n'")));
}

TEST_BOTH(the_menu_offers_a_fresh_puzzle_and_the_one_left_unfinished, is_guest) {
    if (is_guest)
        guest_set_up("");
    Screen *screen = is_guest ? guest_connect("ann", "") : screen_open("exec owlbeast");
    open_puzzle_list(screen);
    assert_shows(screen, "5 Fiendish");
    assert_keys(screen, DOWN ENTER, ", difficulty 1");
    assert_keys(screen, QUIT, "► 1 Gentle");
    screen_quit(screen, QUIT QUIT);

    const char *home = is_guest ? "--data-dir d/players/*" : "";
    screen = open_until(test_format(PUZZLE " %s", home), "Turn 0");
    assert_keys(screen, FIRST_MOVES, "Turn 2");
    screen_quit(screen, QUIT);
    screen = is_guest ? guest_connect("ann", "") : screen_open("exec owlbeast");
    open_puzzle_list(screen);
    assert_keys(screen, UP, "► Go on with your puzzle");
    assert_keys(screen, ENTER LAST_MOVES, "owlbeast puzzle 1 --difficulty 1: 5 turns");
}

TEST(the_list_of_all_scores_has_only_the_latest_puzzles) {
    static const char *const names[] = {
        "puzzle-box",  "puzzle-d1-9", "puzzle-2026-01-31", "puzzle-d1-8", "puzzle-d1-8",
        "puzzle-d2-1", "puzzle-d3-1", "puzzle-d4-1",       "puzzle-d5-1", "puzzle-d1-9"};
    Buffer *file = test_buffer();
    for (size_t i = 0; i < COUNT_OF(names); i++)
        buffer_printf(file,
                      "format=1\tname=you\tplayer=000000000000\tmap=%s\tedition=1\tseed=1\t"
                      "status=won\tturns=9\thp=10\twhatifs=0\tendtime=1\n",
                      names[i]);
    test_write("xlogfile", buffer_text(file));
    const char *all = shell_ok("owlbeast scores --data-dir . | grep '^[pN]'");
    ck_assert_str_eq(all, "puzzle-box\npuzzle-d1-9\npuzzle-d2-1\npuzzle-d3-1\npuzzle-d4-1\n"
                          "puzzle-d5-1\nNot shown: 2 older puzzles.\n");
    assert_contains(shell_ok("owlbeast scores puzzle-d1-8 --data-dir ."), "  2.     9 ");
}

static const struct {
    const char *command, *error;
} BAD_USAGE[] = {
    {"puzzle 2026-02-29", "neither a seed"},
    {"puzzle 2026-00-10", "neither a seed"},
    {"puzzle tomorrow", "neither a seed"},
    {"puzzle 2026-01-31 --difficulty 2", "a day has one puzzle"},
    {"puzzle 4 --seed 5", "give the seed once"},
    {"puzzle --difficulty 0", "1 to 5"},
    {"generate puzzle --difficulty 6", "1 to 5"},
    {"generate puzzle --size 9x9", "takes no --size"},
    {"generate cave --difficulty 2", "only 'generate puzzle'"},
};

TEST_EACH(wrong_usage_is_explained, BAD_USAGE) {
    const Result result = shell("owlbeast %s", row.command);
    ck_assert_int_eq(result.status, 2);
    assert_contains(result.err, row.error);
}
