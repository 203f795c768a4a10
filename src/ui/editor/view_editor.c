/* Draws the map editor. */
#include "base/int.h"
#include "ui/editor/editor.h"
#include "ui/view/view.h"
#include "ui/widgets/page.h"

#include <inttypes.h>

enum { PALETTE_WIDTH = 22, LEAST_MAP_WIDTH = 30, LEAST_NOTICE_ROWS = 2, MOST_NOTICE_ROWS = 4 };

typedef struct {
    const Editor *editor;
    const Viewport *view;
} Preview;

static Style style_of(const Editor *editor, char glyph) {
    return board_glyph_style(editor->map_parts->rules, glyph);
}

static void draw_glyph(const Editor *editor, const Viewport *view, Pos cell, char glyph) {
    const GlyphGrid *glyphs = &editor->buffer.glyphs;
    const bool shows_face =
        cell.y + 1 == glyphs->height || *glyph_grid_at(glyphs, pos_step(cell, DIR_S)) != glyph;
    board_draw_glyph(view, cell, editor->map_parts->rules, glyph, shows_face);
}

static void preview_cell(void *context, Pos cell) {
    const Preview *preview = context;
    board_draw_tile(preview->view, cell, (Tile){.terrain = TERRAIN_FLOOR});
    viewport_tint(preview->view, cell, SHADE_PATH);
    viewport_put(preview->view, cell, (uint32_t)preview->editor->brush, STYLE_KEY);
}

static void draw_map(Editor *editor, Canvas *canvas, Rect area) {
    const GlyphGrid *glyphs = &editor->buffer.glyphs;
    const Pos size = {glyphs->width, glyphs->height};
    const Viewport view = viewport_follow(canvas, area, size, editor->cursor, &editor->camera);
    for (Pos cell = view.first; cell.y <= view.last.y; cell.y++)
        for (cell.x = view.first.x; cell.x <= view.last.x; cell.x++)
            draw_glyph(editor, &view, cell, *glyph_grid_at(glyphs, cell));
    for (size_t i = 0; i < editor->map_parts->placement_count; i++) {
        const Start start = editor->map_parts->placements[i].start;
        board_draw_actor(&view, start.pos, kind_glyph(start.kind), STYLE_DIM);
    }
    if (editor->mode == EDITOR_SHAPING)
        shape_visit(editor->shape, editor->brush == '@' ? editor->cursor : editor->anchor,
                    editor->cursor, preview_cell, &(Preview){editor, &view});
    viewport_highlight(&view, editor->cursor);
    viewport_mark_edges(&view);
}

static void draw_swatch(const Editor *editor, Pen pen, char glyph, const char *name) {
    const int start = pen.x;
    if (glyph == editor->brush)
        pen_symbol(&pen, STYLE_KEY, SYMBOL_POINTER);
    pen.x = start + 2;
    if (text_is_letter((unsigned char)glyph))
        pen_text(&pen, STYLE_DIM, "m");
    pen_text(&pen, style_of(editor, glyph), "%c", glyph);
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

static void draw_tip(Pen *pen, char key, const char *text) {
    if (pen->x + (int)(sizeof "  E " + span_of(text).length) > pen->end)
        return;
    pen_text(pen, STYLE_KEY, "  %c", key);
    pen_text(pen, STYLE_PLAIN, " %s", text);
}

/* The key bar has no room for these keys, so they go in the row above, if they fit there. */
static void draw_more_tips(const Editor *editor, Pen pen) {
    const bool has_monster = editor_chosen_kind(editor) != KIND_NONE;
    if (editor->is_draft)
        draw_tip(&pen, 'P', "publish");
    draw_tip(&pen, has_monster ? 'E' : 'A', has_monster ? "edit its rules" : "new monster");
    if (editor->is_draft)
        draw_tip(&pen, 'T', "title");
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
    pen_text(&pen, style_of(editor, editor->brush), "%c", editor->brush);
    pen_text(&pen, STYLE_KEY, "%s", editor->pen_down ? "  pen down" : "");
    draw_more_tips(editor, pen);

    pen = (Pen){canvas, 1, top + 1, canvas->width - 1};
    if (editor->mode == EDITOR_RESIZING || editor->mode == EDITOR_ASKING)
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
        if (editor->is_draft)
            keys_add_help(&DRAFT_KEYS, NULL, "Your draft, which is saved as you work", &lines);
        view_add_legend(&lines);
        page_draw(canvas, "Editor help", &lines, &editor->page_scroll);
        return;
    }
    const Rect frame = {0, 0, canvas->width, canvas->height - 2};
    const bool wide = frame.width >= PALETTE_WIDTH + LEAST_MAP_WIDTH;
    const int width = frame.width - (wide ? PALETTE_WIDTH + 1 : 0);
    Lines notice = lines_start(canvas, width - 4);
    lines_add(&notice, NO_LEAD, editor->notice.style, editor->notice.text);
    const int rows = int_clamp((int)notice.count, LEAST_NOTICE_ROWS, MOST_NOTICE_ROWS);
    const Rect map = {1, 1, width - 2, frame.height - rows - 3};

    canvas_frame(canvas, frame, "");
    if (wide) {
        canvas_rule_down(canvas, width - 1, 0, frame.height);
        canvas_title(canvas, width - 1, 0, PALETTE_WIDTH + 2, "Brushes");
        draw_palette(editor, canvas, (Rect){width + 1, 1, PALETTE_WIDTH - 1, frame.height - 2});
    }
    char title[NOTICE_SIZE];
    text_format(title, sizeof title, "Editing %s%s", editor->is_draft ? "your draft " : "",
                editor->name);
    canvas_title(canvas, 0, 0, width, title);
    canvas_rule_across(canvas, 0, map.height + 1, width, "");
    lines_draw(&notice, canvas, (Rect){2, map.height + 2, width - 4, rows}, &(int){0});
    lines_free(&notice);
    /* A long notice makes the map scroll, and does not change the size of its cells. */
    const GlyphGrid *glyphs = &editor->buffer.glyphs;
    editor->camera.fitting =
        viewport_fit((Rect){0, 0, map.width, map.height + rows - LEAST_NOTICE_ROWS},
                     (Pos){glyphs->width, glyphs->height});
    draw_map(editor, canvas, map);
    draw_bars(editor, canvas, frame.height);
}
