/* A host's caps, and `owlbeast host-config`. */
#include "support/guest.h"

TEST(a_full_server_says_so_and_has_room_again_later) {
    guest_set_up("players = 1");
    Screen *first = guest_connect("ann", "");
    assert_contains(guest_ask("bob", "maps").err, "full, at its cap of 1 connection;");
    screen_quit(first, "q");
    ck_assert_int_eq(guest_ask("bob", "maps").status, 0);
}

TEST(past_the_cap_on_accounts_only_known_players_get_in) {
    guest_set_up("accounts = 1");
    assert_contains(guest_ask("bob", "maps").err, "no new players");
    ck_assert_int_eq(guest_ask("ann", "maps").status, 0);
}

TEST_BOTH(an_idle_player_is_let_go_even_on_auto_run_and_loses_nothing, auto_run) {
    guest_set_up("idle-seconds = 2");
    Screen *screen = guest_connect("ann", "play pond");
    screen_quit(screen, auto_run ? "llp" : "ll");
    assert_shows(screen, "cap on idle time");
    assert_shows(guest_connect("ann", ""), "#..@..>~h#");
}

TEST(an_upload_that_stalls_is_let_go) {
    guest_set_up("idle-seconds = 2");
    const Result result = shell("mkfifo in; " HOST_AS "ann upload slow 0<>in");
    assert_contains(result.err, "cap on idle time");
    ck_assert_int_eq(result.status, 1);
}

static const struct {
    const char *cap, *name, *map, *error;
} CAPPED_UPLOADS[] = {
    {"uploads = 1", "other", "#@>#", "cap of 1 map for each"},
    {"map-kib = 1", "pond", "#@>#\\n;%2000s", "cap of 1 KiB"},
    {"map-side = 10", "pond", "#@.......>#", "11x1, past this server's cap of 10"},
    {"monsters = 1", "pond", "#@.hh#", "2 monsters, past this server's cap of 1"},
};

TEST_EACH(an_upload_past_a_cap_is_refused_and_the_old_map_stays, CAPPED_UPLOADS) {
    guest_set_up(row.cap);
    const Result result = shell("printf '%s' | " HOST_AS "ann upload %s", row.map, row.name);
    assert_contains(result.err, row.error);
    ck_assert_int_eq(result.status, 1);
    ck_assert_str_eq(guest_ask("ann", "get pond").out, POND);
}

TEST(a_what_if_cannot_add_monsters_past_the_cap) {
    guest_set_up("monsters = 2");
    Screen *screen = guest_connect("ann", "play pond");
    assert_keys(screen, "wae\rhhhh\r", "#@..e.>~h#");
    assert_keys(screen, "a", "cap of 2 monsters");
}

static const char *const WAYS_TO_PLAY_ON[] = {".....", "++p", "tdeath\r"};

TEST_EACH(a_game_stops_at_the_cap_on_history_and_can_be_rewound, WAYS_TO_PLAY_ON) {
    guest_set_up("history = 3");
    Screen *screen = guest_connect("ann", "play pond");
    assert_keys(screen, row, "server's cap of 3 ");
    assert_shows(screen, "Turn 3 ");
    assert_keys(screen, "[l", "#.@...>~h#");
}

TEST(at_the_cap_on_disk_play_waits_until_room_is_made) {
    guest_set_up("disk-kib = 16");
    screen_quit(guest_connect("ann", "play gate"), ".q");
    Screen *screen = guest_connect("ann", "play pond");
    assert_keys(screen, "++++p", "disk. All are kept");
    const long turn = screen_number_after(screen, "Turn ");
    assert_contains(shell(HOST_AS "ann remove $(" HOST_AS "ann games | grep pond)").err,
                    "leave it");
    ck_assert_str_eq(shell_ok("game=$(" HOST_AS "ann games | grep gate) && " HOST_AS
                              "ann get $game | owlbeast replay - --verify && " HOST_AS
                              "ann remove $game >/dev/null"),
                     "ok: 1 turn verified\n");
    assert_keys(screen, "..", test_format("Turn %ld ", turn + 1));
}

TEST(a_full_score_file_is_said_and_stays_whole) {
    guest_set_up("scores-kib = 1");
    const char *before = test_format("%1000s\n", "");
    test_write("d/xlogfile", before);
    Screen *screen = guest_connect("ann", "play pond");
    assert_keys(screen, "lllll", "the score is not listed");
    ck_assert_str_eq(test_read("d/xlogfile"), before);
}

TEST(at_the_cap_on_cpu_the_game_is_saved_and_the_connection_ends) {
    guest_set_up("cpu-seconds = 1\nmap-side = 500\ndisk-kib = 1000000\nhistory = 1000000");
    shell_ok("owlbeast generate maze --size 299x299 | tr 'a-zA-Z>$' . | grep '^#' >maze && "
             "printf '[player]\\nhp = 999999999\\notherwise: wander\\n' >rules &&"
             "owlbeast convert maze --rules rules --set player.damage=0 --spawn h=100 | " HOST_AS
             "ann upload heavy");
    Screen *screen = guest_connect("ann", "play heavy");
    /* As many long runs as it takes, however fast the machine. */
    for (long turn = 0; !strstr(screen_text(screen), "1 s of CPU");) {
        screen_type(screen, "tdeath\r");
        turn += 10000;
        while (!strstr(screen_text(screen), test_format("Turn %ld ", turn)) &&
               screen_receive(screen, SIZE_MAX, 30000))
            continue;
    }
    ck_assert_int_eq(screen_wait(screen), 0);
    assert_shows(screen, "1 s of CPU");
    assert_contains(shell_ok("tail -n 1 d/players/*/saves/*"), "end ");
}

#ifndef SANITIZED
TEST(at_the_cap_on_memory_the_request_fails_with_a_message) {
    guest_set_up("map-side = 4096");
    shell_ok("echo 'memory-mib = 32' >>d/host.conf");
    const Result result =
        shell("(printf '@%%4094s#\\n'; yes '#' | head -n 4095) | " HOST_AS "ann upload pond");
    assert_contains(result.err, "out of memory");
    ck_assert_str_eq(guest_ask("ann", "get pond").out, POND);
}
#endif

static const struct {
    const char *text, *error;
} CAP_MISTAKES[] = {{"playrs = 3\r\n", "host.conf:1:1: unknown cap 'playrs'"},
                    {"; x\nplayers = 0", "host.conf:2:11: expected"}};

TEST_EACH(a_mistake_in_the_caps_is_logged_with_its_place_and_guests_play_on, CAP_MISTAKES) {
    shell_ok("mkdir d");
    test_write("d/host.conf", test_format("%s\nuploads = 7\n", row.text));
    guest_lift_memory_cap();
    const Result result = guest_ask("ann", "help");
    assert_contains(result.out, " 7 maps for each player\n");
    assert_contains(result.out, " 128 connections at once\n");
    ck_assert_str_eq(result.err, "");
    assert_contains(test_read("d/log"), row.error);
}

TEST(caps_of_a_later_version_are_refused) {
    shell_ok("mkdir d && echo 'version = 2' >d/host.conf");
    const Result result = guest_ask("ann", "maps");
    assert_contains(result.err, "needs a newer owlbeast");
    ck_assert_int_eq(result.status, 1);
}

/* With a host key already there, so that these need no OpenSSH. */
static Result configure(const char *options) {
    return shell("mkdir -p d/ssh && touch d/ssh/host_key && owlbeast host-config --data-dir d %s",
                 options);
}

TEST(a_server_is_private_unless_asked_otherwise) {
    assert_contains(configure("").out, "Play:  ssh -p 2222 ");
    assert_contains(test_read("d/ssh/sshd_config"), "\nListenAddress 127.0.0.1\n");
    assert_lacks(test_read("d/ssh/sshd_config"), "AuthorizedKeysCommand");
    test_write("d/host.conf", "players = 3\n");
    ck_assert_int_eq(configure("--listen 0.0.0.0 --any-key --user nobody").status, 0);
    assert_contains(test_read("d/ssh/sshd_config"), "\nListenAddress 0.0.0.0\n");
    assert_contains(test_read("d/ssh/sshd_config"), "\nAllowUsers nobody\nPermitRootLogin no\n");
    ck_assert_str_eq(test_read("d/host.conf"), "players = 3\n");
}

static const struct {
    const char *options, *error;
} UNSAFE_OPTIONS[] = {{"--any-key --user root", "refused for root"},
                      {"--listen 'a\nb'", "takes an IP address"},
                      {"--config-dir \"a'b\"", "a path with a quote"},
                      {"--config-dir etc", "left alone"}};

TEST_EACH(host_config_refuses_what_would_be_unsafe, UNSAFE_OPTIONS) {
    shell_ok("mkdir etc && echo Port 22 >etc/sshd_config");
    const Result result = configure(row.options);
    assert_contains(result.err, row.error);
    ck_assert_int_ne(result.status, 0);
    ck_assert_str_eq(shell_ok("find . -name sshd_config -exec cat {} +"), "Port 22\n");
}

TEST(host_config_lets_guests_through_the_folders_that_it_makes) {
    shell_ok(
        "umask 077; owlbeast host-config --user nobody --data-dir srv/games/owl --config-dir ssh");
    ck_assert_str_eq(shell_ok("stat -c %%a srv srv/games srv/games/owl"), "755\n755\n700\n");
}
