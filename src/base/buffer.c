/* Text built up piece by piece. */
#include "base/buffer.h"

#include "base/array.h"
#include "base/int.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void buffer_free(Buffer *buffer) {
    free(buffer->bytes);
    *buffer = (Buffer){0};
}

void buffer_clear(Buffer *buffer) {
    buffer->length = 0;
    if (buffer->bytes)
        buffer->bytes[0] = '\0';
}

const char *buffer_text(const Buffer *buffer) {
    return buffer->bytes ? buffer->bytes : "";
}

Span buffer_span(const Buffer *buffer) {
    return (Span){buffer_text(buffer), buffer->length};
}

static bool make_room(Buffer *buffer, size_t more) {
    if (buffer->failed)
        return false;
    if (more < buffer->capacity - buffer->length)
        return true;
    char *bytes = array_reserve(buffer->bytes, &buffer->capacity, buffer->length + more + 1, 1);
    if (bytes)
        buffer->bytes = bytes;
    buffer->failed = !bytes;
    return bytes != NULL;
}

void buffer_add(Buffer *buffer, const char *text) {
    buffer_add_span(buffer, span_of(text));
}

void buffer_add_char(Buffer *buffer, char byte) {
    if (!make_room(buffer, 1))
        return;
    buffer->bytes[buffer->length++] = byte;
    buffer->bytes[buffer->length] = '\0';
}

void buffer_add_span(Buffer *buffer, Span text) {
    if (!make_room(buffer, text.length))
        return;
    memcpy(buffer->bytes + buffer->length, text.start, text.length);
    buffer->length += text.length;
    buffer->bytes[buffer->length] = '\0';
}

void buffer_add_utf8(Buffer *buffer, uint32_t code) {
    char bytes[UTF8_MAX_BYTES];
    buffer_add_span(buffer, (Span){bytes, utf8_encode(code, bytes)});
}

void buffer_add_number(Buffer *buffer, uint64_t number) {
    char digits[sizeof "18446744073709551615"];
    size_t first = sizeof digits;
    do {
        digits[--first] = (char)('0' + number % 10);
        number /= 10;
    } while (number > 0);
    buffer_add_span(buffer, (Span){digits + first, sizeof digits - first});
}

void buffer_printf(Buffer *buffer, const char *format, ...) {
    for (size_t needed = 0; make_room(buffer, needed);) {
        const size_t room = buffer->capacity - buffer->length;
        va_list arguments;
        va_start(arguments, format);
        const int length = vsnprintf(buffer->bytes + buffer->length, room, format, arguments);
        va_end(arguments);
        needed = (size_t)int_max(length, 0);
        if (length >= 0 && needed < room) {
            buffer->length += needed;
            return;
        }
        buffer->bytes[buffer->length] = '\0';
        buffer->failed = length < 0;
    }
}
