/* Gathers the tests into Check suites, and gives each a folder of its own.
 * Usage, from the top of the checkout: owlbeast-tests PROGRAM [SUITE] */
#include "support/test.h"

#include "app/files.h"

#include <ftw.h>
#include <locale.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

enum { MOST_TESTS = 2000, TIMEOUT_SECONDS = 120, MESSAGE_LIMIT = 16384, FOLDER_DEPTH = 16 };

static struct {
    const TTest *test;
    int rows;
} tests[MOST_TESTS];
static size_t test_total;

typedef struct {
    void *thing;
    void (*release)(void *);
} Kept;

static Kept *kept;
static size_t kept_count, kept_capacity;
static Path program, project, scratch;

void test_add(const TTest *test, int rows) {
    if (test_total == MOST_TESTS)
        abort();
    tests[test_total].test = test;
    tests[test_total++].rows = rows;
}

const char *test_program(void) {
    return program.text;
}

const char *test_project_file(const char *path) {
    return test_format("%s/%s", project.text, path);
}

void *test_keep(void *thing, void (*release)(void *)) {
    kept = array_reserve(kept, &kept_capacity, kept_count + 1, sizeof *kept);
    if (!thing || !kept)
        ck_abort_msg("a test was given NULL to keep");
    kept[kept_count++] = (Kept){thing, release};
    return thing;
}

static void set_up(void) {
    char *home = test_format("%s/XXXXXX", scratch.text);
    ck_assert(mkdtemp(home) && chdir(home) == 0 && setenv("HOME", home, 1) == 0);
}

static void tear_down(void) {
    while (kept_count-- > 0)
        kept[kept_count].release(kept[kept_count].thing);
    free(kept);
}

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *walk) {
    (void)status, (void)type, (void)walk;
    return remove(path);
}

/* "tests/test_rules.c" is the suite "rules". */
static void name_suite(const TTest *test, char *name, size_t size) {
    Span file = span_of(text_file_name(test->file));
    span_cut(&file, '_');
    text_copy(name, size, span_cut(&file, '.'));
}

static SRunner *gather(void) {
    static char names[MOST_TESTS][WORD_SIZE];
    SRunner *runner = srunner_create(NULL);
    TCase *group = NULL;
    for (size_t i = 0; i < test_total; i++) {
        name_suite(tests[i].test, names[i], WORD_SIZE);
        if (i == 0 || strcmp(names[i], names[i - 1]) != 0) {
            Suite *suite = suite_create(names[i]);
            group = tcase_create(names[i]);
            tcase_add_checked_fixture(group, set_up, tear_down);
            tcase_set_timeout(group, TIMEOUT_SECONDS);
            suite_add_tcase(suite, group);
            srunner_add_suite(runner, suite);
        }
        tcase_add_loop_test(group, tests[i].test, 0, tests[i].rows);
    }
    return runner;
}

int main(int argc, char **argv) {
    const char *temporary = getenv("TMPDIR");
    if (argc < 2 || !realpath(argv[1], program.text) || !getcwd(project.text, PATH_SIZE) ||
        !path_format(&scratch, "%s/owlbeast-tests-XXXXXX", temporary ? temporary : "/tmp") ||
        !mkdtemp(scratch.text)) {
        perror("owlbeast-tests PROGRAM [SUITE]");
        return EXIT_FAILURE;
    }
    const char *const unwanted[] = {
        "XDG_DATA_HOME", "NO_COLOR",  "LINES",      "COLUMNS",       "LC_ALL",
        "LC_CTYPE",      "MAKEFLAGS", "NO_INSTALL", "SSH_USER_AUTH", "SSH_ORIGINAL_COMMAND"};
    for (size_t i = 0; i < COUNT_OF(unwanted); i++)
        unsetenv(unwanted[i]);
    setenv("LANG", "C.UTF-8", 1);
    setlocale(LC_CTYPE, "");
    check_set_max_msg_size(MESSAGE_LIMIT);

    SRunner *runner = gather();
    srunner_set_fork_status(runner, CK_FORK);
    srunner_run(runner, argc > 2 ? argv[2] : NULL, NULL, CK_ENV);
    const bool passed = srunner_ntests_run(runner) > 0 && srunner_ntests_failed(runner) == 0;
    srunner_free(runner);
    nftw(scratch.text, remove_entry, FOLDER_DEPTH, FTW_DEPTH | FTW_PHYS);
    return passed ? EXIT_SUCCESS : EXIT_FAILURE;
}
