/* Turns the change from one canvas to the next into few bytes. */
#ifndef OWLBEAST_UI_TERM_WIRE_H
#define OWLBEAST_UI_TERM_WIRE_H

#include "base/buffer.h"
#include "ui/term/canvas.h"

enum { WIRE_UNKNOWN = -1 };

/* A terminal's sequences. One that it lacks adds nothing. */
typedef enum {
    SEQUENCE_MOVE,   /* to a row and a column; no terminal lacks it */
    SEQUENCE_ROW,    /* to a row, in the same column */
    SEQUENCE_COLUMN, /* and the other way round */
    SEQUENCE_LEFT,
    SEQUENCE_CLEAR_RIGHT,
    SEQUENCE_PLAIN,
    SEQUENCE_BOLD,
    SEQUENCE_REVERSE,
    SEQUENCE_COLOUR,
    SEQUENCE_COUNT,
} Sequence;

typedef struct {
    int colour; /* the terminal's number, or COLOUR_DEFAULT */
    bool bold, reversed;
} Ink;

/* Where the terminal would write next, and in what. */
typedef struct {
    int x, y; /* may be WIRE_UNKNOWN */
    Ink ink;
} Nib;

typedef struct Wire {
    void (*add)(const struct Wire *wire, Sequence sequence, int first, int second, Buffer *out);
    const char *sequences[SEQUENCE_COUNT]; /* for `add`; NULL where it is lacking */
    int colours[STYLE_COUNT];
    bool corner_scrolls; /* so the last cell of all is never written */
    Canvas shown;
    Nib nib;
    Buffer bytes, rival;
} Wire;

void wire_free(Wire *wire);
/* Takes note that the screen is blank, at this size, and that the ink is plain. */
void wire_reset(Wire *wire, int width, int height);
/* Leaves in `bytes` what will make the screen show a canvas of that size. Returns how many cells
 * that changes. */
size_t wire_encode(Wire *wire, const Canvas *canvas);

#endif
