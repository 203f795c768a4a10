/* The board: the size of its cells, its shades and its overlays. */
#include "support/key_names.h"
#include "support/screen.h"
#include "ui/game/draw_game.h"

#define ZOOM "v"

static const struct {
    const char *level;
    int width, height;
    CellSize cells;
    PanelPlace panel;
} FITS[] = {
    {"14-pack", 80, 24, CELLS_LARGE, PANEL_AT_SIDE},
    {"01-first-steps", 80, 24, CELLS_LARGE, PANEL_AT_FOOT},
    {"06-troll", 80, 24, CELLS_LARGER, PANEL_AT_FOOT},
    {"05-plug", 80, 24, CELLS_SQUARE, PANEL_AT_SIDE},
    {"14-pack", 160, 48, CELLS_LARGEST, PANEL_AT_SIDE},
    {"01-first-steps", 40, 12, CELLS_SQUARE, PANEL_NONE},
};

TEST_EACH(cells_are_as_large_as_fit_and_the_panel_makes_way, FITS) {
    const Layout layout =
        layout_game(start_level(row.level), &(Canvas){.width = row.width, .height = row.height});
    ck_assert_int_eq(layout.fitting, row.cells);
    ck_assert_int_eq(layout.panel_place, row.panel);
}

TEST(a_swimmer_that_is_being_placed_is_shown_on_water_and_not_on_floor) {
    Game *game = start_game("goal = none|[monster x]|travel = swim|[map]|#@.x~~.#");
    assert_contains(shown(press(game, "wml"), CELLS_NARROW), "#@.xx~.#");
    assert_contains(shown(press(game, "ll"), CELLS_NARROW), "#@.x~~.#");
}

TEST(a_wide_map_keeps_one_column) {
    assert_contains(shown(start_game(test_format("#@%*s>#", 40, "")), CELLS_AUTO), "#@.....");
}

TEST(a_notice_does_not_change_the_size_of_the_cells) {
    Game *game = start_level("06-troll");
    game_say(game, STYLE_PLAIN, "%0200d", 0);
    ck_assert_int_eq(layout_game(game, &(Canvas){.width = 80, .height = 24}).fitting, CELLS_LARGER);
}

TEST(the_player_is_in_view_at_every_size_of_cell_and_window) {
    Game *game = start_level("05-plug");
    for (CellSize cells = CELLS_AUTO; cells < CELL_SIZE_COUNT; cells++) {
        for (int size = 0; size < 40; size += 3) {
            game->view.camera.chosen = cells;
            const Canvas *canvas = draw_as(
                game, (Canvas){.width = 40 + 3 * size, .height = 12 + size, .shaded = true});
            int players = 0;
            for (int i = 0; i < canvas->width * canvas->height; i++)
                players += canvas->cells[i].codes[0] == '@' && canvas->cells[i].shade != SHADE_NONE;
            ck_assert_int_eq(players, 1);
        }
    }
}

TEST(the_key_goes_through_every_size_and_back_to_the_one_that_fits) {
    Game *game = start_level("14-pack");
    const char *const notices[] = {"Cells are larger.", "Cells are largest.", "Cells are narrow.",
                                   "Cells are square.", "Cells are large, to fit the window."};
    for (size_t i = 0; i < COUNT_OF(notices); i++) {
        draw_in_colour(game);
        ck_assert_str_eq(press(game, ZOOM)->ui.notice.text, notices[i]);
    }
    ck_assert_int_eq(game->view.camera.chosen, CELLS_AUTO);
}

static const struct {
    CellSize cells;
    int on_floor, beside_gem;
} LABEL_ROOM[] = {{CELLS_NARROW, 1, 0}, {CELLS_SQUARE, 2, 1}, {CELLS_LARGE, 4, 4}};

TEST_EACH(a_label_never_covers_an_item, LABEL_ROOM) {
    Canvas *canvas = draw_in_colour(start_game("@"));
    Camera camera = camera_start(row.cells);
    const Pos floor = {0, 0};
    const Pos gem = {1, 0};
    const Viewport view = viewport_follow(canvas, (Rect){0, 0, 8, 2}, (Pos){2, 1}, floor, &camera);
    board_draw_glyph(&view, floor, NULL, '.', false);
    board_draw_glyph(&view, gem, NULL, '$', false);
    viewport_tint(&view, gem, SHADE_DANGER);
    ck_assert_int_eq(viewport_label_room(&view, floor), row.on_floor);
    ck_assert_int_eq(viewport_label_room(&view, gem), row.beside_gem);
    ck_assert_int_eq(viewport_label(&view, gem, STYLE_BAD, "30"), row.beside_gem >= 2);
    ck_assert_int_eq(viewport_label(&view, gem, STYLE_BAD, "!"), row.beside_gem >= 1);
    ck_assert_int_eq(cell_showing(canvas, "$")->shade, SHADE_DANGER);
}

TEST(each_built_in_monster_and_a_maps_own_have_colours_of_their_own) {
    const Rulebook *rules = sim_new("[monster a]|[monster z]|[map]|@az")->world->rules;
    for (Theme theme = THEME_ANY; theme <= THEME_LIGHT; theme++)
        for (const char *a = "@azcoemOhwsHLRKTVNW"; *a; a++)
            for (const char *b = a + 1; *b; b++)
                ck_assert_msg(style_colour(board_glyph_style(rules, *a), theme, true) !=
                                  style_colour(board_glyph_style(rules, *b), theme, true),
                              "%c and %c share a colour in theme %s", *a, *b, THEME_NAMES[theme]);
}

#define DARK_CORRIDOR "fog = yes|[player]|sight = 5|[map]|#@...............>#"

TEST(light_sight_memory_and_the_unknown_all_differ) {
    Game *game = press(start_game(DARK_CORRIDOR), "llllllll");
    game->view.camera.chosen = CELLS_NARROW;
    const Cell *player = cell_showing(draw_in_colour(game), "@·");
    ck_assert_int_eq(player[1].shade, SHADE_LIT_FLOOR);
    ck_assert_int_eq(player[5].shade, SHADE_FLOOR);
    ck_assert_int_eq(player[6].shade, SHADE_NONE);
    ck_assert_int_eq(player[-6].shade, SHADE_REMEMBERED_FLOOR);
    assert_contains(shown(game, CELLS_NARROW), " #,,,.....@..... ");
}

TEST(the_heat_map_tints_the_ground_and_leaves_actors_bright) {
    Game *game = press(start_game("#@..........h#"), OVERLAY);
    game->view.camera.chosen = CELLS_NARROW;
    const Cell *player = cell_showing(draw_in_colour(game), "@1234567890h");
    ck_assert_int_eq(player[1].shade, SHADE_HEAT_FIRST);
    ck_assert_int_eq(player[10].shade, SHADE_HEAT_LAST);
    ck_assert(LOOKS[player[1].style].is_texture);
    ck_assert(player->shade == SHADE_FLOOR && player->style == STYLE_PLAYER);
    const Canvas *mono = draw_as(game, (Canvas){.width = 80, .height = 24});
    ck_assert(cell_showing(mono, "@123")->reversed && !cell_showing(mono, "123")->reversed);
}

/* The rest run the program, with the defaults that a player gets. */

static Screen *open_as_player(const char *settings, const char *command) {
    shell_ok("mkdir -p .config/owlbeast && echo '%s' >.config/owlbeast/settings", settings);
    test_write("test.map", test_format("#@~\"%*s>#\n", 15, "."));
    Screen *screen = screen_open("OWLBEAST_PLAIN= %s", command);
    assert_shows(screen, "q quit");
    return screen;
}

TEST(by_default_terrain_has_backgrounds_and_text_has_none) {
    Screen *screen = open_as_player("", "exec owlbeast test.map");
    const VTermColor wall = screen_cell(screen, "##@ ~").bg;
    const VTermColor water = screen_cell(screen, "~ \"").bg;
    const VTermColor grass = screen_cell(screen, "\" ").bg;
    const VTermColor words = screen_cell(screen, "Turn").bg;
    ck_assert_int_eq(wall.indexed.idx, 60);
    ck_assert_int_eq(water.indexed.idx, 24);
    ck_assert_int_eq(grass.indexed.idx, 22);
    ck_assert(VTERM_COLOR_IS_DEFAULT_BG(&words));
}

static const struct {
    const char *settings, *command;
} UNSHADED[] = {{"shading = no", "exec owlbeast test.map"},
                {"theme = mono", "exec owlbeast test.map"},
                {"", "TERM=linux exec owlbeast test.map"}};

TEST_EACH(without_shades_the_board_is_whole_and_has_no_background, UNSHADED) {
    const VTermColor wall =
        screen_cell(open_as_player(row.settings, row.command), "##@ ~ \" . ").bg;
    ck_assert(VTERM_COLOR_IS_DEFAULT_BG(&wall));
}

static const struct {
    const char *command, *narrow, *square;
} SCREENS[] = {{"exec owlbeast test.map", "#@~\"", "##@ ~ \""},
               {"exec owlbeast edit test.map", "#@~\"", "##@ ~ \""},
               {"exec owlbeast", "#·@·····#", "##· @ ·   "}};

TEST_EACH(every_map_heeds_the_setting_and_the_key, SCREENS) {
    Screen *screen = open_as_player("cells = narrow", row.command);
    assert_shows(screen, row.narrow);
    assert_keys(screen, ZOOM, row.square);
}

TEST(a_map_with_no_player_can_be_watched_as_it_is) {
    test_write("flock.map", "goal = none\n[monster b]\notherwise: wander\n[map]\n#..b...b.....#\n");
    assert_shows(screen_open("exec owlbeast step flock.map"), "HP 100/100");
    Screen *screen = screen_open("exec owlbeast step flock.map --as-is");
    assert_shows(screen, "#..b...b.....#");
    assert_keys(screen, " ", "Turn 1 ");
    assert_lacks(screen_text(screen), "@");
}

TEST(a_step_north_is_not_sent_as_a_scroll) {
    const char *row = test_format("#%*s#|", 28, "");
    const char *rows = test_format("%s%s%s%s%s", row, row, row, row, row);
    test_write(
        "room.map",
        test_replace(test_format("goal = none|[map]|%s#@%*s#|%s", rows, 27, "", rows), "|", "\n"));
    Screen *screen = open_as_player("", "exec owlbeast room.map");
    const size_t before = screen->received->length;
    assert_keys(screen, "k", "Turn 1 ");
    ck_assert_uint_lt(screen->received->length - before, 300);
}
