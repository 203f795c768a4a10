/* What running and exploring report. ui/game/test_assist.c has the places at which they stop. */
#include "play/start_play.h"

#include "play/assist/travel.h"

static const struct {
    const char *map;
    TripEnd end;
    uint32_t turns;
    ActorId monster;
} EXPLORATIONS[] = {
    {"#@..$.>#", TRIP_PAUSED, .turns = 3, .monster = NO_ACTOR},
    {"#@...>#", TRIP_AT_EXIT, .turns = 3, .monster = NO_ACTOR},
    {"#@.#$#", TRIP_NOTHING_NEW, .turns = 0, .monster = NO_ACTOR},
    {"#$@....h#", TRIP_HUNTED, .turns = 0, .monster = 1},
    {"[monster o]|hp = 100|[map]|#@..o$#", TRIP_BLOCKED, .turns = 2, .monster = 1},
};

TEST_EACH(exploring_says_why_it_stopped, EXPLORATIONS) {
    const Trip trip = travel_explore(start_play(row.map), NULL);
    ck_assert_int_eq(trip.result, PLAY_OK);
    ck_assert_int_eq(trip.end, row.end);
    ck_assert_uint_eq(trip.turns, row.turns);
    ck_assert_uint_eq(trip.monster, row.monster);
}

TEST(all_of_a_trip_is_news) {
    Play *play = start_play_after("#@.....#", "e", PLAY_MODE_NORMAL);
    ck_assert_uint_eq(travel_run(play, DIR_E, NULL).turns, 4);
    ck_assert_uint_eq(play->first_news, 1);
}

static const struct {
    const char *map;
    uint32_t turns;
} CORRIDORS[] = {
    {"#######|#@....#|###~###|#######", 4},
    {"[player]|travel = fly|[map]|#######|#@....#|###~###|#######", 2},
    {"[player]|travel = fly|[map]|#####|#@..#|###~#|###~#|#####", 4},
    {"[player]|travel = swim|[map]|#######|#@~~~~#|###.###|#######", 4},
};

TEST_EACH(a_run_heeds_only_the_openings_that_the_player_could_take, CORRIDORS) {
    ck_assert_uint_eq(travel_run(start_play(row.map), DIR_E, NULL).turns, row.turns);
}

TEST(a_trip_passes_on_the_refusal_of_a_step) {
    Play *play = start_play("#@.....#");
    ck_assert_int_eq(travel_run(play, DIR_W, NULL).result, PLAY_WALL_IN_WAY);
    play->caps.entries = 2;
    const Trip trip = travel_run(play, DIR_E, NULL);
    ck_assert_int_eq(trip.result, PLAY_HISTORY_CAP);
    ck_assert_uint_eq(trip.turns, 2);
    ck_assert_int_eq(travel_explore(start_play("#w..s#"), NULL).result, PLAY_NO_PLAYER);
}

TEST(a_trip_ends_after_one_step_if_its_work_is_stopped) {
    Work stopped = {.is_stopped = true};
    ck_assert_uint_eq(travel_run(start_play("#@.....#"), DIR_E, &stopped).turns, 1);
    ck_assert_uint_eq(travel_explore(start_play("#@....$#"), &stopped).turns, 1);
}

TEST(a_hunter_in_a_cage_does_not_stop_exploring) {
    Play *play = start_play("##########|#@.......#|#..~~~~..#|#..~.c~..#|#..~~~~.>#|##########");
    ck_assert_int_eq(travel_explore(play, NULL).end, TRIP_AT_EXIT);
}

static const struct {
    int owlbeast_hp;
    TripEnd end;
} PLUGS[] = {{200, TRIP_AT_EXIT}, {201, TRIP_HUNTED}};

TEST_EACH(nor_does_one_behind_a_frozen_ally, PLUGS) {
    Play *play = start_play(
        test_format("[monster o]|hp = %d|[monster h]|otherwise: chase literal|[map]|#>...@..o.h#",
                    row.owlbeast_hp));
    ck_assert_int_eq(travel_explore(play, NULL).end, row.end);
}

/* The troll takes one step in a hundred turns, and the player sees three cells. */
#define DARK_CORRIDOR "fog = yes|[player]|sight = 3|[monster T]|speed = 1/100|[map]|"

TEST(exploring_does_not_lead_back_to_what_the_player_fled) {
    Play *play =
        start_play_after(DARK_CORRIDOR "#.......T..@.................#", "e", PLAY_MODE_NORMAL);
    play_command(play, (Command)DIR_E);
    play_command(play, (Command)DIR_W);
    const Trip trip = travel_explore(play, NULL);
    ck_assert_int_eq(trip.end, TRIP_LEADS_BACK);
    ck_assert_uint_eq(trip.monster, 1);
    ck_assert_int_gt(play->timeline->world->actors[0].pos.x, 20);
    ck_assert_uint_gt(travel_explore_boldly(play, NULL).turns, 10);
    ck_assert(play_sees(play, (Pos){8, 0}));
}
