/* What a release stored opens whole: a user's folders and a host's, as that release left them.
 * test_release_scripts.c compares the turns of each stored game. */
#include "project/kept_release.h"
#include "support/key_names.h"

#define ANN LOG_IN("ann")
#define BOB LOG_IN("bob")
#define CAROL "owlbeast host --data-dir host --player carol "

static Screen *open_showing(const char *command, const char *text) {
    Screen *screen = screen_open("exec env %s", command);
    assert_shows(screen, text);
    return screen;
}

static const struct {
    int release;
    const char *command, *printed;
} LISTS[] = {
    {1, "owlbeast scores --data-dir data descent", "  1.     0      1     12  2026-12-25\n"},
    {1, "owlbeast scores --data-dir data pond", "  1.     5    100      3  2026-12-25\n"},
    {1, "owlbeast scores --data-dir data", "  1.     2    100  57974  2026-12-25\n"},
    {1, "owlbeast check --data-dir data pond", "11x4, 16 open cells, 2 actors"},
    {1, BOB "name", "Борис\n"},
    {1, ANN "scores descent", "  1.     0      1     12  2026-12-25  Борис\n"},
    {1, ANN "scores 01-first-steps", "  1.    14    100      1  2026-12-25  Ann\n"},
    {1, ANN "scores hall", "  1.     4    100  93213  2026-12-25  carol\n"},
    {1, ANN "scores pond",
     "  1.     5    100      3  2026-12-25  Ann\n  2.     6    100      3  2026-12-25  Борис\n"},
    {1, ANN "maps | grep ^pond", "by Ann (you)"},
    {1, ANN "maps | grep ^hall", "by the host"},
    {1, "! " ANN "upload more <data/maps/pond.map 2>&1", "cap of 1 map "},
    {1, CAROL "games", "hall.20261225-184102.replay\n"},
    {1, CAROL "settings", "ascii = no\n"},
    {1, "owlbeast host-admin --data-dir host status", " 3 of 1000\n"},

    {2, "owlbeast scores --data-dir data descent", "  1.     0      1     77  2026-12-25\n"},
    {2, "owlbeast scores --data-dir data pond", "  1.     5    100      3  2026-12-25\n"},
    {2, ANN "scores pond", "  1.     5    100      3  2026-12-25  Bob\n"},
    {2, ANN "maps | grep ^hall", "by Bob"},
    {2, "! " ANN "upload more <data/maps/pond.map 2>&1", "cap of 2 maps "},
    {2, ANN "keys", "SHA256:n/3OFNg8FFMEcQ5a6OcNSjLd/VuIJNGyZqdONc2uIAU joined\n"},
    {2, ANN "settings | grep -v default", "theme = dark\nascii = yes\nspeed = 25\n"},
    {2, BOB "answers pit", "otherwise: wait\n"},
    {2, BOB "get hall.draft", "#@...>$....."},
    {2, BOB "get hall", "par = 4\n"},
    {2, "owlbeast host-admin --data-dir host status", "Eve (799e35937de8)\n"},
};

TEST_EACH(a_list_gives_what_was_stored, LISTS) {
    release_copy(row.release);
    assert_contains(shell_ok("%s", row.command), row.printed);
}

/* Each opens on its first text, and shows the second once the keys have been typed. */
static const struct {
    int release;
    const char *command, *first, *keys, *then;
} SCREENS[] = {
    {1, "owlbeast --data-dir data", "1/9", DOWN ENTER UP, "Your best is 14 turns, with hints."},
    {1, ANN "menu", "Turn 2  HP 100/100", "ull", "You have won"},
    {1, ANN "play pond", "Turn 2  HP 100/100", BACK, "Turn 1 "},
    {1, ANN "step hall", "Why", "l", "Turn 1 "},
    {1, BOB "descent", "Turn 4  HP 200/200  Floor 1/10  Score 0  Seed 5", ".", "Turn 5 "},
    {1, BOB "descent 12", "Turn 0  HP 200/200  Floor 1/10  Score 0  Seed 12", ".", "Turn 1 "},
    {1, CAROL, "You are carol", "h", "93213"},

    {2, "owlbeast --data-dir data", "1/45", "h" ENTER TO_END, "Turn 9  HP 0/200"},
    {2, ANN "daily descent", "Turn 2  HP 200/200  Floor 1/10", ".", "Turn 3 "},
    {2, BOB "play pond", "Turn 1  HP 100/100", "E", "evade safety; half"},
    {2, BOB "workshop hall", "#@...>$.....", "l~", "#@~..>$....."},
    {2, BOB "contest pit", "20.0", QUIT, "Your games are saved."},
    {2, CAROL, "Welcome to the pond.", "h" ENTER TO_END, "Turn 5  HP 100/100"},
};

TEST_EACH(a_screen_opens_on_what_was_stored, SCREENS) {
    release_copy(row.release);
    assert_keys(open_showing(row.command, row.first), row.keys, row.then);
}

TEST(a_guest_of_release_1_can_be_watched_and_keeps_their_progress) {
    release_copy(1);
    Screen *ann = open_showing(ANN "play pond", "Turn 2 ");
    Screen *bob = open_showing(BOB "watch Ann", "Turn 2 ");
    assert_keys(ann, "ull", "You have won");
    assert_shows(bob, "Turn 5 ");
    screen_quit(ann, QUIT);
    open_showing(ANN "menu", "1/45");
}

/* A checkout does not keep the files' times, by which `continue` chooses. */
static Screen *continue_save(const char *name, const char *text) {
    shell_ok("touch -t 200001010000 data/saves/* && touch data/saves/%s.*", name);
    return open_showing("XDG_CONFIG_HOME=$HOME/config owlbeast continue --data-dir data", text);
}

TEST_EACH(a_save_keeps_its_place_its_future_and_its_what_if, RELEASES) {
    release_copy(row);
    Screen *screen = continue_save("classic", "Turn 5  HP 100/100  Goal slay, 3 left  Seed 7");
    assert_keys(screen, TO_END, "Turn 6 ");
    assert_shows(screen, "o.gate=100");
}

TEST(a_descent_of_release_1_goes_on_under_its_settings) {
    release_copy(1);
    Screen *screen = continue_save("descent", "Turn 6  HP 200/200  Floor 1/10  Score 50  Seed 5");
    assert_shows(screen, "+- The cellars -"); /* ascii = yes */
    assert_shows(screen, "v why");
    assert_keys(screen, "a", "Turn 7 "); /* key-west = a */
}

TEST(a_descent_of_release_2_goes_on_under_its_settings) {
    release_copy(2);
    Screen *screen = continue_save("descent", "Turn 3  HP 200/200  Floor 1/10  Score 0  Seed 5");
    assert_shows(screen, "+------");        /* ascii = yes */
    assert_keys(screen, "\005", "Turn 4 "); /* key-east = Ctrl-E */
}

TEST_EACH(the_editors_unsaved_work_comes_back_and_is_saved, RELEASES) {
    release_copy(row);
    release_claim_draft();
    Screen *screen =
        open_showing("owlbeast edit hut.map --size 9x4 --data-dir data", "work is back. s saves");
    assert_keys(screen, SAVE, "Saved");
    assert_contains(test_read("hut.map"), "#########\n#@~$>...#\n#.......#\n#########\n");
}
