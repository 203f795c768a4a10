/* A guest's drafts: making them, their privacy, and their caps. */
#include "support/guest.h"
#include "support/key_names.h"

#include <signal.h>
#include <string.h>

#define OPEN_WORKSHOP DOWN DOWN DOWN DOWN DOWN DOWN ENTER
#define COPY_AND_CHANGE "e"
#define DELETE_DRAFT "D"
#define SET_KEY "T\025"
#define EDIT_RULES "E"
#define CUT_WORD "\027"
#define APPLY "\030"
#define APPLY_AND_SAVE "\023"

static const char *draft_of(const char *player, const char *name) {
    return shell_ok(HOST_AS "%s get %s.draft", player, name);
}

static void assert_no_path_was_sent(const Screen *screen) {
    ck_assert_ptr_null(strstr(buffer_text(screen->received), "players/"));
    ck_assert_ptr_null(strstr(buffer_text(screen->received), "drafts/"));
}

TEST(a_new_map_is_drawn_in_the_workshop_and_deleted_there) {
    guest_set_up("");
    Screen *screen = guest_connect("bob", "");
    assert_keys(screen, OPEN_WORKSHOP ENTER "../x" ENTER, "is no map's name");
    assert_keys(screen, "\025pond" ENTER, "there is a map called pond already");
    assert_keys(screen, "\025cave" ENTER, "Editing your draft cave");
    assert_keys(screen, "lll>" SET_KEY "goal = fly" ENTER, "Not set: ");
    assert_keys(screen, "\025title = My Cave" ENTER, "Saved: title = My Cave");
    assert_keys(screen, "l$" QUIT, "  cave ");
    assert_contains(draft_of("bob", "cave"), "version = 1\ntitle = My Cave\n");
    assert_keys(screen, DOWN, "#@..>$.");
    assert_keys(screen, DELETE_DRAFT "no" ENTER, "type yes");
    screen_type(screen, "\025yes" ENTER);
    assert_hides(screen, "cave");
    ck_assert_str_eq(guest_ask("bob", "drafts").out, "");
    assert_no_path_was_sent(screen);
}

TEST_BOTH(what_was_shown_survives_a_hangup_or_a_crash, is_crash) {
    guest_set_up("");
    Screen *screen = guest_connect("bob", "workshop pond");
    assert_keys(screen, "l$", "#@$...>~h#");
    assert_keys(screen, "llllll" EDIT_RULES CUT_WORD CUT_WORD "wand", "otherwise: wand");
    if (is_crash)
        kill(screen->child, SIGKILL);
    screen_hang_up(screen);
    screen = guest_connect("bob", "workshop my-pond");
    assert_shows(screen, "#@$...>~h#");
    assert_shows(screen, "You have unsaved text");
    assert_keys(screen, "lllllll" EDIT_RULES, "otherwise: wand");
    assert_keys(screen, "\005er" APPLY, "Applied.");
    screen_quit(screen, QUIT);
    assert_contains(draft_of("bob", "my-pond"), "otherwise: wander\n");
    ck_assert_str_eq(shell_ok("ls d/players/*/drafts"), "my-pond.map\n");
    ck_assert_str_eq(guest_ask("bob", "get pond").out, POND);
    assert_no_path_was_sent(screen);
}

TEST(nobody_else_can_list_play_get_publish_remove_or_watch_a_draft) {
    guest_set_up("");
    Screen *screen = guest_connect("ann", "workshop secret");
    assert_keys(screen, "ll>" TEST_PLAY, "Test play");
    assert_keys(screen, "ll", "You won");
    static const char *const refused[] = {"get secret", "get secret.draft", "publish secret",
                                          "remove secret", "remove secret.draft"};
    for (size_t i = 0; i < COUNT_OF(refused); i++)
        ck_assert_int_eq(guest_ask("bob", refused[i]).status, 1);
    static const char *const lists[] = {"maps", "drafts", "who", "scores", "games"};
    for (size_t i = 0; i < COUNT_OF(lists); i++)
        ck_assert_ptr_null(strstr(shell_ok(HOST_AS "bob %s", lists[i]), "secret"));
    assert_shows(screen_open(HOST_AS "bob play secret"), "there is no map called secret");
    assert_shows(guest_connect("bob", "workshop secret"), "#@......");
    assert_contains(guest_ask("ann", "drafts").out, "secret.draft ");
    ck_assert_str_eq(shell_ok("find d -name '*.replay' -o -name xlogfile -o -path '*/live/*'"), "");
}

TEST(any_map_in_the_menu_can_be_copied_and_a_copy_that_is_not_changed_is_not_kept) {
    guest_set_up("");
    Screen *screen = guest_connect("bob", "");
    assert_keys(screen, DOWN DOWN DOWN DOWN ENTER, "e copy and change");
    assert_keys(screen, COPY_AND_CHANGE, "Editing your draft my-classic");
    assert_keys(screen, QUIT UP, "by ann");
    assert_keys(screen, COPY_AND_CHANGE "l$", "#@$...>~h#");
    assert_keys(screen, QUIT COPY_AND_CHANGE, "Editing your draft my-pond-2");
    screen_quit(screen, QUIT QUIT QUIT);
    ck_assert_str_eq(shell_ok(HOST_AS "bob drafts | cut -d' ' -f1"), "my-pond.draft\n");
}

TEST(saving_a_games_changes_makes_a_draft_and_never_replaces_another) {
    guest_set_up("");
    Screen *screen = guest_connect("bob", "step pond");
    assert_keys(screen, EDIT_RULES CUT_WORD CUT_WORD "wander" APPLY_AND_SAVE,
                "Saved my-pond. It is");
    assert_keys(screen, EDIT_RULES, "Ctrl-X");
    assert_keys(screen, CUT_WORD "chase direct" APPLY_AND_SAVE, "Saved my-pond. It is");
    assert_keys(screen, RETRY EDIT_RULES CUT_WORD CUT_WORD "wait" APPLY_AND_SAVE,
                "Saved my-pond-2.");
    assert_contains(draft_of("bob", "my-pond"), "otherwise: chase direct\n");
    assert_contains(draft_of("bob", "my-pond-2"), "otherwise: wait\n");
    assert_no_path_was_sent(screen);
}

TEST(the_days_puzzle_cannot_be_saved_as_a_draft) {
    guest_set_up("");
    assert_keys(guest_connect("bob", "daily puzzle"), "S", "Not saved: a game of the day");
    ck_assert_str_eq(guest_ask("bob", "drafts").out, "");
}

static const struct {
    const char *cap, *error;
} DRAFT_CAPS[] = {{"drafts = 1", "cap of 1 draft"}, {"drafts-kib = 4", "cap of 4 KiB"}};

TEST_EACH(a_draft_past_a_cap_is_refused_until_another_is_removed, DRAFT_CAPS) {
    guest_set_up(row.cap);
    screen_quit(guest_connect("bob", "workshop one"), "l$" QUIT);
    Screen *screen = guest_connect("bob", "step pond");
    assert_keys(screen, EDIT_RULES CUT_WORD CUT_WORD "wander" APPLY_AND_SAVE, "Not saved");
    assert_shows(screen_open(HOST_AS "bob workshop two"), row.error);
    ck_assert_int_eq(guest_ask("bob", "remove one.draft").status, 0);
    assert_keys(screen, "S", "Saved my-pond.");
}

TEST(the_editor_keeps_to_the_caps_on_size_and_on_monsters) {
    guest_set_up("map-side = 12\nmonsters = 1");
    Screen *screen = guest_connect("ann", "workshop pond");
    assert_keys(screen, RESIZE "13x3" ENTER, "cap of 12 cells a side");
    assert_keys(screen,
                "\025"
                "12x1" ENTER,
                "Size 12x1");
    assert_keys(screen, "ll" MONSTER "c", "#@.c..>");
    static const char *const keys[] = {TEST_PLAY, SOLVE, EDIT_RULES, "P"};
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        assert_keys(screen, keys[i], "it has 2 monsters");
        assert_hides(screen_type(screen, "lh"), "it has 2 monsters");
    }
}
