/* Styled text, wrapped to a width. */
#include "ui/widgets/lines.h"

#include "base/array.h"
#include "base/int.h"

#include <assert.h>
#include <stdlib.h>

Lines lines_start(const Canvas *canvas, int width) {
    return (Lines){.canvas = canvas, .width = width};
}

void lines_free(Lines *lines) {
    free(lines->lines);
    buffer_free(&lines->text);
    canvas_free(&lines->picture);
}

Lead lead_of(const char *text, Style style, int width) {
    Lead lead = {.style = style, .width = width};
    text_copy(lead.text, sizeof lead.text, span_of(text));
    return lead;
}

Lead lead_of_symbol(const Lines *lines, Symbol symbol, Style style) {
    Lead lead = lead_of("", style, 2);
    utf8_encode(symbol_code(symbol, lines->canvas->unicode), lead.text);
    return lead;
}

void lines_add_whole(Lines *lines, Lead lead, Style style, Span text) {
    const size_t start = lines->text.length;
    buffer_add_span(&lines->text, text);
    if (lines->text.failed)
        return;
    Line *all = array_reserve(lines->lines, &lines->capacity, lines->count + 1, sizeof *all);
    if (!all)
        return;
    lines->lines = all;
    all[lines->count++] = (Line){lead, style, start, lines->text.length - start, 0, 0};
}

/* As many whole words as fit, or else as many characters, and always at least one. */
static Span take_line(const Canvas *canvas, Span *rest, int width) {
    const char *start = rest->start;
    const char *last_space = NULL;
    for (int used = 0; rest->length > 0;) {
        Span after = *rest;
        if (utf8_take(&after) == ' ')
            last_space = rest->start;
        used += canvas_measure(canvas, span_between(rest->start, after.start));
        if (used > width && rest->start > start) {
            const Span line = span_between(start, last_space ? last_space : rest->start);
            *rest = span_between(span_end(line) + (last_space ? 1 : 0), span_end(*rest));
            return line;
        }
        *rest = after;
    }
    return span_between(start, rest->start);
}

/* The offset of a place in a line, or of the line's nearer end if the place is outside it. */
static size_t offset_in(Span line, const char *place) {
    return place < line.start       ? 0
           : place > span_end(line) ? line.length
                                    : (size_t)(place - line.start);
}

void lines_add_marked(Lines *lines, Lead lead, Style style, Span text, Span marked) {
    do {
        const size_t index = lines->count;
        const Span line = take_line(lines->canvas, &text, lines->width - lead.width);
        lines_add_whole(lines, lead, style, line);
        if (index < lines->count) {
            lines->lines[index].mark_start = offset_in(line, marked.start);
            lines->lines[index].mark_end = offset_in(line, span_end(marked));
        }
        lead.text[0] = '\0';
    } while (text.length > 0);
}

void lines_add(Lines *lines, Lead lead, Style style, const char *text) {
    lines_add_marked(lines, lead, style, span_of(text), (Span){text, 0});
}

Canvas *lines_add_picture(Lines *lines, int height) {
    assert(lines->count == 0);
    lines->picture = (Canvas){.unicode = lines->canvas->unicode, .shaded = lines->canvas->shaded};
    canvas_reset(&lines->picture, lines->width, height);
    for (int row = 0; row < height; row++)
        lines_add(lines, NO_LEAD, STYLE_PLAIN, "");
    return &lines->picture;
}

/* Copies one row of the picture to where the pen is. */
static void draw_picture_row(const Canvas *picture, int row, Pen pen) {
    for (int x = 0; pen.x + x < pen.end; x++) {
        const Cell *from = canvas_cell(picture, x, row);
        Cell *to = canvas_cell(pen.canvas, pen.x + x, pen.y);
        if (from && to)
            *to = *from;
    }
}

bool lines_draw(const Lines *lines, Canvas *canvas, Rect area, int *first) {
    const int count = (int)lines->count;
    *first = int_clamp(*first, 0, count - area.height);
    for (int row = 0; row < area.height && *first + row < count; row++) {
        const Line *line = &lines->lines[*first + row];
        Pen pen = pen_at(canvas, area, row);
        draw_picture_row(&lines->picture, *first + row, pen);
        pen_span(&pen, line->lead.style, span_of(line->lead.text));
        pen.x = area.x + line->lead.width;
        const char *text = buffer_text(&lines->text) + line->start;
        const Span marked = span_between(text + line->mark_start, text + line->mark_end);
        const int mark_x = pen.x + canvas_measure(canvas, (Span){text, line->mark_start});
        pen_span(&pen, line->style, (Span){text, line->length});
        canvas_reverse(canvas, mark_x, pen.y, canvas_measure(canvas, marked));
    }
    return *first + area.height < count;
}

void lines_add_heading(Lines *lines, const char *heading) {
    if (lines->count > 0)
        lines_add(lines, NO_LEAD, STYLE_PLAIN, "");
    lines_add(lines, NO_LEAD, STYLE_TITLE, heading);
}
