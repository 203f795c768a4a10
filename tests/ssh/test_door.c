/* The front door and the operator's tools, through real sshd and ssh. */
#include "ssh/server.h"

#include <stdlib.h>

#define POND "title = Pond\n[map]\n#@....>~h#\n"

static Result ask(const Server *server, const char *key, const char *command) {
    return shell("%s %s", server_ssh(server, key, ""), command);
}

static Screen *play(const Server *server, const char *key, const char *command) {
    Screen *screen = screen_open("exec %s %s", server_ssh(server, key, "-t"), command);
    assert_shows(screen, "q quit");
    return screen;
}

static const char *admin(const Server *server, const char *command) {
    return shell_ok("umask 027; owlbeast host-admin --data-dir '%s' %s", server->data, command);
}

static const char *fingerprint(const char *key) {
    return shell_ok("ssh-keygen -l -f %s.pub | cut -d ' ' -f 2 | tr -d '\\n'", key);
}

/* Each guest stays at ssh's question about the host key until all 30 have reached it. */
TEST(a_class_of_30_waits_at_the_fingerprint_prompt_and_all_get_in) {
    const Server server = server_start("--any-key", "");
    test_write("answer", "#!/bin/sh\ntouch asked.$PUPIL\n"
                         "until [ -f go ]; do sleep 0.5; done; echo yes\n");
    shell_ok(
        "chmod +x answer; for i in $(seq 30); do ssh-keygen -q -t ed25519 -N '' -f key$i; done;"
        "for i in $(seq 30); do"
        "  (PUPIL=$i SSH_ASKPASS=$PWD/answer SSH_ASKPASS_REQUIRE=force ssh -F none -i key$i"
        "   -o IdentitiesOnly=yes -o IdentityAgent=none -o UserKnownHostsFile=hosts$i"
        "   -o KexAlgorithms=curve25519-sha256 -p %d \"$SERVER_USER@127.0.0.1\" name >name$i;"
        "   touch asked.$i) & done;"
        "until [ $(ls | grep -c '^asked') = 30 ]; do sleep 0.2; done; touch go; wait",
        server.port);
    ck_assert_str_eq(shell_ok("cat name* | sort -u | grep -c owl-"), "30\n");
}

TEST(a_visitor_with_no_key_is_told_a_command_that_gets_them_in) {
    const Server server = server_start("--any-key", "");
    const Result refused = shell("%s", server_ssh(&server, "ann", "-o PubkeyAuthentication=no"));
    assert_contains(refused.err, "Permission denied (publickey)");
    assert_contains(refused.err, "ssh-keygen");
    Span rest = span_of(strstr(refused.err, "ssh-keygen"));
    const Span command = span_cut(&rest, '\n');
    shell_ok("%.*s -N '' -f made", (int)command.length, command.start);
    assert_contains(ask(&server, "made", "name").out, "owl-");
}

TEST(a_second_key_is_joined_and_a_third_cannot_use_its_code) {
    const Server server = server_start("--any-key", "");
    ask(&server, "desk", "name Ann");
    const char *next = "| sed -n 's/^  ssh HOST //p'";
    const char *join = ask(&server, "desk", test_format("join %s", next)).out;
    const char *confirm = shell_ok("%s '%s' %s", server_ssh(&server, "laptop", ""),
                                   test_replace(join, "\n", ""), next);
    assert_contains(ask(&server, "thief", join).err, "wrong, used or too old");
    assert_contains(ask(&server, "thief", confirm).err, "no key is waiting");
    assert_contains(ask(&server, "desk", confirm).out, fingerprint("laptop"));
    ck_assert_str_eq(ask(&server, "laptop", "name").out, "Ann\n");
    admin(&server, "ban Ann");
    assert_contains(ask(&server, "laptop", "name").err, "banned");
}

static const char *const KEY_TYPES[] = {"ed25519", "ecdsa", "rsa -b 2048"};

TEST_EACH(a_renewed_certificate_is_the_same_player, KEY_TYPES) {
    const Server server = server_start("", "");
    shell_ok("ssh-keygen -q -t ed25519 -N '' -f ca && ssh-keygen -q -t %s -N '' -f ann && "
             "echo \"cert-authority $(cat ca.pub)\" >>'%s/authorized_keys'",
             row, server.config);
    const char *sign = "ssh-keygen -q -s ca -I ann -n \"$SERVER_USER\" ann.pub";
    shell_ok("%s", sign);
    ask(&server, "ann", "name Ann");
    shell_ok("%s", sign);
    ck_assert_str_eq(ask(&server, "ann", "name").out, "Ann\n");
    assert_contains(admin(&server, "who Ann"), fingerprint("ann"));
}

static bool is_coloured(Screen *screen) {
    const VTermScreenCell monster = screen_cell(screen, "h#");
    return !VTERM_COLOR_IS_DEFAULT_FG(&monster.fg);
}

TEST(the_clients_iutf8_lang_and_no_color_are_followed_until_the_guest_chooses) {
    const Server server = server_start("--any-key", "");
    test_write("pond.map", POND);
    ask(&server, "ann", "upload pond <pond.map");
    const char *ssh = server_ssh(&server, "ann", "-t -o 'SendEnv LANG NO_COLOR'");
    Screen *screen = screen_open("LANG=C exec %s play pond", ssh);
    assert_shows(screen, "+- Pond");
    ck_assert(is_coloured(screen));
    assert_shows(screen_open("stty iutf8; LANG=C exec %s play pond", ssh), "┌─ Pond");
    screen = screen_open("NO_COLOR=1 LANG=xx_YY.UTF-8 exec %s play pond", ssh);
    assert_shows(screen, "┌─ Pond");
    ck_assert(!is_coloured(screen));

    ask(&server, "ann", "settings theme dark");
    ask(&server, "ann", "settings ascii yes");
    screen = screen_open("stty iutf8; NO_COLOR=1 LANG=C.UTF-8 exec %s play pond", ssh);
    assert_shows(screen, "+- Pond");
    ck_assert(is_coloured(screen));
    ask(&server, "ann", "settings theme mono");
    ck_assert(!is_coloured(screen_open("exec %s play pond", ssh)));
}

TEST(the_operator_sees_bans_and_removes_a_guest_who_is_playing) {
    const Server server = server_start("--any-key", "");
    test_write("pond.map", POND);
    ask(&server, "ann", "upload pond <pond.map");
    Screen *screen = play(&server, "ann", "play pond");
    assert_keys(screen, "ll", "Turn 2 ");
    const char *key = fingerprint("ann");
    assert_contains(test_read("sshd.log"), key);
    assert_contains(test_read(test_format("%s/log", server.data)), key);
    admin(&server, test_format("rename %s Ann", key));
    assert_contains(admin(&server, "who"), test_format("%s  Ann is playing pond\n", key));
    ck_assert_int_eq(ask(&server, "bob", "host-admin ban Ann").status, 2);
    ck_assert_int_eq(ask(&server, "bob", "get ../log").status, 1);

    admin(&server, "ban Ann");
    assert_shows(screen, "The operator has banned you");
    assert_contains(ask(&server, "ann", "maps").err, "banned");
    ck_assert_str_eq(shell_ok("find '%s' ! -user \"$SERVER_USER\"", server.data), "");
    admin(&server, "unban Ann");
    screen = play(&server, "ann", "");
    assert_shows(screen, "Turn 2 ");

    admin(&server, "remove Ann");
    assert_shows(screen, "The operator has removed you");
    assert_lacks(ask(&server, "ann", "maps").out, "pond");
}

/* A block of docs/guides/hosting.md, with this test's account, folders, address and port in place
 * of the real server's. tests/ssh/run has already installed the program and made the account. */
static const char *from_manual(const Server *server, const char *heading, const char *fence) {
    return shell_ok(
        "sed -n '/^## %s/,$p' '%s' | sed -n '/^```%s$/,/^```$/{p;/^```$/q;}' | "
        "sed '/^```/d; /^make install/d; /^useradd/d; /^systemctl/d;"
        " s,/var/lib/owlbeast,%s,g; s,/etc/owlbeast,%s,g; s/0\\.0\\.0\\.0/127.0.0.1/; s/2222/%d/;"
        " s/--user owlbeast/--user %s/'",
        heading, test_project_file("docs/guides/hosting.md"), fence, server->data, server->config,
        server->port, getenv("SERVER_USER"));
}

TEST(the_public_server_recipe_works_under_umask_027_and_so_do_backup_and_restore) {
    const char *top = test_format("%s/public", getenv("SERVER_FOLDER"));
    const Server server = {test_format("%s/lib/owlbeast", top), test_format("%s/etc/owlbeast", top),
                           server_free_port()};
    shell_ok("set -e; umask 027\n%s", from_manual(&server, "A public server", "sh root"));
    test_write("owlbeast.service", from_manual(&server, "A public server", "ini"));
    if (shell("command -v systemd-analyze").status == 0)
        assert_lacks(shell_ok("systemd-analyze verify ./owlbeast.service 2>&1"),
                     "owlbeast.service");
    screen_open("umask 027; exec setpriv --pdeathsig KILL "
                "$(sed -n 's/^ExecStart=//p' owlbeast.service) 2>sshd.log");
    shell_ok("until grep -qs listening sshd.log; do sleep 0.1; done;"
             "echo \"* $(cat '%s/host_key.pub')\" >known_hosts; echo 'playrs = 1' >>'%s/host.conf'",
             server.config, server.data);
    shell_ok("sed -i 's/^uploads .*/uploads = 7/' '%s/host.conf'", server.data);
    assert_contains(ask(&server, "ann", "help").out, " 7 maps for each player");
    Screen *screen = play(&server, "ann", "play classic");
    assert_keys(screen, "..", "Turn 2 ");

    shell_ok("set -e; umask 027\n%s", from_manual(&server, "Backing up", "sh root"));
    screen_quit(screen, "\003");
    shell_ok("set -e; umask 027\n%s", from_manual(&server, "Restoring", "sh root"));
    assert_shows(play(&server, "ann", ""), "Turn 2 ");
}
