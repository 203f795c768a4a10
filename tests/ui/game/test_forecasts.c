/* Forecasts on the screen, and the question before a certain death. */
#include "support/key_names.h"
#include "support/screen.h"
#include "support/sim.h"

#include "ui/game/game_keys.h"

#define FORECASTS "F"
#define KICK "z"

/* Tests start with narrow cells, no shading and no forecasts. */
static Screen *open_with_forecasts(const char *map) {
    Screen *screen = screen_open_map("play", map);
    assert_keys(screen, FORECASTS, "Forecasts are on.");
    return screen;
}

TEST(the_cells_the_border_and_the_panel_tell_what_is_coming) {
    Screen *screen = open_with_forecasts("#.@.h#");
    assert_shows(screen, "#.@-h#");
    assert_shows(screen, " e: lose 10  wait w: safe ");
    assert_shows(screen, "steps west");
    assert_keys(screen, ".", "hits for 10");
    assert_shows(screen, " w: safe  wait e: lose 10 ");
    assert_keys(screen, FORECASTS, "Forecasts are off.");
    assert_hides(screen, "hits for 10");
}

TEST(a_loss_that_is_up_to_the_dice_has_its_odds) {
    Screen *screen = open_with_forecasts("@..|...|..o");
    assert_shows(screen, "se: 2 in 3 lose 15");
    assert_shows(screen, ".?.");
    assert_shows(screen, "2 in 3: steps north-west");
}

TEST(forecasts_are_on_by_default_and_a_setting_turns_them_off) {
    test_write("test.map", "#.@.h#\n");
    Screen *screen = screen_open("OWLBEAST_PLAIN= exec owlbeast test.map");
    assert_shows(screen, "-10");
    screen_quit(screen, QUIT);
    shell_ok("mkdir -p .config/owlbeast && echo 'forecast = no' >.config/owlbeast/settings");
    screen = screen_open("OWLBEAST_PLAIN= exec owlbeast test.map");
    assert_keys(screen, FORECASTS, "Forecasts are on.");
}

TEST(an_ability_shows_its_forecast_while_it_is_aimed) {
    Screen *screen = open_with_forecasts("[player]|abilities = kick|[ability kick]|"
                                         "otherwise: push actor(here + aim) by 2 * aim|"
                                         "[map]|#h@h...#");
    assert_shows(screen, "lose 20");
    assert_keys(screen, KICK, " e: lose 10 ─");
}

TEST(a_forecast_that_was_cut_off_says_so) {
    Screen *screen =
        open_with_forecasts("[monster x]|damage = 7|when roll(999) > 5: attack|[map]|#@x#");
    assert_shows(screen, "lose 0-7  (only a bound)");
}

static void free_game(void *game) {
    game_free(game);
}

static const struct {
    const char *keys;
    PlayMode mode;
    uint32_t turns;
} FATAL_MOVES[] = {
    {".", PLAY_MODE_DESCENT, 0},  {"......", PLAY_MODE_DESCENT, 0}, /* a key that is held down */
    {" ", PLAY_MODE_DESCENT, 0},  {RUN ".", PLAY_MODE_DESCENT, 0},
    {".h", PLAY_MODE_DESCENT, 0}, {"." ENTER, PLAY_MODE_DESCENT, 1},
    {"h", PLAY_MODE_DESCENT, 1},  {FORECASTS ".", PLAY_MODE_DESCENT, 1},
    {".", PLAY_MODE_NORMAL, 1},
};

TEST_EACH(certain_death_asks_first_where_there_is_no_undo, FATAL_MOVES) {
    Game *game = test_keep(test_alloc(sizeof *game), free_game);
    const Timeline *sim = sim_new("[player]|hp = 10|[map]|#.@h>#");
    game_init(game, NULL, false);
    game_start(game, timeline_new(scenario_copy(sim->world->scenario)), row.mode);
    for (const char *key = row.keys; *key; key++)
        game_key(game, (Key)*key);
    ck_assert_uint_eq(game->play.timeline->world->turn, row.turns);
    ck_assert_uint_eq(game->play.timeline->aids, 0);
}
