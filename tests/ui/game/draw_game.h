/* Plays keys in a Game and draws it on a canvas, with no terminal. All last until the test ends. */
#ifndef OWLBEAST_TESTS_UI_GAME_DRAW_GAME_H
#define OWLBEAST_TESTS_UI_GAME_DRAW_GAME_H

#include "support/sim.h"

#include "ui/game/game_keys.h"
#include "ui/view/view.h"

static inline void release_game(void *game) {
    game_free(game);
}

static inline void release_canvas(void *canvas) {
    canvas_free(canvas);
}

static inline Game *press(Game *game, const char *keys) {
    for (; *keys; keys++)
        game_key(game, (Key)*keys);
    return game;
}

static inline Game *start_game(const char *map) {
    Game *game = test_keep(test_alloc(sizeof *game), release_game);
    static const Preferences bare_board = {.no_forecasts = true};
    game_init(game, &bare_board, false);
    game_start(game, timeline_new(scenario_copy(sim_new(map)->world->scenario)), PLAY_MODE_NORMAL);
    return game;
}

/* `name` is that of a file in maps/campaign, such as "06-troll". */
static inline Game *start_level(const char *name) {
    return start_game(test_read(test_project_file(test_format("maps/campaign/%s.map", name))));
}

/* `look` gives the canvas's size, and whether it has Unicode and shades. */
static inline Canvas *draw_as(Game *game, Canvas look) {
    Canvas *canvas = test_keep(test_alloc(sizeof *canvas), release_canvas);
    *canvas = (Canvas){.unicode = look.unicode, .shaded = look.shaded};
    canvas_reset(canvas, look.width, look.height);
    view_game(game, canvas);
    return canvas;
}

static inline Canvas *draw_in_colour(Game *game) {
    return draw_as(game, (Canvas){.width = 80, .height = 24, .unicode = true, .shaded = true});
}

/* The rows, each ending in a newline. */
static inline const char *text_of(const Canvas *canvas) {
    Buffer *text = test_buffer();
    for (int y = 0; y < canvas->height; y++) {
        for (int x = 0; x < canvas->width; x++) {
            char bytes[UTF8_MAX_BYTES];
            const size_t length = utf8_encode(canvas_cell(canvas, x, y)->codes[0], bytes);
            buffer_add_span(text, (Span){bytes, length});
        }
        buffer_add_char(text, '\n');
    }
    return buffer_text(text);
}

/* The screen at 80x24 with Unicode and no shades, after choosing a size of cell. */
static inline const char *shown(Game *game, CellSize cells) {
    game->view.camera.chosen = cells;
    return text_of(draw_as(game, (Canvas){.width = 80, .height = 24, .unicode = true}));
}

/* The cell in which a text first starts. No character before it may be a wide one. */
static inline const Cell *cell_showing(const Canvas *canvas, const char *text) {
    const char *all = text_of(canvas);
    assert_contains(all, text);
    const int index = (int)utf8_count(span_between(all, strstr(all, text)));
    return canvas_cell(canvas, index % (canvas->width + 1), index / (canvas->width + 1));
}

#endif
