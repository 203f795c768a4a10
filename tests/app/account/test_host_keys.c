/* Guests who are known by their SSH keys: joining keys, names, the character set and the log. */
#include "app/host/ssh_key.h"
#include "support/guest.h"

/* Made with ssh-keygen, which also gave the fingerprint. */
#define KEY_TEXT "AAAAC3NzaC1lZDI1NTE5AAAAIBI1Lf19WCT7YN2ErXt1JfPHEwv7FwIq7I7eO5Oahiyb"
#define KEY_PRINT "SHA256:/us3DdE/+Cqs7d6DIkmX03cKJMLNQGPeyNn9sAwwj0A"

/* Runs a command as the guest whose key is the one-letter name in `key`. */
static Result ask(const char *key, const char *command) {
    test_write(key, test_format("publickey ssh-ed25519 AAA%s\n", key));
    return shell("SSH_USER_AUTH=%s owlbeast host --data-dir d %s", key, command);
}

/* The command that an answer tells the guest to run next. */
static const char *next_step(Result result) {
    assert_contains(result.out, "  ssh HOST ");
    Span rest = span_of(strstr(result.out, "  ssh HOST ") + strlen("  ssh HOST "));
    const Span line = span_cut(&rest, '\n');
    return test_format("%.*s", (int)line.length, line.start);
}

/* Returns the command that gives the code. */
static const char *invite(const char *caps) {
    guest_set_up(caps);
    ask("a", "name Ada");
    return next_step(ask("a", "join"));
}

TEST(a_fingerprint_is_the_one_that_openssh_gives) {
    ck_assert_str_eq(ssh_key_print(span_of("publickey ssh-ed25519 " KEY_TEXT)).text, KEY_PRINT);
    ck_assert_str_eq(ssh_key_print(span_of("player ann")).text, "");
}

TEST(a_second_key_is_the_same_player_once_the_first_confirms_it) {
    const char *join = invite("accounts = 2");
    const char *confirm = next_step(ask("b", join));
    assert_contains(ask("b", "name").err, "no new players");
    assert_contains(ask("a", confirm).out, "is now a key of Ada");
    ck_assert_str_eq(ask("b", "name").out, "Ada\n");
    assert_contains(ask("b", "keys").out, " first\nSHA256:");
    assert_contains(ask("b", "keys").out, " joined (this one)\n");
    assert_contains(ask("c", join).err, "wrong, used or too old");
    assert_contains(ask("a", confirm).err, "no key is waiting");
    assert_lacks(test_read("d/log"), strchr(join, ':'));
    assert_lacks(test_read("d/log"), confirm);
}

TEST(a_code_works_once_and_only_the_key_that_asked_can_confirm) {
    const char *join = invite("");
    ask("a", next_step(ask("b", join)));
    join = next_step(ask("a", "join"));
    const char *confirm = next_step(ask("c", join));
    assert_contains(ask("e", join).err, "wrong, used or too old");
    assert_contains(ask("c", confirm).err, "no key is waiting");
    assert_contains(ask("b", confirm).err, "no key is waiting");
    assert_contains(ask("c", "name").out, "owl-");
    ck_assert_int_eq(ask("a", confirm).status, 0);
}

TEST_BOTH(a_code_survives_two_wrong_guesses_but_not_three, is_third_wrong) {
    const char *join = invite("");
    for (int i = 0; i < (is_third_wrong ? 3 : 2); i++)
        assert_contains(ask("c", "join Ada:22222222").err, "wrong, used or too old");
    ck_assert_int_eq(ask("b", join).status, is_third_wrong);
}

TEST(the_word_allows_three_guesses_too) {
    const char *confirm = next_step(ask("b", invite("")));
    for (int i = 0; i < 3; i++)
        assert_contains(ask("a", "confirm 22222222").err, "not the word");
    assert_contains(ask("a", confirm).err, "no key is waiting");
}

TEST(a_code_runs_out) {
    const char *join = invite("join-seconds = 1");
    shell_ok("sleep 1");
    assert_contains(ask("b", join).err, "wrong, used or too old");
}

TEST(joining_is_capped_and_is_not_for_a_player_whom_the_host_names) {
    ask("a", next_step(ask("b", invite("keys = 2"))));
    assert_contains(ask("a", "join").err, "cap of 2 keys");
    assert_contains(guest_ask("ann", "join").err, "the host says which keys");
}

TEST(a_key_that_was_a_player_gets_that_player_back_when_it_is_unjoined) {
    const char *join = invite("");
    ask("b", "name Bea");
    const Result joining = ask("b", join);
    assert_contains(joining.out, "Bea, whose games and maps will be set aside");
    ask("a", next_step(joining));
    const char *unjoin = test_format("unjoin %s", ssh_key_print(span_of("publickey x AAAb")).text);
    assert_contains(ask("c", unjoin).err, "joined no such key");
    ck_assert_str_eq(ask("b", "name").out, "Ada\n");
    Screen *screen = screen_open("SSH_USER_AUTH=b exec owlbeast host --data-dir d");
    assert_shows(screen, "You are Ada");
    assert_contains(ask("a", unjoin).out, "no longer a key of Ada");
    ck_assert_int_eq(screen_wait(screen), 0);
    ck_assert_str_eq(ask("b", "name").out, "Bea\n");
}

static const char *const KEY_FILE_DAMAGE[] = {": >$file", "sed -i '$d' $file",
                                              "sed -i 's/version = 1/version = 9/' $file"};

TEST_EACH(a_joined_key_whose_file_is_damaged_does_not_become_a_new_player, KEY_FILE_DAMAGE) {
    ask("a", next_step(ask("b", invite(""))));
    const char *players = shell_ok("ls d/players");
    shell_ok("file=$(echo d/keys/*); %s", row);
    const Result result = ask("b", "name");
    ck_assert_int_eq(result.status, 1);
    assert_contains(result.err, "the server cannot read keys/");
    assert_contains(test_read("d/log"), "the server cannot read keys/");
    ck_assert_str_eq(shell_ok("ls d/players"), players);
    ck_assert_str_eq(ask("a", "name").out, "Ada\n");
}

static const struct {
    const char *name, *error;
} WANTED_NAMES[] = {
    {"\u0430lice", "keeps to one script"},
    {"alic\u03B5", "keeps to one script"},
    {"\U0001D41Alice", "keeps to one script"},
    {"\u0430\u04CF\u0456\u0441\u0435", "is taken"}, /* all Cyrillic, and drawn as "alice" */
    {"0123456789ab", "looks like a player's ID"},
    {"Алиса_2", ""},
    {"たろう山田", ""},
    {"Nguyễn", ""},
};

TEST_EACH(a_name_cannot_pass_for_another, WANTED_NAMES) {
    guest_set_up("");
    ask("a", "name alice");
    const Result result = ask("b", test_format("name %s", row.name));
    assert_contains(result.err, row.error);
    ck_assert_int_eq(result.status, row.error[0] != '\0');
}

static const struct {
    const char *client, *profile;
    bool is_unicode;
} CLIENTS[] = {
    {"LANG=C", "version = 2", false},
    {"stty iutf8; LANG=C", "version = 2", true},
    {"LANG=xx_YY.UTF-8", "version = 2", true},
    {"LANG=C", "version = 2\nunicode = yes", true},
    {"stty iutf8; LANG=C.UTF-8", "version = 2\nunicode = no", false},
    {"stty iutf8; LANG=C", "version = 1\nunicode = no", true}, /* release 1 wrote this for all */
};

TEST_EACH(unicode_follows_the_client_unless_the_guest_has_chosen, CLIENTS) {
    guest_set_up("");
    shell_ok("echo '%s' >\"$(echo d/players/*)/profile\"", row.profile);
    assert_shows(screen_open("%s exec " HOST_AS "ann play pond", row.client),
                 row.is_unicode ? "┌─ Pond" : "+- Pond");
}

TEST(choosing_ascii_is_remembered) {
    guest_set_up("");
    Screen *screen = guest_connect("ann", "");
    assert_keys(screen, "u", "+- First steps");
    screen_quit(screen, "q");
    assert_shows(guest_connect("ann", ""), "+- First steps");
}

TEST(the_log_has_a_line_for_each_event_with_the_key_and_no_control_character) {
    guest_set_up("");
    test_write("key", "publickey ssh-ed25519 " KEY_TEXT "\n");
    shell("export SSH_USER_AUTH=key; owlbeast host --data-dir d name Kay;"
          "owlbeast host --data-dir d get '\033[2J'");
    ck_assert_str_eq(shell_ok("grep -F '" KEY_PRINT "' d/log | cut -f5 | xargs"),
                     "sign-up connect rename connect refused\n");
    assert_contains(test_read("d/log"), "\tKay\tconnect\tget ?[2J\n");
    assert_contains(test_read("d/log"), "\tann\tupload\tpond, ");
    ck_assert_str_eq(shell_ok("stat -c %%a d/log"), "600\n");
    assert_contains(guest_ask("ann", "get log").err, "there is no map called log");
}

TEST(the_log_stays_within_its_cap_and_keeps_the_newest_lines) {
    guest_set_up("log-kib = 2");
    shell("for i in $(seq 20); do " HOST_AS "ann get map$i; done");
    const char *both = shell_ok("cat d/log.1 d/log");
    ck_assert_uint_le(strlen(both), 2048);
    assert_contains(both, "\tget map20\n");
    assert_lacks(both, "\tget map1\n");
}

TEST(keys_bans_and_profiles_of_each_version_still_open) {
    shell_ok("cp -R '%s' d && chmod -R u+w d", test_project_file("tests/formats/host-keys-1"));
    guest_lift_memory_cap();
    ck_assert_str_eq(ask("b", "name").out, "Ada\n");
    assert_contains(ask("c", "name").err, "banned");
    assert_contains(ask("e", "join Ada:abcdefgh").out, "confirm");
    assert_shows(screen_open("SSH_USER_AUTH=b exec owlbeast host --data-dir d"), "+- First steps");
}
