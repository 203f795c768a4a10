/* Draws the what-if panel. */
#include "base/int.h"
#include "play/what_if_field.h"
#include "ui/view/view.h"

static void draw_field(const Game *game, const WhatIfField *field, bool is_chosen, Pen pen) {
    const int left = pen.x;
    if (field->type == WHAT_IF_KIND)
        pen_right(&pen, STYLE_DIM, "every %c",
                  world_kind_of(game->play.timeline->world, game->play.selected)->glyph);
    else
        pen_right(&pen, STYLE_DIM, field->type == WHAT_IF_ABILITY ? "all users" : "this one");
    if (is_chosen)
        pen_symbol(&pen, STYLE_KEY, SYMBOL_POINTER);
    Buffer value = {0};
    number_write(field->value, &value);
    pen.x = left + 2;
    pen_text(&pen, is_chosen ? STYLE_KEY : STYLE_PLAIN, "%-9s %s", field->name,
             buffer_text(&value));
    buffer_free(&value);
}

void view_what_if(const Game *game, Canvas *canvas, Rect area) {
    const int32_t first = int_max(game->ui.what_if_row - area.height + 1, 0);
    WhatIfField field;
    int32_t row = 0;
    for (; row < area.height && what_if_find_field(&game->play, first + row, &field); row++)
        draw_field(game, &field, first + row == game->ui.what_if_row, pen_at(canvas, area, row));
    if (what_if_find_field(&game->play, first + row, &field))
        canvas_put(canvas, area.x + area.width, area.y + row - 1, 'v', STYLE_KEY);
    Pen pen = pen_at(canvas, area, 0);
    if (what_if_count_fields(&game->play) == 0)
        pen_text(&pen, STYLE_DIM, "Tab selects an actor; a adds one.");
}
