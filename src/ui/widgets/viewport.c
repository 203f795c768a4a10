/* The part of a map that is on screen. */
#include "ui/widgets/viewport.h"

#include "base/int.h"
#include "world/scenario.h"

static int32_t follow_axis(int32_t camera, int32_t focus, int32_t room, int32_t size) {
    if (size <= room)
        return (size - room) / 2;
    const int32_t margin = room / 4;
    if (camera < 0 || focus < camera + margin || focus >= camera + room - margin)
        camera = focus - room / 2;
    return int_clamp(camera, 0, size - room);
}

Viewport viewport_follow(Canvas *canvas, Rect area, Pos size, Pos focus, Pos *camera) {
    *camera = (Pos){follow_axis(camera->x, focus.x, area.width, size.x),
                    follow_axis(camera->y, focus.y, area.height, size.y)};
    return (Viewport){.canvas = canvas,
                      .area = area,
                      .camera = *camera,
                      .size = size,
                      .first = {int_max(camera->x, 0), int_max(camera->y, 0)},
                      .last = {int_min(camera->x + area.width, size.x) - 1,
                               int_min(camera->y + area.height, size.y) - 1}};
}

static bool is_shown(const Viewport *view, Pos cell) {
    return cell.x >= view->first.x && cell.x <= view->last.x && cell.y >= view->first.y &&
           cell.y <= view->last.y;
}

static Pos on_canvas(const Viewport *view, Pos cell) {
    return (Pos){view->area.x + cell.x - view->camera.x, view->area.y + cell.y - view->camera.y};
}

void viewport_put(const Viewport *view, Pos cell, uint32_t code, Style style) {
    if (is_shown(view, cell))
        canvas_put(view->canvas, on_canvas(view, cell).x, on_canvas(view, cell).y, code, style);
}

void viewport_reverse(const Viewport *view, Pos cell) {
    if (is_shown(view, cell))
        canvas_reverse(view->canvas, on_canvas(view, cell).x, on_canvas(view, cell).y, 1);
}

void viewport_mark_edges(const Viewport *view) {
    const Rect area = view->area;
    const int right = area.x + area.width;
    const int middle = area.y + area.height / 2;
    if (view->first.x > 0)
        canvas_symbol(view->canvas, area.x - 1, middle, SYMBOL_MORE_LEFT, STYLE_KEY);
    if (view->last.x < view->size.x - 1)
        canvas_symbol(view->canvas, right, middle, SYMBOL_MORE_RIGHT, STYLE_KEY);
    if (view->first.y > 0)
        canvas_symbol(view->canvas, right - 1, area.y - 1, SYMBOL_MORE_ABOVE, STYLE_KEY);
    if (view->last.y < view->size.y - 1)
        canvas_symbol(view->canvas, right - 1, area.y + area.height, SYMBOL_MORE_BELOW, STYLE_KEY);
}

Style viewport_style_of(char glyph) {
    static const Style terrains[TERRAIN_COUNT + 1] = {
        [TERRAIN_WALL] = STYLE_WALL, [TERRAIN_WATER] = STYLE_WATER, [TERRAIN_FLOOR] = STYLE_DIM,
        [TERRAIN_DOOR] = STYLE_DOOR, [TERRAIN_GRASS] = STYLE_GRASS, [TERRAIN_SPIKES] = STYLE_SPIKES,
        [TERRAIN_EXIT] = STYLE_EXIT, [TERRAIN_COUNT] = STYLE_IDLE,
    };
    if (glyph == GLYPH_GEM || glyph == GLYPH_POTION)
        return glyph == GLYPH_GEM ? STYLE_GEM : STYLE_POTION;
    return glyph == '@' ? STYLE_PLAYER : terrains[terrain_of_glyph((unsigned char)glyph)];
}
