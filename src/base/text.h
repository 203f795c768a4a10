/* Borrowed pieces of text, UTF-8, and the one definition of what is safe to show. */
#ifndef OWLBEAST_BASE_TEXT_H
#define OWLBEAST_BASE_TEXT_H

#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __GNUC__
#define PRINTF_LIKE(format_at, first) __attribute__((format(printf, format_at, first)))
#else
#define PRINTF_LIKE(format_at, first)
#endif

enum { UTF8_MAX_BYTES = 4, UNICODE_REPLACEMENT = 0xFFFD };

#define UTF8_MARK "\xEF\xBB\xBF" /* the byte-order mark */

/* Borrowed bytes, not NUL-terminated. `start` is never NULL. */
typedef struct {
    const char *start;
    size_t length;
} Span;

Span span_of(const char *text);
Span span_between(const char *start, const char *end);
const char *span_end(Span span);
/* What is left after the first `count` bytes; empty if there are fewer. */
Span span_skip(Span span, size_t count);
bool span_equals(Span span, const char *text);
bool span_same(Span a, Span b);
bool span_starts_with(Span span, const char *prefix);
bool span_contains(Span span, char byte);
/* Returns the text before the first `separator`, and moves `rest` past the separator. If there is
 * none, it takes all of `rest`. */
Span span_cut(Span *rest, char separator);
/* Removes and returns the next word, skipping any spaces before it. */
Span span_cut_word(Span *rest);
/* Reads a decimal number. False if the span is empty, has a non-digit, or is more than `most`. */
bool span_to_number(Span span, uint64_t most, uint64_t *value);

/* Removes one character from a span that is not empty. A bad byte gives UNICODE_REPLACEMENT. */
uint32_t utf8_take(Span *rest);
size_t utf8_encode(uint32_t code, char bytes[UTF8_MAX_BYTES]);
bool utf8_is_valid(Span span);
size_t utf8_count(Span span);
/* What follows any byte-order mark at the start. */
Span utf8_skip_mark(Span span);

/* ASCII classes that, unlike <ctype.h>, ignore the locale. */
bool text_is_letter(uint32_t code);
bool text_is_digit(uint32_t code);
uint32_t text_lower(uint32_t code);
bool text_same_ignoring_case(const char *a, const char *b);

/* True for characters that could control a terminal or reorder a line: C0, DEL, C1 and direction
 * marks. */
bool text_is_control(uint32_t code);
/* Copies whole characters, a tab as a space and other controls as '?'. False if it had to cut. */
bool text_copy(char *out, size_t size, Span text);
/* Formats, then copies as text_copy does. */
void text_format(char *out, size_t size, const char *format, ...) PRINTF_LIKE(3, 4);
void text_vformat(char *out, size_t size, const char *format, va_list arguments) PRINTF_LIKE(3, 0);
/* The part of a path after its last slash. */
const char *text_file_name(const char *path);
/* "" for one, "s" otherwise. */
const char *text_plural(uint64_t count);

#endif
