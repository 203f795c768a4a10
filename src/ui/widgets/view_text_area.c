/* Draws a text area: its lines wrapped at spaces, their numbers, the cursor and the mark. */
#include "base/int.h"
#include "ui/widgets/text_area.h"

enum { MARGIN_COLUMNS = 3, HANGING_INDENT = 2, NUMBERS_SHOWN = 100 };

/* One row of the screen. Offsets are into the whole text. */
typedef struct {
    Span line; /* that it is a part of */
    uint32_t number;
    size_t line_start, start, end;
} Row;

typedef struct {
    const Canvas *canvas;
    Span text;
    int width; /* with a column to spare, for the cursor at the end of a row */
} Wrapping;

static bool ends_line(const Row *row) {
    return row->end == row->line_start + row->line.length;
}

static int indent_of(const Row *row) {
    return row->start > row->line_start ? HANGING_INDENT : 0;
}

static bool holds(const Row *row, size_t offset) {
    return offset >= row->start && (offset < row->end || (offset == row->end && ends_line(row)));
}

/* Removes a character, and returns its bytes. */
static Span take_character(Span *rest) {
    const char *start = rest->start;
    utf8_take(rest);
    return span_between(start, rest->start);
}

/* Moves to the row after this one, or from {0} to the first. False after the last. */
static bool next_row(const Wrapping *wrapping, Row *row) {
    if (row->number == 0 || ends_line(row)) {
        if (row->number > 0 && row->end == wrapping->text.length)
            return false;
        row->line_start = row->end = row->number++ == 0 ? 0 : row->end + 1;
        Span rest = span_skip(wrapping->text, row->line_start);
        row->line = span_cut(&rest, '\n');
    }
    row->start = row->end;
    size_t after_space = 0;
    int room = wrapping->width - indent_of(row);
    for (Span rest = span_skip(row->line, row->start - row->line_start); rest.length > 0;) {
        const Span character = take_character(&rest);
        room -= canvas_measure(wrapping->canvas, character);
        if (room < 0 && row->end > row->start) {
            row->end = after_space ? after_space : row->end;
            break;
        }
        row->end += character.length;
        after_space = character.start[0] == ' ' ? row->end : after_space;
    }
    return true;
}

static void draw_margin(const TextLook *look, const Row *row, Pen pen) {
    if (look->mark_style != STYLE_PLAIN && holds(row, look->mark_start))
        canvas_symbol(pen.canvas, pen.x + MARGIN_COLUMNS - 1, pen.y, SYMBOL_POINTER,
                      look->mark_style);
    if (row->start == row->line_start)
        pen_text(&pen, STYLE_DIM, "%2u", (unsigned)(row->number % NUMBERS_SHOWN));
}

/* The mark is in reverse video, like the cursor, unless that would hide where the cursor is. */
static void draw_row(const TextArea *area, const TextLook *look, const Row *row, Pen pen) {
    draw_margin(look, row, pen);
    int x = pen.x + MARGIN_COLUMNS + indent_of(row);
    const bool is_cursor_at_mark =
        area->cursor >= look->mark_start && area->cursor <= look->mark_end;
    Style style = STYLE_PLAIN;
    size_t styled = 0; /* how many bytes of the line the styler has been asked about */
    Span rest = {row->line.start + (row->start - row->line_start), row->end - row->start};
    for (size_t at = row->start; rest.length > 0;) {
        while (look->styler && styled <= at - row->line_start)
            styled += look->styler(row->line, styled, &style);
        const bool is_marked =
            look->mark_style != STYLE_PLAIN && at >= look->mark_start && at < look->mark_end;
        Span character = take_character(&rest);
        const size_t length = character.length;
        const int width = canvas_measure(pen.canvas, character);
        canvas_put(pen.canvas, x, pen.y, utf8_take(&character),
                   is_marked ? look->mark_style : style);
        if (at == area->cursor || (is_marked && !is_cursor_at_mark))
            canvas_reverse(pen.canvas, x, pen.y, width);
        x += width;
        at += length;
    }
    if (area->cursor == row->end && ends_line(row))
        canvas_reverse(pen.canvas, x, pen.y, 1);
}

void text_area_draw(TextArea *area, const TextLook *look, Canvas *canvas, Rect rect) {
    const Wrapping wrapping = {canvas, text_area_text(area), rect.width - MARGIN_COLUMNS - 1};
    int count = 0;
    int cursor_row = 0;
    for (Row row = {0}; next_row(&wrapping, &row); count++)
        cursor_row = holds(&row, area->cursor) ? count : cursor_row;
    area->scroll = int_clamp(area->scroll, cursor_row - rect.height + 1, cursor_row);
    area->scroll = int_clamp(area->scroll, 0, int_max(count - rect.height, 0));

    int y = -area->scroll;
    for (Row row = {0}; y < rect.height && next_row(&wrapping, &row); y++)
        if (y >= 0)
            draw_row(area, look, &row, pen_at(canvas, rect, y));
    if (area->scroll > 0)
        canvas_symbol(canvas, rect.x + rect.width, rect.y, SYMBOL_MORE_ABOVE, STYLE_KEY);
    if (area->scroll + rect.height < count)
        canvas_symbol(canvas, rect.x + rect.width, rect.y + rect.height - 1, SYMBOL_MORE_BELOW,
                      STYLE_KEY);
}
