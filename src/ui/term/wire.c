/* Encodes a frame. A change of ink costs more than a move of the cursor, so a frame with few
 * changes is also tried one ink at a time, and the shorter form is sent. */
#include "ui/term/wire.h"

#include <string.h>

enum { MOST_SORTED = 128, MOST_WRITTEN_OVER = 4, LEAST_CLEARED = 4 };

typedef struct {
    int x, y;
} Spot;

typedef struct {
    const Wire *wire;
    const Canvas *canvas;
    Nib nib;
    Buffer *out;
} Writer;

void wire_free(Wire *wire) {
    canvas_free(&wire->shown);
    buffer_free(&wire->bytes);
    buffer_free(&wire->rival);
}

void wire_reset(Wire *wire, int width, int height) {
    canvas_reset(&wire->shown, width, height);
    wire->nib = (Nib){WIRE_UNKNOWN, WIRE_UNKNOWN, {.colour = COLOUR_DEFAULT}};
}

static bool is_blank(const Cell *cell) {
    return cell->codes[0] == ' ' && !cell->codes[1] && !cell->reversed;
}

static Ink ink_of(const Wire *wire, const Cell *cell) {
    return (Ink){wire->colours[cell->style], LOOKS[cell->style].bold, cell->reversed};
}

static bool inks_are_same(Ink a, Ink b) {
    return a.colour == b.colour && a.bold == b.bold && a.reversed == b.reversed;
}

static bool ink_suits(const Wire *wire, Ink ink, const Cell *cell) {
    return is_blank(cell) ? !ink.reversed : inks_are_same(ink, ink_of(wire, cell));
}

static bool look_alike(const Wire *wire, const Cell *a, const Cell *b) {
    return memcmp(a->codes, b->codes, sizeof a->codes) == 0 && a->reversed == b->reversed &&
           (a->style == b->style || ink_suits(wire, ink_of(wire, a), b));
}

static void emit(Writer *writer, Sequence sequence, int first, int second) {
    writer->wire->add(writer->wire, sequence, first, second, writer->out);
}

static bool needs_plain_first(Ink from, Ink to) {
    return from.bold > to.bold || from.reversed > to.reversed ||
           (to.colour == COLOUR_DEFAULT && from.colour != COLOUR_DEFAULT);
}

static void change_ink(Writer *writer, Ink ink) {
    Ink old = writer->nib.ink;
    if (needs_plain_first(old, ink)) {
        emit(writer, SEQUENCE_PLAIN, 0, 0);
        old = (Ink){.colour = COLOUR_DEFAULT};
    }
    if (ink.bold && !old.bold)
        emit(writer, SEQUENCE_BOLD, 0, 0);
    if (ink.reversed && !old.reversed)
        emit(writer, SEQUENCE_REVERSE, 0, 0);
    if (ink.colour != old.colour)
        emit(writer, SEQUENCE_COLOUR, ink.colour, 0);
    writer->nib.ink = ink;
}

/* Crosses a short gap by writing what belongs there, if that needs no other ink. */
static bool write_over_gap(Writer *writer, Spot to) {
    const Nib nib = writer->nib;
    if (to.x < nib.x || to.x - nib.x > MOST_WRITTEN_OVER)
        return false;
    const Cell *gap = canvas_cell(writer->canvas, nib.x, nib.y);
    for (int i = 0; i < to.x - nib.x; i++)
        if (gap[i].codes[0] < ' ' || gap[i].codes[0] > '~' || gap[i].codes[1] ||
            !ink_suits(writer->wire, nib.ink, &gap[i]))
            return false;
    for (int i = 0; i < to.x - nib.x; i++)
        buffer_add_char(writer->out, (char)gap[i].codes[0]);
    return true;
}

static void move_to(Writer *writer, Spot to) {
    const char *const *has = writer->wire->sequences;
    const int back = writer->nib.x - to.x;
    const bool is_level = to.y == writer->nib.y;
    if (back >= 0 && back <= 2 && has[SEQUENCE_LEFT] && (is_level || has[SEQUENCE_ROW])) {
        if (!is_level)
            emit(writer, SEQUENCE_ROW, to.y, 0);
        for (int i = 0; i < back; i++)
            emit(writer, SEQUENCE_LEFT, 0, 0);
    } else if (!is_level || !write_over_gap(writer, to)) {
        if (is_level && has[SEQUENCE_COLUMN])
            emit(writer, SEQUENCE_COLUMN, to.x, 0);
        else
            emit(writer, SEQUENCE_MOVE, to.y, to.x);
    }
    writer->nib.x = to.x;
    writer->nib.y = to.y;
}

static void write_cell(Writer *writer, Spot spot) {
    const Canvas *canvas = writer->canvas;
    const Cell *cell = canvas_cell(canvas, spot.x, spot.y);
    const int end = spot.x + (spot.x + 1 < canvas->width && !cell[1].codes[0] ? 2 : 1);
    if (!cell->codes[0] ||
        (writer->wire->corner_scrolls && end == canvas->width && spot.y == canvas->height - 1))
        return;
    move_to(writer, spot);
    if (!ink_suits(writer->wire, writer->nib.ink, cell))
        change_ink(writer,
                   is_blank(cell) ? (Ink){.colour = COLOUR_DEFAULT} : ink_of(writer->wire, cell));
    for (size_t i = 0; i < CELL_MAX_CODES && cell->codes[i]; i++) {
        char bytes[UTF8_MAX_BYTES];
        buffer_add_span(writer->out, (Span){bytes, utf8_encode(cell->codes[i], bytes)});
    }
    writer->nib.x = end;
    if (end == canvas->width) /* terminals differ on where that leaves the cursor */
        writer->nib.x = writer->nib.y = WIRE_UNKNOWN;
}

/* Writes one row's changes from left to right, and adds them to a list while there is room. */
static void write_row(Writer *writer, int y, Spot *changes, size_t *count) {
    const Wire *wire = writer->wire;
    const int width = writer->canvas->width;
    const Cell *row = canvas_cell(writer->canvas, 0, y);
    Cell *shown = canvas_cell(&wire->shown, 0, y);
    int tail = width;
    int to_clear = 0;
    for (; tail > 0 && is_blank(&row[tail - 1]); tail--)
        to_clear += !is_blank(&shown[tail - 1]);
    const bool clears = to_clear >= LEAST_CLEARED && wire->sequences[SEQUENCE_CLEAR_RIGHT];
    for (int x = 0; x < width; x++) {
        if (look_alike(wire, &row[x], &shown[x]))
            continue;
        shown[x] = row[x];
        if (*count < MOST_SORTED)
            changes[*count] = (Spot){x, y};
        ++*count;
        if (x < tail || !clears)
            write_cell(writer, (Spot){x, y});
    }
    if (clears) {
        move_to(writer, (Spot){tail, y});
        if (writer->nib.ink.reversed)
            change_ink(writer, (Ink){.colour = COLOUR_DEFAULT});
        emit(writer, SEQUENCE_CLEAR_RIGHT, 0, 0);
    }
}

/* Of the inks that are left, one that can be had without going back to plain. */
static Ink next_ink(const Writer *writer, const Spot *changes, size_t count) {
    Ink ink = writer->nib.ink;
    for (size_t i = 0; i < count; i++) {
        ink = ink_of(writer->wire, canvas_cell(writer->canvas, changes[i].x, changes[i].y));
        if (!needs_plain_first(writer->nib.ink, ink))
            break;
    }
    return ink;
}

static void write_by_ink(Writer *writer, Spot *changes, size_t count) {
    for (Ink ink = writer->nib.ink; count > 0; ink = next_ink(writer, changes, count)) {
        size_t left = 0;
        for (size_t i = 0; i < count; i++) {
            if (ink_suits(writer->wire, ink,
                          canvas_cell(writer->canvas, changes[i].x, changes[i].y)))
                write_cell(writer, changes[i]);
            else
                changes[left++] = changes[i];
        }
        count = left;
    }
}

size_t wire_encode(Wire *wire, const Canvas *canvas) {
    Writer by_row = {wire, canvas, wire->nib, &wire->bytes};
    Writer by_ink = {wire, canvas, wire->nib, &wire->rival};
    Spot changes[MOST_SORTED];
    size_t count = 0;
    buffer_clear(&wire->bytes);
    buffer_clear(&wire->rival);
    if (canvas->width != wire->shown.width || canvas->height != wire->shown.height)
        return 0; /* memory ran out for one of them */
    for (int y = 0; y < canvas->height; y++)
        write_row(&by_row, y, changes, &count);
    wire->nib = by_row.nib;
    if (count > MOST_SORTED)
        return count;
    write_by_ink(&by_ink, changes, count);
    if (!wire->rival.failed && wire->rival.length < wire->bytes.length) {
        const Buffer longer = wire->bytes;
        wire->bytes = wire->rival;
        wire->rival = longer;
        wire->nib = by_ink.nib;
    }
    return count;
}
