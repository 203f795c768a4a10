/* Draws the what-if panel. */
#include "base/int.h"
#include "ui/game/view.h"
#include "ui/game/what_if.h"

void view_what_if(const Game *game, Canvas *canvas, Rect area) {
    WhatIfField fields[MOST_WHAT_IF_FIELDS];
    const int32_t count = what_if_fields(game, fields);
    const int32_t first = int_max(game->ui.what_if_row - area.height + 1, 0);
    Buffer value = {0};
    for (int32_t i = first; i < count; i++) {
        Pen pen = pen_at(canvas, area, i - first);
        const bool chosen = i == game->ui.what_if_row;
        if (i == 0)
            pen_right(&pen, STYLE_DIM, "this one");
        else
            pen_right(&pen, STYLE_DIM, "every %c",
                      world_kind_of(play_world(&game->play), game->play.selected)->glyph);
        if (chosen)
            pen_symbol(&pen, STYLE_KEY, SYMBOL_POINTER);
        buffer_clear(&value);
        number_write(fields[i].value, &value);
        pen.x = area.x + 2;
        pen_text(&pen, chosen ? STYLE_KEY : STYLE_PLAIN, "%-9s %s", fields[i].name,
                 buffer_text(&value));
    }
    buffer_free(&value);
    Pen pen = pen_at(canvas, area, 0);
    if (count == 0)
        pen_text(&pen, STYLE_DIM, "Tab selects an actor; a adds one.");
}
