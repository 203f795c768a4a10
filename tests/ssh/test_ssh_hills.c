/* A class and a hill, through real sshd and ssh. */
#include "app/hill/hill_cases.h"
#include "ssh/server.h"

#include <signal.h>

static Result ask(const Server *server, const char *key, const char *command) {
    return shell("%s %s", server_ssh(server, key, ""), command);
}

TEST(two_guests_submit_at_once_and_only_the_owner_reads_both) {
    const Server server = server_start("--any-key", "");
    test_write("pit.map", ARENA);
    test_write("ann.rules", SECRETIVE);
    test_write("bob.rules", CHASER);
    assert_contains(ask(&server, "teacher", "upload pit <pit.map").out, "Stored");
    ask(&server, "ann", "name ann");
    ask(&server, "bob", "name bob");
    const char *told =
        shell_ok("%s submit pit <ann.rules >ann.out & %s submit pit <bob.rules; wait",
                 server_ssh(&server, "ann", ""), server_ssh(&server, "bob", ""));
    assert_contains(told, "private to its author and the map's owner");
    assert_contains(ask(&server, "cat", "standings pit --format csv").out,
                    "1,bob,20,0,0,20.0,ok\n2,ann,0,20,0,0.0,ok\n");
    assert_contains(ask(&server, "teacher", "answers pit").out, "zqangry");
    assert_contains(ask(&server, "bob", "answers pit ann").err, "private to ann");

    Screen *screen = screen_open("exec %s contest pit", server_ssh(&server, "bob", "-t"));
    assert_shows(screen, "bob (you)");
    assert_keys(screen, "\r" DOWN "\r", "a is ann's and b is bob's: b");
    assert_keys(screen, "]]]", "Turn 3 ");
    assert_shows(screen, "chase path");
    assert_keys(screen, "\t", "Its rules are private");
    assert_keys(screen, "qe", "Ctrl-S submit");
    assert_keys(screen, "\027\027wait\023", "Your answer is entered.");
    assert_contains(ask(&server, "cat", "standings pit csv").out, "1,bob,0,0,20,10.0,ok\n");
    assert_lacks(buffer_text(screen->received), "zq");
    /* The second field is a key's fingerprint, which is random and may hold any two letters. */
    assert_lacks(shell_ok("cut -f 1,3- '%s/log'", server.data), "zq");
}

TEST(a_submit_that_is_cut_off_and_a_costly_upload_change_nothing) {
    const Server server = server_start("--any-key", "");
    test_write("whole.rules", CHASER);
    assert_contains(ask(&server, "ann", "submit duel <whole.rules").out, "is entered");
    Screen *sender = screen_open("mkfifo half; (printf '" SLEEPER "'; read line </dev/tty) >half & "
                                 "exec %s submit duel <half",
                                 server_ssh(&server, "ann", ""));
    shell_ok("until [ $(grep -c 'connect.*duel' '%s/log') -ge 2 ]; do sleep 0.1; done",
             server.data);
    kill(sender->child, SIGKILL);
    shell_ok("until grep -q 'cut off' '%s/log'; do sleep 0.1; done", server.data);
    ck_assert_str_eq(ask(&server, "ann", "answers duel").out, CHASER);

    shell_ok("owlbeast generate rooms --size 256x256 | sed '/^#/s/[a-zA-Z]/./g' | "
             "owlbeast convert - --spawn w=200 --set w.speed=8 >pack.map");
    assert_contains(ask(&server, "bob", "upload pack <pack.map").err,
                    "million steps, past this server's cap of 5 million");
}
