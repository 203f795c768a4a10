/* Takes the keys of a page whose rows can be opened, and draws it. */
#include "ui/menu/picker.h"

#include "base/int.h"
#include "ui/widgets/page.h"

/* Two lines above the chosen row stay in view, since they may be its table's headings. */
enum { PAGE_STEP = 8, LINES_ABOVE = 2, POINTER_WIDTH = 1 };
enum { WHEN_HAS_ROWS = 1 << 0, WHEN_EMPTY = 1 << 1 };

typedef struct {
    Binding binding;
    int32_t step; /* how many rows the key moves down */
    PickerChoice choice;
} PickerKey;

static const PickerKey PICKER_ROWS[] = {
    {{.keys = {INPUT_UP, 'k', '8'}, .tips = {{"Up Down", "choose", WHEN_HAS_ROWS}}}, .step = -1},
    {{.keys = {INPUT_DOWN, 'j', '2', INPUT_TAB}}, .step = 1},
    {{.keys = {INPUT_PAGE_UP, '<', '9'}}, .step = -PAGE_STEP},
    {{.keys = {INPUT_PAGE_DOWN, ' ', '>', '3'}, .tips = {{"Space", "more", WHEN_HAS_ROWS}}},
     .step = PAGE_STEP},
    {{.keys = {INPUT_ENTER}, .tips = {{"Enter", "watch", WHEN_HAS_ROWS}}}, .choice = PICKER_OPEN},
    {{.keys = {INPUT_ESCAPE}, .tips = {{"Esc", "back", WHEN_ALWAYS}}}, .choice = PICKER_CLOSE},
};
static const KeyTable PICKER_KEYS = KEY_TABLE(PICKER_ROWS);

PickerChoice picker_key(Picker *picker, Key key) {
    const PickerKey *row = keys_find(&PICKER_KEYS, key);
    picker->notice[0] = '\0';
    if (!row || (row->choice == PICKER_OPEN && picker->count == 0))
        return PICKER_CLOSE;
    const int32_t last = int_max((int32_t)picker->count - 1, 0);
    const int32_t wanted = (int32_t)picker->chosen + row->step;
    picker->chosen = (size_t)int_clamp(wanted, 0, last);
    /* Past the first and last rows, the keys scroll to any text that lies beyond them. */
    picker->scroll += wanted - (int32_t)picker->chosen;
    return row->choice;
}

/* Returns the number of the chosen line, or -1. */
static int add_lines(const Picker *picker, Lines *lines) {
    const char *chosen_start =
        picker->chosen < picker->count ? picker->text.start + picker->rows[picker->chosen] : NULL;
    int chosen = -1;
    for (Span rest = picker->text; rest.length > 0;) {
        const Span line = span_cut(&rest, '\n');
        if (line.start == chosen_start) {
            Lead pointer = lead_of_symbol(lines, SYMBOL_POINTER, STYLE_KEY);
            pointer.width = POINTER_WIDTH;
            chosen = (int)lines->count;
            lines_add_whole(lines, pointer, STYLE_KEY, span_skip(line, POINTER_WIDTH));
        } else if (span_starts_with(line, " ")) {
            lines_add_whole(lines, NO_LEAD, STYLE_PLAIN, line);
        } else if (span_starts_with(line, "\t")) {
            const Span words = span_skip(line, 1);
            lines_add_marked(lines, lead_of("", STYLE_PLAIN, POINTER_WIDTH), STYLE_DIM, words,
                             (Span){words.start, 0});
        } else {
            lines_add_marked(lines, NO_LEAD, STYLE_TITLE, line, (Span){line.start, 0});
        }
    }
    return chosen;
}

void picker_draw(Picker *picker, Canvas *canvas) {
    picker_draw_with_keys(picker, &PICKER_KEYS, picker->count > 0 ? WHEN_HAS_ROWS : WHEN_EMPTY,
                          canvas);
}

void picker_draw_with_keys(Picker *picker, const KeyTable *keys, unsigned situation,
                           Canvas *canvas) {
    const Rect frame = {0, 0, canvas->width, canvas->height - 1};
    const Rect area = rect_inset(frame, 2, 1);
    Lines lines = page_start(canvas);
    const int chosen = add_lines(picker, &lines);
    if (chosen >= 0)
        picker->scroll = int_clamp(picker->scroll, chosen - area.height + 1, chosen - LINES_ABOVE);
    canvas_frame(canvas, frame, picker->title);
    if (lines_draw(&lines, canvas, area, &picker->scroll))
        canvas_symbol(canvas, frame.width - 3, frame.height - 1, SYMBOL_MORE_BELOW, STYLE_KEY);
    if (picker->scroll > 0)
        canvas_symbol(canvas, frame.width - 3, 0, SYMBOL_MORE_ABOVE, STYLE_KEY);
    if (picker->notice[0])
        pen_text(&(Pen){canvas, 2, frame.height - 1, canvas->width - 2}, STYLE_WARNING, " %s ",
                 picker->notice);
    keys_draw_bar(keys, NULL, situation, (Pen){canvas, 1, frame.height, canvas->width});
    lines_free(&lines);
}
