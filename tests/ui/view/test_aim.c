/* What the screen says an ability would do, while it is being aimed. */
#include "ui/game/draw_game.h"

#include "ui/game/forecasts.h"

#define SHOVE "z"
#define THROW "d"
#define DECOY "C"
#define LEAP "X"
#define RULES                                                                                      \
    "goal = none|spike-damage = 25|[player]|abilities = shove, throw, decoy, leap|"                \
    "[ability shove]|param force = 2|param slam = 20|[ability throw]|param power = 20|"            \
    "[ability decoy]|param range = 3|"                                                             \
    "[monster j]|name = jackal|hp = 50|damage = 10|otherwise: chase path|[map]|"

enum { SEEDS = 40 };

static Game *start_with_forecasts(const char *map) {
    return press(start_game(map), "F");
}

static const struct {
    const char *grid, *keys, *words;
} AIMS[] = {
    {"#@j...#", SHOVE, "e: jackal moves 2 "},
    {"#@j^..#", SHOVE, "e: jackal moves 2 and drops to 25 HP"},
    {"#@j^^.#", SHOVE, "e: jackal moves 2 and dies"},
    {"#@jj..#", SHOVE, "e: jackal drops to 30 HP, jackal"},
    {"#@..j.#", SHOVE, "From here it would do nothing"},
    {"#@..j.#", THROW, "e: jackal drops to 30 HP"},
    {"#...@...#", DECOY, "e w: decoy appears 3 away"},
    {"#...@...#", "#", "e w: decoy appears 3 away"},
    {"#@j...#", LEAP, "e: you move 2 "},
    {"#@j...#", "$", "e: you move 2 "},
    {"#..j#|#.@.#", THROW, "ne (key u): jackal drops to 30 HP"},
    {".....|.....|..@..|.....|.....", LEAP, "any way: you move 2"},
    {"#@.j..#", LEAP, "e: you move 2, jackal moves 2"},
};

TEST_EACH(aiming_says_what_would_happen_in_the_smallest_window, AIMS) {
    Game *game = press(start_with_forecasts(test_format(RULES "%s", row.grid)), row.keys);
    const char *screen = text_of(draw_as(game, (Canvas){.width = 40, .height = 12}));
    assert_contains(screen, row.words);
    assert_contains(screen, "which way?");
    assert_contains(screen, "Esc cancel");
}

TEST(the_cost_of_a_leap_is_shown_where_it_lands) {
    Game *game = press(start_with_forecasts(RULES "#@..j#"), LEAP);
    assert_contains(shown(game, CELLS_NARROW), "#@.-j#");
    ck_assert_ptr_null(strstr(shown(game, CELLS_NARROW), "Alive, turns"));
    ck_assert_int_eq(sim_hp(press(game, "l")->play.timeline, 0), 90);
}

TEST(aiming_gives_away_neither_the_dice_nor_what_is_in_the_fog) {
    Game *game = start_with_forecasts(
        "goal = none|[player]|abilities = jab|[monster j]|otherwise: wait|[ability jab]|"
        "when chance 1/2: harm actor(here + aim) by 5|[map]|#@j#");
    assert_contains(shown(press(game, "z"), CELLS_AUTO), "e: the dice decide");
    game = start_with_forecasts("fog = yes|goal = none|[player]|sight = 2|abilities = throw|"
                                "[monster j]|otherwise: wait|[map]|#@...j#");
    assert_contains(shown(press(game, "z"), CELLS_AUTO), "From here it would do nothing");
}

/* The monsters' replies may change more, so they are made to stand still. */
TEST_RANGE(every_impact_is_what_the_move_then_does, seed, SEEDS) {
    char grid[] = "#######|#.....#|#.....#|#..@..#|#.....#|#.....#|#######";
    uint64_t state = (uint64_t)seed;
    for (char *cell = grid; *cell; cell++)
        if (*cell == '.')
            *cell = "....^~#jjj"[test_random(&state, 10)];
    const char *map = test_replace(test_format(RULES "%s", grid), "chase path", "wait");
    Game *game = start_with_forecasts(map);
    forecasts_prepare(game);
    for (Command command = 0; command < 4 * DIR_COUNT; command++) {
        const Command use = command_use((int32_t)command / DIR_COUNT, command % DIR_COUNT);
        Impacts impacts;
        assert_quietly(forecast_cache_impacts(game->view.forecasts, &game->play, use, &impacts));
        const World *world = game->play.timeline->world;
        if (play_command(&game->play, use) != PLAY_OK) {
            assert_quietly(impacts.count == 0);
            continue;
        }
        for (const Impact *it = impacts.items; it < impacts.items + impacts.count; it++)
            assert_quietly(world->actors[it->id].hp == it->hp &&
                           pos_equals(world->actors[it->id].pos, it->to));
        assert_quietly(play_back(&game->play) == PLAY_OK);
    }
}
