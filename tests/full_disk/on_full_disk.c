/* The real program on a disk that is really full. Each task is tried with no block to spare, then
 * with one, and so on until it succeeds; and likewise with inodes. The file is not named test_*.c,
 * because `make test` cannot mount anything. */
#include "app/disk/files.h"
#include "app/hill/hill_cases.h"
#include "app/session/tiny_floor.h"
#include "full_disk/small_disk.h"
#include "support/key_names.h"

#define NO_SPACE "No space left on device"
#define CTRL_S "\023"
#define ROOM "#######\n#@....#\n#######\n"
#define PAINTED_ROOM "#######\n#@~...#\n#######\n"
#define DEN "[monster g]\notherwise: wait\n[map]\n#@...g#\n"
#define NEW_POND "title = New\n[map]\n#@.>#\n"

enum { MOST_SPARE = 40, WIDE = 200, HIGH = 24, PATIENCE_MS = 60000 };

/* Sets up, fills the disk, tries the task, and checks what is left. True if the task succeeded. */
typedef bool Task(Shortage shortage, int spare);

static void sweep(Task *task, Shortage shortage) {
    int spare = 0;
    for (small_disk_mount(); !task(shortage, spare); small_disk_mount())
        ck_assert_int_lt(++spare, MOST_SPARE);
    ck_assert_msg(spare > 0, "the task never ran out of room");
}

#define SWEEP(name, task)                                                                          \
    TEST_RANGE(name, shortage, SHORTAGE_COUNT) {                                                   \
        sweep(task, (Shortage)shortage);                                                           \
    }

/* The screen is wide, so that no message is cut or wrapped. */
static Screen *open_wide(const char *arguments) {
    Screen *screen =
        screen_open_sized(WIDE, HIGH, test_format("exec owlbeast %s --data-dir d", arguments));
    assert_shows(screen, "q quit");
    return screen;
}

/* Whether it ended well. If not, it must have given the true cause. */
static bool succeeded(int status, const char *said) {
    ck_assert_msg(status == 0 || (status == 1 && strstr(said, NO_SPACE)), "status %d: %s", status,
                  said);
    return status == 0;
}

static bool quits_well(Screen *screen, const char *keys) {
    const int status = screen_wait(screen_type(screen, keys));
    return succeeded(status, screen_text(screen));
}

static bool says_saved(Screen *screen) {
    while (!strstr(screen_text(screen), "Saved") && !strstr(screen_text(screen), NO_SPACE))
        ck_assert_msg(screen_receive(screen, SIZE_MAX, PATIENCE_MS), "%s", screen_text(screen));
    return strstr(screen_text(screen), "Saved");
}

static bool file_is(const char *path, const char *text) {
    return files_exists(path) && strcmp(test_read(path), text) == 0;
}

static const char *verify_games(void) {
    return shell_ok("for game in d/*/*.replay; do test ! -e $game ||"
                    " owlbeast replay --verify $game || exit; done");
}

static bool win_a_game(Shortage shortage, int spare) {
    test_write("test.map", "#@.>#\n");
    small_disk_fill(shortage, spare);
    Screen *screen = open_wide("play test.map");
    assert_keys(screen, "ll", "r retry  [ ] rewind"); /* the frame's last line */
    const bool says_unlisted = strstr(screen_text(screen), "score is not listed");
    const bool is_kept = quits_well(screen, QUIT);
    const char *games = verify_games();
    if (is_kept)
        ck_assert_str_eq(games, "ok: 2 turns verified\n");
    assert_contains(shell_ok("owlbeast scores --data-dir d"),
                    says_unlisted ? "Nobody has won" : "  1.     2 ");
    return is_kept && !says_unlisted;
}

SWEEP(a_game_is_kept_and_scored_or_says_why_not, win_a_game)

TEST(a_long_game_keeps_its_last_whole_turn_and_is_saved_again_once_there_is_room) {
    small_disk_mount();
    test_write("test.map", ROOM);
    Screen *screen = open_wide("play test.map");
    assert_keys(screen, ".", "Turn 1 ");
    small_disk_fill(OUT_OF_BLOCKS, 0);
    int turn = 1;
    while (!strstr(screen_text(screen), NO_SPACE))
        assert_keys(screen, ".", test_format("Turn %d ", ++turn));
    ck_assert_str_eq(verify_games(), test_format("ok: %d turns verified\n", turn - 1));
    small_disk_free();
    ck_assert(quits_well(screen, "." QUIT));
    ck_assert_str_eq(verify_games(), test_format("ok: %d turns verified\n", turn + 1));
}

static bool take_the_stairs(Shortage shortage, int spare) {
    save_tiny_floor("#@>#", (Floor){.depth = 1});
    shell_ok("cp -R " DATA "/saves d");
    small_disk_fill(shortage, spare);
    const bool ok = quits_well(open_wide("continue"), "l0" ENTER QUIT);
    verify_games();
    const char *floors = shell_ok("grep -h '^floor ' d/saves/*");
    ck_assert_uint_eq(test_count(floors, "\n"), 1);
    assert_contains(floors, ok ? "floor 2 " : "floor 1 ");
    return ok;
}

SWEEP(a_descent_has_one_save_on_the_floor_that_was_said, take_the_stairs)

static bool save_a_map(Shortage shortage, int spare) {
    test_write("d/test.map", ROOM);
    small_disk_fill(shortage, spare);
    Screen *screen = open_wide("edit d/test.map");
    const bool ok = says_saved(screen_type(screen, "l~" SAVE));
    ck_assert(file_is("d/test.map", ok ? PAINTED_ROOM : ROOM));
    small_disk_free();
    if (!ok)
        assert_keys(screen, SAVE, "Saved");
    ck_assert(file_is("d/test.map", PAINTED_ROOM));
    screen_quit(screen, QUIT);
    return ok;
}

SWEEP(the_map_editor_saves_whole_or_says_why_not_and_can_try_again, save_a_map)

static bool save_a_monster(Shortage shortage, int spare) {
    test_write("d/test.map", DEN);
    small_disk_fill(shortage, spare);
    Screen *screen = open_wide("step d/test.map");
    assert_keys(screen, "E", "Ctrl-S save");
    const bool ok = says_saved(screen_type(screen, " ; mine" CTRL_S));
    const char *changed = test_replace(DEN, "wait", "wait ; mine");
    ck_assert(file_is("d/test.map", ok ? changed : DEN));
    screen_hang_up(screen);
    return ok;
}

SWEEP(the_rule_editor_saves_whole_or_says_why_not, save_a_monster)

static bool record_a_game(Shortage shortage, int spare) {
    small_disk_fill(shortage, spare);
    const char *run = "owlbeast run classic --turns 3 --format summary --record d/game.replay";
    const Result result = shell("%s", run);
    const bool ok = succeeded(result.status, result.err);
    small_disk_free();
    if (!ok)
        shell_ok("%s", run);
    assert_contains(shell_ok("owlbeast replay --verify d/game.replay"), "ok: 3 turns");
    return ok;
}

SWEEP(a_recording_is_whole_or_says_why_not, record_a_game)

static const char *const PRINTERS[] = {
    "convert classic",
    "run classic --turns 3 --format jsonl",
    "trial classic --runs 2 --format csv",
    "check classic --json",
    "generate cave",
    "--help",
};

TEST_EACH(output_that_does_not_fit_is_an_error, PRINTERS) {
    small_disk_mount();
    small_disk_fill(OUT_OF_BLOCKS, 0);
    const Result result = shell("owlbeast %s >d/output", row);
    ck_assert(!succeeded(result.status, result.err));
}

static void set_up_host(void) {
    guest_lift_memory_cap();
    test_write("pit.map", ARENA);
    test_write("new.map", NEW_POND);
    test_write("answer.rules", CHASER);
    shell_ok(HOST_AS "ann upload pit <pit.map && echo '" SLEEPER "' | " HOST_AS "ann submit pit");
}

static bool ask(const char *player, const char *command) {
    const Result result = guest_ask(player, command);
    return succeeded(result.status, result.err);
}

/* Bob's account is made on the way. */
static bool upload(Shortage shortage, int spare) {
    set_up_host();
    small_disk_fill(shortage, spare);
    const bool ok = ask("bob", "upload mine <new.map");
    ck_assert(ok ? file_is("d/maps/mine.map", NEW_POND) : !files_exists("d/maps/mine.map"));
    small_disk_free();
    ck_assert(ask("bob", "upload mine <new.map"));
    return ok;
}

SWEEP(an_upload_is_stored_or_can_be_tried_again, upload)

static bool publish(Shortage shortage, int spare) {
    set_up_host();
    shell_ok("cd d/players/* && mkdir drafts && cp ../../../new.map drafts/mine.map");
    small_disk_fill(shortage, spare);
    const bool ok = ask("ann", "publish mine");
    ck_assert(ok == files_exists("d/maps/mine.map"));
    ck_assert_str_eq(guest_ask("ann", "get mine.draft").out, NEW_POND);
    small_disk_free();
    ck_assert(ok || ask("ann", "publish mine"));
    assert_contains(guest_ask("ann", "get mine").out, "par = 2\n");
    return ok;
}

SWEEP(a_draft_is_published_or_is_left_as_it_was, publish)

static bool submit(Shortage shortage, int spare) {
    set_up_host();
    shell_ok(HOST_AS "bob name");
    small_disk_fill(shortage, spare);
    const bool ok = ask("bob", "submit pit <answer.rules");
    small_disk_free();
    ck_assert_str_eq(guest_ask("bob", "answers pit").out, ok ? CHASER : "");
    assert_contains(hill_csv("pit"), ok ? "1,bob,20,0,0,20.0,ok\n2,ann," : "status\n1,ann,0,0,0,");
    return ok;
}

SWEEP(an_answer_is_entered_or_the_contest_is_left_as_it_was, submit)
