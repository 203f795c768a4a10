/* Stores a map's [expect] sections as text. */
#include "load/format/expect_lines.h"

#include "load/text/scan.h"

#include <inttypes.h>

void expect_keep_line(Buffer *kept, Place line) {
    buffer_printf(kept, "%" PRIu32 " ", line.line);
    buffer_add_span(kept, line.text);
    buffer_add_char(kept, '\n');
}

Place expect_take_line(const Scenario *scenario, Span *rest) {
    Span text = span_cut(rest, '\n');
    uint64_t number = 0;
    span_to_number(span_cut(&text, ' '), UINT32_MAX, &number);
    return (Place){scenario->origin.file, (uint32_t)number, text, 0};
}

bool expect_is_heading(Place line) {
    return scan_sign(&line, "[");
}

void expect_write(const Scenario *scenario, Buffer *out) {
    for (Span rest = buffer_span(&scenario->expectations); rest.length > 0;) {
        const Place line = expect_take_line(scenario, &rest);
        char text[UTF8_MAX_BYTES + 1];
        buffer_add(out, expect_is_heading(line) ? "\n" : "");
        for (Span left = line.text; left.length > 0; buffer_add(out, text)) {
            const char *start = left.start;
            utf8_take(&left);
            text_copy(text, sizeof text, span_between(start, left.start));
        }
        buffer_add_char(out, '\n');
    }
}
