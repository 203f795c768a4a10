/* The keys for running and exploring: where each trip stops, and what is said. */
#include "support/key_names.h"
#include "support/sim.h"

#include "ui/game/game_keys.h"

static void free_game(void *game) {
    game_free(game);
}

static Game *play(const char *map, const char *keys) {
    Game *game = test_keep(test_alloc(sizeof *game), free_game);
    game_init(game, NULL, false);
    game_start(game, timeline_new(scenario_copy(sim_new(map)->world->scenario)), PLAY_MODE_NORMAL);
    for (; *keys; keys++)
        game_key(game, (Key)*keys);
    return game;
}

#define RUN_EAST "L"
#define RUN_SOUTH_EAST "N"
#define OPEN "goal = none|[map]|"

static const struct {
    const char *map, *keys, *end;
} TRIPS[] = {
    {OPEN "#@....#", RUN_EAST, "5,0"},
    {OPEN "#@....#", RUN "l", "5,0"},
    {OPEN "#@....#", RUN QUIT "h", "1,0"},
    {OPEN "#@..^.#", RUN_EAST, "3,0"},
    {OPEN "#@..!.#", RUN_EAST, "3,0"},
    {OPEN "#@..>.#", RUN_EAST, "3,0"},
    {OPEN "#@..$.#", RUN_EAST, "4,0"},
    {OPEN "#@......h#", RUN_EAST, "4,0"},
    {OPEN "#@...###|####.###|####...#", RUN_EAST, "6,2"}, /* round the bends */
    {OPEN "#@.....#|####.###", RUN_EAST, "4,0"},          /* to a side opening */
    {OPEN "#@...#|#....#|#....#", RUN_EAST, "4,0"},       /* but not round a room */
    {OPEN "#@...#|#....#|#....#", RUN_SOUTH_EAST, "3,2"},
    {"#$.@....$.>#", EXPLORE, "1,0"},
    {"#$.@....$.>#", EXPLORE EXPLORE EXPLORE, "9,0"}, /* beside the exit */
    {"#@^$>#|#...##", EXPLORE, "3,0"},
    {"#@..>..$#", EXPLORE, "7,0"}, /* over an exit that is shut */
    {"fog = yes|[player]|sight = 2|[map]|#@........>#", EXPLORE, "9,0"},
};

TEST_EACH(a_trip_ends_where_there_is_something_to_decide, TRIPS) {
    const Timeline *timeline = play(row.map, row.keys)->play.timeline;
    ck_assert_str_eq(sim_where(timeline, 0), row.end);
    ck_assert_int_eq(sim_hp(timeline, 0), 100);
}

TEST(waiting_stops_when_a_monster_comes_near) {
    ck_assert_uint_eq(play("#@......h#", RUN ".")->play.timeline->world->turn, 5);
    ck_assert_uint_eq(play("#@.#", RUN ".")->play.timeline->world->turn, 20);
}

TEST(exploring_stops_for_a_hunter_and_never_strikes) {
    const Game *game = play("#$@....h#", EXPLORE);
    ck_assert_str_eq(game->ui.notice.text, "You cannot explore while the hound is after you.");
    ck_assert_uint_eq(game->play.timeline->world->turn, 0);
    game = play("[monster o]|hp = 100|[map]|#@..o$#", EXPLORE EXPLORE);
    ck_assert_str_eq(game->ui.notice.text, "The owlbeast is in the way.");
    ck_assert_str_eq(sim_picture(game->play.timeline), "#..@o$#");
}
