/* A whole screen of scrolling text. */
#include "ui/widgets/page.h"

#include "base/int.h"

enum { SCREENFUL = 8 }; /* fits the smallest window, so that no line is ever skipped */

typedef struct {
    Binding binding;
    int lines; /* how far the key scrolls down; 0 if it closes the page */
} PageKey;

static const PageKey PAGE_ROWS[] = {
    {{.keys = {INPUT_UP, 'k', '8'}, .tips = {{"Up Down", "scroll", WHEN_ALWAYS}}}, -1},
    {{.keys = {INPUT_DOWN, 'j', '2'}}, 1},
    {{.keys = {INPUT_PAGE_UP, '<', '9'}}, -SCREENFUL},
    {{.keys = {INPUT_PAGE_DOWN, ' ', '>', '3'}, .tips = {{"Space", "more", WHEN_ALWAYS}}},
     SCREENFUL},
    {{.keys = {INPUT_ESCAPE}, .tips = {{"Esc", "back", WHEN_ALWAYS}}}, 0},
};
static const KeyTable PAGE_KEYS = KEY_TABLE(PAGE_ROWS);

static Rect frame_of(const Canvas *canvas) {
    return (Rect){0, 0, canvas->width, canvas->height - 1};
}

Lines page_start(const Canvas *canvas) {
    return lines_start(canvas, rect_inset(frame_of(canvas), 2, 1).width);
}

bool page_draw(Canvas *canvas, const char *title, Lines *lines, int *scroll) {
    return page_draw_with_keys(canvas, title, &PAGE_KEYS, lines, scroll);
}

bool page_draw_with_keys(Canvas *canvas, const char *title, const KeyTable *keys, Lines *lines,
                         int *scroll) {
    const Rect frame = frame_of(canvas);
    canvas_frame(canvas, frame, title);
    const bool has_more = lines_draw(lines, canvas, rect_inset(frame, 2, 1), scroll);
    if (has_more)
        canvas_symbol(canvas, frame.width - 3, frame.height - 1, SYMBOL_MORE_BELOW, STYLE_KEY);
    if (*scroll > 0)
        canvas_symbol(canvas, frame.width - 3, 0, SYMBOL_MORE_ABOVE, STYLE_KEY);
    keys_draw_bar(keys, NULL, WHEN_ALWAYS, (Pen){canvas, 1, frame.height, canvas->width});
    lines_free(lines);
    return has_more;
}

bool page_key(int *scroll, Key key) {
    const PageKey *row = keys_find(&PAGE_KEYS, key);
    if (!row || row->lines == 0)
        return false;
    *scroll = int_clamp(*scroll + row->lines, 0, PAGE_END);
    return true;
}
