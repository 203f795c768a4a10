/* Draws the map editor. */
#include "base/int.h"
#include "ui/editor/editor.h"
#include "ui/game/view.h"
#include "ui/widgets/page.h"

#include <inttypes.h>

enum { PALETTE_WIDTH = 22, LEAST_MAP_WIDTH = 30, MOST_NOTICE_ROWS = 4 };

typedef struct {
    const Viewport *view;
    char glyph;
} Preview;

static void put_glyph(const Viewport *view, Pos cell, char glyph) {
    viewport_put(view, cell, (uint32_t)glyph, viewport_style_of(glyph));
}

static void preview_cell(void *context, Pos cell) {
    const Preview *preview = context;
    viewport_put(preview->view, cell, (uint32_t)preview->glyph, STYLE_KEY);
}

static void draw_map(Editor *editor, Canvas *canvas, Rect area) {
    const GlyphGrid *glyphs = &editor->buffer.glyphs;
    const Viewport view = viewport_follow(canvas, area, (Pos){glyphs->width, glyphs->height},
                                          editor->cursor, &editor->camera);
    for (Pos cell = view.first; cell.y <= view.last.y; cell.y++)
        for (cell.x = view.first.x; cell.x <= view.last.x; cell.x++)
            put_glyph(&view, cell, *glyph_grid_at(glyphs, cell));
    for (size_t i = 0; i < editor->map_parts->placement_count; i++) {
        const Start start = editor->map_parts->placements[i].start;
        viewport_put(&view, start.pos, (uint32_t)kind_glyph(start.kind), STYLE_DIM);
    }
    if (editor->mode == EDITOR_SHAPING)
        shape_visit(editor->shape, editor->brush == '@' ? editor->cursor : editor->anchor,
                    editor->cursor, preview_cell, &(Preview){&view, editor->brush});
    viewport_reverse(&view, editor->cursor);
    viewport_mark_edges(&view);
}

static void draw_swatch(const Editor *editor, Pen pen, char glyph, const char *name) {
    const int start = pen.x;
    if (glyph == editor->brush)
        pen_symbol(&pen, STYLE_KEY, SYMBOL_POINTER);
    pen.x = start + 2;
    if (text_is_letter((unsigned char)glyph))
        pen_text(&pen, STYLE_DIM, "m");
    pen_text(&pen, viewport_style_of(glyph), "%c", glyph);
    pen.x = start + 5;
    pen_text(&pen, glyph == editor->brush ? STYLE_KEY : STYLE_PLAIN, "%s", name);
}

static void draw_palette(const Editor *editor, Canvas *canvas, Rect area) {
    int row = 0;
    for (Terrain terrain = TERRAIN_WALL; terrain < TERRAIN_COUNT; terrain++)
        draw_swatch(editor, pen_at(canvas, area, row++), TERRAINS[terrain].glyph,
                    TERRAINS[terrain].name);
    draw_swatch(editor, pen_at(canvas, area, row++), GLYPH_GEM, "gem");
    draw_swatch(editor, pen_at(canvas, area, row++), GLYPH_POTION, "potion");
    for (KindId id = 0; id < KIND_COUNT; id++) {
        const Kind *kind = editor->map_parts->rules->kinds[id];
        if (kind)
            draw_swatch(editor, pen_at(canvas, area, row++), kind->glyph, kind->name);
    }
}

static void draw_bars(const Editor *editor, Canvas *canvas, int top) {
    const GlyphGrid *glyphs = &editor->buffer.glyphs;
    Pen pen = {canvas, 1, top, canvas->width - 1};
    if (editor_is_changed(editor))
        pen_right(&pen, STYLE_WARNING, "unsaved");
    pen_text(&pen, STYLE_TITLE, "%" PRId32 ",%" PRId32, editor->cursor.x, editor->cursor.y);
    pen_text(&pen, STYLE_DIM, "  Size ");
    pen_text(&pen, STYLE_PLAIN, "%" PRId32 "x%" PRId32, glyphs->width, glyphs->height);
    pen_text(&pen, STYLE_DIM, "  Brush ");
    pen_text(&pen, viewport_style_of(editor->brush), "%c", editor->brush);
    pen_text(&pen, STYLE_KEY, "%s", editor->pen_down ? "  pen down" : "");

    pen = (Pen){canvas, 1, top + 1, canvas->width - 1};
    if (editor->mode == EDITOR_RESIZING)
        prompt_draw(&editor->prompt, pen);
    else
        keys_draw_bar(editor->mode == EDITOR_SHAPING   ? &SHAPE_KEYS
                      : editor->mode == EDITOR_LEAVING ? &LEAVING_KEYS
                                                       : &EDITOR_KEYS,
                      NULL, WHEN_ALWAYS, pen);
}

void editor_draw(Editor *editor, Canvas *canvas) {
    if (editor->mode == EDITOR_HELP) {
        Lines lines = page_start(canvas);
        keys_add_help(&EDITOR_KEYS, NULL, "Keys", &lines);
        view_add_legend(&lines);
        page_draw(canvas, "Editor help", &lines, &editor->page_scroll);
        return;
    }
    const Rect frame = {0, 0, canvas->width, canvas->height - 2};
    const bool wide = frame.width >= PALETTE_WIDTH + LEAST_MAP_WIDTH;
    const int width = frame.width - (wide ? PALETTE_WIDTH + 1 : 0);
    Lines notice = lines_start(canvas, width - 4);
    lines_add(&notice, NO_LEAD, editor->notice_style, editor->notice);
    const int rows = int_clamp((int)notice.count, 2, MOST_NOTICE_ROWS);
    const Rect map = {1, 1, width - 2, frame.height - rows - 3};

    canvas_frame(canvas, frame, "");
    if (wide) {
        canvas_rule_down(canvas, width - 1, 0, frame.height);
        canvas_title(canvas, width - 1, 0, PALETTE_WIDTH + 2, "Brushes");
        draw_palette(editor, canvas, (Rect){width + 1, 1, PALETTE_WIDTH - 1, frame.height - 2});
    }
    char title[NOTICE_SIZE];
    text_format(title, sizeof title, "Editing %s", editor->name);
    canvas_title(canvas, 0, 0, width, title);
    canvas_rule_across(canvas, 0, map.height + 1, width, "");
    lines_draw(&notice, canvas, (Rect){2, map.height + 2, width - 4, rows}, &(int){0});
    lines_free(&notice);
    draw_map(editor, canvas, map);
    draw_bars(editor, canvas, frame.height);
}
