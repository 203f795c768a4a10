/* Draws the legend screen. */
#include "base/int.h"
#include "ui/editor/legend_screen.h"
#include "ui/view/view.h"
#include "ui/widgets/page.h"

#include <inttypes.h>

/* The list is narrower in a small window. */
enum { LIST_WIDTH = 32, NARROW_LIST_WIDTH = 23, LEAST_PREVIEW_WIDTH = 24 };
enum { SYMBOL_COLUMNS = 8, COUNT_COLUMNS = 7, TALL_WINDOW = 16 };

static void draw_row(const LegendScreen *screen, size_t index, Pen pen) {
    const LegendEntry *row = &screen->rows.entries[index];
    const Rulebook *rules = screen->preview->rules;
    const bool is_chosen = index == screen->chosen;
    const int left = pen.x;
    const bool is_narrow = pen.end - left < LIST_WIDTH - 2;
    if (is_chosen)
        pen_symbol(&pen, STYLE_KEY, SYMBOL_POINTER);
    pen.x = left + (is_narrow ? 1 : 2);
    pen_text(&pen, is_chosen ? STYLE_KEY : STYLE_TITLE, "%s", legend_symbol_name(row->symbol));
    Pen count = {pen.canvas, pen.x + 1, pen.y,
                 left + SYMBOL_COLUMNS + COUNT_COLUMNS - (is_narrow ? 3 : 0)};
    pen.x = count.end + 1;
    pen_right(&count, STYLE_DIM, "%" PRIu32, row->count);

    const KindId kind = kind_of_glyph((uint8_t)row->meaning);
    const bool is_monster = kind != KIND_NONE && kind != KIND_PLAYER && rules->kinds[kind];
    pen_text(&pen, board_glyph_style(rules, row->meaning), "%c ", row->meaning);
    pen_text(&pen,
             is_chosen                                     ? STYLE_KEY
             : legend_meaning(&screen->edits, row->symbol) ? STYLE_GOOD
                                                           : STYLE_PLAIN,
             "%s",
             is_monster ? rules->kinds[kind]->name
                        : legend_meaning_name(row->meaning, (char[2]){0}));
}

static void draw_list(LegendScreen *screen, Canvas *canvas, Rect area) {
    const int chosen = (int)screen->chosen;
    screen->scroll = int_clamp(screen->scroll, int_max(chosen - area.height + 1, 0), chosen);
    for (int row = 0; row < area.height && screen->scroll + row < (int)screen->rows.count; row++)
        draw_row(screen, (size_t)screen->scroll + (size_t)row, pen_at(canvas, area, row));
    if (screen->scroll + area.height < (int)screen->rows.count)
        canvas_symbol(canvas, area.x + area.width - 1, area.y + area.height, SYMBOL_MORE_BELOW,
                      STYLE_KEY);
}

/* The view follows the first cell of the chosen symbol, and marks it. */
static void draw_preview(LegendScreen *screen, Canvas *canvas, Rect area) {
    const LegendEntry *row = &screen->rows.entries[screen->chosen];
    const Grid *grid = &screen->preview->scenario->grid;
    const Pos size = {grid->width, grid->height};
    screen->camera.fitting = viewport_fit(area, size);
    const Viewport view = viewport_follow(canvas, area, size, row->first, &screen->camera);
    view_map(screen->preview, NULL, &view);
    viewport_mark_edges(&view);
    if (row->count > 0)
        viewport_highlight(&view, row->first);
}

void legend_screen_draw(LegendScreen *screen, Canvas *canvas) {
    if (screen->shows_help) {
        Lines lines = page_start(canvas);
        keys_add_help(&LEGEND_KEYS, NULL, "Keys", &lines);
        view_add_legend(&lines);
        page_draw(canvas, "Legend help", &lines, &screen->page_scroll);
        return;
    }
    const Rect frame = {0, 0, canvas->width, canvas->height - 1};
    const int list =
        frame.width >= LIST_WIDTH + LEAST_PREVIEW_WIDTH ? LIST_WIDTH : NARROW_LIST_WIDTH;
    const int notice_rows = frame.height >= TALL_WINDOW ? 3 : 2;
    const int height = frame.height - notice_rows - 3;
    canvas_frame(canvas, frame, "");
    canvas_rule_across(canvas, 0, height + 1, frame.width, "");
    canvas_rule_down(canvas, list, 0, height + 2);
    canvas_title(canvas, 0, 0, list + 1, list == LIST_WIDTH ? "Symbol, cells, meaning" : "Legend");
    canvas_title(canvas, list, 0, frame.width - list, screen->name);
    draw_list(screen, canvas, (Rect){1, 1, list - 1, height});
    draw_preview(screen, canvas, (Rect){list + 1, 1, frame.width - list - 2, height});

    Lines notice = lines_start(canvas, frame.width - 4);
    if (screen->notice.text[0])
        lines_add(&notice, NO_LEAD, screen->notice.style, screen->notice.text);
    if (!screen->notice.text[0] || notice_rows > 2)
        lines_add(&notice, NO_LEAD, STYLE_DIM,
                  "Up and Down choose a symbol. Left and Right change it, or type # . $ > @");
    lines_draw(&notice, canvas, (Rect){2, height + 2, frame.width - 4, notice_rows}, &(int){0});
    lines_free(&notice);
    keys_draw_bar(&LEGEND_KEYS, NULL, WHEN_ALWAYS, (Pen){canvas, 1, frame.height, canvas->width});
}
