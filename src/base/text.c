/* Borrowed pieces of text, UTF-8, and the one definition of what is safe to show. */
#include "base/text.h"

#include <assert.h>
#include <stdio.h>
#include <string.h>

enum { FORMAT_SIZE = 4096 };

Span span_of(const char *text) {
    return (Span){text, strlen(text)};
}

Span span_between(const char *start, const char *end) {
    assert(start <= end);
    return (Span){start, (size_t)(end - start)};
}

const char *span_end(Span span) {
    return span.start + span.length;
}

Span span_skip(Span span, size_t count) {
    const size_t skipped = count < span.length ? count : span.length;
    return (Span){span.start + skipped, span.length - skipped};
}

bool span_equals(Span span, const char *text) {
    return span.length == strlen(text) && span_starts_with(span, text);
}

bool span_same(Span a, Span b) {
    return a.length == b.length && memcmp(a.start, b.start, a.length) == 0;
}

bool span_starts_with(Span span, const char *prefix) {
    const size_t length = strlen(prefix);
    return length <= span.length && memcmp(span.start, prefix, length) == 0;
}

bool span_contains(Span span, char byte) {
    return memchr(span.start, byte, span.length) != NULL;
}

Span span_cut(Span *rest, char separator) {
    const char *found = memchr(rest->start, separator, rest->length);
    const Span head = found ? span_between(rest->start, found) : *rest;
    *rest = span_skip(*rest, head.length + 1);
    return head;
}

Span span_cut_word(Span *rest) {
    while (rest->length > 0 && rest->start[0] == ' ')
        *rest = span_skip(*rest, 1);
    return span_cut(rest, ' ');
}

bool span_to_number(Span span, uint64_t most, uint64_t *value) {
    uint64_t total = 0;
    for (size_t i = 0; i < span.length; i++) {
        if (!text_is_digit((unsigned char)span.start[i]))
            return false;
        const uint64_t digit = (uint64_t)(span.start[i] - '0');
        if (digit > most || total > (most - digit) / 10)
            return false;
        total = total * 10 + digit;
    }
    *value = total;
    return span.length > 0;
}

/* Returns the length of the well-formed character at the start of `text`, or 0. */
static size_t decode(Span text, uint32_t *code) {
    static const uint32_t least[] = {0, 0, 0x80, 0x800, 0x10000};
    const unsigned char *bytes = (const unsigned char *)text.start;
    *code = bytes[0];
    if (bytes[0] < 0x80)
        return 1;
    const size_t length = bytes[0] >= 0xF0 ? 4 : bytes[0] >= 0xE0 ? 3 : 2;
    if (bytes[0] < 0xC2 || bytes[0] > 0xF4 || length > text.length)
        return 0;
    *code &= 0x7FU >> length;
    for (size_t i = 1; i < length; i++) {
        if ((bytes[i] & 0xC0) != 0x80)
            return 0;
        *code = *code << 6 | (bytes[i] & 0x3FU);
    }
    const bool surrogate = *code >= 0xD800 && *code <= 0xDFFF;
    return *code < least[length] || *code > 0x10FFFF || surrogate ? 0 : length;
}

uint32_t utf8_take(Span *rest) {
    assert(rest->length > 0);
    uint32_t code;
    const size_t length = decode(*rest, &code);
    *rest = span_skip(*rest, length ? length : 1);
    return length ? code : UNICODE_REPLACEMENT;
}

size_t utf8_encode(uint32_t code, char bytes[UTF8_MAX_BYTES]) {
    static const uint32_t lead[] = {0, 0, 0xC0, 0xE0, 0xF0};
    const size_t length = code < 0x80 ? 1 : code < 0x800 ? 2 : code < 0x10000 ? 3 : 4;
    for (size_t i = length - 1; i > 0; i--, code >>= 6)
        bytes[i] = (char)(0x80 | (code & 0x3F));
    bytes[0] = (char)(lead[length] | code);
    return length;
}

bool utf8_is_valid(Span span) {
    for (size_t at = 0, length; at < span.length; at += length) {
        uint32_t code;
        length = (unsigned char)span.start[at] < 0x80 ? 1 : decode(span_skip(span, at), &code);
        if (length == 0)
            return false;
    }
    return true;
}

size_t utf8_count(Span span) {
    size_t count = 0;
    for (; span.length > 0; count++)
        utf8_take(&span);
    return count;
}

Span utf8_skip_mark(Span span) {
    return span_skip(span, span_starts_with(span, UTF8_MARK) ? strlen(UTF8_MARK) : 0);
}

bool text_is_letter(uint32_t code) {
    return text_lower(code) >= 'a' && text_lower(code) <= 'z';
}

bool text_is_digit(uint32_t code) {
    return code >= '0' && code <= '9';
}

uint32_t text_lower(uint32_t code) {
    return code >= 'A' && code <= 'Z' ? code + ('a' - 'A') : code;
}

bool text_same_ignoring_case(const char *a, const char *b) {
    for (; text_lower((unsigned char)*a) == text_lower((unsigned char)*b); a++, b++)
        if (*a == '\0')
            return true;
    return false;
}

bool text_is_control(uint32_t code) {
    return code < 0x20 || (code >= 0x7F && code <= 0x9F) || code == 0x061C || code == 0x200E ||
           code == 0x200F || (code >= 0x2028 && code <= 0x202E) ||
           (code >= 0x2066 && code <= 0x2069);
}

bool text_copy(char *out, size_t size, Span text) {
    assert(size > 0);
    size_t used = 0;
    bool whole = true;
    while (whole && text.length > 0) {
        uint32_t code = utf8_take(&text);
        if (text_is_control(code))
            code = code == '\t' ? ' ' : '?';
        char bytes[UTF8_MAX_BYTES];
        const size_t length = utf8_encode(code, bytes);
        whole = used + length < size;
        if (whole) {
            memcpy(out + used, bytes, length);
            used += length;
        }
    }
    out[used] = '\0';
    return whole;
}

void text_vformat(char *out, size_t size, const char *format, va_list arguments) {
    char raw[FORMAT_SIZE];
    if (vsnprintf(raw, sizeof raw, format, arguments) < 0)
        raw[0] = '\0';
    text_copy(out, size, span_of(raw));
}

void text_format(char *out, size_t size, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    text_vformat(out, size, format, arguments);
    va_end(arguments);
}

const char *text_file_name(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

const char *text_plural(uint64_t count) {
    return count == 1 ? "" : "s";
}
