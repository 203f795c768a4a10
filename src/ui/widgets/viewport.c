/* The part of a map that is on screen, and the size at which its cells are drawn. */
#include "ui/widgets/viewport.h"

#include "base/int.h"

Camera camera_start(CellSize chosen) {
    return (Camera){.corner = {-1, -1}, .chosen = chosen, .fitting = CELLS_NARROW};
}

CellSize camera_cells(const Camera *camera) {
    return camera->chosen == CELLS_AUTO ? camera->fitting : camera->chosen;
}

void camera_zoom(Camera *camera, char *message, size_t size) {
    const CellSize now = camera_cells(camera);
    const CellSize next = now + 1 == CELL_SIZE_COUNT ? CELLS_NARROW : now + 1;
    camera->chosen = next == camera->fitting ? CELLS_AUTO : next;
    camera->corner = (Pos){-1, -1};
    text_format(message, size, "Cells are %s%s.", CELL_SIZE_NAMES[next],
                camera->chosen == CELLS_AUTO ? ", to fit the window" : "");
}

Pos viewport_cell_size(CellSize cells) {
    const int32_t rows = (int32_t)cells - CELLS_NARROW;
    return rows == 0 ? (Pos){1, 1} : (Pos){2 * rows, rows};
}

CellSize viewport_fit(Rect area, Pos map_size) {
    CellSize cells = CELL_SIZE_COUNT - 1;
    while (cells > CELLS_SQUARE && (map_size.x * viewport_cell_size(cells).x > area.width ||
                                    map_size.y * viewport_cell_size(cells).y > area.height))
        cells--;
    /* Narrow cells are no lower than square ones, so only the width decides between those two. */
    return map_size.x * viewport_cell_size(cells).x > area.width ? CELLS_NARROW : cells;
}

/* The first cell to show along one axis, where there is room for `room` of the map's `size`. */
static int32_t follow_axis(int32_t first, int32_t focus, int32_t room, int32_t size) {
    if (size <= room)
        return 0;
    const int32_t margin = room / 4;
    if (first < 0 || focus < first + margin || focus >= first + room - margin)
        first = focus - room / 2;
    return int_clamp(first, 0, size - room);
}

Viewport viewport_follow(Canvas *canvas, Rect area, Pos size, Pos focus, Camera *camera) {
    /* However large the user wants them, a few cells must fit. */
    const CellSize largest = viewport_fit(area, (Pos){int_min(size.x, 3), int_min(size.y, 3)});
    const CellSize wanted = camera_cells(camera);
    const Pos cell = viewport_cell_size(wanted < largest ? wanted : largest);
    const Pos shown = {int_min(size.x, area.width / cell.x), int_min(size.y, area.height / cell.y)};
    const Pos first = {follow_axis(camera->corner.x, focus.x, shown.x, size.x),
                       follow_axis(camera->corner.y, focus.y, shown.y, size.y)};
    camera->corner = (Pos){shown.x < size.x ? first.x : -1, shown.y < size.y ? first.y : -1};
    return (Viewport){.canvas = canvas,
                      .area = area,
                      .cell_size = cell,
                      .origin = {area.x + (area.width - shown.x * cell.x) / 2,
                                 area.y + (area.height - shown.y * cell.y) / 2},
                      .size = size,
                      .first = first,
                      .last = {first.x + shown.x - 1, first.y + shown.y - 1}};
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

bool viewport_shows(const Viewport *view, Pos cell) {
    return cell.x >= view->first.x && cell.x <= view->last.x && cell.y >= view->first.y &&
           cell.y <= view->last.y;
}

Rect viewport_rect(const Viewport *view, Pos cell) {
    return (Rect){view->origin.x + (cell.x - view->first.x) * view->cell_size.x,
                  view->origin.y + (cell.y - view->first.y) * view->cell_size.y, view->cell_size.x,
                  view->cell_size.y};
}

Pos viewport_centre(const Viewport *view, Pos cell) {
    const Rect rect = viewport_rect(view, cell);
    return (Pos){rect.x + (rect.width - 1) / 2, rect.y + (rect.height - 1) / 2};
}

void viewport_put(const Viewport *view, Pos cell, uint32_t code, Style style) {
    const Pos centre = viewport_centre(view, cell);
    if (viewport_shows(view, cell))
        canvas_put(view->canvas, centre.x, centre.y, code, style);
}

bool viewport_is_bare(const Viewport *view, Pos cell) {
    const Pos centre = viewport_centre(view, cell);
    const Cell *glyph = canvas_cell(view->canvas, centre.x, centre.y);
    return viewport_shows(view, cell) && glyph && LOOKS[glyph->style].is_texture;
}

void viewport_tint(const Viewport *view, Pos cell, Shade shade) {
    if (viewport_shows(view, cell))
        canvas_shade(view->canvas, viewport_rect(view, cell), shade);
}

int viewport_label_room(const Viewport *view, Pos cell) {
    if (!viewport_shows(view, cell))
        return 0;
    return view->cell_size.x - (view->cell_size.y == 1 && !viewport_is_bare(view, cell));
}

bool viewport_label(const Viewport *view, Pos cell, Style style, const char *text) {
    const int room = viewport_label_room(view, cell);
    const int width = canvas_measure(view->canvas, span_of(text));
    if (room == 0 || width > room)
        return false;
    const Rect rect = viewport_rect(view, cell);
    const int end = rect.x + rect.width;
    Pen pen = {view->canvas, end - room + (room - width) / 2, rect.y + rect.height - 1, end};
    pen_span(&pen, style, span_of(text));
    return true;
}

void viewport_highlight(const Viewport *view, Pos cell) {
    const Pos centre = viewport_centre(view, cell);
    const Rect rect = viewport_rect(view, cell);
    Cell *glyph = canvas_cell(view->canvas, centre.x, centre.y);
    if (!viewport_shows(view, cell) || !glyph)
        return;
    if (rect.height > 1 && view->canvas->shaded) {
        canvas_shade(view->canvas, rect, SHADE_CURSOR);
        return;
    }
    /* On a shade, terrain is too faint to stand out even in reverse video. */
    const bool is_faint = view->canvas->shaded && LOOKS[glyph->style].is_texture;
    const Style style = is_faint ? STYLE_PLAIN : glyph->style;
    for (int y = rect.y; y < rect.y + rect.height; y++) {
        for (int x = rect.x; x < rect.x + rect.width; x++)
            canvas_cell(view->canvas, x, y)->style = style;
        canvas_reverse(view->canvas, rect.x, y, rect.width);
    }
}
