/* The whole program, with each disk operation failing in turn, or with a crash in its place. */
#include "app/disk/files.h"
#include "faults/each_fault.h"
#include "support/guest.h"

#include <errno.h>
#include <signal.h>

#define ROOM "#######\n#@....#\n#######\n"
#define PAINTED_ROOM "#######\n#@~...#\n#######\n"
#define NEW_POND "title = New\n[map]\n#@.>#\n"

enum { KILLED = 128 + SIGKILL, PATIENCE_MS = 20000 };

static Screen *open_under(Fault fault, const char *arguments) {
    Screen *screen = fault_open_screen(fault, arguments);
    assert_shows(screen, "q quit");
    return screen;
}

/* Also returns if the program ends. */
static void await_either(Screen *screen, const char *one, const char *other) {
    while (!strstr(screen_text(screen), one) && !strstr(screen_text(screen), other) &&
           screen_receive(screen, SIZE_MAX, PATIENCE_MS))
        continue;
}

/* Whether the program crashed as it was told to, or else ended by giving the fault's cause. */
static bool failed_honestly(Fault fault, int status, const char *message) {
    if (fault.kind == FAULT_CRASH)
        return status == KILLED;
    return status == 1 && strstr(message, strerror(fault.error));
}

static bool file_is(const char *path, const char *text) {
    return files_exists(path) && strcmp(test_read(path), text) == 0;
}

TEST_EACH(a_game_ends_saved_or_says_why_not_and_every_file_opens, FAULTS_AND_CRASHES) {
    for (Fault fault = row; fault_next_sampled(&fault);) {
        test_write("test.map", "#@.>#\n");
        Screen *screen = open_under(fault, "play test.map --data-dir d");
        const int status = screen_wait(screen_type(screen, "llq"));
        const char *said = screen_text(screen);
        const char *games = shell_ok("for game in d/*/*.replay; do test ! -e $game ||"
                                     " owlbeast replay --verify $game || exit; done");
        if (status == 0)
            assert_round(fault, strstr(said, "The replay is in") && strstr(games, "ok: 2 turns"));
        else
            assert_round(fault, failed_honestly(fault, status, said));
    }
}

TEST(a_win_on_a_full_disk_is_not_said_to_be_kept) {
    test_write("test.map", "#@.>#\n");
    const Fault full_disk = {.nth = 1, .kind = FAULT_FROM_THEN_ON, .error = ENOSPC};
    Screen *screen = fault_open_screen(full_disk, "play test.map --data-dir d");
    assert_keys(screen, "ll", test_format("score is not listed: %s", strerror(ENOSPC)));
    assert_lacks(screen_text(screen), "kept");
    ck_assert_int_eq(screen_wait(screen_type(screen, "q")), 1);
}

/* Puts a folder in the place of a file of the data folder, so that every write to that file fails
 * until the test removes it. Animation is off, because each of its frames would also try again. */
static Screen *play_with_file_blocked(const char *map, const char *file) {
    shell_ok("mkdir -p d/%s .config/owlbeast", file);
    test_write(".config/owlbeast/settings", "animation = no\n");
    return screen_open("exec owlbeast play %s --data-dir d", map);
}

TEST(a_score_that_cannot_be_written_is_listed_once_it_can_be) {
    shell_ok("mkdir -p d/maps");
    test_write("d/maps/test.map", "#@.>#\n"); /* where our other files will not wake the game */
    Screen *screen = play_with_file_blocked("test", "xlogfile");
    assert_keys(screen, "ll", "score is not listed");
    shell_ok("rmdir d/xlogfile");
    assert_keys(screen, "s", "recorded.");
    screen_quit(screen, "ssq");
    ck_assert_str_eq(shell_ok("grep -c status=won d/xlogfile"), "1\n");
    ck_assert_str_eq(shell_ok("ls d/scored | grep -c replays"), "1\n");
}

TEST(a_win_that_cannot_be_noted_is_tried_again_on_leaving) {
    Screen *screen = play_with_file_blocked("01-first-steps", "progress");
    assert_keys(screen, "lnnlullllnllll", "progress");
    shell_ok("rmdir d/progress");
    screen_quit(screen, "q");
    assert_contains(test_read("d/progress"), "won = 14 01-first-steps\n");
    ck_assert_str_eq(shell_ok("grep -c status=won d/xlogfile"), "1\n");
}

TEST_EACH(a_recording_is_whole_or_says_why_not, FAULTS) {
    for (Fault fault = row; fault_next_sampled(&fault);) {
        const char *run = "run classic --turns 3 --format summary --record game.replay";
        const Result result = shell("%s %s", fault_program(fault), run);
        if (result.status == 0)
            assert_contains(shell_ok("owlbeast replay --verify game.replay"), "ok: 3 turns");
        else
            assert_round(fault, failed_honestly(fault, result.status, result.err));
        if (fault.kind == FAULT_ONCE) /* what is left does not bar a second try */
            shell_ok("owlbeast %s", run);
    }
}

/* The editor is told to stop with a second change unsaved. The first is in a draft already. */
TEST_EACH(a_draft_is_kept_or_says_why_not_and_is_never_half_written, FAULTS_AND_CRASHES) {
    const char *edit = "edit test.map --data-dir d";
    for (Fault fault = row; fault_next_sampled(&fault);) {
        test_write("test.map", ROOM);
        Screen *screen = open_under((Fault){0}, edit);
        assert_keys(screen, "l~", "#@~...#");
        ck_assert_int_eq(screen_hang_up(screen), 0);

        screen = open_under(fault, edit);
        screen_type(screen, "ll~");
        assert_shows(screen, "#@~~..#");
        kill(screen->child, SIGHUP);
        const int status = screen_wait(screen);
        const char *draft = shell_ok("owlbeast convert d/drafts/*");
        if (status != 0)
            assert_round(fault, failed_honestly(fault, status, screen_text(screen)));
        assert_round(fault, strstr(draft, "#@~~..#") || (status != 0 && strstr(draft, "#@~...#")));
        assert_round(fault, file_is("test.map", ROOM));
    }
}

TEST_EACH(the_editor_saves_a_map_whole_or_says_why_not, FAULTS_AND_CRASHES) {
    for (Fault fault = row; fault_next_sampled(&fault);) {
        test_write("test.map", ROOM);
        Screen *screen = open_under(fault, "edit test.map --data-dir d");
        screen_type(screen, "l~s");
        await_either(screen, "Saved", fault.error ? strerror(fault.error) : "Not saved");
        const char *said = screen_text(screen);
        if (strstr(said, "Saved"))
            assert_round(fault, file_is("test.map", PAINTED_ROOM));
        else if (fault.kind == FAULT_CRASH)
            assert_round(fault, file_is("test.map", PAINTED_ROOM) || file_is("test.map", ROOM));
        else
            assert_round(fault, strstr(said, strerror(fault.error)) && file_is("test.map", ROOM));
        screen_hang_up(screen);
    }
}

static Result ask_under(Fault fault, const char *player, const char *command) {
    return shell("%s host --data-dir d --player %s %s", fault_program(fault), player, command);
}

/* Bob's account is made on the way, and takes the server's last place. */
TEST_EACH(a_new_players_upload_is_stored_or_can_be_tried_again, FAULTS_AND_CRASHES) {
    for (Fault fault = row; fault_next_sampled(&fault);) {
        guest_set_up("accounts = 2");
        test_write("new.map", NEW_POND);
        const Result result = ask_under(fault, "bob", "upload mine <new.map");
        const bool is_stored = file_is("d/maps/mine.map", NEW_POND);
        assert_round(fault, is_stored || !files_exists("d/maps/mine.map"));
        if (result.status == 0)
            assert_round(fault, is_stored);
        else
            assert_round(fault, failed_honestly(fault, result.status, result.err) &&
                                    (!is_stored || fault.kind == FAULT_CRASH));
        assert_round(fault, guest_ask("bob", "upload mine <new.map").status == 0);
    }
}

TEST_EACH(an_upload_over_a_map_leaves_the_old_or_the_new_and_its_owner, FAULTS_AND_CRASHES) {
    for (Fault fault = row; fault_next_sampled(&fault);) {
        guest_set_up("");
        test_write("new.map", NEW_POND);
        const Result result = ask_under(fault, "ann", "upload pond <new.map");
        const bool is_new = file_is("d/maps/pond.map", NEW_POND);
        assert_round(fault, is_new || file_is("d/maps/pond.map", POND));
        if (result.status == 0)
            assert_round(fault, is_new);
        else
            assert_round(fault, failed_honestly(fault, result.status, result.err) &&
                                    (!is_new || fault.kind == FAULT_CRASH));
        assert_contains(guest_ask("ann", "maps").out, "by ann (you)");
    }
}

/* A map with two names is overwritten where it is, so a crash can tear it. A copy is then whole. */
TEST_EACH(a_linked_map_keeps_both_names_or_leaves_a_whole_copy, FAULTS_AND_CRASHES) {
    for (Fault fault = row; fault_next_sampled(&fault);) {
        test_write("test.map", ROOM);
        shell_ok("ln test.map other.map");
        Screen *screen = screen_type(open_under(fault, "edit test.map --data-dir d"), "l~s");
        await_either(screen, "Saved", fault.error ? strerror(fault.error) : "Not saved");
        const char *copy = shell("cat test.map.saving-*").out;
        if (strstr(screen_text(screen), "Saved"))
            assert_round(fault, file_is("other.map", PAINTED_ROOM));
        else
            assert_round(fault, file_is("other.map", ROOM) || file_is("other.map", PAINTED_ROOM) ||
                                    strcmp(copy, PAINTED_ROOM) == 0);
        shell_ok("test test.map -ef other.map");
        screen_hang_up(screen);
    }
}

#define TINY_ARENA "entry = a, b\n[monster a]\nteam = a\n[monster b]\nteam = b\n[map]\n#a.b#\n"
#define OLD_ANSWER "otherwise: wait\n"
#define NEW_ANSWER "otherwise: chase path\n"

/* Bob's new answer beats Ann's, and his old one draws with it. */
TEST_EACH(a_contest_entry_is_the_old_or_the_new_and_the_table_follows_it, FAULTS_AND_CRASHES) {
    for (Fault fault = row; fault_next_sampled(&fault);) {
        guest_set_up("");
        test_write("ring.map", TINY_ARENA);
        test_write("old", OLD_ANSWER);
        test_write("new", NEW_ANSWER);
        shell_ok(HOST_AS "ann upload tiny <ring.map && " HOST_AS "ann submit tiny <old && " HOST_AS
                         "bob submit tiny <old");
        const Result result = ask_under(fault, "bob", "submit tiny <new");
        const char *answer = guest_ask("bob", "answers tiny").out;
        const bool is_new = strstr(answer, NEW_ANSWER) != NULL;
        assert_round(fault, is_new || strstr(answer, OLD_ANSWER));
        if (result.status == 0)
            assert_round(fault, is_new);
        else
            assert_round(fault, failed_honestly(fault, result.status, result.err) &&
                                    (!is_new || fault.kind == FAULT_CRASH));
        const char *table = guest_ask("ann", "standings tiny csv").out;
        assert_round(fault, strstr(table, is_new ? "\n2,ann,0," : "\n1,ann,0,0,"));
        assert_round(fault, test_count(table, ",ok\n") == 2);
    }
}

TEST(the_real_program_cannot_be_told_to_fail) {
    const Fault fault = {.nth = 1, .kind = FAULT_FROM_THEN_ON, .error = EIO};
    const char *faulty = test_format("%s run classic --record game.replay", fault_program(fault));
    ck_assert_int_eq(shell("%s", faulty).status, 1);
    shell_ok("%s", test_replace(faulty, "-faulty'", "'"));
    ck_assert_int_eq(shell("grep -q " FAULT_VARIABLE " '%s'", test_program()).status, 1);
}
