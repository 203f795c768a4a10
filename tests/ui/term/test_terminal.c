/* Keys, signals, resizes and slow links, and every way in which the program can end. */
#include "support/screen.h"
#include "ui/term/terminal.h"

#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

#define CORRIDOR "#@...........#h"
#define CROWD                                                                                      \
    "classic --set goal=none --set player.damage=0 --set c.damage=0 --set o.damage=0 "             \
    "--set e.damage=0 --rules wander.rules --spawn x=100 --seed 1"

static Screen *open_with(const char *environment, const char *options) {
    Screen *screen = screen_open("%s exec owlbeast classic --seed 1 %s", environment, options);
    assert_shows(screen, "q quit");
    return screen;
}

static Screen *open_crowd(void) {
    test_write("wander.rules", "[monster x]\ndamage = 0\notherwise: wander\n");
    Screen *screen = screen_open("exec owlbeast " CROWD);
    assert_shows(screen, "q quit");
    return screen;
}

static long saved_turn(void) {
    const char *turns = shell_ok("grep -c '^turn ' .local/share/owlbeast/saves/* || true");
    return strtol(turns, NULL, 10);
}

TEST_BOTH(keypad_diagonals_work_whatever_term_says, under_tmux) {
    test_write("test.map", "....\n.@..\n....\n");
    Screen *screen = screen_open("TERM=%s exec owlbeast test.map",
                                 under_tmux ? "tmux-256color" : "xterm-256color");
    assert_shows(screen, "q quit");
    assert_keys(screen, "\033[1~\033Os\033[6~\033Oyx", "3,1: floor");
}

TEST(escape_ctrl_s_and_a_paste_play_nothing_while_keys_typed_ahead_all_play) {
    Screen *screen = screen_open_map("play", CORRIDOR);
    assert_keys(screen, "\033\033\023\033[200~lllq\003\033[201~lllll", "Turn 5 ");
    assert_shows(screen, "#.....@......#");
    assert_contains(buffer_text(screen->received), "\033[?2004h");
    assert_keys(screen, test_replace(test_format("%1000s", ""), " ", "."), "Turn 1005 ");
}

static const struct {
    const char *term, *keys, *cell;
} TERMINFO_KEYS[] = {
    {"vt52", "\033B\033C\033C\033A", "3,1"},
    {"vt100", "\033Or\033Ov", "2,2"},        /* the keypad's 2 and 6, which its entry misnames */
    {"cons25", "\033[M\033[G\033[C", "3,2"}, /* F1 is no mouse report, and PgDn no wait */
};

TEST_EACH(the_keys_in_the_terminals_own_entry_work, TERMINFO_KEYS) {
    test_write("test.map", "....\n.@..\n....\n");
    Screen *screen = screen_open("TERM=%s exec owlbeast test.map", row.term);
    /* libvterm cannot draw for all of these, so the save file shows where the player went. */
    while (!strstr(buffer_text(screen->received), "quit"))
        ck_assert(screen_receive(screen, SIZE_MAX, 30000));
    screen_quit(screen, test_format("%sq", row.keys));
    ck_assert_str_eq(
        shell_ok("grep -ho 'move 0 [0-9,]*' .local/share/owlbeast/saves/* | tail -n 1"),
        test_format("move 0 %s\n", row.cell));
}

TEST(a_click_a_late_answer_and_alt_q_play_nothing) {
    Screen *screen = screen_open_map("play", CORRIDOR);
    assert_keys(screen, "\033[M ll\033]11;rgb:6666/6666/6666\033\\\033q\033[3$lll", "Turn 3 ");
    screen_quit(screen, "q");
    ck_assert_int_eq(saved_turn(), 3);
}

TEST(ctrl_l_draws_the_screen_again) {
    Screen *screen = screen_open_map("play", CORRIDOR);
    vterm_input_write(screen->terminal, "\033[Hnoise", strlen("\033[Hnoise"));
    screen_type(screen, "\014");
    assert_hides(screen, "noise");
    assert_shows(screen, "┌─ test.map");
}

TEST(ctrl_z_gives_the_shell_back_until_fg) {
    test_write("test.map", CORRIDOR);
    Screen *screen = screen_open("set -m; owlbeast test.map; echo at the shell; read -r _; fg");
    assert_shows(screen, "q quit");
    assert_keys(screen, "l\032", "at the shell");
    ck_assert(screen_is_restored(screen));
    assert_keys(screen, "\n", "Turn 1 ");
    assert_keys(screen, "l", "#..@...");
    screen_quit(screen, "q");
    ck_assert(screen_is_restored(screen));
    assert_lacks(buffer_text(screen->received), "\033]104"); /* which resets the user's palette */
}

TEST(after_sigstop_and_fg_the_game_plays_on) {
    test_write("test.map", CORRIDOR);
    /* An interactive shell puts its own modes back when a job stops, as stty does here. */
    Screen *screen = screen_open("set -m; modes=$(stty -g); owlbeast test.map; stty \"$modes\"; "
                                 "echo; echo at the shell; read -r _; fg");
    assert_shows(screen, "q quit");
    const pid_t job = tcgetpgrp(screen->master);
    ck_assert(job > 1 && kill(-job, SIGSTOP) == 0);
    assert_shows(screen, "at the shell");
    screen_type(screen, "\n");
    assert_hides(screen, "at the shell");
    assert_shows(screen, "┌─ test.map");
    assert_keys(screen, "l", "Turn 1 ");
    screen_quit(screen, "q");
    ck_assert(screen_is_restored(screen));
}

TEST(a_fatal_signal_that_the_parent_ignores_changes_nothing) {
    Screen *screen = open_with("trap '' QUIT;", "");
    kill(screen->child, SIGQUIT);
    assert_keys(screen, ".", "Turn 1 ");
    ck_assert(screen->alternate && screen->cursor_hidden);
}

TEST(the_layout_follows_any_resize) {
    static const int sizes[][2] = {{40, 12}, {200, 60}, {41, 50}, {120, 12}, {57, 17}, {80, 24}};
    Screen *screen = open_with("LINES=24 COLUMNS=80", "");
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        screen_resize(screen, sizes[i][0], sizes[i][1]);
        assert_shows(screen, "┘\n Turn ");
        assert_keys(screen, ".s", test_format("Turn %zu ", i + 1));
        assert_shows(screen, "@");
        assert_shows(screen, "q quit");
    }
}

TEST(in_too_small_a_window_the_game_waits) {
    Screen *screen = screen_open_map("play", CORRIDOR);
    assert_keys(screen, "+++p", "auto-run");
    screen_resize(screen, 39, 11);
    assert_shows(screen, "Needs 40x12");
    const long turn = saved_turn();
    screen_type(screen, "lll");
    screen_listen(screen, 300);
    screen_resize(screen, 2, 1);
    screen_listen(screen, 100);
    ck_assert_int_eq(saved_turn(), turn);
    screen_resize(screen, 40, 12);
    assert_shows(screen, "#@....");
}

#ifdef __linux__
TEST(an_idle_game_sends_nothing_and_never_wakes) {
    Screen *screen = open_with("", "");
    assert_keys(screen, "p", "Turn 1 ");
    assert_keys(screen, "p", "p auto");
    const char *wakings = test_format(
        "until grep -q 'State:.S' /proc/%d/status; do :; done; grep ctxt /proc/%d/status",
        (int)screen->child, (int)screen->child);
    screen_listen(screen, 500);
    const char *before = shell_ok("%s", wakings);
    ck_assert(!screen_receive(screen, SIZE_MAX, 1000));
    ck_assert_str_eq(shell_ok("%s", wakings), before);
}

/* How many times the program has called write, once it is asleep. */
static long count_writes(const Screen *screen) {
    const int id = (int)screen->child;
    return strtol(shell_ok("until grep -q 'State:.S' /proc/%d/status; do :; done; "
                           "sed -n 's/^syscw://p' /proc/%d/io",
                           id, id),
                  NULL, 10);
}

/* Over SSH each write can become a packet, and a frame in pieces can be seen half drawn. */
TEST(a_small_frame_is_sent_in_one_write) {
    Screen *screen = screen_open_map("play", CORRIDOR);
    assert_keys(screen, "xl", "2,0: floor");
    const long before = count_writes(screen);
    assert_keys(screen, "l", "3,0: floor");
    ck_assert_int_eq(count_writes(screen), before + 1);
}
#endif

/* A terminal that never answers is sent frames at a steady rate, so its allowance is for each two
 * seconds, which is how long a hundred turns take unless the machine is busy. */
TEST_BOTH(auto_run_drops_frames_that_the_link_cannot_take, mute) {
    Screen *screen = open_crowd();
    screen->mute = mute;
    assert_keys(screen, "++++p", "auto-run");
    screen_listen(screen, 300);
    const long first = saved_turn();
    const size_t before = screen->received->length;
    const int64_t began_at = terminal_now();
    while (saved_turn() < first + 100) /* a hundred frames of this would be some 100 kB */
        continue;
    /* Pause before reading anything. Reading answers the waiting frames, which lets more follow. */
    assert_lacks(screen_text(screen), "p auto");
    assert_shows(screen_type(screen, "p"), "p auto");
    const int64_t took = terminal_now() - began_at;
    ck_assert_int_lt((int64_t)(screen->received->length - before),
                     mute && took > 2000 ? 12000 * took / 2000 : 12000);
    ck_assert_int_eq(screen_number_after(screen, "Turn "), saved_turn());
}

TEST(no_answer_is_left_for_the_shell) {
    /* The game must not end, or the turns that are waited for never come. */
    Screen *screen = screen_open(
        "owlbeast gate --set o.damage=0; echo ready; read -r line; echo \"got:$line:\"");
    assert_shows(screen, "q quit");
    assert_keys(screen, "++++p", "auto-run");
    screen_listen(screen, 200);
    for (const long turn = saved_turn(); saved_turn() < turn + 2;)
        continue;
    assert_keys(screen, "q", "ready");
    assert_keys(screen, "\n", "got::");
}

static const struct {
    const char *keys;
    int signal, status;
} WAYS_OUT[] = {{"q", 0, 0},
                {"\003", 0, 0},
                {"", SIGTERM, 0},
                {"", SIGINT, 0},
                {"", SIGHUP, 0},
                {"", SIGQUIT, 128 + SIGQUIT},
                {"", SIGABRT, 128 + SIGABRT}};

TEST_EACH(every_way_out_restores_the_terminal_and_keeps_the_game, WAYS_OUT) {
    Screen *screen = open_with("ulimit -c 0; trap '' HUP;", "");
    assert_keys(screen, "..", "Turn 2 ");
    ck_assert(!screen_is_restored(screen));
    screen_type(screen, row.keys);
    kill(screen->child, row.signal);
    ck_assert_int_eq(screen_wait(screen), row.status);
    ck_assert(screen_is_restored(screen));
    ck_assert_int_eq(saved_turn(), 2);
}

static const struct {
    const char *launcher;
    bool killed;
} SUDDEN_ENDS[] = {{"", false}, {"setsid -w", false}, {"", true}};

TEST_EACH(a_dropped_link_or_sigkill_resumes_at_the_last_turn_shown, SUDDEN_ENDS) {
    test_write("test.map", CORRIDOR);
    /* With no controlling terminal there is no SIGHUP, only the end of input. */
    Screen *screen = screen_open("trap '' HUP; exec %s owlbeast test.map", row.launcher);
    assert_shows(screen, "q quit");
    assert_keys(screen, "llll[", "in the past");
    if (row.killed)
        kill(screen->child, SIGKILL);
    ck_assert_int_eq(screen_hang_up(screen), row.killed ? 128 + SIGKILL : 0);
    screen = screen_open("exec owlbeast continue");
    assert_shows(screen, "#...@........#");
    assert_keys(screen, "]", "#....@.......#");
}

TEST(sigterm_ends_it_even_when_the_terminal_has_stopped_reading) {
    Screen *screen = open_crowd();
    screen_resize(screen, 1000, 400); /* one frame is more than a pty holds */
    screen_type(screen, ".");
    ck_assert(screen_receive(screen, 1, 30000));
    kill(screen->child, SIGTERM);
    ck_assert_int_eq(shell_wait(screen->child), 0);
    screen->child = 0;
}

TEST(a_full_disk_is_said_and_leaves_the_earlier_save_whole) {
    test_write("test.map", CORRIDOR);
    Screen *screen = screen_open("ulimit -f 18; exec owlbeast test.map");
    assert_shows(screen, "q quit");
    assert_keys(screen, "ll", "Turn 2 ");
    assert_keys(screen, test_replace(test_format("%200s", ""), " ", "."), "Turn 202 ");
    assert_shows(screen, "the game cannot be saved");
    screen_type(screen, "q");
    ck_assert_int_eq(screen_wait(screen), 1);
    ck_assert_int_ge(saved_turn(), 2);
    const Result result = shell("owlbeast replay --verify .local/share/owlbeast/saves/*");
    ck_assert_str_eq(result.err, "");
}
