/* The build's own scripts: finding missing packages, probing the toolchain, and the layer check. */
#include "support/shell.h"

/* Stand-ins that log what they are asked, so that nothing is really installed. */
static Result set_up_as(int user, const char *environment) {
    shell_ok("mkdir bin && cd bin && echo 'echo %d' >id && echo 'echo sudo >>log; \"$@\"' >sudo &&"
             "echo 'echo \"$@\" >>log; [ $1 = update ] || cp bin/id bin/absent-tool' >apt-get &&"
             "chmod +x *",
             user);
    return shell("PATH=$PWD/bin:$PATH %s sh '%s' sh absent-tool", environment,
                 test_project_file(".make/setup"));
}

TEST_BOTH(setup_says_what_is_missing_and_installs_it_through_sudo_unless_root, needs_sudo) {
    const Result result = set_up_as(needs_sudo ? 1000 : 0, "");
    ck_assert_int_eq(result.status, 0);
    assert_contains(result.err, "Missing packages: absent-tool\n");
    assert_contains(
        test_read("log"),
        "install -y -qq --no-install-recommends -o DPkg::Lock::Timeout=300 absent-tool\n");
    ck_assert_uint_eq(test_count(test_read("log"), "sudo"), needs_sudo ? 2 : 0);
}

TEST(no_install_prints_the_command_instead) {
    const Result result = set_up_as(1000, "NO_INSTALL=1");
    ck_assert_int_eq(result.status, 1);
    assert_contains(result.err, "sudo apt-get install -y absent-tool\n");
    shell_ok("test ! -e log");
}

TEST(the_probe_drops_flags_that_are_refused_or_warned_of) {
    test_write("picky", "echo 'a warning that is always given'\n"
                        "case $* in *-refused*) exit 1 ;; *-unused*) echo 'not used' ;; esac\n");
    ck_assert_str_eq(shell_ok("sh '%s' flags 'sh picky' -good -refused -unused -fine",
                              test_project_file(".make/probe")),
                     "-good\n-fine\n");
}

TEST_BOTH(the_probe_asks_for_libiconv_only_if_a_program_cannot_link_without_it, links) {
    ck_assert_str_eq(
        shell_ok("sh '%s' iconv %s", test_project_file(".make/probe"), links ? "true" : "false"),
        links ? "" : "-liconv\n");
}

static const struct {
    const char *source, *error;
} LAYER_FAULTS[] = {
    {"#include \"ui/term/canvas.h\"\n", "grid/a.c:1: grid includes ui/term, which is above it"},
    {"#include <curses.h>\n", "only ui/term talks to ncurses"},
    {"int a = getenv(b);\n", "must not touch the outside world"},
    {"int a = rename(b, c);\n", "grid/a.c:1: only app/disk/disk.c writes to disk"},
    {"int a = write(b, c, 1);\n", "only app/disk/disk.c writes to disk"},
    {"int a = open(b, O_RDWR);\n", "only app/disk/disk.c writes to disk"},
    {"FILE *a = fopen(b, \"w\");\n", "only app/disk/disk.c writes to disk"},
    {"int a = fcntl(b, F_SETLKW, &c);\n", "only app/disk/disk.c writes to disk"},
};

TEST_EACH(the_layer_check_finds_what_breaks_the_table, LAYER_FAULTS) {
    shell_ok("mkdir -p src/grid && echo '#include \"base/text.h\"' >src/grid/a.c && sh '%s' src",
             test_project_file(".make/layers"));
    test_write("src/grid/a.c", row.source);
    const Result result = shell("sh '%s' src", test_project_file(".make/layers"));
    ck_assert_int_ne(result.status, 0);
    assert_contains(result.out, row.error);
}

TEST_BOTH(calls_between_files_may_not_run_in_a_circle, has_circle) {
    test_write("a.c", "int b(void); int a(void) { return b(); }\n");
    test_write("b.c", has_circle ? "int a(void); int b(void) { return a(); }\n"
                                 : "int b(void) { return 0; }\n");
    const Result result =
        shell("cc -c a.c b.c && sh '%s' a.o b.o", test_project_file(".make/circles"));
    ck_assert_int_eq(result.status, has_circle);
    ck_assert_uint_eq(test_count(result.out, "b.o"), has_circle);
}

TEST(the_manuals_new_action_compiles) {
    const char *project = test_project_file("");
    ck_assert_str_eq(
        shell_ok("sed -n '/^```c$/,/^```$/{/```/!p}' '%s/docs/architecture.md' >centre.c &&"
                 "cc -std=c11 -Wall -Wextra -Werror -I'%s/src' -c centre.c && nm -g centre.o | "
                 "grep -c ACTION_CENTRE",
                 project, project),
        "1\n");
}
