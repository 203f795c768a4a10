/* Trims the rows of a grid. */
#include "load/cut/grid_lines.h"

#include "load/text/scan.h"

#include <stdlib.h>
#include <string.h>

void grid_lines_free(GridLines *lines) {
    free(lines->rows);
    *lines = (GridLines){0};
}

void grid_lines_unindent(GridLines *lines) {
    if (lines->count == 0)
        return;
    const Span top = scan_rest(&lines->rows[0]);
    Span indent = {top.start, 0};
    while (indent.length < top.length && strchr(" \t\f", top.start[indent.length]))
        indent.length++;
    for (size_t i = 1; i < lines->count; i++)
        if (scan_rest(&lines->rows[i]).length > 0)
            indent = source_shared_indent(indent, scan_rest(&lines->rows[i]));
    for (size_t i = 0; i < lines->count; i++)
        if (scan_rest(&lines->rows[i]).length > 0)
            lines->rows[i].offset += indent.length;
}

/* The text between the quotes of a line such as `"#..#",`, or an empty span if it is not one. */
static Span unquote(Span text) {
    while (text.length > 0 && strchr(" \t[{(", text.start[0]))
        text = span_skip(text, 1);
    while (text.length > 0 && strchr(" ,;+]})", span_end(text)[-1]))
        text.length--;
    if (text.length < 2 || !strchr("\"'", text.start[0]) || span_end(text)[-1] != text.start[0])
        return (Span){text.start, 0};
    const Span inside = {text.start + 1, text.length - 2};
    return span_contains(inside, text.start[0]) ? (Span){text.start, 0} : inside;
}

bool grid_lines_unquote(GridLines *lines) {
    if (strchr("\"'", span_end(lines->rows[0].text)[-1]))
        return false;
    for (size_t i = 0; i < lines->count; i++)
        if (unquote(scan_rest(&lines->rows[i])).length == 0)
            return false;
    for (Place *row = lines->rows; row < lines->rows + lines->count; row++) {
        const Span cells = unquote(scan_rest(row));
        row->offset = (size_t)(cells.start - row->text.start);
        row->text.length = row->offset + cells.length;
    }
    return true;
}
