/* Divides the window between the board, the log and the panel. The board comes first. */
#include "ui/view/layout.h"

#include "base/int.h"
#include "ui/game/abilities.h"
#include "ui/widgets/lines.h"

enum {
    NEARBY_WIDTH = 30,
    WIDE_NEARBY_WIDTH = 38,
    WHY_WIDTH = 43,
    WIDE_WHY_WIDTH = 56,
    FOOT_PANEL_WIDTH = 41,
    WIDE_FOOT_PANEL_WIDTH = 60,
    LEAST_MAP_WIDTH = 24,
    LEAST_LOG_WIDTH = 30,
    USUAL_WIDTH = 80,
    LEAST_FOOT_HEIGHT = 3,
    LOG_HEIGHT = 4,
    DESCENT_LOG_HEIGHT = 2, /* with no panel; a move that cannot be undone needs the board more */
    WHAT_IF_HEIGHT = 6,
    LEAST_PLOT_ROWS = 7, /* these two count the line above the plot */
    MOST_PLOT_ROWS = 16,
    WHY_ROWS_BESIDE_PLOT = 25,
};

bool layout_shows_what_if(const Game *game) {
    return (game->ui.mode == UI_PROMPT ? game->ui.mode_after_prompt : game->ui.mode) == UI_WHAT_IF;
}

static bool has_plot(const Game *game) {
    return !play_fog(&game->play) && !play_mode_is_descent(game->play.mode) &&
           population_kinds(game->play.timeline->world);
}

static Pos map_size(const Game *game) {
    const Grid *grid = &play_world(&game->play)->scenario->grid;
    return (Pos){grid->width, grid->height};
}

/* How many rows a text takes in a log pane of this width. */
static int rows_of_text(const Canvas *canvas, int width, const char *text) {
    Lines lines = lines_start(canvas, width - 2);
    if (text[0])
        lines_add(&lines, NO_LEAD, STYLE_PLAIN, text);
    const int rows = (int)lines.count;
    lines_free(&lines);
    return rows;
}

/* A pane that is `usual` wide in 80 columns takes a share of any more, up to `most`. */
static int widen(const Canvas *canvas, int usual, int most) {
    return int_clamp(usual + (canvas->width - USUAL_WIDTH) / 2, usual, most);
}

/* Gives the log `rows` rows, and the map the rest. */
static void set_log_height(Layout *layout, int rows) {
    const Rect inside = rect_inset(layout->frame, 1, 1);
    layout->map.height = inside.height - rows - 1;
    layout->log.y = inside.y + layout->map.height + 1;
    layout->log.height = rows;
    if (layout->panel_place == PANEL_AT_FOOT) {
        layout->panel.y = layout->log.y;
        layout->panel.height = rows;
    }
}

/* The log may have half of the rows, and one less in a very low window. */
static int most_log_rows(const Game *game, Rect inside) {
    return inside.height / 2 - (inside.height < 3 * LOG_HEIGHT && !game->play.step_mode);
}

static Layout with_panel_at_side(const Game *game, Rect frame, int panel_width) {
    const Rect inside = rect_inset(frame, 1, 1);
    if (inside.width - panel_width - 1 < LEAST_MAP_WIDTH)
        panel_width = 0;
    const int width = inside.width - (panel_width ? panel_width + 1 : 0);
    Layout layout = {.frame = frame,
                     .map = {inside.x, inside.y, width, 0},
                     .log = {inside.x, 0, width, 0},
                     .panel = {inside.x + width + 1, inside.y, panel_width, inside.height},
                     .panel_place = panel_width ? PANEL_AT_SIDE : PANEL_NONE};
    /* In step mode with no room for the why panel, that goes in the place of the log. */
    const int rows = panel_width                            ? LOG_HEIGHT
                     : game->play.step_mode                 ? inside.height
                     : game->play.mode == PLAY_MODE_DESCENT ? DESCENT_LOG_HEIGHT
                                                            : LOG_HEIGHT;
    set_log_height(&layout, int_min(rows, most_log_rows(game, inside)));
    layout.fitting = viewport_fit(layout.map, map_size(game));
    return layout;
}

/* The dead count too, so that the answer stays the same. */
static int count_monster_kinds(const World *world) {
    KindSet kinds = 0;
    for (ActorId id = 0; id < world->actor_count; id++)
        kinds |= kind_bit(world->actors[id].kind);
    return __builtin_popcountll(kinds & ~kind_bit(KIND_PLAYER));
}

/* The foot must have room for the map's brief, and a row for each kind of monster and each ability.
 */
static Layout with_panel_at_foot(const Game *game, const Canvas *canvas, Rect frame) {
    const World *world = play_world(&game->play);
    const Rect inside = rect_inset(frame, 1, 1);
    const int panel_width = widen(canvas, FOOT_PANEL_WIDTH, WIDE_FOOT_PANEL_WIDTH);
    const int log_width = inside.width - panel_width - 1;
    Layout layout = {.frame = frame,
                     .map = inside,
                     .log = {inside.x, 0, log_width, 0},
                     .panel = {inside.x + log_width + 1, 0, panel_width, 0},
                     .panel_place = PANEL_AT_FOOT,
                     .fitting = CELLS_NARROW};
    if (log_width < LEAST_LOG_WIDTH)
        return layout;
    const int panel_rows = count_monster_kinds(world) + abilities_count(world) +
                           (has_plot(game) ? LEAST_PLOT_ROWS : 0);
    const int rows = int_max(int_max(LEAST_FOOT_HEIGHT, panel_rows),
                             rows_of_text(canvas, log_width, world->rules->brief));
    if (rows > most_log_rows(game, inside))
        return layout;
    set_log_height(&layout, rows);
    if (layout.map.height >= map_size(game).y)
        layout.fitting = viewport_fit(layout.map, map_size(game));
    return layout;
}

/* The panel takes as much room as it can without making the cells smaller. */
static Layout choose_layout(const Game *game, const Canvas *canvas) {
    const Rect frame = {0, 0, canvas->width, canvas->height - 2};
    if (game->play.step_mode)
        return with_panel_at_side(game, frame, widen(canvas, WHY_WIDTH, WIDE_WHY_WIDTH));
    const Layout wide =
        with_panel_at_side(game, frame, widen(canvas, NEARBY_WIDTH, WIDE_NEARBY_WIDTH));
    const Layout side = with_panel_at_side(game, frame, NEARBY_WIDTH);
    const Layout foot = with_panel_at_foot(game, canvas, frame);
    const CellSize best = foot.fitting > side.fitting ? foot.fitting : side.fitting;
    const CellSize chosen = game->view.camera.chosen;
    const CellSize wanted = chosen == CELLS_AUTO ? best : chosen;
    Layout layout = side;
    if (wanted > CELLS_NARROW && wide.fitting >= wanted)
        layout = wide;
    else if (side.fitting < wanted && foot.fitting >= wanted && !layout_shows_what_if(game))
        layout = foot;
    if (!layout_shows_what_if(game))
        layout.fitting = best;
    return layout;
}

/* Takes the plot's rows from the bottom of the panel, if that can spare them. */
static void place_plot(const Game *game, Layout *layout) {
    Rect *panel = &layout->panel;
    const int spare = game->play.step_mode                   ? panel->height - WHY_ROWS_BESIDE_PLOT
                      : layout->panel_place == PANEL_AT_FOOT ? LEAST_PLOT_ROWS
                                                             : panel->height / 2;
    const int rows = int_min(spare, MOST_PLOT_ROWS);
    if (layout->panel_place == PANEL_NONE || rows < LEAST_PLOT_ROWS || !has_plot(game))
        return;
    panel->height -= rows;
    layout->plot = (Rect){panel->x, panel->y + panel->height + 1, panel->width, rows - 1};
}

Layout layout_game(const Game *game, const Canvas *canvas) {
    Layout layout = choose_layout(game, canvas);
    const Rect inside = rect_inset(layout.frame, 1, 1);
    const CellSize chosen = game->view.camera.chosen;
    const Pos cell = viewport_cell_size(chosen == CELLS_AUTO ? layout.fitting : chosen);

    /* The log takes the rows that a short map leaves, and those that a long notice needs. */
    const int spare = layout.map.height - map_size(game).y * cell.y;
    const int margin = layout.log.height >= LOG_HEIGHT;
    int rows =
        int_max(layout.log.height, int_min(layout.log.height + spare - margin, 2 * LOG_HEIGHT));
    rows = int_max(rows, rows_of_text(canvas, layout.log.width, game->ui.notice.text));
    if (game->play.mode == PLAY_MODE_DESCENT && game->play.timeline->moment == 0)
        rows = int_max(rows, LOG_HEIGHT); /* for the floor's brief */
    if (layout_shows_what_if(game))
        rows = int_max(rows, WHAT_IF_HEIGHT);
    set_log_height(&layout, int_min(rows, most_log_rows(game, inside)));
    place_plot(game, &layout);
    return layout;
}
