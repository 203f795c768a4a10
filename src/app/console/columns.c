/* Lines up a table for the terminal. */
#include "app/console/columns.h"

#include "base/int.h"

#include <assert.h>
#include <string.h>

enum { HELP_COLUMN = 22, HELP_WIDTH = 80 - HELP_COLUMN - 1 };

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

void columns_add_help_row(Buffer *out, const char *name, const char *operand, const char *help) {
    buffer_printf(out, "  %s %-*s", name, HELP_COLUMN - 2 - (int)strlen(name),
                  operand ? operand : "");
    size_t room = HELP_WIDTH;
    for (Span rest = span_of(help); rest.length > 0;) {
        const Span word = span_cut(&rest, ' ');
        if (word.length >= room) {
            buffer_printf(out, "\n%*s", HELP_COLUMN + 1, "");
            room = HELP_WIDTH;
        }
        buffer_printf(out, " %.*s", (int)word.length, word.start);
        room -= word.length + 1;
    }
    buffer_add_char(out, '\n');
}
