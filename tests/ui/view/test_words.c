/* What the panel, the page about a map and the help say to a player. */
#include "support/key_names.h"
#include "ui/game/draw_game.h"

#include "descent/descent.h"
#include "play/insight/prospect.h"

#define ABOUT "i"

TEST(a_slow_monster_is_said_to_skip_exactly_the_turns_that_it_skips) {
    Game *game = start_level("06-troll");
    const World *world = game->play.timeline->world;
    for (int turn = 0; turn < 6; turn++) {
        const bool is_said_to_skip = strstr(shown(game, CELLS_NARROW), "skips this turn") != NULL;
        const Pos before = world->actors[1].pos;
        press(game, ".");
        ck_assert_int_eq(is_said_to_skip, pos_equals(before, world->actors[1].pos));
    }
}

static const struct {
    const char *grid, *words;
} KEEPERS[] = {
    {"#@......x.#", "closing in"}, {"#@..x.....#", "holding"}, {"#@x.......#", "backing off"}};

TEST_EACH(one_that_keeps_its_distance_is_holding_only_if_it_stays, KEEPERS) {
    Game *game = start_game(test_format("[monster x]|otherwise: keep 3|[map]|%s", row.grid));
    ck_assert_str_eq(prospect_of(&game->play, 1).words, row.words);
}

TEST(the_panel_says_who_has_been_lured_by_a_decoy) {
    Game *game = start_game("[player]|abilities = decoy|[map]|h....@.......h");
    ck_assert_int_eq(play_command(&game->play, command_use(0, DIR_E)), PLAY_OK);
    ck_assert_ptr_null(prospect_of(&game->play, 1).lure);
    ck_assert_str_eq(prospect_of(&game->play, 2).lure->name, "decoy");
}

TEST(the_words_give_away_no_roll) {
    for (int seed = 1; seed <= 12; seed++) {
        Game *game = start_game(test_format("seed = %d|[map]|#@......o#", seed));
        const Prospect prospect = prospect_of(&game->play, 1);
        ck_assert(prospect.is_up_to_dice);
        ck_assert_str_eq(prospect.words, "chasing");
    }
}

#define STILL_PACK "[monster w]|otherwise: wait|[map]|#@w..w.w#"

TEST(identical_monsters_share_a_row_and_the_others_are_tagged_on_the_map) {
    Game *game = start_game(STILL_PACK);
    assert_contains(shown(game, CELLS_SQUARE), "w wolf ×3 ");
    assert_contains(shown(game, CELLS_SQUARE), "@ w . . w . w ##");
    const char *screen = shown(press(game, "l"), CELLS_SQUARE);
    assert_contains(screen, "@ w¹. . w². w²##");
    assert_contains(screen, "w¹ wolf  ");
    assert_contains(screen, "w² wolf ×2 ");
}

TEST(in_narrow_cells_a_row_says_where_its_monster_is) {
    const char *screen = shown(press(start_game(STILL_PACK), "l"), CELLS_NARROW);
    assert_contains(screen, "w wolf 1e ");
    assert_contains(screen, "w wolf ×2 4e ");
}

TEST(the_smallest_window_shows_the_nearest_monster) {
    const char *screen =
        text_of(draw_as(start_game("#@...h..c#"), (Canvas){.width = 40, .height = 12}));
    assert_contains(screen, "h hound");
    assert_contains(screen, " 80");
    assert_lacks(screen, "chaser");
}

TEST(the_page_about_a_troll_is_plain_and_its_rules_are_a_key_further) {
    Game *game = press(start_level("06-troll"), "lll" ABOUT);
    const char *page = shown(game, CELLS_AUTO);
    assert_contains(page, "It hunts you while it can see or hear you");
    assert_contains(page, "Moves once in 2 turns. Heals 2 HP every turn.");
    assert_lacks(page, "otherwise");
    page = shown(press(game, ABOUT), CELLS_AUTO);
    assert_contains(page, "otherwise: chase path");
    assert_contains(page, "if it sees or hears you: follow a shortest route");
    assert_contains(page, "if it can: go to where it last saw an enemy");
    ck_assert_int_eq(press(game, ABOUT)->ui.mode, UI_MAP);
}

TEST(the_page_and_the_bar_agree_on_a_healed_owlbeast) {
    Game *game = start_game("[monster o]|param odds = 0/3|param heal = 100|[map]|#@.....o#");
    assert_contains(shown(press(game, ".."), CELLS_NARROW), " 500/500");
    assert_contains(shown(press(game, ABOUT), CELLS_NARROW), "owlbeast: 500/500 HP");
}

TEST(every_built_in_monster_has_a_sentence_in_a_descent_too) {
    Scenario *floor = descent_floor(1, (Floor){.depth = 1}, DESCENT_HP, &(Report){0});
    const Rulebook *books[] = {sim_new("@")->world->rules,
                               sim_keep(timeline_new(floor))->world->rules};
    for (size_t i = 0; i < COUNT_OF(books); i++)
        for (KindId id = KIND_PLAYER + 1; id < KIND_COUNT; id++)
            ck_assert_msg(!books[i]->kinds[id] || books[i]->kinds[id]->about[0],
                          "%c has no sentence", kind_glyph(id));
}

static const struct {
    const char *section, *about;
} INHERITED[] = {
    {"[monster L]|hp = 5", "It heads for where you are going, to cut you off."},
    {"[monster h]|otherwise: wait", ""},
    {"[monster h]|about = It sleeps.|otherwise: wait", "It sleeps."},
    {"[monster h]|otherwise: wait|about = It sleeps.", "It sleeps."},
    {"[monster x]|like = hound|otherwise: wait", ""},
};

TEST_EACH(a_sentence_goes_with_the_rule_lines_that_it_describes, INHERITED) {
    const char glyph = row.section[strlen("[monster ")];
    const World *world = sim_with(row.section, test_format("@%c", glyph))->world;
    ck_assert_str_eq(world_kind_of(world, 1)->about, row.about);
}

TEST(help_opens_on_one_screen_of_what_a_player_needs) {
    Game *game = press(start_game("#@.#"), "?");
    const char *const needed[] = {"y k u", "Walk into a monster", "diagonally past a corner",
                                  "spikes", "healing potion"};
    for (size_t i = 0; i < COUNT_OF(needed); i++)
        assert_contains(shown(game, CELLS_AUTO), needed[i]);
    const char *all = text_of(draw_as(game, (Canvas){.width = 80, .height = 100}));
    assert_contains(all, "quit; the game is saved");
    assert_contains(strstr(all, "quit; the game is saved"), "what if: change HP");
}

TEST(help_gives_the_corner_rule_of_this_map) {
    assert_contains(shown(press(start_game("corners = cut|[map]|#@.#"), "?"), CELLS_AUTO),
                    "On this map anyone may");
}

TEST(exploring_warns_once_of_the_way_back) {
    Game *game = press(start_game("fog = yes|[player]|sight = 3|[monster T]|speed = 1/100|[map]|"
                                  "#.......T..@.........#"),
                       "l" EXPLORE);
    assert_contains(game->ui.notice.text, "The only way on leads back to the troll.");
    ck_assert_int_lt(press(game, EXPLORE)->play.timeline->world->actors[0].pos.x, 12);
}
