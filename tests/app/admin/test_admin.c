/* `owlbeast host-admin`, and what host-config does for the operator. */
#include "faults/each_fault.h"
#include "support/guest.h"

#include <signal.h>

#define ADMIN "owlbeast host-admin --data-dir d "
#define WITH_KEY "SSH_USER_AUTH=key owlbeast host --data-dir d "

static const char *id_of(const char *player) {
    return shell_ok(ADMIN "who %s | sed -n 's/^ID: *//p' | tr -d '\\n'", player);
}

static void win(const char *player, const char *map) {
    Screen *screen = guest_connect(player, test_format("play %s", map));
    assert_keys(screen, "lllll", "won");
    screen_quit(screen, "\003");
}

TEST(who_and_status_go_by_living_processes) {
    guest_set_up("");
    Screen *player = guest_connect("ann", "play pond");
    assert_keys(player, "l", "Turn 1 ");
    guest_connect("bob", "");
    assert_contains(shell_ok(ADMIN "who"),
                    test_format("%s  -  ann is playing pond\n", id_of("ann")));
    assert_contains(shell_ok(ADMIN "who"), "  bob is connected\n");
    assert_contains(shell_ok(ADMIN "status"), "Connections: 2 of 128\nPlayers:     2 of 1000\n");
    kill(player->child, SIGKILL);
    screen_wait(player);
    assert_lacks(shell_ok(ADMIN "who"), "ann");
    assert_contains(shell_ok(ADMIN "status"), "Connections: 1 of 128\n");
}

TEST(status_fails_with_each_mistake_in_the_caps) {
    guest_set_up("playrs = 3\nuploads = many");
    const Result result = shell(ADMIN "status");
    ck_assert_int_eq(result.status, 1);
    assert_contains(result.out, "Maps:        1\n");
    assert_contains(result.err, "host.conf:1:1: ");
    assert_contains(result.err, "host.conf:2:11: ");
}

TEST(a_ban_ends_every_connection_at_once_and_unban_gives_the_game_back) {
    guest_set_up("");
    Screen *other = guest_connect("bob", "play pond");
    Screen *player = guest_connect("ann", "play pond");
    Screen *watcher = guest_connect("ann", "watch bob");
    assert_keys(player, "ll", "Turn 2 ");
    kill(watcher->child, SIGSTOP);
    assert_contains(shell_ok(ADMIN "ban ann"), "have been cut off");
    assert_lacks(shell_ok(ADMIN "who"), "ann");
    assert_shows(player, "The operator has banned you");
    ck_assert_int_eq(screen_wait(watcher), 128 + SIGKILL);
    assert_contains(guest_ask("ann", "maps").err, "you are banned");
    assert_contains(shell_ok(ADMIN "status"), "Banned:      ann (");
    assert_keys(other, "l", "Turn 1 ");
    shell_ok(ADMIN "unban ann");
    assert_shows(guest_connect("ann", ""), "#..@..>~h#");
    assert_contains(shell(ADMIN "unban ann").err, "ann is not banned");
    ck_assert_str_eq(shell_ok("grep '\toperator\t' d/log | cut -f4,5 | xargs"),
                     "ann ban ann unban\n");
}

TEST(a_ban_by_fingerprint_outlasts_the_players_removal) {
    guest_set_up("");
    test_write("key", "publickey ssh-ed25519 AAAA\n");
    shell_ok(WITH_KEY "name Kay");
    shell_ok(ADMIN "ban \"$(grep Kay d/log | tail -n 1 | cut -f2)\" && " ADMIN "remove Kay");
    assert_contains(shell(WITH_KEY "name").err, "you are banned");
    shell_ok(ADMIN "unban Kay");
    assert_contains(shell_ok(WITH_KEY "name"), "owl-");
}

TEST(rename_keeps_the_rules_for_names_and_the_players_maps) {
    guest_set_up("");
    guest_ask("bob", "name");
    assert_contains(shell(ADMIN "rename ann BOB").err, "is taken");
    ck_assert_str_eq(shell_ok(ADMIN "rename %s Anna", id_of("ann")), "Renamed ann to Anna.\n");
    assert_contains(guest_ask("ann", "maps").out, "by Anna (you)");
}

TEST(remove_leaves_nothing_of_a_player_and_takes_nothing_of_another) {
    guest_set_up("");
    const char *ann = id_of("ann");
    shell_ok(HOST_AS "bob upload %s <pond.map && " HOST_AS "bob upload lake <pond.map", ann);
    win("ann", "lake");
    win("bob", "pond");
    win("bob", "lake");
    shell_ok("mkdir -p d/later/pond && touch d/later/pond/%s.rules d/later/pond/other.rules", ann);
    Screen *player = guest_connect("ann", "play lake");
    assert_keys(player, "l", "Turn 1 ");
    assert_contains(shell_ok(ADMIN "remove ann"), "scores and 1 map.");
    assert_shows(player, "The operator has removed you");
    assert_lacks(screen_text(player), "saved");
    ck_assert_str_eq(shell_ok("find d -name '*%s*' | sort; grep -rl %s d", ann, ann),
                     test_format("d/maps/%s.map\nd/owners/%s\nd/log\n", ann, ann));
    ck_assert_str_eq(shell_ok("cut -f3,5 d/xlogfile; ls d/later/pond"),
                     "name=bob\tmap=lake\nother.rules\n");
    assert_lacks(guest_ask("ann", "maps").out, "pond");
    ck_assert_str_eq(guest_ask("ann", "games").out, "");
}

TEST(a_player_whose_folder_is_deleted_by_hand_is_gone_too) {
    guest_set_up("");
    win("ann", "pond");
    Screen *player = guest_connect("ann", "play pond");
    shell_ok("rm -r d/players/*");
    assert_keys(player, "l", "The operator has removed you");
    screen_wait(player);
    assert_lacks(guest_ask("ann", "maps").out, "pond");
    ck_assert_str_eq(test_read("d/xlogfile"), "");
}

TEST_BOTH(a_removed_map_takes_its_scores_with_it, by_operator) {
    guest_set_up("");
    win("bob", "pond");
    shell_ok(by_operator ? ADMIN "remove-map pond" : HOST_AS "ann remove pond");
    assert_lacks(guest_ask("bob", "scores").out, "bob");
}

TEST_EACH(a_removal_that_fails_can_be_finished, FAULTS_AND_CRASHES) {
    guest_set_up("");
    win("ann", "pond");
    const char *ann = id_of("ann");
    const char *folder = shell_ok("printf %%s \"$PWD/d\"");
    for (Fault fault = row; fault_next(&fault);) {
        shell_ok("cp -R '%s' d", folder);
        if (shell("%s host-admin --data-dir d remove ann", fault_program(fault)).status != 0)
            shell(ADMIN "remove %s", ann);
        assert_round(fault, !shell_ok("find d/players d/maps -mindepth 1; cat d/xlogfile")[0]);
    }
}

TEST(a_backup_made_during_a_game_restores_everything) {
    guest_set_up("");
    win("bob", "pond");
    assert_keys(guest_connect("ann", "play pond"), "ll", "Turn 2 ");
    shell_ok(ADMIN "ban bob && mkdir d/ssh && touch d/ssh/host_key && " ADMIN "backup >b.tar");
    shell_ok("mv d old && mkdir d && tar -x -p -f b.tar -C d");
    ck_assert_str_eq(shell("diff -r -x log old d").out, "Only in old: locks\nOnly in old: ssh\n");
    assert_contains(guest_ask("ann", "scores pond").out, "  bob\n");
    assert_contains(guest_ask("bob", "maps").err, "banned");
    assert_shows(guest_connect("ann", ""), "#..@..>~h#");
}

TEST(a_backup_that_cannot_be_written_fails) {
    guest_set_up("");
    const Result result = shell(ADMIN "backup >/dev/full");
    assert_contains(result.err, "cannot write the output");
    ck_assert_int_eq(result.status, 1);
}

TEST(a_folder_of_release_1_is_taken_up) {
    shell_ok("cp -R '%s' d && chmod -R u+w d", test_project_file("tests/formats/host-1"));
    assert_contains(shell_ok(ADMIN "who Zoë"), "ID:     8870324e4180\n");
    assert_contains(shell_ok(ADMIN "remove Zoë"), "1 map.");
}

static const struct {
    const char *command, *error;
    int status;
} MISUSES[] = {
    {"--data-dir d kick ann", "has no 'kick'", 2},
    {"--data-dir d rename ann", "say 'host-admin rename PLAYER NAME'", 2},
    {"--data-dir d remove ../players", "there is no player ../players", 1},
    {"--data-dir d ban SHA256:", "there is no player", 1},
    {"--data-dir d remove-map classic", "no map called classic has been uploaded", 1},
    {"--data-dir missing status", "missing: cannot open it", 1},
    {"--data-dir . status", "not a host's data folder", 1},
};

TEST_EACH(a_mistaken_command_says_why_and_changes_nothing, MISUSES) {
    guest_set_up("");
    const char *before = shell_ok("find d missing locks 2>&1 | sort");
    const Result result = shell("owlbeast host-admin %s", row.command);
    assert_contains(result.err, row.error);
    ck_assert_int_eq(result.status, row.status);
    ck_assert_str_eq(shell_ok("find d missing locks 2>&1 | sort"), before);
}

static const struct {
    const char *version;
    bool has_penalties;
} SSHDS[] = {{"9.2p1", false}, {"9.8p1", true}, {"10.0p2", true}};

TEST_EACH(penalties_are_turned_off_only_for_an_sshd_that_has_them, SSHDS) {
    test_write("sshd", test_format("#!/bin/sh\necho 'OpenSSH_%s, OpenSSL' >&2\n", row.version));
    shell_ok("chmod +x sshd && mkdir -p d/ssh && touch d/ssh/host_key && "
             "PATH=$PWD:$PATH owlbeast host-config --data-dir d");
    ck_assert_uint_eq(test_count(test_read("d/ssh/sshd_config"), "\nPerSourcePenalties "),
                      row.has_penalties);
}
