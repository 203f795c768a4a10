/* The player's abilities at the keyboard. */
#include "support/key_names.h"
#include "support/screen.h"
#include "support/sim.h"

#include "ui/game/game_keys.h"

#define KICK "z"
#define MEND "d"
#define RULES                                                                                      \
    "goal = none|[player]|hp = 50|max-hp = 100|abilities = kick mend|"                             \
    "[ability kick]|about = Kick it away.|cooldown = 2|"                                           \
    "otherwise: push actor(here + aim) by 2 * aim|"                                                \
    "[ability mend]|about = Gain 10 HP.|charges = 1|otherwise: set hp = hp + 10|"                  \
    "[monster j]|name = junk|otherwise: wait|[map]|"

static void free_game(void *game) {
    game_free(game);
}

static const struct {
    const char *keys, *picture, *notice;
    uint32_t turns;
} USES[] = {
    {KICK, "#.@j...#", "Use kick which way? Kick it away.", 0},
    {KICK "l", "#.@..j.#", "", 1},
    {KICK ESC, "#.@j...#", "", 0},
    {KICK "h", "#.@j...#", "You cannot use kick: nobody is there.", 0},
    {KICK ".", "#.@j...#", "You cannot use kick: the ability cannot be aimed that way.", 0},
    {KICK "l" KICK, "#.@..j.#", "You cannot use kick: it is ready in 2 turns.", 1},
    {KICK "lll" KICK "l", "#...@.j#", "", 4},
    {MEND, "#.@j...#", "", 1},
    {MEND MEND, "#.@j...#", "You cannot use mend: it has no charges left.", 1},
    {"#", "#.@j...#", "You have no ability on that key.", 0},
};

TEST_EACH(an_ability_takes_a_turn_only_if_it_is_used, USES) {
    Game *game = test_keep(test_alloc(sizeof *game), free_game);
    game_init(game, NULL, false);
    game_start(game, timeline_new(scenario_copy(sim_new(RULES "#.@j...#")->world->scenario)),
               PLAY_MODE_NORMAL);
    for (const char *key = row.keys; *key; key++)
        game_key(game, (Key)*key);
    ck_assert_str_eq(game->ui.notice.text, row.notice);
    ck_assert_str_eq(sim_picture(game->play.timeline), row.picture);
    ck_assert_uint_eq(game->play.timeline->world->turn, row.turns);
}

TEST(abilities_do_not_push_retry_undo_or_hint_off_the_key_bar_of_a_level) {
    Screen *screen = screen_open_map("play", "par = 5|" RULES "#.@j...#");
    assert_shows(screen, "arrows move  . wait  r retry  [ undo  ! hint");
    assert_shows(screen, "d mend");
}

TEST(the_panel_and_the_key_bar_say_which_abilities_are_ready) {
    Screen *screen = screen_open_map("play", RULES "#.@j...#");
    assert_shows(screen, "z kick  d mend (1 left)");
    assert_shows(screen, "Kick it away.");
    assert_keys(screen, KICK "l", "z kick (in 2)");
    assert_keys(screen, MEND, "d mend (spent)");
}
