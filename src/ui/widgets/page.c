/* A whole screen of scrolling text. */
#include "ui/widgets/page.h"

#include "base/int.h"

enum { SCREENFUL = 8 }; /* fits the smallest window, so that no line is ever skipped */

typedef enum { DO_UP = 1, DO_DOWN, DO_PAGE_UP, DO_PAGE_DOWN, DO_CLOSE } PageAction;

static const Binding PAGE_KEYS[] = {
    {{INPUT_UP, 'k', '8'}, DO_UP, "Up Down", NULL, "scroll", HINT_ALWAYS},
    {{INPUT_DOWN, 'j', '2'}, DO_DOWN, NULL, NULL, NULL, 0},
    {{INPUT_PAGE_UP, '<', '9'}, DO_PAGE_UP, NULL, NULL, NULL, 0},
    {{INPUT_PAGE_DOWN, ' ', '>', '3'}, DO_PAGE_DOWN, "Space", NULL, "more", HINT_ALWAYS},
    {{INPUT_ESCAPE}, DO_CLOSE, "Esc", NULL, "back", HINT_ALWAYS},
    {{0}, 0, NULL, NULL, NULL, 0},
};

static Rect frame_of(const Canvas *canvas) {
    return (Rect){0, 0, canvas->width, canvas->height - 1};
}

Lines page_start(const Canvas *canvas) {
    return lines_start(canvas, rect_inset(frame_of(canvas), 2, 1).width);
}

bool page_draw(Canvas *canvas, const char *title, Lines *lines, int *scroll) {
    const Rect frame = frame_of(canvas);
    canvas_frame(canvas, frame, title);
    const bool has_more = lines_draw(lines, canvas, rect_inset(frame, 2, 1), scroll);
    if (has_more)
        canvas_symbol(canvas, frame.width - 3, frame.height - 1, SYMBOL_MORE_BELOW, STYLE_KEY);
    if (*scroll > 0)
        canvas_symbol(canvas, frame.width - 3, 0, SYMBOL_MORE_ABOVE, STYLE_KEY);
    keys_draw_hints(PAGE_KEYS, NULL, HINT_ALWAYS, (Pen){canvas, 1, frame.height, canvas->width});
    lines_free(lines);
    return has_more;
}

bool page_key(int *scroll, Key key) {
    static const int moves[] = {
        [DO_UP] = -1, [DO_DOWN] = 1, [DO_PAGE_UP] = -SCREENFUL, [DO_PAGE_DOWN] = SCREENFUL};
    const int action = keys_action(PAGE_KEYS, key);
    if (action == 0 || action == DO_CLOSE)
        return false;
    *scroll = int_clamp(*scroll + moves[action], 0, PAGE_END);
    return true;
}
