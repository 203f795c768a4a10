/* Draws the menu's list of rows, with its headings. */
#include "base/array.h"
#include "base/int.h"
#include "ui/menu/menu.h"
#include "ui/widgets/lines.h"

/* In a list of chapters, only the chosen chapter shows its levels. */
static bool is_shown(const Menu *menu, size_t index) {
    return !menu->has_chapters ||
           menu_chapter_start(menu, index) == menu_chapter_start(menu, menu->chosen);
}

/* A heading takes a row. Unless it is first, or is a chapter's, it has a blank row above it. */
static int rows_above(const Menu *menu, size_t index) {
    return !menu->items[index].heading ? 0 : index == 0 || menu->has_chapters ? 1 : 2;
}

/* The rows that the first `count` items take, with their headings. */
static int rows_before(const Menu *menu, size_t count) {
    int rows = 0;
    for (size_t i = 0; i < count; i++)
        rows += rows_above(menu, i) + is_shown(menu, i);
    return rows;
}

static void draw_heading(const Menu *menu, size_t index, Pen pen) {
    if (menu->has_chapters) {
        const size_t end = menu_chapter_end(menu, index);
        size_t done = 0;
        for (size_t i = index; i < end; i++)
            done += menu->items[i].is_done;
        pen_right(&pen, done == end - index ? STYLE_GOOD : STYLE_DIM, "%zu/%zu", done, end - index);
    }
    pen_text(&pen, STYLE_TITLE, "%s", menu->items[index].heading);
}

static void draw_item(const MenuItem *item, bool chosen, Pen pen) {
    if (item->tag[0])
        pen_right(&pen, item->is_done ? STYLE_GOOD : STYLE_DIM, "%s", item->tag);
    if (chosen)
        canvas_symbol(pen.canvas, pen.x, pen.y, SYMBOL_POINTER, STYLE_KEY);
    pen.x += 2;
    pen_text(&pen, chosen ? STYLE_KEY : STYLE_PLAIN, "%s", item->label);
}

static void draw_footnote(const Menu *menu, Canvas *canvas, Rect area) {
    Lines lines = lines_start(canvas, area.width);
    for (size_t i = 0; i < COUNT_OF(menu->footnote) && menu->footnote[i]; i++)
        lines_add(&lines, NO_LEAD, STYLE_DIM, menu->footnote[i]);
    lines_draw(&lines, canvas, area, &(int){0});
    lines_free(&lines);
}

void menu_draw_list(Menu *menu, Canvas *canvas, Rect area) {
    const int chosen_top = rows_before(menu, menu->chosen);
    const int chosen_row = chosen_top + rows_above(menu, menu->chosen);
    menu->scroll = int_clamp(menu->scroll, int_max(chosen_row - area.height + 1, 0), chosen_top);
    int row = -menu->scroll;
    for (size_t i = 0; i < menu->count; i++) {
        row += rows_above(menu, i);
        if (menu->items[i].heading && row > 0 && row <= area.height)
            draw_heading(menu, i, pen_at(canvas, area, row - 1));
        if (!is_shown(menu, i))
            continue;
        if (row >= 0 && row < area.height)
            draw_item(&menu->items[i], i == menu->chosen, pen_at(canvas, area, row));
        row++;
    }
    if (row > area.height)
        canvas_symbol(canvas, area.x + area.width - 1, canvas->height - 2, SYMBOL_MORE_BELOW,
                      STYLE_KEY);
    if (menu->footnote[0] && row + 1 < area.height)
        draw_footnote(menu, canvas,
                      (Rect){area.x, area.y + row + 1, area.width, area.height - row - 1});
}
