/* Puts the game screen together from its parts. */
#include "descent/summary.h"
#include "ui/game/abilities.h"
#include "ui/game/forecasts.h"
#include "ui/view/view.h"
#include "ui/view/view_descent.h"
#include "ui/widgets/page.h"

#include <inttypes.h>

enum { HISTORY_MESSAGES = 1000 };

/* With no overlay, the line under the map lists a descent's upgrades. */
static void write_subtitle(const Game *game, const Canvas *canvas, char *out, size_t size) {
    const DescentRun *run = &game->play.timeline->world->scenario->floor.run;
    view_overlay_title(game, canvas, out, size);
    if (out[0] || run->upgrade_count == 0)
        return;
    Buffer names = {0};
    summary_write_upgrades(run, &names);
    text_format(out, size, "%" PRIu32 " upgrade%s: %s", run->upgrade_count,
                text_plural(run->upgrade_count), buffer_text(&names));
    buffer_free(&names);
}

static void draw_borders(const Game *game, Canvas *canvas, const Layout *layout) {
    const World *world = play_world(&game->play);
    Rect panel = rect_inset(layout->panel, -1, -1);
    panel.height += layout->plot.height > 0 ? layout->plot.height + 1 : 0;
    char subtitle[NOTICE_SIZE];
    write_subtitle(game, canvas, subtitle, sizeof subtitle);
    canvas_frame(canvas, layout->frame, "");
    if (layout->panel_place == PANEL_AT_SIDE)
        canvas_rule_down(canvas, panel.x, panel.y, panel.height);
    canvas_rule_across(canvas, 0, layout->log.y - 1, layout->map.width + 2, "");
    if (layout->panel_place == PANEL_AT_FOOT)
        canvas_rule_down(canvas, panel.x, panel.y, panel.height);
    if (layout->panel_place != PANEL_NONE)
        canvas_title(canvas, panel.x, panel.y, panel.width,
                     game->play.step_mode        ? "Why"
                     : forecasts_are_shown(game) ? "Nearby, if you wait"
                                                 : "Nearby");
    if (layout->panel_place != PANEL_NONE ||
        !view_abilities_in_border(game, (Pen){canvas, 1, 0, canvas->width - 1}))
        canvas_title(canvas, 0, 0, layout->map.width + 2,
                     scenario_title(world->scenario, world->rules));
    canvas_title(canvas, 0, layout->log.y - 1, layout->log.width + 2,
                 layout_shows_what_if(game) ? "What if" : subtitle);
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

/* The map as it stands, with whatever is laid over it. */
static void draw_board(Game *game, const Viewport *view) {
    const World *world = play_world(&game->play);
    view_map(world, play_fog(&game->play), view);
    if (!game->ui.hides_marks && (game->ui.overlay == OVERLAY_NONE || play_fog(&game->play)))
        view_marks(game, view);
    if (game->ui.overlay == OVERLAY_NONE || play_fog(&game->play))
        view_forecast_cells(game, view);
    if (!play_fog(&game->play))
        view_overlay(game, view, &game->view.scratch);
    if (game->ui.mode == UI_PLACE) {
        const KindId kind = game->ui.placing == KIND_NONE ? world->actors[game->play.selected].kind
                                                          : game->ui.placing;
        if (world->rules->kinds[kind] &&
            world_has_room_for(world, world->rules->kinds[kind], game->ui.cursor))
            board_draw_actor(view, game->ui.cursor, kind_glyph(kind),
                             board_kind_style(world->rules, kind));
    }
    if (game->ui.mode == UI_LOOK || game->ui.mode == UI_PLACE || game->ui.shows_hint)
        viewport_highlight(view, game->ui.cursor);
    else if ((game->play.step_mode || game->ui.tracks_selection) &&
             world_is_alive(world, game->play.selected) &&
             play_sees(&game->play, world->actors[game->play.selected].pos))
        viewport_highlight(view, world->actors[game->play.selected].pos);
}

static void draw_map(Game *game, Canvas *canvas, const Layout *layout) {
    const World *world = play_world(&game->play);
    const Grid *grid = &world->scenario->grid;
    const Viewport view = viewport_follow(canvas, layout->map, (Pos){grid->width, grid->height},
                                          focus_of(game), &game->view.camera);
    recap_update(&game->view.recap, &game->play);
    const bool is_animating = view_animation(game, &view);
    if (!is_animating)
        draw_board(game, &view);
    if (!game->play.step_mode)
        view_nearby(game, &view, layout, focus_of(game));
    if (layout->plot.height > 0)
        view_plot(game, canvas, layout->plot);
    viewport_mark_edges(&view);
    if (!is_animating && world->status != STATUS_RUNNING && !game->play.step_mode &&
        game->ui.mode == UI_MAP && play_allows(&game->play, MAY_RETRY))
        view_ending(game, &view, focus_of(game), layout);
}

/* Draws the whole screen for a mode that hides the map. False for any other mode. */
static bool draw_page(Game *game, Canvas *canvas) {
    const World *world = play_world(&game->play);
    Lines lines = page_start(canvas);
    const char *title;
    switch (game->ui.mode) {
    case UI_STAIR:
        view_stair(game, canvas);
        return true;
    case UI_SUMMARY:
        view_summary(game, canvas);
        return true;
    case UI_STAIR_DETAILS:
        title = "The stair";
        view_add_stair_details(game, &lines);
        break;
    case UI_HELP:
        title = "Help";
        view_add_help(game, &lines);
        break;
    case UI_BRIEFING:
        title = scenario_title(world->scenario, world->rules);
        view_add_briefing(game, &lines);
        break;
    case UI_MESSAGES:
        title = "Messages";
        view_add_messages(game, HISTORY_MESSAGES, &lines);
        break;
    default:
        return false;
    }
    game->view.page_has_more = page_draw(canvas, title, &lines, &game->view.page_scroll);
    return true;
}

void view_game(Game *game, Canvas *canvas) {
    if (draw_page(game, canvas))
        return;
    forecasts_prepare(game);
    const Layout layout = layout_game(game, canvas);
    const Rect log = rect_inset(layout.log, 1, 0);
    const bool has_panel = layout.panel_place != PANEL_NONE;
    const int bottom = layout.frame.height - 1;
    game->view.camera.fitting = layout.fitting;
    draw_borders(game, canvas, &layout);
    const bool shows_timeline = (game->play.step_mode && game->play.mode != PLAY_MODE_DESCENT) ||
                                timeline_has_future(game->play.timeline);
    if (shows_timeline)
        view_timeline(game, (Pen){canvas, 1, bottom, canvas->width - 1});

    if (layout_shows_what_if(game) && !game_has_notice(game))
        view_what_if(game, canvas, log);
    else if (game->play.step_mode && !has_panel && !game_has_notice(game))
        view_why(game, canvas, log, &game->view.why_scroll);
    else
        view_log(game, canvas, log);
    if (has_panel && game->play.step_mode)
        view_why(game, canvas, rect_inset(layout.panel, 1, 0), &game->view.why_scroll);
    draw_map(game, canvas, &layout);
    view_forecast_words(game, (Pen){canvas, 2, shows_timeline ? 0 : bottom, canvas->width - 2});
    view_status(game, (Pen){canvas, 1, bottom + 1, canvas->width - 1});
    view_key_bar(game, has_panel, (Pen){canvas, 1, bottom + 2, canvas->width - 1});
}
