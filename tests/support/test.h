/* The macros that declare tests, and small helpers for them. Each test runs in its own process, in
 * an empty folder that is also its HOME. */
#ifndef OWLBEAST_TESTS_SUPPORT_TEST_H
#define OWLBEAST_TESTS_SUPPORT_TEST_H

#include "base/array.h"
#include "base/buffer.h"

#include <check.h>
#include <string.h>

#if defined(__SANITIZE_ADDRESS__)
#define SANITIZED
#elif defined(__has_feature)
#if __has_feature(address_sanitizer)
#define SANITIZED
#endif
#endif

/* Each of these macros declares a test, and adds it to the suite that is named after its file.
 *
 *   TEST(name)                      runs once.
 *   TEST_EACH(name, TABLE)          runs for each element of an array. The body gets the element as
 *                                   `row`, and its index as `row_number`.
 *   TEST_BOTH(name, flag)           runs with the bool `flag` false, and then true.
 *   TEST_SEEDS(name, count)         runs with `seed` from 0 to count - 1.
 *   TEST_RANGE(name, index, COUNT)  runs with `index` from 0 to COUNT - 1, for an enum or a list in
 *                                   the program. COUNT must be a name or a call: a number typed by
 *                                   hand would go stale, so the runner refuses it. */
#define TEST(name) TEST_DEFINE(name, 1, (void), ())
#define TEST_EACH(name, table)                                                                     \
    _Static_assert(!__builtin_types_compatible_p(__typeof__(table), __typeof__(&(table)[0])),      \
                   "TEST_EACH takes an array, not a pointer");                                     \
    TEST_DEFINE(name, COUNT_OF(table),                                                             \
                (__typeof__((table)[0]) row, int row_number CK_ATTRIBUTE_UNUSED),                  \
                ((table)[run], run))
#define TEST_BOTH(name, flag) TEST_DEFINE(name, 2, (bool flag), (run == 1))
#define TEST_SEEDS(name, count) TEST_DEFINE(name, count, (uint64_t seed), ((uint64_t)run))
#define TEST_RANGE(name, index, count)                                                             \
    TEST_DEFINE(name, test_derived_count(#name, #count, (int)(count)), (int(index)), (run))

/* Check calls run_NAME with `run` from 0 to runs - 1, and that passes `arguments` to the body. */
#define TEST_DEFINE(name, runs, parameters, arguments)                                             \
    static void name parameters;                                                                   \
    static void run_##name(int run CK_ATTRIBUTE_UNUSED) {                                          \
        name arguments;                                                                            \
    }                                                                                              \
    __attribute__((constructor)) static void add_##name(void) {                                    \
        static const TTest test = {#name, run_##name, __FILE__, __LINE__};                         \
        test_add(&test, (int)(runs));                                                              \
    }                                                                                              \
    static void name parameters

#define assert_contains(text, part) test_contains(text, part, true, __FILE__, __LINE__)
#define assert_lacks(text, part) test_contains(text, part, false, __FILE__, __LINE__)

void test_add(const TTest *test, int runs);
/* Returns `count`, or ends the program if `source`, the expression that gave it, is a bare number.
 */
int test_derived_count(const char *name, const char *source, int count);
void test_contains(const char *text, const char *part, bool wanted, const char *file, int line);

/* The absolute paths of the program under test, and of a file in the checkout. */
const char *test_program(void);
const char *test_project_file(const char *path);

/* Arranges for `release(thing)` to be called when the test ends, and returns `thing`. The test
 * fails if it is NULL. */
void *test_keep(void *thing, void (*release)(void *));
/* What these return is freed when the test ends. */
void *test_alloc(size_t size);
char *test_format(const char *format, ...) PRINTF_LIKE(1, 2);
Buffer *test_buffer(void);
char *test_read(const char *path);
/* Returns the text with each `old` in it replaced. There must be at least one. */
char *test_replace(const char *text, const char *old, const char *replacement);

void test_write(const char *path, const char *text);
void test_write_bytes(const char *path, Span bytes);
/* How many times `part` occurs in the text. */
size_t test_count(const char *text, const char *part);
/* Returns a pseudo-random number from 0 to sides - 1, and advances `state`. */
int32_t test_random(uint64_t *state, int32_t sides);

#endif
