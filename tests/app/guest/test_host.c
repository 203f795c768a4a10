/* `owlbeast host`, as a dgamelaunch-style host would run it: names, maps, scores and watching. */
#include "support/guest.h"

#include <signal.h>

TEST(a_key_is_an_identity_with_a_name_that_can_be_changed) {
    guest_set_up("");
    test_write("one", "publickey ssh-ed25519 AAAA1\n");
    test_write("two", "publickey ssh-ed25519 AAAA2\n");
    const char *as = "owlbeast host --data-dir d";
    const char *first = shell_ok("SSH_USER_AUTH=one %s name", as);
    assert_contains(first, "owl-");
    ck_assert_str_ne(first, shell_ok("SSH_USER_AUTH=two %s name", as));
    shell_ok("SSH_USER_AUTH=one SSH_ORIGINAL_COMMAND='name  Zoë猫' %s", as);
    ck_assert_str_eq(shell_ok("SSH_USER_AUTH=one %s name", as), "Zoë猫\n");
    assert_contains(shell("SSH_USER_AUTH=two %s name zoë猫", as).err, "is taken");
    assert_contains(shell("%s name", as).err, "--player NAME");
}

TEST(a_key_that_hashes_like_another_does_not_get_its_account) {
    guest_set_up("");
    test_write("one", "publickey ssh-ed25519 AAAA1\n");
    shell_ok("SSH_USER_AUTH=one owlbeast host --data-dir d name First &&"
             "echo 'publickey ssh-ed25519 other' >\"$(grep -l AAAA1 d/players/*/identity)\"");
    assert_contains(shell_ok("SSH_USER_AUTH=one owlbeast host --data-dir d name"), "owl-");
}

static const char *const BAD_NAMES[] = {
    "a\033[31m", "a\xC2\x9B", "a\tb",  "a=b", "../a", "a\xE2\x80\xAE", "a_name_of_21_letters_",
    "\u3164",    "ann\uFE0F", "\u00D7"};

TEST_EACH(a_name_cannot_hold_an_escape_a_separator_or_a_path, BAD_NAMES) {
    guest_set_up("");
    test_write("key", "publickey ssh-ed25519 AAAA\n");
    const Result renamed = shell("SSH_USER_AUTH=key owlbeast host --data-dir d name '%s'", row);
    const Result given = shell("owlbeast host --data-dir d --player '%s' name", row);
    assert_contains(renamed.err, "a name is 1 to 20");
    assert_contains(given.err, "a name is 1 to 20");
    ck_assert(renamed.status == 1 && given.status == 1);
}

static const struct {
    const char *command, *error;
} BAD_COMMANDS[] = {
    {"bash -i", "has no 'bash'"},          {"edit pond", "has no 'edit'"},
    {"get ../host.conf", "no map's name"}, {"get ../x.replay", "you have no game"},
    {"upload /tmp/x", "no map's name"},    {"get pond --data-dir /", "say 'get NAME'"},
    {"play pond", "use 'ssh -t'"},         {"\033[2J", "has no '?[2J'"},
};

TEST_EACH(only_verbs_and_plain_names_are_taken, BAD_COMMANDS) {
    guest_set_up("");
    const Result result = shell("SSH_ORIGINAL_COMMAND='%s' " HOST_AS "ann", row.command);
    assert_contains(result.err, row.error);
    ck_assert_int_ne(result.status, 0);
    ck_assert_str_eq(result.out, "");
}

TEST(a_map_can_be_replaced_or_removed_only_by_its_owner) {
    guest_set_up("");
    assert_contains(guest_ask("bob", "upload POND <pond.map").err, "not yours");
    assert_contains(guest_ask("bob", "upload classic <pond.map").err, "not yours");
    assert_contains(guest_ask("bob", "remove pond").err, "you have no map called pond");
    assert_contains(guest_ask("ann", "upload pond </dev/null").err, "pond.map");
    assert_contains(guest_ask("bob", "maps").out, "by ann\n");
    ck_assert_str_eq(guest_ask("bob", "get pond").out, POND);
    ck_assert_int_eq(guest_ask("ann", "remove pond").status, 0);
    ck_assert_int_eq(guest_ask("bob", "upload pond <pond.map").status, 0);
}

TEST(an_upload_prints_warnings_as_check_does_and_takes_other_formats) {
    guest_set_up("");
    test_write("shut.map", "#@#>#\n");
    const Result result = guest_ask("ann", "upload shut <shut.map");
    ck_assert_int_eq(result.status, 0);
    ck_assert_str_eq(result.err, shell("owlbeast check shut.map").err);
    test_write("pac", "%%%%%\n%P.G%\n%%%%%\n");
    assert_contains(guest_ask("ann", "upload pac <pac").out, "pacman format");
    assert_shows(guest_connect("bob", "play pac"), "#@$");
}

TEST(map_text_sends_no_escape_to_another_player) {
    guest_set_up("");
    test_write("sly.map", "; \033]0;x\a \xC2\x9B\r\n#@>#\r\n");
    ck_assert_int_eq(guest_ask("ann", "upload sly <sly.map").status, 0);
    ck_assert_str_eq(guest_ask("bob", "get sly").out, "; ?]0;x? ?\r\n#@>#\r\n");
}

TEST(a_guest_has_no_editor_on_the_front_list_no_reload_and_no_ctrl_z) {
    guest_set_up("");
    Screen *screen = guest_connect("ann", "");
    assert_keys(screen, "e\032\r", "Turn 0 ");
    assert_keys(screen, "R", "no reloading");
    ck_assert_uint_eq(test_count(buffer_text(screen->received), "\033[?1049h"), 1);
}

TEST(unicode_is_a_choice_that_is_remembered) {
    guest_set_up("");
    Screen *screen = screen_open("LANG=C exec " HOST_AS "ann");
    assert_shows(screen, "+- First steps");
    assert_keys(screen, "u", "┬─ First steps");
    screen_quit(screen, "q");
    assert_shows(screen_open("LANG=C exec " HOST_AS "ann"), "┬─ First steps");
}

TEST(a_game_left_by_q_waits_in_the_menu_and_one_cut_off_opens_at_once) {
    guest_set_up("");
    Screen *screen = guest_connect("ann", "play pond");
    screen_quit(screen, "llq");
    screen = guest_connect("ann", "");
    assert_shows(screen, "Continue");
    assert_keys(screen, "\rl", "Turn 3 ");
    ck_assert_int_eq(screen_hang_up(screen), 0);
    assert_shows(guest_connect("ann", ""), "Welcome back");
    assert_shows(guest_connect("ann", "play classic"), "Turn 0 ");
}

TEST(a_guest_has_a_descent_and_progress_of_their_own) {
    guest_set_up("");
    Screen *screen = guest_connect("ann", "descent 77");
    assert_keys(screen, "l", "Turn 1  HP 200/200  Floor 1/10  Score 0  Seed 77");
    screen_hang_up(screen);
    screen = guest_connect("ann", "descent");
    assert_shows(screen, "Turn 1  HP 200/200  Floor 1/10  Score 0  Seed 77");
    screen_quit(screen, "q");
    screen_quit(guest_connect("ann", "play 01-first-steps"), "lnnlullllnllllq");
    assert_shows(guest_connect("ann", ""), "1/45");
    assert_shows(guest_connect("bob", ""), "0/45");
    assert_contains(guest_ask("bob", "scores 01-first-steps").out, "  ann\n");
}

TEST(a_reconnect_takes_over_even_from_a_process_that_is_stopped) {
    guest_set_up("players = 1");
    Screen *stale = guest_connect("ann", "play pond");
    assert_keys(stale, "ll", "Turn 2 ");
    kill(stale->child, SIGSTOP);
    assert_shows(guest_connect("ann", ""), "#..@..>~h#");
    ck_assert_int_eq(screen_wait(stale), 128 + SIGKILL);
}

static void win(const char *player, const char *keys) {
    Screen *screen = guest_connect(player, "play pond");
    assert_keys(screen, keys, "won");
    screen_quit(screen, "\003");
}

TEST(scores_rank_each_players_best_win_without_a_what_if) {
    guest_set_up("");
    win("ann", "...lllll");
    win("bob", ".lllll");
    win("ann", "..lllll");
    win("cat", "w\t\t\t50\rqlllll");
    const char *log = test_read("d/xlogfile");
    ck_assert_uint_eq(test_count(log, "\n"), 4);
    assert_contains(log, "format=1\tversion=");
    assert_contains(log, "\tseed=3\tstatus=won\tturns=6\thp=100\twhatifs=0\tendtime=");
    ck_assert_str_eq(shell_ok(HOST_AS "cat scores pond | sed 's/  20[-0-9]*  / /'"),
                     "pond\n     turns     HP   seed  date        player\n"
                     "  1.     6    100      3 bob\n  2.     7    100      3 ann\n");
    assert_keys(guest_connect("cat", ""), "h", "  2.     7    100");
    assert_contains(guest_ask("cat", "scores gate").out, "Nobody has won gate yet.");
}

TEST(a_win_is_scored_once_even_if_the_process_is_killed) {
    guest_set_up("");
    Screen *screen = guest_connect("ann", "play pond");
    assert_keys(screen, "lllll", "You won!");
    kill(screen->child, SIGKILL);
    screen = guest_connect("ann", "");
    assert_keys(screen, "[", "Turn 4 ");
    assert_keys(screen, "]", "You won!");
    ck_assert_uint_eq(test_count(test_read("d/xlogfile"), "\n"), 1);
}

TEST(a_changed_map_gets_a_table_of_its_own) {
    guest_set_up("");
    win("bob", "lllll");
    shell_ok("echo '#@>#' | " HOST_AS "ann upload pond");
    win("ann", "l");
    assert_contains(guest_ask("ann", "scores").out, "  ann\n\npond (another version)\n");
}

TEST(a_watcher_follows_moves_rewinds_and_new_games_and_can_change_nothing) {
    guest_set_up("");
    Screen *watcher = screen_open("exec " HOST_AS "bob watch");
    assert_shows(watcher, "Nobody is playing.");
    Screen *player = guest_connect("ann", "play pond");
    assert_shows(watcher, "watching ann");
    assert_keys(watcher, "l wrs", "─ Why ─");
    const char *const steps[][2] = {{"lll", "#...@.>~h#"}, {"[", "#..@..>~h#"}, {"[.", "━● 2 ┘"},
                                    {"l", "Turn 3 "},      {"r", "#@....>~h#"}, {"lllllq", "won"}};
    for (size_t i = 0; i < COUNT_OF(steps); i++) {
        if (i == COUNT_OF(steps) - 1) /* so that the watcher has this game's file open */
            screen_listen(watcher, 300);
        screen_type(player, steps[i][0]);
        assert_shows(watcher, steps[i][1]);
    }
    assert_shows(watcher, "ann has left the game.");
}

TEST(a_watcher_chooses_among_live_games) {
    guest_set_up("");
    guest_connect("ann", "play pond");
    guest_connect("bob", "play gate");
    assert_contains(guest_ask("cat", "who").out, "bob is playing gate\n");
    Screen *watcher = guest_connect("cat", "watch bob");
    assert_shows(watcher, "the HP gate");
    assert_keys(watcher, "n", "#@....>~h#");
    assert_shows(watcher, "watching ann");
}

TEST(what_was_stored_in_version_1_still_opens) {
    shell_ok("cp -R '%s' d && chmod -R u+w d", test_project_file("tests/formats/host-1"));
    guest_lift_memory_cap();
    test_write("key", "publickey ssh-ed25519 AAAA\n");
    const char *as = "SSH_USER_AUTH=key owlbeast host --data-dir d";
    ck_assert_str_eq(shell_ok("%s name", as), "Zoë\n");
    assert_contains(shell_ok("%s maps", as), "by Zoë (you)\n");
    assert_contains(shell_ok("%s scores", as), "  1.     5    100      3  2026-12-25  Zoë\n");
    assert_contains(shell_ok("%s help", as), "  7 maps for each player\n");
    assert_shows(screen_open("LANG=C %s", as), "┌─ Pond");
}

TEST(a_connection_that_fails_does_not_end_the_live_one) {
    guest_set_up("");
    Screen *live = guest_connect("ann", "play pond");
    ck_assert_int_eq(screen_wait(screen_open("exec " HOST_AS "ann play pnod")), 1);
    ck_assert_int_eq(screen_wait(screen_open("TERM=dumb exec " HOST_AS "ann")), 1);
    assert_keys(live, "l", "Turn 1 ");
}

TEST(a_name_may_be_in_any_script_and_is_nobody_elses) {
    guest_set_up("");
    ck_assert_str_eq(shell_ok("LANG=C " HOST_AS "हिन्दी name"), "हिन्दी\n");
    assert_contains(guest_ask("ANN", "name").err, "is taken");
}

TEST(a_game_that_was_cut_off_is_not_resumed_for_a_changed_map_or_another_seed) {
    guest_set_up("");
    Screen *screen = guest_connect("ann", "play pond");
    assert_keys(screen, "l", "Turn 1 ");
    screen_hang_up(screen);
    screen = guest_connect("ann", "play pond");
    assert_shows(screen, "Welcome back");
    screen_hang_up(screen);
    shell_ok("echo '#@........>#' | " HOST_AS "ann upload pond");
    screen = guest_connect("ann", "play pond");
    assert_shows(screen, "#@........>#");
    screen_hang_up(screen);
    screen = guest_connect("ann", "descent 111");
    assert_keys(screen, ".", "Turn 1 ");
    screen_hang_up(screen);
    assert_shows(guest_connect("ann", "descent 222"), "Seed 222");
}

TEST(no_upload_can_be_called_descent) {
    guest_set_up("");
    assert_contains(guest_ask("ann", "upload descent <pond.map").err, "choose another name");
}
