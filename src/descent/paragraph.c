/* Reads the descent's data files. */
#include "descent/paragraph.h"

#include <string.h>

bool paragraph_next(Span *rest, Paragraph *paragraph) {
    while (rest->length > 0) {
        Span line = span_cut(rest, '\n');
        if (!span_starts_with(line, "["))
            continue;
        line = span_skip(line, 1);
        paragraph->heading = span_cut(&line, ']');
        const char *start = rest->start;
        while (rest->length > 0 && !span_starts_with(*rest, "\n"))
            span_cut(rest, '\n');
        paragraph->body = span_between(start, rest->start);
        return true;
    }
    return false;
}

Span paragraph_find(Span file, Span heading) {
    for (Paragraph paragraph; paragraph_next(&file, &paragraph);)
        if (span_same(paragraph.heading, heading))
            return paragraph.body;
    return span_of("");
}

Span paragraph_value(Span body, const char *key) {
    while (body.length > 0) {
        const Span line = span_cut(&body, '\n');
        const Span after_key = span_skip(line, strlen(key));
        if (span_starts_with(line, key) && span_starts_with(after_key, " = "))
            return span_skip(after_key, strlen(" = "));
    }
    return span_of("");
}

uint32_t paragraph_number(Span body, const char *key) {
    uint64_t number;
    return span_to_number(paragraph_value(body, key), UINT32_MAX, &number) ? (uint32_t)number : 0;
}
