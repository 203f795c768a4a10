/* The animation of a turn, and the marks that stay after it. */
#include "support/key_names.h"
#include "support/screen.h"
#include "ui/game/draw_game.h"

#include "play/trail.h"
#include "ui/game/animation.h"
#include "ui/term/pace.h"

#define MONSTER_THAT(lines) "goal = none|[monster x]|" lines "|[map]|"
#define RUNNER MONSTER_THAT("speed = 2|otherwise: chase path") "#@......x#"

static const struct {
    const char *map, *marked;
} MARKS[] = {
    {RUNNER, "##@ . . . . x ← ← ##"},
    {MONSTER_THAT("otherwise: chase path") "#@......x#", "##@ . . . . . x . ##"},
    {MONSTER_THAT("otherwise: shoot") "#@...x#", "##@ ← ← ← x ##"},
    {MONSTER_THAT("otherwise: push target by (-2, 0)") "#...@x#", "##. @ ← ← x ##"},
    {MONSTER_THAT("otherwise: jump to (3, 0)") "#@...x#", "##@ . x . ○ ##"},
    {MONSTER_THAT("otherwise: swap with target") "#@.x#", "##x↔. @↔##"},
    {MONSTER_THAT("otherwise: harm target by 1") "#@.x#", "##@*. x ##"},
    {MONSTER_THAT("hp = 5|otherwise: chase path") "#@.^x#", "##@ . ^%. ##"},
    {MONSTER_THAT("otherwise: vanish") "#@.x#", "##@ . ○ ##"},
    {MONSTER_THAT("otherwise: spawn h at (3, 0)") "#@...x#", "##@ . h◇. x ##"},
    {MONSTER_THAT("otherwise: morph into h") "#@.x#", "##@ . h◇##"},
};

TEST_EACH(what_happened_in_a_turn_is_marked, MARKS) {
    assert_contains(shown(press(start_game(row.map), "."), CELLS_SQUARE), row.marked);
}

TEST_EACH(every_frame_can_be_drawn_and_the_last_gives_way_to_the_marks, MARKS) {
    Game *game = press(start_game(row.map), ".");
    if (animation_is_wanted(game))
        animation_start(game, 0);
    for (; animation_deadline(game) >= 0; animation_tick(game, animation_deadline(game))) {
        ck_assert_int_le(animation_deadline(game), 500);
        ck_assert_ptr_nonnull(animation_frame(game).beat);
        assert_contains(shown(game, CELLS_SQUARE), "##");
    }
    assert_contains(shown(game, CELLS_SQUARE), row.marked);
}

/* A corridor with a runner, and below it 2,100 monsters that vanish in the first turn. */
static Game *start_after_a_crowd_has_gone(void) {
    Buffer *map = test_buffer();
    buffer_add(map, "goal = none|[monster x]|speed = 2|otherwise: chase path|"
                    "[monster v]|otherwise: vanish|[map]|#@..........................x#");
    for (int y = 0; y < 75; y++)
        buffer_add(map, y ? "|#vvvvvvvvvvvvvvvvvvvvvvvvvvvv#"
                          : "|##############################|#vvvvvvvvvvvvvvvvvvvvvvvvvvvv#");
    return press(start_game(buffer_text(map)), "..");
}

TEST(the_dead_do_not_make_a_crowd_too_large_to_animate) {
    Game *game = start_after_a_crowd_has_gone();
    ck_assert_uint_eq(play_world(&game->play)->actor_count, 2102);
    ck_assert(animation_is_wanted(game));
}

TEST(the_dead_do_not_shorten_a_foreseen_route) {
    const Game *game = start_after_a_crowd_has_gone();
    const World *world = play_world(&game->play);
    const int32_t effort = 10 * 3 * (int32_t)grid_size(&world->scenario->grid);
    ck_assert_int_eq(trail_affordable_turns(world, effort, 40), 10);
}

TEST(both_steps_of_a_bishop_are_visible) {
    const char *screen = shown(press(start_level("03-safe-square"), ".."), CELLS_NARROW);
    assert_contains(screen, ".↘.");
    assert_contains(screen, ".↗.c.");
}

TEST(a_mark_lasts_one_turn_and_rewinds) {
    Game *game = start_game("goal = none|[monster x]|hp = 1|[map]|#.@x#");
    assert_contains(shown(press(game, "l"), CELLS_NARROW), "#.@%#");
    assert_contains(shown(press(game, "."), CELLS_NARROW), "#.@.#");
    assert_contains(shown(press(game, BACK), CELLS_NARROW), "#.@%#");
    assert_contains(shown(press(game, BACK "h"), CELLS_NARROW), "#@.x#");
}

TEST(marks_are_drawn_in_ascii_too) {
    Game *game = press(start_game(RUNNER), ".");
    game->view.camera.chosen = CELLS_NARROW;
    assert_contains(text_of(draw_as(game, (Canvas){.width = 40, .height = 12})), "#@....x--#");
}

TEST(nothing_that_fog_hides_is_marked_or_animated) {
    Game *game = press(start_game("fog = yes|" RUNNER "|[player]|sight = 2"), ".");
    ck_assert(!animation_is_wanted(game));
    assert_lacks(shown(game, CELLS_NARROW), "←");
}

TEST(a_double_move_is_shown_a_step_at_a_time) {
    const char *const frames[] = {"#@......x#", "#@.....x←#", "#@.....x.#", "#@....x←.#",
                                  "#@....x←←#"};
    Game *game = press(start_game(RUNNER), ".");
    ck_assert(animation_is_wanted(game));
    animation_start(game, 0);
    for (size_t i = 0; i < COUNT_OF(frames); i++) {
        animation_tick(game, (int64_t)i * ANIMATION_FRAME_MS);
        assert_contains(shown(game, CELLS_NARROW), frames[i]);
    }
    ck_assert_int_eq(animation_deadline(game), -1);
}

TEST(a_link_is_quick_only_while_its_answers_are) {
    Pace pace = {0};
    pace_sent(&pace, 0, 1000);
    ck_assert(!pace_is_quick(&pace, 1000));
    pace_answered(&pace, 1020);
    ck_assert(pace_is_quick(&pace, 9000));
    pace_sent(&pace, 0, 9000);
    ck_assert(!pace_is_quick(&pace, 9400));
    pace_answered(&pace, 9400);
    ck_assert(!pace_is_quick(&pace, 9400));
}

static Screen *open_runner(const char *settings, bool is_mute) {
    shell_ok("mkdir -p .config/owlbeast && printf 'cells = narrow\\nshading = no\\n%s\\n' "
             ">.config/owlbeast/settings",
             settings);
    test_write("test.map", test_replace(RUNNER, "|", "\n"));
    Screen *screen = screen_open("OWLBEAST_PLAIN= exec owlbeast test.map");
    screen->mute = is_mute;
    assert_shows(screen, "q quit");
    return screen;
}

static const struct {
    const char *settings;
    bool is_mute;
} UNANIMATED[] = {{"", true}, {"animation = no", false}};

TEST_EACH(with_a_silent_terminal_or_the_setting_the_first_frame_is_the_result, UNANIMATED) {
    Screen *screen = open_runner(row.settings, row.is_mute);
    screen_listen(screen, 100);
    assert_keys(screen, ".", "Turn 1 ");
    assert_contains(screen_text(screen), "#@....x←←#");
}

/* A busy machine can make the link seem slow. It is then timed again, so keep trying. */
static void play_until_animated(Screen *screen) {
    for (;;) {
        screen_listen(screen, 50);
        assert_keys(screen, ".", "Turn 1 ");
        if (!strstr(screen_text(screen), "#@....x←←#"))
            return;
        assert_keys(screen, BACK, "Turn 0 ");
    }
}

TEST(an_animation_ends_by_itself_and_then_nothing_is_sent) {
    Screen *screen = open_runner("", false);
    play_until_animated(screen);
    assert_shows(screen, "#@....x←←#");
    screen_listen(screen, 300);
    const size_t received = screen->received->length;
    screen_listen(screen, 300);
    ck_assert_uint_eq(screen->received->length, received);
}

TEST(any_key_cuts_an_animation_short_and_does_its_own_job) {
    Screen *screen = open_runner("", false);
    play_until_animated(screen);
    assert_keys(screen, "h", "A wall is in the way.");
    assert_contains(screen_text(screen), "#@....x←←#");
}

TEST(a_shot_that_grazes_a_wall_is_marked_on_the_open_side) {
    Game *game = press(start_game(MONSTER_THAT("otherwise: shoot") "#@#.#|#..x#"), ".");
    assert_contains(shown(game, CELLS_NARROW), "#.←x#");
}
