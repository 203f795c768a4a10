/* Lines of UTF-8 text that the user edits, with the usual keys, pasting, and undo. It knows nothing
 * of what the text means. The owner should call terminal_set_editing while it has the keyboard. */
#ifndef OWLBEAST_UI_WIDGETS_TEXT_AREA_H
#define OWLBEAST_UI_WIDGETS_TEXT_AREA_H

#include "ui/widgets/keys.h"
#include "ui/widgets/undo_text.h"

enum { TEXT_AREA_LIMIT = 65536 }; /* in bytes; typing cannot make the text longer than this */

/* What the last key did. A run of keys that do the same is one step to undo. */
typedef enum {
    TEXT_MOVED,
    TEXT_MOVED_BY_LINE,
    TEXT_TYPED,
    TEXT_PASTED,
    TEXT_ERASED,
    TEXT_CUT,
    TEXT_REPLACED,
} TextActivity;

/* Starts as {0}, which is an empty text. The owner may read any member. */
typedef struct {
    UndoText content;
    size_t cursor; /* in bytes */
    TextActivity activity;
    size_t goal_column; /* which Up and Down try to keep to, in characters */
    Buffer clipboard;   /* what was cut last */
    int scroll;         /* the first row shown; drawing settles it */
} TextArea;

typedef enum {
    TEXT_KEY_UNUSED, /* it is not an editing key */
    TEXT_KEY_DONE,
    TEXT_KEY_REFUSED, /* the text would be too long, or memory ran out */
} TextKeyResult;

/* For the help page. */
extern const KeyTable TEXT_AREA_KEYS;

/* Starts afresh on a text, with nothing to undo. False when memory runs out. */
bool text_area_start(TextArea *area, Span text);
void text_area_free(TextArea *area);
Span text_area_text(const TextArea *area);
TextKeyResult text_area_key(TextArea *area, Key key);
/* Replaces the bytes from `start` to `end` as one step to undo, and puts the cursor after the new
 * text. False if it is refused. */
bool text_area_replace(TextArea *area, size_t start, size_t end, Span text);
/* Moves the cursor to an offset that is between characters. */
void text_area_move(TextArea *area, size_t offset);
/* The offset of a line and a column, which both count from 1; or the nearest there is. */
size_t text_area_offset(const TextArea *area, uint32_t line, uint32_t column);

/* Returns how many bytes from `offset` in a line share a style, which is at least 1. */
typedef size_t TextStyler(Span line, size_t offset, Style *style);

typedef struct {
    TextStyler *styler; /* NULL for plain text */
    /* Bytes to point out, with a sign in the margin. There are none if the style is STYLE_PLAIN. */
    size_t mark_start, mark_end;
    Style mark_style;
} TextLook;

/* Draws the text with its lines numbered and wrapped, scrolled so that the cursor is in sight.
 * Signs that there is more go in the column to the right of `rect`. */
void text_area_draw(TextArea *area, const TextLook *look, Canvas *canvas, Rect rect);

#endif
