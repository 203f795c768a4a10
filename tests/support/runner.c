/* Gathers the tests into Check suites, runs the suites side by side, and gives each test a
 * folder of its own.
 * Usage, from the top of the checkout: owlbeast-tests PROGRAM [SUITE or FOLDER] */
#include "support/test.h"

#include "app/disk/files.h"
#include "load/text/scan.h"

#include <fcntl.h>
#include <ftw.h>
#include <locale.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

enum { MOST_TESTS = 2000, TIMEOUT_SECONDS = 300, MESSAGE_LIMIT = 16384, FOLDER_DEPTH = 16 };
enum { KEPT_HEAP_BYTES = 16 << 20 };
enum { SUITES_A_CORE = 2 }; /* more than one, because many suites spend their time waiting */

static struct {
    const TTest *test;
    int runs;
} tests[MOST_TESTS];
static size_t test_total;

typedef struct {
    void *thing;
    void (*release)(void *);
} Kept;

static Kept *kept;
static size_t kept_count, kept_capacity;
static Path program, project, scratch;

void test_add(const TTest *test, int runs) {
    if (test_total == MOST_TESTS)
        abort();
    tests[test_total].test = test;
    tests[test_total++].runs = runs;
}

int test_derived_count(const char *name, const char *source, int count) {
    if (source[strspn(source, "0123456789 +-*()")] == '\0') {
        fprintf(stderr, "%s: the count %s is typed by hand; derive it from the list\n", name,
                source);
        exit(EXIT_FAILURE);
    }
    return count;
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

/* "tests/rules/test_minds.c" is the suite "minds". */
static void name_suite(const TTest *test, char *name, size_t size) {
    Span file = span_of(text_file_name(test->file));
    span_cut(&file, '_');
    text_copy(name, size, span_cut(&file, '.'));
}

/* Whether `only` names this suite, or a folder under tests/ that holds it, such as "ui/game". */
static bool is_wanted(const TTest *test, const char *suite, const char *only) {
    Path folder;
    return !only || strcmp(only, suite) == 0 ||
           (path_format(&folder, "tests/%s/", only) &&
            strncmp(test->file, folder.text, strlen(folder.text)) == 0);
}

typedef struct {
    int run, failed;
} Tally;

/* Runs tests[first] up to tests[end], and prints those that fail. */
static Tally run_suite(const char *name, size_t first, size_t end) {
    Suite *suite = suite_create(name);
    TCase *group = tcase_create(name);
    tcase_add_checked_fixture(group, set_up, tear_down);
    tcase_set_timeout(group, TIMEOUT_SECONDS);
    for (size_t i = first; i < end; i++)
        tcase_add_loop_test(group, tests[i].test, 0, tests[i].runs);
    suite_add_tcase(suite, group);
    SRunner *runner = srunner_create(suite);
    srunner_set_fork_status(runner, CK_FORK);
    srunner_run_all(runner, CK_SILENT);
    const Tally tally = {srunner_ntests_run(runner), srunner_ntests_failed(runner)};
    if (tally.failed)
        srunner_print(runner, CK_NORMAL);
    srunner_free(runner);
    return tally;
}

/* Waits for one suite and adds up its results. If the suite's own process died, that is a failure.
 */
static void collect(int results, Tally *total) {
    Tally tally;
    int status;
    if (wait(&status) < 0 || status != 0 || read(results, &tally, sizeof tally) != sizeof tally)
        tally = (Tally){1, 1};
    total->run += tally.run;
    total->failed += tally.failed;
}

static Tally run_suites(const char *only) {
    const long most = SUITES_A_CORE * sysconf(_SC_NPROCESSORS_ONLN);
    Tally total = {0};
    long running = 0;
    int results[2];
    if (pipe(results) != 0 || fcntl(results[0], F_SETFD, FD_CLOEXEC) != 0 ||
        fcntl(results[1], F_SETFD, FD_CLOEXEC) != 0)
        return (Tally){1, 1};
    for (size_t first = 0, end = 0; first < test_total; first = end) {
        char name[WORD_SIZE];
        name_suite(tests[first].test, name, sizeof name);
        while (end < test_total && strcmp(tests[end].test->file, tests[first].test->file) == 0)
            end++;
        if (!is_wanted(tests[first].test, name, only))
            continue;
        for (; running > 0 && running >= most; running--)
            collect(results[0], &total);
        running++;
        if (fork() == 0) {
            const Tally tally = run_suite(name, first, end);
            exit(write(results[1], &tally, sizeof tally) == sizeof tally ? EXIT_SUCCESS
                                                                         : EXIT_FAILURE);
        }
    }
    for (; running > 0; running--)
        collect(results[0], &total);
    return total;
}

int main(int argc, char **argv) {
    const char *temporary = getenv("TMPDIR");
    if (argc < 2 || !realpath(argv[1], program.text) || !getcwd(project.text, PATH_SIZE) ||
        !path_format(&scratch, "%s/owlbeast-tests-XXXXXX", temporary ? temporary : "/tmp") ||
        !mkdtemp(scratch.text)) {
        perror("owlbeast-tests PROGRAM [SUITE]");
        return EXIT_FAILURE;
    }
    const char *const unwanted[] = {"XDG_DATA_HOME",
                                    "XDG_CONFIG_HOME",
                                    "NO_COLOR",
                                    "LINES",
                                    "COLUMNS",
                                    "LC_ALL",
                                    "LC_CTYPE",
                                    "MAKEFLAGS",
                                    "NO_INSTALL",
                                    "SSH_USER_AUTH",
                                    "SSH_ORIGINAL_COMMAND"};
    for (size_t i = 0; i < COUNT_OF(unwanted); i++)
        unsetenv(unwanted[i]);
    setenv("LANG", "C.UTF-8", 1);
    /* Most tests read a map off the screen as rows of glyphs. The tests of the board unset this. */
    setenv("OWLBEAST_PLAIN", "1", 1);
    setlocale(LC_CTYPE, "");
#ifdef __GLIBC__
    /* Many tests load thousands of maps. Giving the heap back after each would double their time.
     */
    mallopt(M_TRIM_THRESHOLD, KEPT_HEAP_BYTES);
    mallopt(M_MMAP_THRESHOLD, KEPT_HEAP_BYTES);
#endif
    check_set_max_msg_size(MESSAGE_LIMIT);

    const Tally total = run_suites(argc > 2 ? argv[2] : NULL);
    printf("%d passed, %d failed\n", total.run - total.failed, total.failed);
    nftw(scratch.text, remove_entry, FOLDER_DEPTH, FTW_DEPTH | FTW_PHYS);
    return total.run > 0 && total.failed == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
