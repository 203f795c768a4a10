/* How a test is declared. Each runs in its own process, in an empty folder that is also its HOME.
 */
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

/* A test adds itself to the suite named after its file, so none can be forgotten. The body of a
 * TEST_EACH runs once for each `row` from 0 to rows - 1. */
#define TEST_EACH(name, rows)                                                                      \
    static void name(int row);                                                                     \
    __attribute__((constructor)) static void add_##name(void) {                                    \
        static const TTest test = {#name, name, __FILE__, __LINE__};                               \
        test_add(&test, (int)(rows));                                                              \
    }                                                                                              \
    static void name(int row CK_ATTRIBUTE_UNUSED)
#define TEST(name) TEST_EACH(name, 1)

#define assert_contains(text, part) test_contains(text, part, true, __FILE__, __LINE__)
#define assert_lacks(text, part) test_contains(text, part, false, __FILE__, __LINE__)

void test_add(const TTest *test, int rows);
void test_contains(const char *text, const char *part, bool wanted, const char *file, int line);

/* Absolute paths: the program under test, and a file in the checkout. */
const char *test_program(void);
const char *test_project_file(const char *path);

/* Has `release` called on something, which must not be NULL, when the test ends. Returns it. */
void *test_keep(void *thing, void (*release)(void *));
/* Everything that these return lasts until the test ends. */
void *test_alloc(size_t size);
char *test_format(const char *format, ...) PRINTF_LIKE(1, 2);
Buffer *test_buffer(void);
char *test_read(const char *path);
/* The text with each `old` in it replaced. There must be at least one. */
char *test_replace(const char *text, const char *old, const char *replacement);

void test_write(const char *path, const char *text);
void test_write_bytes(const char *path, Span bytes);
size_t test_count(const char *text, const char *part);
/* A seeded number from 0 to sides - 1. */
int32_t test_random(uint64_t *state, int32_t sides);

#endif
