/* A user's own map files: their names in the scores, their links and owners, and their folders. */
#include "support/screen.h"

#include <sys/stat.h>
#include <unistd.h>

static void win(const char *file, const char *map, const char *keys) {
    test_write(file, map);
    Screen *screen = screen_open("exec owlbeast '%s' --as-is --data-dir d", file);
    assert_shows(screen, "q quit");
    screen_quit(screen, keys);
}

static const char *headings(const char *name) {
    return shell_ok("owlbeast scores %s --data-dir d | grep '^[^ ]'", name);
}

TEST(scores_give_each_map_its_own_name) {
    win("лес.map", "#@>#\n", "lq");
    win("дом.map", "#@.>#\n", "llq");
    win("сад.map", "#@.>#\n", "llq");
    win("My Cave.map", "#@>#\n", "lq");
    ck_assert_str_eq(headings(""), "дом\nлес\nсад\nMy Cave\n");
    ck_assert_str_eq(headings("лес"), "лес\n");
    ck_assert_str_eq(headings("___"), "дом\nлес\nсад\n");
    assert_contains(headings("мир"), "Nobody has won мир yet.");
}

TEST(a_score_from_before_labels_shares_the_table_of_a_later_win) {
    win("лес.map", "#@>#\n", "lq");
    shell_ok("sed -i 's/\tlabel=.*//' d/xlogfile");
    ck_assert_str_eq(headings("лес"), "___\n");
    win("лес.map", "#@>#\n", "lq");
    ck_assert_str_eq(headings(""), "лес\n");
    assert_contains(shell_ok("owlbeast scores --data-dir d"), "  2. ");
}

static const struct {
    const char *subcommand, *keys, *saved;
} SAVES[] = {{"edit", "l~s", "#@~g#"}, {"step", "E\027wander\023", "otherwise: wander"}};

/* Only root can make a file that belongs to someone else. */
TEST_EACH(a_saved_map_keeps_its_hard_links_mode_and_owner, SAVES) {
    test_write("test.map", "[monster g]\notherwise: wait\n[map]\n#####\n#@.g#\n");
    shell_ok("ln test.map other.map && chmod 640 test.map");
    const uid_t owner = geteuid() == 0 ? 12345 : geteuid();
    ck_assert(chown("test.map", owner, (gid_t)-1) == 0);
    Screen *screen = screen_open("exec owlbeast %s test.map --data-dir d", row.subcommand);
    assert_shows(screen, "q quit");
    assert_keys(screen, row.keys, "Saved");
    assert_contains(test_read("other.map"), row.saved);
    struct stat status;
    ck_assert(stat("test.map", &status) == 0);
    ck_assert(status.st_nlink == 2 && status.st_uid == owner && (status.st_mode & 0777) == 0640);
    ck_assert_str_eq(shell_ok("ls test.map*"), "test.map\n");
}

static const char *const OPENINGS[] = {
    "exec owlbeast step a/b/test.map",
    "cd a/b && exec owlbeast step test.map",
};

TEST_EACH(live_reload_goes_on_after_the_folder_is_deleted_and_made_again, OPENINGS) {
    shell_ok("mkdir -p a/b && echo '#@..>#' >a/b/test.map");
    Screen *screen = screen_open("%s --as-is", row);
    assert_shows(screen, "#@..>#");
    shell_ok("rm -r a && mkdir -p a/b && echo '#@~.>#' >a/b/test.map");
    assert_shows(screen, "#@~.>#");
    shell_ok("mv a/b a/old && mkdir a/b && echo '#@~~>#' >a/b/test.map");
    assert_shows(screen, "#@~~>#");
    test_write("a/b/test.map", "#@^^>#\n");
    assert_shows(screen, "#@^^>#");
}
