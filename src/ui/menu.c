/* The menu: saved games and maps down the left, and a preview of the chosen one. */
#include "ui/menu.h"

#include "base/array.h"
#include "turn/narrate.h"
#include "ui/page.h"
#include "ui/view.h"

#include <inttypes.h>

enum { LIST_WIDTH = 28, LEAST_PREVIEW_WIDTH = 24, CAPTION_HEIGHT = 5, PAGE_STEP = 10 };

typedef enum { DO_UP = MENU_RENAME + 1, DO_DOWN, DO_PAGE_UP, DO_PAGE_DOWN } MenuAction;
typedef enum { HINT_LOCAL = 1, HINT_GUEST = 2 } MenuHint;

static const Binding MENU_KEYS[] = {
    {{INPUT_UP, 'k', '8'}, DO_UP, "Up Down", NULL, "choose", HINT_LOCAL},
    {{INPUT_DOWN, 'j', '2', INPUT_TAB}, DO_DOWN, NULL, NULL, NULL, 0},
    {{INPUT_PAGE_UP}, DO_PAGE_UP, NULL, NULL, NULL, 0},
    {{INPUT_PAGE_DOWN}, DO_PAGE_DOWN, NULL, NULL, NULL, 0},
    {{'s'}, MENU_STEP, "s", NULL, "step", HINT_ALWAYS},
    {{'e'}, MENU_EDIT, "e", NULL, "edit", HINT_LOCAL},
    {{'w'}, MENU_WATCH, "w", NULL, "watch", HINT_GUEST},
    {{'h'}, MENU_SCORES, "h", NULL, "high scores", HINT_GUEST},
    {{'n'}, MENU_RENAME, "n", NULL, "name", HINT_GUEST},
    {{'u'}, MENU_UNICODE, "u", NULL, "Unicode", HINT_GUEST},
    {{INPUT_ENTER, ' '}, MENU_PLAY, "Enter", NULL, "play", HINT_ALWAYS},
    {{'q'}, MENU_QUIT, "q", NULL, "quit", HINT_ALWAYS},
    {{0}, 0, NULL, NULL, NULL, 0},
};

static MenuChoice choose(Menu *menu, MenuChoice choice) {
    if (menu->guest ? choice == MENU_EDIT : choice > MENU_QUIT)
        return MENU_STAY;
    menu->page_scroll = 0;
    menu->naming = choice == MENU_RENAME;
    menu->prompt = prompt_start("New name:");
    return menu->naming ? MENU_STAY : choice;
}

MenuChoice menu_key(Menu *menu, Key key) {
    menu->notice[0] = '\0';
    if (menu->naming) {
        const PromptState state = prompt_key(&menu->prompt, key);
        menu->naming = state != PROMPT_CANCELLED;
        return state == PROMPT_ENTERED ? MENU_RENAME : MENU_STAY;
    }
    if (menu->scores) {
        menu->scores = page_key(&menu->page_scroll, key) ? menu->scores : NULL;
        return MENU_STAY;
    }
    const int action = keys_action(MENU_KEYS, key);
    if (action < DO_UP)
        return choose(menu, (MenuChoice)action);
    const int32_t count = (int32_t)menu->count;
    const int32_t at = (int32_t)menu->chosen;
    if (action == DO_UP || action == DO_DOWN)
        menu->chosen = (size_t)((at + (action == DO_UP ? count - 1 : 1)) % count);
    else
        menu->chosen =
            (size_t)int_clamp(at + (action == DO_PAGE_UP ? -PAGE_STEP : PAGE_STEP), 0, count - 1);
    return MENU_STAY;
}

static void add_heading(const Menu *menu, Lines *lines, MenuGroup group) {
    static const char *const headings[] = {"Continue", "Maps", "Your maps"};
    if (lines->count > 0)
        lines_add(lines, NO_LEAD, STYLE_PLAIN, "");
    lines_add(lines, NO_LEAD, STYLE_TITLE,
              group == MENU_OWN && menu->guest ? "Players' maps" : headings[group]);
}

static void draw_list(Menu *menu, Canvas *canvas, Rect area) {
    Lines lines = lines_start(canvas, area.width);
    int chosen_row = 0;
    for (size_t i = 0; i < menu->count; i++) {
        const MenuItem *item = &menu->items[i];
        const bool chosen = i == menu->chosen;
        if (i == 0 || item->group != item[-1].group)
            add_heading(menu, &lines, item->group);
        if (chosen)
            chosen_row = (int)lines.count;
        lines_add_whole(&lines,
                        chosen ? lead_of_symbol(&lines, SYMBOL_POINTER, STYLE_KEY)
                               : lead_of("", STYLE_PLAIN, 2),
                        chosen ? STYLE_KEY : STYLE_PLAIN, span_of(item->label));
    }
    if (menu->items[menu->count - 1].group != MENU_OWN) {
        add_heading(menu, &lines, MENU_OWN);
        lines_add(&lines, lead_of("", STYLE_DIM, 2), STYLE_DIM,
                  menu->guest ? "None yet. Send yours:" : "None yet. Put them in");
        lines_add(&lines, lead_of("", STYLE_DIM, 2), STYLE_DIM,
                  menu->guest ? "ssh HOST upload NAME < my.map" : menu->own_folder);
    }
    menu->scroll = int_clamp(menu->scroll, chosen_row - area.height + 1, chosen_row - 1);
    lines_draw(&lines, canvas, area, &menu->scroll);
    lines_free(&lines);
}

static void draw_caption(const Menu *menu, Canvas *canvas, Rect area) {
    const World *world = menu->preview;
    Lines lines = lines_start(canvas, area.width);
    if (menu->note[0])
        lines_add(&lines, NO_LEAD, world ? STYLE_WARNING : STYLE_BAD, menu->note);
    if (world) {
        Buffer facts = {0};
        const Grid *grid = &world->scenario->grid;
        if (world->turn > 0)
            buffer_printf(&facts, "Turn %" PRIu32 "  ", world->turn);
        buffer_printf(&facts, "%" PRId32 "x%" PRId32 "  Goal ", grid->width, grid->height);
        narrate_goal(world, &facts);
        lines_add(&lines, NO_LEAD, STYLE_DIM, buffer_text(&facts));
        lines_add(&lines, NO_LEAD, STYLE_PLAIN, world->rules->brief);
        buffer_free(&facts);
    }
    lines_draw(&lines, canvas, area, &(int){0});
    lines_free(&lines);
}

static void draw_preview(const Menu *menu, Canvas *canvas, Rect frame) {
    const World *world = menu->preview;
    const int caption = int_min(CAPTION_HEIGHT, frame.height / 3);
    const Rect map = {frame.x + 1, 1, frame.width - 2, frame.height - caption - 3};
    canvas_rule_down(canvas, frame.x, 0, frame.height);
    if (!world) {
        draw_caption(menu, canvas, rect_inset(frame, 2, 1));
        return;
    }
    canvas_title(canvas, frame.x, 0, frame.width, world->rules->title);
    canvas_rule_across(canvas, frame.x, map.height + 1, frame.width, "");
    draw_caption(menu, canvas, (Rect){frame.x + 2, map.height + 2, frame.width - 4, caption});
    const Pos size = {world->scenario->grid.width, world->scenario->grid.height};
    const Pos focus = world->actor_count ? world->actors[0].pos : (Pos){size.x / 2, size.y / 2};
    const Viewport view = viewport_follow(canvas, map, size, focus, &(Pos){-1, -1});
    view_map(world, NULL, fog_applies(world) ? &(Fog){0} : NULL, &view);
    viewport_mark_edges(&view);
}

static void draw_scores(Menu *menu, Canvas *canvas) {
    Lines lines = page_start(canvas);
    for (Span rest = span_of(menu->scores); rest.length > 0;) {
        const Span line = span_cut(&rest, '\n');
        lines_add_whole(&lines, NO_LEAD, span_starts_with(line, " ") ? STYLE_PLAIN : STYLE_TITLE,
                        line);
    }
    page_draw(canvas, "High scores", &lines, &menu->page_scroll);
}

void menu_draw(Menu *menu, Canvas *canvas) {
    if (menu->scores) {
        draw_scores(menu, canvas);
        return;
    }
    const Rect frame = {0, 0, canvas->width, canvas->height - 1};
    const bool wide = frame.width >= LIST_WIDTH + LEAST_PREVIEW_WIDTH;
    canvas_frame(canvas, frame, "owlbeast");
    draw_list(menu, canvas,
              rect_inset((Rect){0, 0, wide ? LIST_WIDTH + 1 : frame.width, frame.height}, 2, 1));
    if (wide)
        draw_preview(menu, canvas, (Rect){LIST_WIDTH, 0, frame.width - LIST_WIDTH, frame.height});
    Pen pen = {canvas, 2, frame.height - 1, canvas->width - 2};
    if (menu->notice[0])
        pen_text(&pen, STYLE_BAD, " %s ", menu->notice);
    else if (menu->guest)
        pen_text(&pen, STYLE_TITLE, " You are %s ", menu->guest);
    pen = (Pen){canvas, 1, frame.height, canvas->width};
    if (menu->naming)
        prompt_draw(&menu->prompt, pen);
    else
        keys_draw_hints(MENU_KEYS, menu->guest ? HINT_GUEST : HINT_LOCAL, pen);
}
