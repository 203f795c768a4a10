/* The guests' workshop and settings, through real sshd and ssh. */
#include "ssh/server.h"

#include <signal.h>
#include <string.h>

static Screen *connect_as(const Server *server, const char *key, const char *command) {
    Screen *screen = screen_open("exec %s %s", server_ssh(server, key, "-t"), command);
    assert_shows(screen, "q quit");
    return screen;
}

static Result ask(const Server *server, const char *key, const char *command) {
    return shell("%s %s", server_ssh(server, key, ""), command);
}

TEST(a_draft_outlasts_a_dropped_link_and_is_private_until_it_is_published) {
    const Server server = server_start("", "");
    server_admit(&server, "ann");
    server_admit(&server, "bob");
    ask(&server, "ann", "name Ann");
    ask(&server, "bob", "name Bob");
    Screen *editor = connect_as(&server, "ann", "workshop hall");
    assert_keys(editor, "lll>", "#@..>.");
    kill(editor->child, SIGKILL);
    ck_assert_int_eq(ask(&server, "bob", "get hall.draft").status, 1);
    ck_assert_int_eq(ask(&server, "bob", "publish hall").status, 1);
    ck_assert_ptr_null(strstr(ask(&server, "bob", "maps").out, "by Ann"));

    editor = connect_as(&server, "ann", "workshop hall");
    assert_keys(editor, "P", "Par is 3 turns");
    assert_keys(editor, "\r", "Published as hall");
    ck_assert_ptr_null(strstr(buffer_text(editor->received), "the data"));

    ck_assert_str_eq(ask(&server, "bob", "settings key-east d").out, "key-east = d\n");
    Screen *game = connect_as(&server, "bob", "play hall");
    assert_keys(game, "ddd", "You won");
    screen_quit(game, "q");
    assert_contains(ask(&server, "ann", "maps long").out,
                    "by Ann (you)  1 play  record 3 turns by Bob\n");
    assert_contains(ask(&server, "ann", "settings key-east").out, "the default");

    editor = connect_as(&server, "bob", "workshop hall");
    assert_shows(editor, "your draft my-hall");
    assert_keys(editor, "l$P", "Par is 3 turns");
    assert_keys(editor, "\025hall\r", "not yours");
}
