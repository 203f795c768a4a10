/* A text with undo and redo. Each step stores only the bytes that it replaced. */
#ifndef OWLBEAST_UI_WIDGETS_UNDO_TEXT_H
#define OWLBEAST_UI_WIDGETS_UNDO_TEXT_H

#include "base/buffer.h"

enum { UNDO_TEXT_MOST_STEPS = 500 }; /* older ones are forgotten, which bounds the memory */

/* Undo and redo are one operation: exchange `other` with the `length` bytes at `start`. */
typedef struct {
    size_t start, length;
    Buffer other;
} TextStep;

/* Starts as {0}, apart from any first `text`. The first `done` steps are in effect. */
typedef struct {
    Buffer text;
    uint64_t version; /* goes up at each change, undo and redo included */
    TextStep *steps;
    size_t done, count, capacity;
} UndoText;

void undo_text_free(UndoText *text);
/* Replaces the bytes from `start` to `end`. With `joins`, a change that touches the last one
 * becomes part of its step. False, with nothing changed, when memory runs out. */
bool undo_text_replace(UndoText *text, size_t start, size_t end, Span with, bool joins);
/* These set the cursor to the end of what they put back. They do nothing if there is no such step,
 * and return false when memory runs out. */
bool undo_text_undo(UndoText *text, size_t *cursor);
bool undo_text_redo(UndoText *text, size_t *cursor);

#endif
