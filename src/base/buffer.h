/* Text built up piece by piece. */
#ifndef OWLBEAST_BASE_BUFFER_H
#define OWLBEAST_BASE_BUFFER_H

#include "base/text.h"

/* Starts as {0}. When memory runs out `failed` is set and stays set, and later additions are
 * dropped, so a writer checks once, at the end. */
typedef struct {
    char *bytes;
    size_t length, capacity;
    bool failed;
} Buffer;

void buffer_free(Buffer *buffer);
void buffer_clear(Buffer *buffer);
/* Always NUL-terminated. Valid until the next change. */
const char *buffer_text(const Buffer *buffer);
Span buffer_span(const Buffer *buffer);

void buffer_add(Buffer *buffer, const char *text);
void buffer_add_char(Buffer *buffer, char byte);
void buffer_add_span(Buffer *buffer, Span text);
void buffer_add_utf8(Buffer *buffer, uint32_t code);
/* In decimal. It is several times quicker than buffer_printf. */
void buffer_add_number(Buffer *buffer, uint64_t number);
void buffer_printf(Buffer *buffer, const char *format, ...) PRINTF_LIKE(2, 3);

#endif
