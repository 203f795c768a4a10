/* Small things that tests share. */
#include "support/test.h"

#include "app/disk/files.h"
#include "base/hash.h"
#include "load/text/source.h"

#include <stdio.h>
#include <stdlib.h>

void test_contains(const char *text, const char *part, bool wanted, const char *file, int line) {
    if ((strstr(text, part) != NULL) != wanted)
        ck_abort_msg("%s:%d: %s \"%s\" in:\n%.3000s", file, line,
                     wanted ? "expected" : "did not expect", part, text);
}

void *test_alloc(size_t size) {
    return test_keep(calloc(1, size), free);
}

char *test_format(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const size_t size = (size_t)vsnprintf(NULL, 0, format, arguments) + 1;
    va_end(arguments);
    char *text = test_alloc(size);
    va_start(arguments, format);
    vsnprintf(text, size, format, arguments);
    va_end(arguments);
    return text;
}

static void release_buffer(void *buffer) {
    buffer_free(buffer);
}

Buffer *test_buffer(void) {
    Buffer *buffer = test_keep(test_alloc(sizeof *buffer), release_buffer);
    buffer_add(buffer, "");
    return buffer;
}

char *test_read(const char *path) {
    Buffer *bytes = test_buffer();
    ck_assert_msg(files_read(path, SOURCE_MAX_MIB, bytes, &(Report){0}), "cannot read %s", path);
    return bytes->bytes;
}

char *test_replace(const char *text, const char *old, const char *replacement) {
    Buffer *out = test_buffer();
    assert_contains(text, old);
    for (const char *found; (found = strstr(text, old)); text = found + strlen(old)) {
        buffer_add_span(out, span_between(text, found));
        buffer_add(out, replacement);
    }
    buffer_add(out, text);
    return out->bytes;
}

void test_write_bytes(const char *path, Span bytes) {
    FILE *file = fopen(path, "wb");
    ck_assert_msg(file, "cannot write %s", path);
    ck_assert_uint_eq(fwrite(bytes.start, 1, bytes.length, file), bytes.length);
    ck_assert_int_eq(fclose(file), 0);
}

void test_write(const char *path, const char *text) {
    test_write_bytes(path, span_of(text));
}

size_t test_count(const char *text, const char *part) {
    size_t count = 0;
    for (; (text = strstr(text, part)); text += strlen(part))
        count++;
    return count;
}

int32_t test_random(uint64_t *state, int32_t sides) {
    *state = hash_mix(*state, 1);
    return (int32_t)(*state % (uint64_t)sides);
}
