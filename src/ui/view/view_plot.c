/* Plots how many of each breeding kind have been alive lately. Each kind has a bar chart with a
 * scale of its own, and the charts are stacked so that they share the axis of time. */
#include "base/int.h"
#include "ui/view/view.h"

#include <inttypes.h>

enum {
    EIGHTHS = 8,
    FIRST_BLOCK = 0x2581, /* one eighth high, and followed in Unicode by the taller blocks */
    SCALE_STEP = 10,      /* the top of a scale is a multiple of this */
    LEAST_CHART_ROWS = 2, /* its caption, and one row of bars */
};

/* The moments that are shown. Each column shows the last of those that it covers. */
typedef struct {
    size_t first, last, per_column;
} Window;

/* The plot is squeezed as the game goes on, until it holds all the moments that are kept, and then
 * it scrolls. It does so by whole columns, so that the bars keep their heights. */
static Window choose_window(size_t now, int width) {
    const size_t columns = (size_t)int_clamp(width, 1, POPULATION_MOMENTS);
    size_t per_column = 1;
    while (columns * per_column <= now && columns * (per_column + 1) <= POPULATION_MOMENTS)
        per_column++;
    const size_t used = now / per_column + 1;
    return (Window){used > columns ? (used - columns) * per_column : 0, now, per_column};
}

static int64_t top_of_scale(const Population *population, Window window, KindId kind) {
    int64_t most = 1;
    for (size_t moment = window.first; moment <= window.last; moment++) {
        const int64_t living = population_at(population, moment, kind);
        most = living > most ? living : most;
    }
    return (most + SCALE_STEP - 1) / SCALE_STEP * SCALE_STEP;
}

static void draw_bar(Canvas *canvas, int x, int bottom, int eighths, Style style) {
    static const char ascii[EIGHTHS + 1] = "__..::##";
    for (int y = bottom; eighths > 0; y--, eighths -= EIGHTHS) {
        const int level = int_min(eighths, EIGHTHS) - 1;
        canvas_put(canvas, x, y, (uint32_t)(canvas->unicode ? FIRST_BLOCK + level : ascii[level]),
                   style);
    }
}

/* Heights are rounded up, so a column is empty only if none was alive. */
static void draw_chart(const Game *game, Canvas *canvas, Rect area, Window window, KindId kind) {
    const Population *population = &game->view.population;
    const Rulebook *rules = game->play.timeline->world->rules;
    const Style style = board_kind_style(rules, kind);
    const int64_t top = top_of_scale(population, window, kind);
    Pen pen = pen_at(canvas, area, 0);
    pen_right(&pen, STYLE_DIM, "0-%" PRId64, top);
    pen_text(&pen, style, "%c %" PRIu32, kind_glyph(kind),
             population_at(population, window.last, kind));
    pen_text(&pen, STYLE_PLAIN, " %s", rules->kinds[kind]->name);
    int x = area.x;
    for (size_t start = window.first; start <= window.last; start += window.per_column, x++) {
        const size_t moment = (size_t)int_least(start + window.per_column - 1, window.last);
        const int64_t living = population_at(population, moment, kind);
        draw_bar(canvas, x, area.y + area.height - 1,
                 (int)((living * (area.height - 1) * EIGHTHS + top - 1) / top), style);
    }
}

void view_plot(Game *game, Canvas *canvas, Rect area) {
    const Timeline *timeline = game->play.timeline;
    Rect rest = rect_inset(area, 1, 0);
    const Window window = choose_window(timeline->moment, rest.width);
    char title[TITLE_SIZE];
    text_format(title, sizeof title, "Alive, turns %" PRIu32 "-%" PRIu32,
                history_turn_at(timeline->history, window.first), timeline->world->turn);
    canvas_rule_across(canvas, area.x - 1, area.y - 1, area.width + 2, title);
    if (!population_update(&game->view.population, timeline, window.first))
        return;
    KindSet kinds = game->view.population.kinds;
    for (int charts = int_min(__builtin_popcountll(kinds), rest.height / LEAST_CHART_ROWS);
         charts > 0; charts--, kinds &= kinds - 1) {
        const int rows = (rest.height + charts - 1) / charts;
        draw_chart(game, canvas, (Rect){rest.x, rest.y, rest.width, rows}, window,
                   kind_first(kinds));
        rest.y += rows;
        rest.height -= rows;
    }
}
