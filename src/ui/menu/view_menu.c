/* Draws the menu and its pages. */
#include "base/array.h"
#include "base/int.h"
#include "explain/narrate.h"
#include "load/descent.h"
#include "ui/game/view.h"
#include "ui/menu/menu.h"
#include "ui/widgets/page.h"

#include <inttypes.h>

enum { LIST_WIDTH = 29, LEAST_PREVIEW_WIDTH = 24, CAPTION_HEIGHT = 5, LEAST_HEIGHT_FOR_CREST = 18 };

static const char *const CREST[] = {
    "       /\\_______/\\",        "      (  (o) (o)  )",          "      /\\    V    /\\",
    "     (  )\"\"\"\"\"\"\"(  )", "      \\/ \"\"\"\"\"\"\" \\/", "       ^^^     ^^^",
};

/* Returns what is left of the area. */
static Rect draw_crest(Canvas *canvas, Rect area) {
    int row = 0;
    for (; row < (int)COUNT_OF(CREST); row++) {
        Pen pen = pen_at(canvas, area, row);
        for (const char *glyph = CREST[row]; *glyph; glyph++)
            pen_text(&pen, *glyph == 'o' || *glyph == 'V' ? STYLE_YELLOW : STYLE_BROWN, "%c",
                     *glyph);
    }
    Pen pen = pen_at(canvas, area, row);
    pen_text(&pen, STYLE_TITLE, "     o w l b e a s t");
    pen = pen_at(canvas, area, row + 1);
    pen_text(&pen, STYLE_DIM, " Out-think the monsters.");
    return (Rect){area.x, area.y + row + 3, area.width, area.height - row - 3};
}

static void draw_item(const MenuItem *item, bool chosen, Pen pen) {
    if (item->tag[0])
        pen_right(&pen, item->is_done ? STYLE_GOOD : STYLE_DIM, "%s", item->tag);
    if (chosen)
        canvas_symbol(pen.canvas, pen.x, pen.y, SYMBOL_POINTER, STYLE_KEY);
    pen.x += 2;
    pen_text(&pen, chosen ? STYLE_KEY : STYLE_PLAIN, "%s", item->label);
}

/* A heading takes a row, and has a blank one above it unless it is first. */
static int rows_above(const Menu *menu, size_t index) {
    return !menu->items[index].heading ? 0 : index == 0 ? 1 : 2;
}

static void draw_list(Menu *menu, Canvas *canvas, Rect area) {
    int row = 0;
    for (size_t i = 0; i < menu->chosen; i++)
        row += 1 + rows_above(menu, i);
    const int chosen_row = row + rows_above(menu, menu->chosen);
    menu->scroll = int_clamp(menu->scroll, int_max(chosen_row - area.height + 1, 0), row);
    row = -menu->scroll;
    for (size_t i = 0; i < menu->count; i++, row++) {
        row += rows_above(menu, i);
        Pen pen = pen_at(canvas, area, row - 1);
        if (menu->items[i].heading && row > 0 && row <= area.height)
            pen_text(&pen, STYLE_TITLE, "%s", menu->items[i].heading);
        if (row >= 0 && row < area.height)
            draw_item(&menu->items[i], i == menu->chosen, pen_at(canvas, area, row));
    }
    if (row > area.height)
        canvas_symbol(canvas, area.x + area.width - 1, canvas->height - 2, SYMBOL_MORE_BELOW,
                      STYLE_KEY);
    if (menu->list != LIST_MAPS || menu->items[menu->count - 1].type == ITEM_OWN)
        return;
    Lines lines = lines_start(canvas, area.width);
    lines_add(&lines, NO_LEAD, STYLE_DIM, menu->guest ? "To add yours:" : "Put your own maps in");
    lines_add(&lines, NO_LEAD, STYLE_DIM,
              menu->guest ? "ssh HOST upload NAME < my.map" : menu->own_folder);
    if (row + 1 < area.height)
        lines_draw(&lines, canvas,
                   (Rect){area.x, area.y + row + 1, area.width, area.height - row - 1}, &(int){0});
    lines_free(&lines);
}

static void add_facts(const World *world, Lines *lines) {
    Buffer facts = {0};
    const Scenario *scenario = world->scenario;
    if (world->turn > 0)
        buffer_printf(&facts, "Turn %" PRIu32 "  ", world->turn);
    if (scenario->floor.depth) {
        buffer_printf(&facts, "Floor %" PRIu32 "  Score %" PRIu32, scenario->floor.depth,
                      descent_score(world));
    } else {
        buffer_printf(&facts, "%" PRId32 "x%" PRId32 "  Goal ", scenario->grid.width,
                      scenario->grid.height);
        narrate_goal(world, &facts);
    }
    if (world->rules->par)
        buffer_printf(&facts, "  Par %" PRId32, world->rules->par);
    lines_add(lines, NO_LEAD, STYLE_DIM, buffer_text(&facts));
    buffer_free(&facts);
}

static void draw_caption(const Menu *menu, Canvas *canvas, Rect area) {
    const MenuItem *item = &menu->items[menu->chosen];
    const World *world = menu->preview;
    Lines lines = lines_start(canvas, area.width);
    if (menu->note[0])
        lines_add(&lines, NO_LEAD, world ? STYLE_WARNING : STYLE_BAD, menu->note);
    if (item->about[0])
        lines_add(&lines, NO_LEAD,
                  item->is_done && item->type != ITEM_LIST ? STYLE_GOOD : STYLE_PLAIN, item->about);
    if (world && menu_item_is_game(item)) {
        add_facts(world, &lines);
        lines_add(&lines, NO_LEAD, STYLE_PLAIN, world->rules->brief);
    }
    lines_draw(&lines, canvas, area, &(int){0});
    lines_free(&lines);
}

static void draw_preview(Menu *menu, Canvas *canvas, Rect frame) {
    const MenuItem *item = &menu->items[menu->chosen];
    const World *world = menu->preview;
    const bool is_game = menu_item_is_game(item);
    const int caption = int_min(CAPTION_HEIGHT, frame.height / 3);
    const Rect map = {frame.x + 1, 1, frame.width - 2, frame.height - caption - 3};
    canvas_rule_down(canvas, frame.x, 0, frame.height);
    canvas_title(canvas, frame.x, 0, frame.width,
                 world && is_game ? scenario_title(world->scenario, world->rules) : item->label);
    if (!world) {
        draw_caption(menu, canvas, rect_inset(frame, 2, 1));
        return;
    }
    canvas_rule_across(canvas, frame.x, map.height + 1, frame.width, "");
    draw_caption(menu, canvas, (Rect){frame.x + 2, map.height + 2, frame.width - 4, caption});
    const Pos size = {world->scenario->grid.width, world->scenario->grid.height};
    const Pos focus = world->actor_count ? world->actors[0].pos : (Pos){size.x / 2, size.y / 2};
    menu->camera = camera_start(menu->camera.chosen);
    menu->camera.fitting = viewport_fit(map, size);
    const Viewport view = viewport_follow(canvas, map, size, focus, &menu->camera);
    view_map(world, fog_applies(world) && is_game ? &(Fog){0} : NULL, &view);
    viewport_mark_edges(&view);
}

static void add_scores(const char *scores, Lines *lines) {
    for (Span rest = span_of(scores); rest.length > 0;) {
        const Span line = span_cut(&rest, '\n');
        lines_add_whole(lines, NO_LEAD, span_starts_with(line, " ") ? STYLE_PLAIN : STYLE_TITLE,
                        line);
    }
}

static void draw_page(Menu *menu, Canvas *canvas) {
    Lines lines = page_start(canvas);
    if (menu->scores)
        add_scores(menu->scores, &lines);
    else
        view_add_game_help(menu->keymap, (Moves){0}, &lines);
    page_draw(canvas, menu->scores ? "High scores" : "Help", &lines, &menu->page_scroll);
}

void menu_draw(Menu *menu, Canvas *canvas) {
    static const char *const titles[LIST_COUNT] = {"",     "Campaign", "Descent",    "Lessons",
                                                   "Maps", "Classics", "Saved games"};
    if (menu->scores || menu->shows_help) {
        draw_page(menu, canvas);
        return;
    }
    const Rect frame = {0, 0, canvas->width, canvas->height - 1};
    const bool wide = frame.width >= LIST_WIDTH + LEAST_PREVIEW_WIDTH;
    const Rect list =
        rect_inset((Rect){0, 0, wide ? LIST_WIDTH + 1 : frame.width, frame.height}, 2, 1);
    const bool has_crest = menu->list == LIST_FRONT && list.height >= LEAST_HEIGHT_FOR_CREST;
    canvas_frame(canvas, frame,
                 menu->list == LIST_FRONT && !has_crest ? "owlbeast" : titles[menu->list]);
    draw_list(menu, canvas, has_crest ? draw_crest(canvas, list) : list);
    if (wide)
        draw_preview(menu, canvas, (Rect){LIST_WIDTH, 0, frame.width - LIST_WIDTH, frame.height});
    Pen pen = {canvas, 2, frame.height - 1, canvas->width - 2};
    if (menu->notice[0])
        pen_text(&pen, STYLE_BAD, " %s ", menu->notice);
    else if (menu->guest)
        pen_text(&pen, STYLE_TITLE, " You are %s ", menu->guest);
    menu_draw_foot(menu, (Pen){canvas, 1, frame.height, canvas->width});
}
