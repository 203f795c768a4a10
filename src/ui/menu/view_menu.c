/* Draws the menu and its pages. */
#include "base/array.h"
#include "base/int.h"
#include "descent/descent.h"
#include "explain/narrate.h"
#include "ui/menu/menu.h"
#include "ui/view/view.h"
#include "ui/widgets/page.h"

#include <inttypes.h>

enum { LIST_WIDTH = 29, LEAST_PREVIEW_WIDTH = 24, CAPTION_HEIGHT = 5, LEAST_HEIGHT_FOR_CREST = 18 };

static const char *const CREST[] = {
    "       /\\_______/\\",        "      (  (o) (o)  )",          "      /\\    V    /\\",
    "     (  )\"\"\"\"\"\"\"(  )", "      \\/ \"\"\"\"\"\"\" \\/", "       ^^^     ^^^",
};

enum { CREST_HEIGHT = COUNT_OF(CREST) + 3 }; /* with its name, its motto and a blank line */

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
    return (Rect){area.x, area.y + CREST_HEIGHT, area.width, area.height - CREST_HEIGHT};
}

static void add_facts(const World *world, Lines *lines) {
    Buffer facts = {0};
    const Scenario *scenario = world->scenario;
    if (world->turn > 0)
        buffer_printf(&facts, "Turn %" PRIu32 "  ", world->turn);
    if (scenario->floor.depth) {
        buffer_printf(&facts, "Floor %" PRIu32 "  Score %" PRIu32, scenario->floor.depth,
                      descent_score(world));
        if (descent_began_in_release_1(scenario))
            buffer_add(&facts, "  Begun in release 1");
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
    if (world && (menu_item_is_game(item) || item->type == ITEM_DRAFT)) {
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

static void draw_help(Menu *menu, Canvas *canvas) {
    Lines lines = page_start(canvas);
    view_add_game_help(menu->keymap, (Moves){0}, &lines);
    page_draw(canvas, "Help", &lines, &menu->page_scroll);
}

/* The news takes the foot of a pane, and at most half of it. Returns what is left above. */
static Rect draw_news(const News *news, Canvas *canvas, Rect pane) {
    Lines lines = lines_start(canvas, pane.width - 4);
    news_add_lines(news, &lines);
    const int height = int_min((int)lines.count, (pane.height - 2) / 2);
    const int top = pane.height - height - 2;
    lines_draw(&lines, canvas, (Rect){pane.x + 2, top + 1, pane.width - 4, height}, &(int){0});
    lines_free(&lines);
    return (Rect){pane.x, pane.y, pane.width, top + 1};
}

void menu_draw(Menu *menu, Canvas *canvas) {
    if (menu->shows_help) {
        draw_help(menu, canvas);
        return;
    }
    const Rect frame = {0, 0, canvas->width, canvas->height - 1};
    const bool wide = frame.width >= LIST_WIDTH + LEAST_PREVIEW_WIDTH;
    Rect list = rect_inset((Rect){0, 0, wide ? LIST_WIDTH + 1 : frame.width, frame.height}, 2, 1);
    const bool has_crest = !menu->title && list.height >= LEAST_HEIGHT_FOR_CREST &&
                           (wide || !menu->news) && (int)menu->count + CREST_HEIGHT <= list.height;
    canvas_frame(canvas, frame, menu->title ? menu->title : has_crest ? "" : "owlbeast");
    const Rect pane = wide ? (Rect){LIST_WIDTH, 0, frame.width - LIST_WIDTH, frame.height} : frame;
    const Rect above_news = menu->news ? draw_news(menu->news, canvas, pane) : pane;
    if (wide) {
        canvas_rule_down(canvas, pane.x, 0, pane.height);
        draw_preview(menu, canvas, above_news);
    } else {
        list.height = above_news.height - 2;
    }
    if (menu->news)
        canvas_rule_across(canvas, pane.x, above_news.height - 1, pane.width, "News");
    menu_draw_list(menu, canvas, has_crest ? draw_crest(canvas, list) : list);
    Pen pen = {canvas, 2, frame.height - 1, canvas->width - 2};
    if (menu->notice[0])
        pen_text(&pen, STYLE_BAD, " %s ", menu->notice);
    else if (menu->guest)
        pen_text(&pen, STYLE_TITLE, " You are %s ", menu->guest);
    menu_draw_foot(menu, (Pen){canvas, 1, frame.height, canvas->width});
}
