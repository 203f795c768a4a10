/* The stair, the summary, and what the game screen shows of a run. */
#include "support/key_names.h"
#include "ui/game/draw_game.h"

#include "descent/descent.h"
#include "ui/game/descent_screens.h"

#define ABOUT_MONSTERS "i"

static const Canvas SMALLEST = {.width = 40, .height = 12};
static const Canvas USUAL = {.width = 80, .height = 24};

static Floor floor_with(uint32_t depth, uint32_t gems) {
    return (Floor){.depth = depth, .run = {.version = RUN_VERSION, .gems = gems}};
}

static Game *start_descent(Scenario *scenario) {
    Game *game = test_keep(test_alloc(sizeof *game), release_game);
    game_init(game, NULL, false);
    game_start(game, timeline_new(scenario), PLAY_MODE_DESCENT);
    return game;
}

/* Plays a small floor of our own. */
static Game *play_floor(const char *map, Floor floor, const char *keys) {
    Scenario *scenario =
        scenario_copy(sim_new(test_format("goal = escape|%s", map))->world->scenario);
    scenario->floor = floor;
    Game *game = press(start_descent(scenario), keys);
    descent_screens_open(game);
    return game;
}

/* The stair below floor 1, with this as its first offer. */
static Game *stair_offering(Upgrade upgrade, uint32_t gems) {
    Game *game = play_floor("#@>#", floor_with(1, gems), "l");
    game->ui.descent.stair.offers[0] = (StairOffer){upgrade, 2, 7};
    return press(game, "1");
}

static Upgrade high_gate(void) {
    return (Upgrade){.id = "high-gate",
                     .name = "Thin skins",
                     .about = "Owlbeasts freeze at 300.",
                     .price = 3,
                     .section = span_of("monster o"),
                     .glyph = 'o',
                     .subject = "owlbeast",
                     .changes = {{false, span_of("when hp <= 200: wait")},
                                 {true, span_of("when hp <= 300: wait")}},
                     .change_count = 2};
}

/* Without spaces, borders or line ends, so that wrapping does not matter. */
static const char *squeezed(const char *text) {
    Buffer *out = test_buffer();
    for (; *text; text++)
        if (!strchr(" |\n", *text))
            buffer_add_char(out, *text);
    return buffer_text(out);
}

TEST(an_edit_is_shown_before_and_after_with_the_changed_word_marked) {
    const Canvas *canvas = draw_as(stair_offering(high_gate(), 3), USUAL);
    assert_contains(text_of(canvas), "> 1 Thin skins ");
    assert_contains(text_of(canvas), "o owlbeast: 2 next floor, 7 in all");
    assert_contains(text_of(canvas), "- when hp <= 200: wait");
    assert_contains(text_of(canvas), "+ when hp <= 300: wait");
    const Cell *word = cell_showing(canvas, "300: wait");
    ck_assert(!word[-1].reversed && word[0].reversed && word[2].reversed && !word[3].reversed);
}

TEST(a_line_that_is_taken_out_and_put_back_is_shown_as_unchanged) {
    Upgrade upgrade = high_gate();
    upgrade.changes[upgrade.change_count++] = (LineChange){true, upgrade.changes[0].line};
    Game *game = stair_offering(upgrade, 3);
    game->ui.descent.stair.offer_count = 1;
    const char *screen = text_of(draw_as(game, USUAL));
    assert_contains(screen, "|   + when hp <= 300: wait");
    assert_contains(screen, "|     when hp <= 200: wait");
    ck_assert_ptr_null(strstr(screen, "- when hp <= 200"));
}

TEST(every_upgrade_is_shown_whole_in_the_smallest_window) {
    Upgrade upgrades[UPGRADE_MAX_COUNT];
    const size_t count = upgrade_list(upgrades);
    for (const Upgrade *upgrade = upgrades; upgrade < upgrades + count; upgrade++) {
        Game *game = stair_offering(*upgrade, 0);
        const char *card = text_of(draw_as(game, SMALLEST));
        assert_contains(card, upgrade->name);
        assert_contains(card, test_format("$%u", upgrade->price));
        assert_contains(squeezed(card), squeezed(upgrade->about));
        /* A card that is too long says so, and the page behind it has the rest. */
        const char *page = text_of(draw_as(press(game, "i"), (Canvas){.width = 40, .height = 99}));
        for (size_t i = 0; i < upgrade->change_count; i++) {
            const LineChange *change = &upgrade->changes[i];
            const char *line =
                squeezed(test_format("%.*s", (int)change->line.length, change->line.start));
            assert_contains(squeezed(page), line);
            ck_assert(strstr(squeezed(card), line) || strstr(card, "-v-+"));
        }
    }
}

static const struct {
    const char *keys;
    uint32_t gems;
    Request request;
    int32_t choice;
} CHOICES[] = {
    {"", 3, REQUEST_DESCEND, 0},
    {"", 2, REQUEST_NONE, 0},
    {"0", 3, REQUEST_DESCEND, STAIR_NO_CHOICE},
    {"k", 3, REQUEST_DESCEND, STAIR_NO_CHOICE},
    {"jj", 99, REQUEST_DESCEND, 2},
    {"29", 99, REQUEST_DESCEND, 1},
    {"llll.r[w" ESC, 3, REQUEST_DESCEND, 0},
};

TEST_EACH(only_enter_buys_and_only_what_can_be_paid_for, CHOICES) {
    Game *game = stair_offering(high_gate(), row.gems);
    for (const char *key = row.keys; *key; key++)
        ck_assert_int_eq(game_key(game, (Key)*key), REQUEST_NONE);
    ck_assert_int_eq(game_key(game, INPUT_ENTER), row.request);
    ck_assert_int_eq(descent_screens_choice(game), row.choice);
    if (row.request == REQUEST_NONE)
        assert_contains(text_of(draw_as(game, SMALLEST)), "That costs 3 gems; you have 2.");
}

TEST(a_monsters_info_shows_how_it_has_been_rewritten) {
    Upgrade upgrades[UPGRADE_MAX_COUNT];
    const Upgrade *upgrade = upgrades;
    for (upgrade_list(upgrades); upgrade->glyph != 'h';)
        upgrade++;
    Floor floor = floor_with(2, 0);
    text_copy(floor.run.upgrades[floor.run.upgrade_count++], WORD_SIZE, span_of(upgrade->id));
    Game *game = play_floor("#@...h>#", floor, "");
    assert_contains(text_of(draw_as(game, USUAL)), test_format("1 upgrade: %s", upgrade->name));
    assert_contains(text_of(draw_as(press(game, "xllll"), USUAL)), "Rewritten by your upgrade");
    const char *page = text_of(draw_as(press(game, ESC ABOUT_MONSTERS), USUAL));
    const Span line = upgrade->changes[upgrade->change_count - 1].line;
    assert_contains(page, test_format("Rewritten by your upgrade, %s:", upgrade->name));
    assert_contains(squeezed(page), squeezed(test_format("+%.*s", (int)line.length, line.start)));
}

TEST(gems_the_clock_and_the_abilities_are_shown_at_any_size) {
    Game *game = start_descent(descent_floor(1, floor_with(1, 12), DESCENT_HP, &(Report){0}));
    const int32_t turns = descent_turns_left(game->play.timeline->world);
    const char *usual = text_of(draw_as(game, USUAL));
    const char *smallest = text_of(draw_as(game, SMALLEST));
    assert_contains(usual, test_format("Gems $12  Wraith in %d", turns));
    assert_contains(smallest, test_format("$12  Wraith %d", turns));
    assert_contains(smallest, "HP 200/200  Floor 1");
    static const char *const keys[] = {"z shove", "d throw", "C decoy", "X leap"};
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        assert_contains(usual, keys[i]);
        assert_contains(smallest, keys[i]);
    }
}

TEST(the_log_warns_of_the_wraith) {
    Game *game = play_floor("[monster Z]|param wake = 11|when turn >= wake: wait|[map]|#Z@>#",
                            floor_with(1, 0), "");
    ck_assert_ptr_null(strstr(text_of(draw_as(game, USUAL)), "wakes in"));
    assert_contains(text_of(draw_as(press(game, "."), USUAL)), "wakes in 10 turns.");
    assert_contains(text_of(draw_as(press(game, ".........."), USUAL)), "is hunting you");
}

TEST(enter_after_a_death_sums_up_the_whole_run) {
    Floor floor = floor_with(4, 2);
    floor.run.kills = 7;
    floor.run.turns = 90;
    floor.run.losses[floor.run.loss_count++] = (Loss){"archer", 60};
    Game *game = play_floor("spike-damage = 30|[player]|hp = 40|[map]|#>@^.h#", floor, "l.");
    game_key(game, INPUT_ENTER); /* certain death asks first */
    assert_contains(text_of(draw_as(game, USUAL)), "Enter summary");
    const char *page = text_of(draw_as(press(game, "[" ENTER), USUAL));
    assert_contains(page, "The hound killed you on floor 4 of 10.");
    assert_contains(page, "3 floors cleared, 7 kills, 92 turns, 2 gems left.");
    assert_contains(page, "archer   60 ======================================== ");
    assert_contains(page, "spikes   30 ==================== ");
    assert_contains(page, "hound    10 ======= ");
    assert_contains(page, "You have no upgrades.");
    assert_contains(text_of(draw_as(press(game, ESC), USUAL)), "Turn 2 ");
}

TEST(the_last_floor_leads_straight_to_the_summary) {
    Game *game = play_floor("#@>#", floor_with(DESCENT_FLOORS, 0), "l");
    assert_contains(text_of(draw_as(game, SMALLEST)), "You won the descent");
    assert_contains(text_of(draw_as(game, SMALLEST)), "10 floors cleared");
    ck_assert_int_eq(game_key(game, 'r'), REQUEST_RETRY);
}

TEST(a_sleeping_wraith_gives_its_row_to_a_monster_that_is_farther_off) {
    Game *game = play_floor("[monster Z]|name = wraith|param wake = 9|when turn >= wake: wait|"
                            "[map]|#Z@...h>#",
                            floor_with(1, 0), "");
    assert_contains(text_of(draw_as(game, SMALLEST)), "h hound");
}
