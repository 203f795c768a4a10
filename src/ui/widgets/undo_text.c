/* A text with undo and redo. */
#include "ui/widgets/undo_text.h"

#include "base/array.h"

#include <stdlib.h>
#include <string.h>

static void forget_from(UndoText *text, size_t step) {
    while (text->count > step)
        buffer_free(&text->steps[--text->count].other);
}

void undo_text_free(UndoText *text) {
    forget_from(text, 0);
    free(text->steps);
    buffer_free(&text->text);
    *text = (UndoText){0};
}

static Span part_of(const UndoText *text, size_t start, size_t end) {
    return (Span){buffer_text(&text->text) + start, end > start ? end - start : 0};
}

/* Changes the text, but only if `kept`, which is what an undo will need, has been built whole. On
 * failure it frees `kept`. */
static bool splice(UndoText *text, size_t start, size_t end, Span with, Buffer *kept) {
    Buffer changed = {.failed = kept->failed};
    buffer_add_span(&changed, part_of(text, 0, start));
    buffer_add_span(&changed, with);
    buffer_add_span(&changed, part_of(text, end, text->text.length));
    if (changed.failed) {
        buffer_free(&changed);
        buffer_free(kept);
        return false;
    }
    buffer_free(&text->text);
    text->text = changed;
    text->version++;
    return true;
}

static void add_step(UndoText *text, TextStep step) {
    forget_from(text, text->done);
    if (text->count == UNDO_TEXT_MOST_STEPS) {
        buffer_free(&text->steps[0].other);
        memmove(text->steps, text->steps + 1, --text->count * sizeof step);
    }
    text->steps[text->count++] = step;
    text->done = text->count;
}

bool undo_text_replace(UndoText *text, size_t start, size_t end, Span with, bool joins) {
    TextStep *steps = array_reserve(text->steps, &text->capacity, text->done + 1, sizeof *steps);
    if (!steps)
        return false;
    text->steps = steps;
    const TextStep *last = joins && text->done > 0 ? &steps[text->done - 1] : NULL;
    if (last && (end < last->start || start > last->start + last->length))
        last = NULL;
    /* A step of its own is made as if it joined an empty one at `start`. */
    const TextStep joined = last ? *last : (TextStep){.start = start};
    const size_t joined_end = joined.start + joined.length;
    TextStep step = {.start = start < joined.start ? start : joined.start};
    step.length = (end > joined_end ? end : joined_end) - step.start - (end - start) + with.length;
    buffer_add_span(&step.other, part_of(text, start, joined.start));
    buffer_add_span(&step.other, buffer_span(&joined.other));
    buffer_add_span(&step.other, part_of(text, joined_end, end));
    if (!splice(text, start, end, with, &step.other))
        return false;
    text->done -= last != NULL;
    add_step(text, step);
    return true;
}

static bool exchange(UndoText *text, TextStep *step, size_t *cursor) {
    Buffer taken = {0};
    buffer_add_span(&taken, part_of(text, step->start, step->start + step->length));
    if (!splice(text, step->start, step->start + step->length, buffer_span(&step->other), &taken))
        return false;
    step->length = step->other.length;
    buffer_free(&step->other);
    step->other = taken;
    *cursor = step->start + step->length;
    return true;
}

bool undo_text_undo(UndoText *text, size_t *cursor) {
    if (text->done == 0)
        return true;
    const bool ok = exchange(text, &text->steps[text->done - 1], cursor);
    text->done -= ok;
    return ok;
}

bool undo_text_redo(UndoText *text, size_t *cursor) {
    if (text->done == text->count)
        return true;
    const bool ok = exchange(text, &text->steps[text->done], cursor);
    text->done += ok;
    return ok;
}
