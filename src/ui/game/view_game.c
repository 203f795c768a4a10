/* Lays out the game screen for the size of the window. */
#include "base/int.h"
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
    return (game->ui.mode == UI_PROMPT ? game->ui.mode_after_prompt : game->ui.mode) == UI_WHAT_IF;
}

static Layout lay_out(const Game *game, const Canvas *canvas) {
    const Grid *grid = &play_world(&game->play)->scenario->grid;
    Layout layout = {.frame = {0, 0, canvas->width, canvas->height - 2}};
    const Rect inside = rect_inset(layout.frame, 1, 1);
    const int why =
        int_clamp(WHY_WIDTH + (canvas->width - USUAL_WIDTH) / 2, WHY_WIDTH, WIDE_WHY_WIDTH);
    int side = game->play.step_mode ? why : NEARBY_WIDTH;
    if (inside.width - side - 1 < LEAST_MAP_WIDTH)
        side = 0;
    const int width = inside.width - (side ? side + 1 : 0);

    /* The log takes the rows that a short map leaves, and those that a long notice needs. */
    int log = int_clamp(inside.height - 1 - (grid->height + 1), LOG_HEIGHT, 2 * LOG_HEIGHT);
    Lines notice = lines_start(canvas, width - 2);
    if (game_has_notice(game))
        lines_add(&notice, NO_LEAD, STYLE_PLAIN, game->ui.notice);
    log = int_max(log, (int)notice.count);
    lines_free(&notice);
    if (shows_what_if(game))
        log = int_max(log, WHAT_IF_HEIGHT);
    if (game->play.step_mode && !side)
        log = inside.height;
    log =
        int_min(log, inside.height / 2 - (inside.height < 3 * LOG_HEIGHT && !game->play.step_mode));

    layout.map = (Rect){inside.x, inside.y, width, inside.height - log - 1};
    layout.log = (Rect){inside.x, inside.y + layout.map.height + 1, width, log};
    layout.side = (Rect){inside.x + width + 1, inside.y, side, inside.height};
    return layout;
}

static void draw_borders(const Game *game, Canvas *canvas, const Layout *layout) {
    const World *world = play_world(&game->play);
    const int width = layout->map.width + 2;
    char subtitle[NOTICE_SIZE];
    view_overlay_title(game, canvas, subtitle, sizeof subtitle);
    canvas_frame(canvas, layout->frame, "");
    if (layout->side.width) {
        canvas_rule_down(canvas, width - 1, 0, layout->frame.height);
        canvas_title(canvas, width - 1, 0, layout->side.width + 2,
                     game->play.step_mode ? "Why" : "Nearby");
    }
    canvas_title(canvas, 0, 0, width, scenario_title(world->scenario, world->rules));
    canvas_rule_across(canvas, 0, layout->log.y - 1, width,
                       shows_what_if(game) ? "What if" : subtitle);
}

static Pos focus_of(const Game *game) {
    const World *world = play_world(&game->play);
    const Grid *grid = &world->scenario->grid;
    if (game->ui.mode == UI_LOOK || game->ui.mode == UI_PLACE)
        return game->ui.cursor;
    if (game->play.selected == NO_ACTOR)
        return (Pos){grid->width / 2, grid->height / 2};
    return world->actors[game_tracked_actor(game)].pos;
}

static void draw_map(Game *game, Canvas *canvas, const Layout *layout) {
    const World *world = play_world(&game->play);
    const Grid *grid = &world->scenario->grid;
    game->view.camera.fitting = viewport_fit(layout->map, (Pos){grid->width, grid->height});
    const Viewport view = viewport_follow(canvas, layout->map, (Pos){grid->width, grid->height},
                                          focus_of(game), &game->view.camera);
    view_map(world, play_fog(&game->play), &view);
    if (!play_fog(&game->play))
        view_overlay(game, &view, &game->view.scratch);
    viewport_mark_edges(&view);
    if (game->ui.mode == UI_PLACE && world_is_free(world, game->ui.cursor)) {
        const KindId kind = game->ui.placing == KIND_NONE ? world->actors[game->play.selected].kind
                                                          : game->ui.placing;
        board_draw_actor(&view, game->ui.cursor, kind_glyph(kind),
                         board_kind_style(world->rules, kind));
    }
    if (game->ui.mode == UI_LOOK || game->ui.mode == UI_PLACE || game->ui.shows_hint)
        viewport_highlight(&view, game->ui.cursor);
    else if ((game->play.step_mode || game->ui.tracks_selection) &&
             world_is_alive(world, game->play.selected) &&
             play_sees(&game->play, world->actors[game->play.selected].pos))
        viewport_highlight(&view, world->actors[game->play.selected].pos);
    if (world->status != STATUS_RUNNING && !game->play.step_mode && game->ui.mode == UI_MAP &&
        game->play.mode != PLAY_MODE_SPECTATE)
        view_ending(game, &view, focus_of(game), layout->side);
}

static void draw_page(Game *game, Canvas *canvas) {
    Lines lines = page_start(canvas);
    if (game->ui.mode == UI_HELP)
        view_add_help(game, &lines);
    else if (game->ui.mode == UI_BRIEFING)
        view_add_briefing(game, &lines);
    else
        view_add_messages(game, HISTORY_MESSAGES, &lines);
    const char *title =
        game->ui.mode == UI_HELP ? "Help"
        : game->ui.mode == UI_MESSAGES
            ? "Messages"
            : scenario_title(play_world(&game->play)->scenario, play_world(&game->play)->rules);
    game->view.page_has_more = page_draw(canvas, title, &lines, &game->view.page_scroll);
}

void view_game(Game *game, Canvas *canvas) {
    if (game->ui.mode == UI_HELP || game->ui.mode == UI_MESSAGES || game->ui.mode == UI_BRIEFING) {
        draw_page(game, canvas);
        return;
    }
    const Layout layout = lay_out(game, canvas);
    const Rect log = rect_inset(layout.log, 1, 0);
    const Rect side = rect_inset(layout.side, 1, 0);
    const int bottom = layout.frame.height - 1;
    draw_borders(game, canvas, &layout);
    if ((game->play.step_mode && game->play.mode != PLAY_MODE_DESCENT) ||
        timeline_has_future(game->play.timeline))
        view_timeline(game, (Pen){canvas, 1, bottom, canvas->width - 1});

    if (shows_what_if(game) && !game_has_notice(game))
        view_what_if(game, canvas, log);
    else if (game->play.step_mode && !layout.side.width && !game_has_notice(game))
        view_why(game, canvas, log, &game->view.why_scroll);
    else
        view_log(game, canvas, log);
    if (layout.side.width && game->play.step_mode)
        view_why(game, canvas, side, &game->view.why_scroll);
    else if (layout.side.width)
        view_nearby(game, canvas, side, focus_of(game));
    draw_map(game, canvas, &layout);
    view_status(game, (Pen){canvas, 1, bottom + 1, canvas->width - 1});
    view_key_bar(game, (Pen){canvas, 1, bottom + 2, canvas->width - 1});
}
