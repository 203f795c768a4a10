/* A descent has one life, whichever writes fail on the way down or at its end. */
#include "app/session/session_games.h"
#include "app/session/tiny_floor.h"
#include "app/store/saves.h"
#include "faults/each_fault.h"
#include "ui/game/game_keys.h"

#include <errno.h>

#define TAKE_STAIRS "l0\r"

enum { MOST_WAITS = 500 };

static const Fault FULL_DISK = {.nth = 1, .kind = FAULT_FROM_THEN_ON, .error = ENOSPC};

static size_t count_saves(void) {
    return test_count(shell_ok("ls " DATA "/saves"), "\n");
}

static size_t count_scores(void) {
    return test_count(shell("cat " DATA "/xlogfile").out, "points=");
}

static void type(Session *session, const char *keys) {
    for (; *keys; keys++) {
        session_serve(session, game_key(&session->game, (Key)*keys));
        session_save(session);
    }
}

static void wait_for_death(Session *session) {
    for (int i = 0; i < MOST_WAITS && session->game.play.mode == PLAY_MODE_DESCENT; i++)
        play_command(&session->game.play, COMMAND_WAIT);
    ck_assert_int_eq(session->game.play.timeline->world->status, STATUS_LOST);
    session_save(session);
}

TEST(stairs_taken_on_a_full_disk_leave_no_second_life) {
    save_tiny_floor("[player]|hp = 1|[map]|#@>#", (Floor){.depth = 1});
    const DataFolder data = data_folder_at(DATA);
    Report report = {0};
    Session session = {.data = &data, .source = &(GameSource){.mode = PLAY_MODE_NORMAL}};
    game_init(&session.game, NULL, false);
    session_begin_game(&session, saves_read(TINY_SAVE, &report), TINY_SAVE);
    fault_apply(FULL_DISK);
    type(&session, TAKE_STAIRS);
    fault_disarm();
    ck_assert_uint_eq(session.game.play.timeline->world->scenario->floor.depth, 2);
    assert_contains(session.game.ui.notice.text, strerror(ENOSPC));
    wait_for_death(&session);
    ck_assert(session_finish_file(&session, &report));
    game_free(&session.game);
    assert_contains(shell("owlbeast continue").err, "no saved game");
    ck_assert_uint_eq(count_scores(), 1);
}

/* A full disk still lets a file be removed. */
TEST(a_death_that_cannot_be_written_leaves_no_save_to_play_on_from) {
    save_tiny_floor("[player]|hp = 1|[map]|#>@^#", (Floor){.depth = 1});
    Fault fault = FULL_DISK;
    fault.operations = 1U << DISK_WRITE;
    Screen *screen = screen_open("%s continue", fault_program(fault));
    assert_shows(screen, "q quit");
    assert_keys(screen, "l", "Enter summary");
    ck_assert_uint_eq(count_saves(), 0);
    ck_assert_int_eq(screen_wait(screen_type(screen, "q")), 1);
    assert_contains(shell("owlbeast continue").err, "no saved game");
}

static int play_under(Fault fault, const char *keys) {
    Screen *screen = screen_open("%s continue", fault_program(fault));
    while (!strstr(screen_text(screen), "q quit") && screen_receive(screen, SIZE_MAX, 20000))
        continue;
    return screen_wait(screen_type(screen, keys));
}

TEST_EACH(a_descent_has_one_save_whatever_fails_at_the_stair, FAULTS_AND_CRASHES) {
    for (Fault fault = row; fault_next_sampled(&fault);) {
        save_tiny_floor("#@>#", (Floor){.depth = 1});
        const int status = play_under(fault, TAKE_STAIRS "q");
        /* A save that could not be opened is taken to be open elsewhere, and its copy is marked. */
        const char *heads =
            shell_ok("grep -h '^floor ' $(grep -L '^end.*rewind' " DATA "/saves/*)");
        assert_round(fault, test_count(heads, "\n") == 1);
        if (status == 0 && count_saves() == 1)
            assert_round(fault, strstr(heads, "floor 2 "));
    }
}

TEST_EACH(a_death_is_ranked_once_whatever_fails, FAULTS_AND_CRASHES) {
    for (Fault fault = row; fault_next_sampled(&fault);) {
        save_tiny_floor("[player]|hp = 1|[map]|#>@^#", (Floor){.depth = 1});
        play_under(fault, "lq");
        if (count_saves() > 0)
            play_under((Fault){0}, "lq");
        const size_t ranked = test_count(shell_ok("owlbeast scores"), "  1. ") +
                              test_count(shell_ok("owlbeast scores"), "  2. ");
        assert_round(fault, ranked <= 1);
        if (fault.kind == FAULT_CRASH || !fault_has_struck())
            assert_round(fault, ranked == 1);
    }
}
