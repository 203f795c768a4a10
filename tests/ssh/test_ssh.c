/* Hosting, through real sshd and ssh. */
#include "ssh/server.h"

#include <signal.h>

#define POND "title = Pond\n[map]\n#@....>~h#\n"

static Server start_with_pond(void) {
    const Server server = server_start("", "");
    server_admit(&server, "ann");
    server_admit(&server, "bob");
    test_write("pond.map", POND);
    shell_ok("%s upload pond <pond.map", server_ssh(&server, "ann", ""));
    return server;
}

static Screen *connect_as(const Server *server, const char *key, const char *command) {
    Screen *screen = screen_open("exec %s %s", server_ssh(server, key, "-t"), command);
    assert_shows(screen, "q quit");
    return screen;
}

static Result ask(const Server *server, const char *key, const char *command) {
    return shell("%s %s", server_ssh(server, key, ""), command);
}

TEST(a_key_logs_in_with_no_sign_up_plays_and_is_scored) {
    const Server server = start_with_pond();
    Screen *screen = connect_as(&server, "bob", "");
    assert_shows(screen, "You are owl-");
    assert_keys(screen, "nBob\r", "You are Bob ");
    assert_keys(screen, DOWN DOWN DOWN DOWN "\r" UP, "#@....>~h#");
    assert_keys(screen, "\rlllll", "You won!");
    screen_quit(screen, "qqq");
    ck_assert(screen_is_restored(screen));
    assert_contains(ask(&server, "ann", "scores").out, "  Bob\n");
}

TEST(a_dropped_link_resumes_on_the_same_turn) {
    const Server server = start_with_pond();
    Screen *screen = connect_as(&server, "ann", "play pond");
    assert_keys(screen, "lll", "Turn 3 ");
    kill(screen->child, SIGKILL);
    screen = connect_as(&server, "ann", "");
    assert_shows(screen, "#...@.>~h#");
    assert_shows(screen, "Turn 3 ");
    assert_shows(connect_as(&server, "bob", "step pond"), "Turn 0 ");
}

TEST(a_reconnect_takes_over_from_a_frozen_client) {
    const Server server = start_with_pond();
    Screen *stale = connect_as(&server, "ann", "play pond");
    assert_keys(stale, "ll", "Turn 2 ");
    kill(stale->child, SIGSTOP);
    Screen *fresh = connect_as(&server, "ann", "play pond");
    assert_keys(fresh, "l", "#...@.>~h#");
    kill(stale->child, SIGCONT);
    assert_shows(stale, "You have connected again");
    ck_assert_int_eq(screen_wait(stale), 0);
}

TEST(auto_run_does_not_queue_up_in_ssh_for_a_frozen_client) {
    const Server server = start_with_pond();
    shell_ok("owlbeast generate cave --size 46x14 | owlbeast convert - --set goal=none "
             "--spawn e=60 --set player.hp=1000000000 --set player.damage=0 | %s upload crowd",
             server_ssh(&server, "ann", ""));
    Screen *screen = connect_as(&server, "ann", "play crowd");
    assert_keys(screen, "++++p", "auto-run");
    screen_listen(screen, 300);
    const size_t before = screen->received->length;
    shell_ok("until grep -qs '^turn 300 ' '%s'/players/*/saves/*; do sleep 0.1; done", server.data);
    assert_keys(screen, "p", "p auto");
    ck_assert_uint_lt(screen->received->length - before, 6000);
}

TEST(maps_are_uploaded_listed_fetched_and_owned) {
    const Server server = start_with_pond();
    assert_contains(ask(&server, "bob", "maps").out, "pond                     by owl-");
    ck_assert_str_eq(ask(&server, "bob", "get pond").out, POND);
    assert_contains(ask(&server, "bob", "help").out, "upload NAME");
    test_write("other.map", "#@>#\n");
    const Result theirs = ask(&server, "bob", "upload pond <other.map");
    ck_assert_int_eq(theirs.status, 1);
    assert_contains(theirs.err, "not yours");
    ck_assert_int_eq(ask(&server, "ann", "upload pond <other.map").status, 0);
    test_write("bad.map", "titel = x\n[map]\n#@.@#\n");
    const Result bad = ask(&server, "bob", "upload bad <bad.map");
    ck_assert_int_eq(bad.status, 1);
    ck_assert_str_eq(bad.err, shell("owlbeast check bad.map").err);
}

TEST(an_upload_through_a_pty_or_cut_off_replaces_nothing) {
    const Server server = start_with_pond();
    const Result garbled = shell("echo '#@>#' | %s upload pond", server_ssh(&server, "ann", "-tt"));
    assert_contains(garbled.out, "leave out -t");
    /* What gets through before the link drops is a valid map. */
    shell_ok(
        "mkfifo part; %s upload pond <part & exec 3>part; echo '#@>#' >&3; sleep 2; kill -9 $!;"
        "sleep 1",
        server_ssh(&server, "ann", ""));
    ck_assert_str_eq(ask(&server, "ann", "get pond").out, POND);
}

TEST(a_live_game_is_watched_at_the_watchers_own_size) {
    const Server server = start_with_pond();
    shell_ok("%s name Ann", server_ssh(&server, "ann", ""));
    Screen *player = connect_as(&server, "ann", "play pond");
    Screen *watcher =
        screen_open_sized(44, 14, test_format("exec %s watch", server_ssh(&server, "bob", "-t")));
    assert_shows(watcher, "watching Ann");
    screen_type(player, "lll");
    assert_shows(watcher, "#...@.>~h#");
    assert_shows(watcher, "+- Pond -----------------------------------+\n");
    screen_quit(watcher, "q");
}

TEST(a_guest_gets_no_shell_no_path_no_sftp_and_no_forwarding) {
    const Server server = start_with_pond();
    const char *const commands[] = {"sh",
                                    "'maps; id'",
                                    "'$(id)'",
                                    "'scp -t x'",
                                    "'run classic'",
                                    "'get ../host.conf'",
                                    "'get /etc/passwd'",
                                    "'maps --data-dir /'"};
    for (size_t i = 0; i < COUNT_OF(commands); i++) {
        const Result result = ask(&server, "ann", commands[i]);
        ck_assert_msg(result.status == 1 || result.status == 2, "%s", commands[i]);
        ck_assert_str_eq(result.out, "");
        assert_contains(result.err, "owlbeast: ");
    }
    assert_contains(shell("%s sftp", server_ssh(&server, "ann", "-s")).err, "request failed");
    const char *inward = test_format("-W 127.0.0.1:%d", server.port);
    assert_contains(shell("%s", server_ssh(&server, "ann", inward)).err, "prohibited");
    const char *outward = test_format("-o ExitOnForwardFailure=yes -R 127.0.0.1:%d:127.0.0.1:%d",
                                      server_free_port(), server.port);
    assert_contains(shell("%s maps", server_ssh(&server, "ann", outward)).err, "forwarding failed");
}

TEST_BOTH(an_unlisted_key_gets_in_only_when_any_key_is_asked_for, any_key) {
    const Server server = server_start(any_key ? "--any-key" : "", "");
    const Result result = ask(&server, "stranger", "name");
    ck_assert_int_eq(result.status, any_key ? 0 : 255);
    assert_contains(any_key ? result.out : result.err, any_key ? "owl-" : "Permission denied");
    if (any_key) {
        ck_assert_str_ne(ask(&server, "another", "name").out, result.out);
        screen_quit(connect_as(&server, "stranger", "play classic"), "q");
    }
}

TEST(the_one_line_authorized_keys_form_works) {
    /* With no ForceCommand, as on an ordinary sshd. */
    const Server server = server_start("", "-o ForceCommand=none");
    server_admit(&server, "ann");
    const char *keys = test_format("%s/authorized_keys", server.config);
    test_write(keys, test_format("restrict,pty,command=\"%s host --player ann --data-dir '%s'\" %s",
                                 test_program(), server.data, test_read("ann.pub")));
    ck_assert_str_eq(ask(&server, "ann", "name").out, "ann\n");
    screen_quit(connect_as(&server, "ann", "play classic"), "q");
}

TEST(make_serve_prints_an_ssh_line_that_works) {
    Screen *server = screen_open_sized(400, 24,
                                       test_format("exec sh '%s' '%s' served %d",
                                                   test_project_file(".make/serve"), test_program(),
                                                   server_free_port()));
    assert_shows(server, "Serving until Ctrl-C");
    assert_shows(server, "Server listening on 127.0.0.1");
    Span rest = span_of(strstr(screen_text(server), "  ssh -i"));
    const Span line = span_cut(&rest, '\n');
    assert_contains(shell_ok("%.*s help", (int)line.length, line.start), "This is owlbeast");
}
