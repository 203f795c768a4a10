/* Lines up a table for the terminal. */
#include "app/common/columns.h"

#include "base/int.h"

#include <assert.h>

void columns_add(Buffer *out, Buffer *table) {
    int32_t widths[MOST_COLUMNS] = {0};
    for (Span rest = buffer_span(table); rest.length > 0;) {
        Span line = span_cut(&rest, '\n');
        for (size_t column = 0; span_contains(line, '\t'); column++) {
            assert(column < MOST_COLUMNS);
            widths[column] = int_max(widths[column], (int32_t)span_cut(&line, '\t').length);
        }
    }
    for (Span rest = buffer_span(table); rest.length > 0;) {
        Span line = span_cut(&rest, '\n');
        for (size_t column = 0; column < MOST_COLUMNS && span_contains(line, '\t'); column++) {
            const Span cell = span_cut(&line, '\t');
            buffer_printf(out, "%*.*s%s", (int)widths[column], (int)cell.length, cell.start,
                          line.length ? "  " : "");
        }
        buffer_add_span(out, line);
        buffer_add_char(out, '\n');
    }
    out->failed |= table->failed;
    buffer_clear(table);
}
