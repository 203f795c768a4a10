/* Playing turns, moving through time and making what-ifs, with no screen. */
#include "play/start_play.h"

#define CORRIDOR "#@......>#"
#define TWO_HOUNDS "#h.......@.........h#"

static const struct {
    const char *map;
    Direction direction;
    PlayResult result;
} REFUSED_STEPS[] = {
    {"#@.#", DIR_W, PLAY_WALL_IN_WAY},
    {"#@~.#", DIR_E, PLAY_WATER_IN_WAY},
    {"@#|..", DIR_SE, PLAY_CUTS_CORNER},
    {"moves = 4|[map]|@.|..", DIR_SE, PLAY_NO_DIAGONALS},
    {"goal = none|[monster x]|team = player|[map]|#@x#", DIR_E, PLAY_ALLY_IN_WAY},
    {"#w..s#", DIR_E, PLAY_NO_PLAYER},
};

TEST_EACH(a_step_that_goes_nowhere_is_refused_and_costs_no_turn, REFUSED_STEPS) {
    Play *play = start_play(row.map);
    ck_assert_int_eq(play_command(play, (Command)row.direction), row.result);
    ck_assert_uint_eq(history_length(play->timeline->history), 0);
}

TEST(each_end_of_the_history_has_its_own_result) {
    Play *play = start_play("#@.>#");
    ck_assert_int_eq(play_back(play), PLAY_AT_START);
    ck_assert_int_eq(play_forward(play), PLAY_AT_LATEST_TURN);
    ck_assert_int_eq(play_command(play, (Command)DIR_E), PLAY_OK);
    ck_assert_int_eq(play_command(play, (Command)DIR_E), PLAY_OK);
    ck_assert_int_eq(play_forward(play), PLAY_AT_GAME_END);
    ck_assert_int_eq(play_command(play, COMMAND_WAIT), PLAY_GAME_OVER);
}

static const struct {
    const char *commands;
    PlayMode mode;
    AidSet aids;
} REWINDS[] = {
    {"e e", PLAY_MODE_NORMAL, AID_BIT(AID_REWIND)},
    {"e e", PLAY_MODE_REPLAY, 0},
    {"e e e e e e e", PLAY_MODE_NORMAL, 0}, /* the game is won */
};

TEST_EACH(rewinding_is_an_aid_only_in_ones_own_unfinished_game, REWINDS) {
    Play *play = start_play_after(CORRIDOR, row.commands, row.mode);
    ck_assert_int_eq(play_back(play), PLAY_OK);
    ck_assert_uint_eq(play->timeline->aids, row.aids);
}

TEST(a_replay_stops_at_its_end_until_a_move_takes_it_over) {
    Play *play = start_play_after(CORRIDOR, "e", PLAY_MODE_REPLAY);
    ck_assert_int_eq(play_advance(play), PLAY_AT_REPLAY_END);
    ck_assert_int_eq(play_command(play, (Command)DIR_N), PLAY_WALL_IN_WAY);
    ck_assert_int_eq(play->mode, PLAY_MODE_REPLAY);
    ck_assert_int_eq(play_command(play, COMMAND_WAIT), PLAY_OK);
    ck_assert_int_eq(play->mode, PLAY_MODE_NORMAL);
    ck_assert_int_eq(play_advance(play), PLAY_OK);
    ck_assert_uint_eq(play->timeline->world->turn, 3);
}

TEST(a_turn_is_shown_one_actor_at_a_time) {
    Play *play = start_play(TWO_HOUNDS);
    ck_assert_int_eq(play_step_actor(play), PLAY_OK);
    ck_assert_int_eq(play_step_actor(play), PLAY_OK);
    ck_assert_uint_eq(play->selected, 1);
    ck_assert_int_eq(play_world(play)->actors[1].pos.x, 2);
    ck_assert_int_eq(play_world(play)->actors[2].pos.x, 19);
    ck_assert_uint_eq(play->timeline->moment, 0);
    ck_assert_int_eq(play_step_actor(play), PLAY_OK);
    ck_assert_uint_eq(play->acted, 0);
    ck_assert_str_eq(sim_picture(play->timeline), "#.h......@........h.#");
}

TEST(caps_refuse_turns_and_what_ifs_but_not_rewinding) {
    Play *play = start_play_after(TWO_HOUNDS, "wait wait", PLAY_MODE_NORMAL);
    play->caps = (PlayCaps){.entries = 2, .monsters = 2};
    ck_assert_int_eq(play_command(play, COMMAND_WAIT), PLAY_HISTORY_CAP);
    ck_assert_int_eq(play_set(play, "moves=4", &(Report){0}), PLAY_HISTORY_CAP);
    ck_assert(!play_has_room_for_monster(play));
    ck_assert_int_eq(play_back(play), PLAY_OK);
    ck_assert_int_eq(play_command(play, COMMAND_WAIT), PLAY_OK);
    play->caps = (PlayCaps){.monsters = 3, .disk_is_full = true};
    ck_assert_int_eq(play_command(play, COMMAND_WAIT), PLAY_DISK_CAP);
    ck_assert(play_has_room_for_monster(play));
}

TEST(the_dead_do_not_count_towards_the_cap_on_monsters) {
    Play *play = start_play(TWO_HOUNDS);
    play->caps.monsters = 2;
    ck_assert(!play_has_room_for_monster(play));
    ck_assert_int_eq(play_edit(play, (Effect){EFFECT_HP, 1, .hp = 0}, &(Report){0}), PLAY_OK);
    ck_assert(play_has_room_for_monster(play));
}

TEST(a_bad_what_if_is_reported_and_changes_nothing) {
    Play *play = start_play_after(CORRIDOR, "e", PLAY_MODE_REPLAY);
    Report report = {0};
    ck_assert_int_eq(play_set(play, "movse=4", &report), PLAY_INVALID);
    assert_contains(report_first_error(&report)->message, "movse");
    ck_assert_uint_eq(history_length(play->timeline->history), 1);
    ck_assert_int_eq(play->mode, PLAY_MODE_REPLAY);
}

static const char *activities_of(const Play *play) {
    Buffer *text = test_buffer();
    for (ActorId id = 0; id < play_world(play)->actor_count; id++)
        if (world_is_alive(play_world(play), id))
            buffer_printf(text, "%s ",
                          ACTIVITY_NAMES[decision_cache_activity(&play->decisions, id)]);
    return buffer_text(text);
}

TEST_SEEDS(a_turn_looks_the_same_whether_it_was_played_or_rewound_to, 20) {
    enum { TURNS = 15 };
    const char *seen[TURNS + 1];
    Play *play = start_play(sim_random_map(seed));
    size_t count = 0;
    do
        seen[count++] = activities_of(play);
    while (count <= TURNS && play_advance(play) == PLAY_OK);
    while (count-- > 0) {
        ck_assert_int_eq(play_go_to(play, count), PLAY_OK);
        ck_assert_str_eq(activities_of(play), seen[count]);
    }
}
