/* The game screen's key tables are consistent, and handlers return their requests. */
#include "support/sim.h"

#include "ui/game/game_keys.h"

static const KeyTable *const TABLES[] = {&MAP_KEYS, &SPECTATOR_KEYS, &LOOK_KEYS, &WHAT_IF_KEYS,
                                         &PLACE_KEYS};

TEST_EACH(no_key_is_hidden_by_an_earlier_row_with_another_handler, TABLES) {
    for (size_t i = 0; i < row->count; i++) {
        const GameKey *own = (const GameKey *)keys_binding(row, i);
        for (size_t k = 0; k < KEYS_PER_ROW; k++) {
            const Key key = own->binding.keys[k];
            if (key == INPUT_NONE || key >= KEYS_ANY_DIRECTION)
                continue;
            const GameKey *found = keys_find(row, key);
            ck_assert_msg(found->handler == own->handler && found->request == own->request,
                          "'%c' is taken", (char)key);
        }
    }
}

TEST(no_two_keys_have_the_same_name) {
    for (size_t i = 0; i < MAP_KEYS.count; i++) {
        const char *name = keys_binding(&MAP_KEYS, i)->name;
        for (size_t earlier = 0; name && earlier < i; earlier++)
            ck_assert_pstr_ne(name, keys_binding(&MAP_KEYS, earlier)->name);
    }
}

static const struct {
    PlayMode mode;
    Key key;
    Request request;
    const char *notice;
} REQUESTS[] = {
    {PLAY_MODE_NORMAL, 'r', REQUEST_RETRY, ""},
    {PLAY_MODE_NORMAL, 'R', REQUEST_RELOAD, ""},
    {PLAY_MODE_NORMAL, 'c', REQUEST_CONTINUE, ""},
    {PLAY_MODE_NORMAL, INPUT_ENTER, REQUEST_NONE, ""},
    {PLAY_MODE_DESCENT, 'q', REQUEST_QUIT, ""},
    {PLAY_MODE_DESCENT, 'r', REQUEST_NONE,
     "Not in a descent: you have one life, and every move is final."},
    {PLAY_MODE_DESCENT_OVER, 'r', REQUEST_RETRY, ""},
    {PLAY_MODE_SPECTATE, 'n', REQUEST_NEXT_GAME, ""},
    {PLAY_MODE_SPECTATE, 'r', REQUEST_NONE, ""},
};

TEST_EACH(a_key_returns_its_request_if_the_mode_allows_it, REQUESTS) {
    Game game;
    game_init(&game, NULL, false);
    game_start(&game, timeline_new(scenario_copy(sim_new("#@.>#")->world->scenario)), row.mode);
    ck_assert_int_eq(game_key(&game, row.key), row.request);
    ck_assert_str_eq(game.ui.notice.text, row.notice);
    game_free(&game);
}
