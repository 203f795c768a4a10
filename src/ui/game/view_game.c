/* Lays out the game screen for the size of the window. */
#include "base/int.h"
#include "ui/game/one_life.h"
#include "ui/game/view.h"
#include "ui/widgets/page.h"

enum {
    NEARBY_WIDTH = 30,
    WHY_WIDTH = 43,
    WIDE_WHY_WIDTH = 56,
    LEAST_MAP_WIDTH = 24,
    USUAL_WIDTH = 80,
    LOG_HEIGHT = 4,
    WHAT_IF_HEIGHT = 6,
    HISTORY_MESSAGES = 1000,
};

/* The insides of the three panes. In a narrow window there is no side pane. */
typedef struct {
    Rect frame, map, log, side;
} Layout;

static bool shows_what_if(const Game *game) {
    return (game->mode == MODE_PROMPT ? game->mode_after_prompt : game->mode) == MODE_WHAT_IF;
}

static Layout lay_out(const Game *game, const Canvas *canvas) {
    const Grid *grid = &game->decisions.world->scenario->grid;
    Layout layout = {.frame = {0, 0, canvas->width, canvas->height - 2}};
    const Rect inside = rect_inset(layout.frame, 1, 1);
    const int why =
        int_clamp(WHY_WIDTH + (canvas->width - USUAL_WIDTH) / 2, WHY_WIDTH, WIDE_WHY_WIDTH);
    int side = game->stepping ? why : NEARBY_WIDTH;
    if (inside.width - side - 1 < LEAST_MAP_WIDTH)
        side = 0;
    const int width = inside.width - (side ? side + 1 : 0);

    /* The log takes the rows that a short map leaves, and those that a long notice needs. */
    int log = int_clamp(inside.height - 1 - (grid->height + 1), LOG_HEIGHT, 2 * LOG_HEIGHT);
    Lines notice = lines_start(canvas, width - 2);
    if (game->notice[0])
        lines_add(&notice, NO_LEAD, STYLE_PLAIN, game->notice);
    log = int_max(log, (int)notice.count);
    lines_free(&notice);
    if (shows_what_if(game))
        log = int_max(log, WHAT_IF_HEIGHT);
    if (game->stepping && !side)
        log = inside.height;
    log = int_min(log, inside.height / 2 - (inside.height < 3 * LOG_HEIGHT && !game->stepping));

    layout.map = (Rect){inside.x, inside.y, width, inside.height - log - 1};
    layout.log = (Rect){inside.x, inside.y + layout.map.height + 1, width, log};
    layout.side = (Rect){inside.x + width + 1, inside.y, side, inside.height};
    return layout;
}

static void draw_borders(const Game *game, Canvas *canvas, const Layout *layout) {
    const World *world = game->decisions.world;
    const int width = layout->map.width + 2;
    char subtitle[NOTICE_SIZE];
    view_overlay_title(game, canvas, subtitle, sizeof subtitle);
    canvas_frame(canvas, layout->frame, "");
    if (layout->side.width) {
        canvas_rule_down(canvas, width - 1, 0, layout->frame.height);
        canvas_title(canvas, width - 1, 0, layout->side.width + 2,
                     game->stepping ? "Why" : "Nearby");
    }
    canvas_title(canvas, 0, 0, width, scenario_title(world->scenario, world->rules));
    canvas_rule_across(canvas, 0, layout->log.y - 1, width,
                       shows_what_if(game) ? "What if" : subtitle);
}

static Pos focus_of(const Game *game) {
    const World *world = game->decisions.world;
    const Grid *grid = &world->scenario->grid;
    if (game->mode == MODE_LOOK || game->mode == MODE_PLACE)
        return game->cursor;
    if (game->selected == NO_ACTOR)
        return (Pos){grid->width / 2, grid->height / 2};
    return world->actors[game_followed(game)].pos;
}

static void draw_map(Game *game, Canvas *canvas, const Layout *layout) {
    const World *world = game->decisions.world;
    const Grid *grid = &world->scenario->grid;
    const Viewport view = viewport_follow(canvas, layout->map, (Pos){grid->width, grid->height},
                                          focus_of(game), &game->camera);
    view_map(world, &game->decisions, game_fog(game), &view);
    if (!game_fog(game))
        view_overlay(game, &view);
    viewport_mark_edges(&view);
    if (game->mode == MODE_PLACE && world_is_free(world, game->cursor)) {
        const KindId kind =
            game->placing == KIND_NONE ? world->actors[game->selected].kind : game->placing;
        viewport_put(&view, game->cursor, (uint32_t)kind_glyph(kind), STYLE_IDLE);
    }
    if (game->mode == MODE_LOOK || game->mode == MODE_PLACE || game->hint.is_shown)
        viewport_reverse(&view, game->cursor);
    else if ((game->stepping || game->following) && world_is_alive(world, game->selected) &&
             game_shows(game, world->actors[game->selected].pos))
        viewport_reverse(&view, world->actors[game->selected].pos);
    if (world->status != STATUS_RUNNING && !game->stepping && game->mode == MODE_MAP &&
        !game->spectating[0])
        view_ending(game, &view, focus_of(game), layout->side);
}

static void draw_page(Game *game, Canvas *canvas) {
    Lines lines = page_start(canvas);
    if (game->mode == MODE_HELP)
        view_add_help(game, &lines);
    else if (game->mode == MODE_BRIEFING)
        view_add_briefing(game, &lines);
    else
        view_add_messages(game, HISTORY_MESSAGES, &lines);
    const char *title =
        game->mode == MODE_HELP ? "Help"
        : game->mode == MODE_MESSAGES
            ? "Messages"
            : scenario_title(game->decisions.world->scenario, game->decisions.world->rules);
    game->page_has_more = page_draw(canvas, title, &lines, &game->page_scroll);
}

void view_game(Game *game, Canvas *canvas) {
    if (game->mode == MODE_HELP || game->mode == MODE_MESSAGES || game->mode == MODE_BRIEFING) {
        draw_page(game, canvas);
        return;
    }
    const Layout layout = lay_out(game, canvas);
    const Rect log = rect_inset(layout.log, 1, 0);
    const Rect side = rect_inset(layout.side, 1, 0);
    const int bottom = layout.frame.height - 1;
    draw_borders(game, canvas, &layout);
    if ((game->stepping && !one_life_is_at_stake(game)) || timeline_has_future(game->timeline))
        view_timeline(game, (Pen){canvas, 1, bottom, canvas->width - 1});

    if (shows_what_if(game) && !game->notice[0])
        view_what_if(game, canvas, log);
    else if (game->stepping && !layout.side.width && !game->notice[0])
        view_why(game, canvas, log);
    else
        view_log(game, canvas, log);
    if (layout.side.width && game->stepping)
        view_why(game, canvas, side);
    else if (layout.side.width)
        view_nearby(game, canvas, side, focus_of(game));
    draw_map(game, canvas, &layout);
    view_status(game, (Pen){canvas, 1, bottom + 1, canvas->width - 1});
    view_hints(game, (Pen){canvas, 1, bottom + 2, canvas->width - 1});
}
