/* Draws a game as an SVG picture, with the views of the game screen. */
#include "ui/view/picture.h"

#include "play/trail.h"
#include "ui/view/view.h"

#include <errno.h>
#include <inttypes.h>

enum { FRAME_MS = 500, FRAME_WITH_WHY_MS = 1500, LAST_FRAME_MS = 2500 };
/* In columns and rows. A map that is larger than the most is shown round the chosen actor. */
enum { LEAST_WIDTH = 40, ROOMY_WIDTH = 88, ROOMY_HEIGHT = 28, MOST_WIDTH = 240, MOST_HEIGHT = 120 };
enum { SCREEN_WIDTH = 80, SCREEN_HEIGHT = 24 };
enum { MOST_TRAILS = 200 };

typedef struct {
    PictureSetup setup;
    Game game;
    Canvas canvas;
    Pos size; /* of the canvas */
    Viewport view;
    Svg svg;
} Picture;

static Pos map_size(const Picture *picture) {
    const Grid *grid = &picture->game.play.timeline->world->scenario->grid;
    return (Pos){grid->width, grid->height};
}

static Rect board_area(const Picture *picture) {
    const Canvas size = {.width = picture->size.x, .height = picture->size.y};
    /* The board alone has a title above it and a caption below. */
    return picture->setup.has_why ? layout_game(&picture->game, &size).map
                                  : (Rect){0, 1, size.width, size.height - 2};
}

/* Makes the canvas just large enough for the map in large cells, or else square or narrow ones. */
static void choose_size(Picture *picture) {
    const Pos map = map_size(picture);
    const int roomy_width = picture->setup.has_why ? ROOMY_WIDTH * 2 / 3 : ROOMY_WIDTH;
    const CellSize cells = viewport_fit((Rect){0, 0, roomy_width, ROOMY_HEIGHT}, map) >= CELLS_LARGE
                               ? CELLS_LARGE
                           : 2 * map.x <= MOST_WIDTH ? CELLS_SQUARE
                                                     : CELLS_NARROW;
    const Pos cell = viewport_cell_size(cells);
    picture->game.view.camera = camera_start(cells);
    picture->size =
        picture->setup.has_why ? (Pos){SCREEN_WIDTH, SCREEN_HEIGHT} : (Pos){LEAST_WIDTH, 1};
    while (picture->size.x < MOST_WIDTH && board_area(picture).width < map.x * cell.x)
        picture->size.x++;
    while (picture->size.y < MOST_HEIGHT && board_area(picture).height < map.y * cell.y)
        picture->size.y++;
}

static void draw_board_alone(Picture *picture) {
    Game *game = &picture->game;
    Canvas *canvas = &picture->canvas;
    const World *world = play_world(&game->play);
    const Rect whole = {0, 0, canvas->width, canvas->height};
    char legend[NOTICE_SIZE];
    view_map(world, NULL, &picture->view);
    recap_update(&game->view.recap, &game->play);
    if (game->ui.overlay == OVERLAY_NONE && !picture->setup.has_trails)
        view_marks(game, &picture->view);
    view_overlay(game, &picture->view, &game->view.scratch);
    view_overlay_title(game, canvas, legend, sizeof legend);
    Pen pen = pen_at(canvas, whole, 0);
    pen_text(&pen, STYLE_TITLE, "%s", scenario_title(world->scenario, world->rules));
    pen = pen_at(canvas, whole, whole.height - 1);
    pen_text(&pen, STYLE_PLAIN, "Turn %" PRIu32, world->turn);
    if (world->status != STATUS_RUNNING)
        pen_text(&pen, STYLE_PLAIN, ", %s", STATUS_NAMES[world->status]);
    pen_right(&pen, STYLE_DIM, "%s", legend);
}

/* False when memory runs out. */
static bool draw_moment(Picture *picture, size_t moment) {
    Game *game = &picture->game;
    Canvas *canvas = &picture->canvas;
    const ActorId wanted = picture->setup.actor;
    if (play_seek(&game->play, moment) != PLAY_OK)
        return false;
    const World *world = play_world(&game->play);
    if (wanted < world->actor_count && wanted != game->play.selected)
        game_select(game, wanted);
    canvas_reset(canvas, picture->size.x, picture->size.y);
    if (!canvas->cells)
        return false;
    const ActorId tracked = game_tracked_actor(game);
    const Pos focus = tracked == NO_ACTOR ? (Pos){0, 0} : world->actors[tracked].pos;
    picture->view =
        viewport_follow(canvas, board_area(picture), map_size(picture), focus, &game->view.camera);
    if (picture->setup.has_why) {
        view_game(game, canvas);
        canvas->height--; /* a picture has no use for the row of keys */
    } else {
        draw_board_alone(picture);
    }
    /* A view that runs out of memory leaves something out and carries on, which suits a screen but
     * not a file. The allocator's errno is the only trace of that. */
    return errno != ENOMEM;
}

typedef struct {
    Picture *picture;
    ActorId actor;
} Trail;

static void end_trail(const Trail *trail) {
    Picture *picture = trail->picture;
    svg_line_end(&picture->svg, view_actor_style(play_world(&picture->game.play), trail->actor));
}

static void extend_trail(void *context, Pos cell) {
    const Trail *trail = context;
    Picture *picture = trail->picture;
    if (viewport_shows(&picture->view, cell))
        svg_line_to(&picture->svg, viewport_rect(&picture->view, cell), trail->actor);
    else
        end_trail(trail);
}

/* False when memory runs out. */
static bool add_trails(Picture *picture) {
    const Timeline *timeline = picture->game.play.timeline;
    const Scenario *scenario = timeline->world->scenario;
    bool ok = true;
    for (Trail trail = {picture, 0};
         trail.actor < timeline->world->actor_count && trail.actor < MOST_TRAILS; trail.actor++) {
        if (trail.actor < scenario->start_count)
            extend_trail(&trail, scenario->starts[trail.actor].pos);
        for (size_t index = 0; ok && index < timeline->moment; index++)
            ok = trail_follow(timeline, index, trail.actor, extend_trail, &trail);
        end_trail(&trail);
    }
    return ok;
}

static bool add_first_frame(Picture *picture) {
    const World *world = play_world(&picture->game.play);
    svg_begin(&picture->svg, &picture->canvas, scenario_title(world->scenario, world->rules));
    svg_ground(&picture->svg);
    const bool ok = !picture->setup.has_trails || add_trails(picture);
    svg_glyphs(&picture->svg);
    return ok;
}

void picture_write(Timeline *timeline, PictureSetup setup, Work *work, Buffer *out,
                   PictureFlush *flush, Report *report) {
    const size_t last = setup.is_still ? 0 : history_length(timeline->history);
    const uint64_t frame_ms = setup.has_why ? FRAME_WITH_WHY_MS : FRAME_MS;
    Picture picture = {.setup = setup,
                       .canvas = {.unicode = true, .shaded = true},
                       .svg = {.out = out, .theme = setup.theme}};
    errno = 0;
    game_init(&picture.game, NULL, true);
    game_set_work(&picture.game, work);
    bool ok = timeline_seek(timeline, setup.is_still ? setup.moment : 0);
    game_start(&picture.game, timeline, PLAY_MODE_REPLAY);
    picture.game.ui.hides_forecasts = true;
    picture.game.ui.overlay = setup.overlay;
    ok = ok && !game_has_notice(&picture.game);
    if (ok)
        choose_size(&picture);
    ok = ok && draw_moment(&picture, timeline->moment) && add_first_frame(&picture);
    for (size_t moment = 1; ok && moment <= last && flush(out, report); moment++) {
        work_report(work, "frames", moment, last);
        ok = draw_moment(&picture, moment);
        if (ok)
            svg_frame(&picture.svg, &picture.canvas, moment * frame_ms,
                      last * frame_ms + LAST_FRAME_MS);
    }
    if (!ok)
        report_no_memory(report);
    svg_end(&picture.svg);
    canvas_free(&picture.canvas);
    game_free(&picture.game);
}
