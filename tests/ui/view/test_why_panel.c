/* The why panel and its tools with expressions, triggers and abilities, on a real terminal. */
#include "support/key_names.h"
#include "support/screen.h"

#define ROACH                                                                                      \
    "[monster x]|var age = 0|let d = sign(target - here)|otherwise: set age = age + 1|otherwise: " \
    "step d|[map]|x.....@"

TEST(one_key_shows_the_lets) {
    Screen *screen = screen_open_map("step", ROACH);
    assert_shows(screen, "D shows more detail.");
    assert_lacks(screen_text(screen), "let d");
    assert_keys(screen, DETAIL, "let d = sign(target - here)");
    assert_shows(screen, "  = sign((6, 0) - (0, 0)) = (1, 0)");
}

TEST(lines_that_would_push_the_one_that_fired_out_of_sight_are_folded) {
#define THREE_LINES "when n = 1: wait|when n = 2: wait|when n = 3: wait|"
    Screen *screen =
        screen_open_map("step", "[monster x]|var n = 0|" THREE_LINES THREE_LINES THREE_LINES
                                "otherwise: step e|[map]|x..@");
    assert_shows(screen, "× 9 lines passed over");
    assert_shows(screen, "► otherwise: step e");
    assert_keys(screen, DETAIL, "n 0 = 3: no");
}

TEST(a_var_can_be_dragged_below_zero) {
    Screen *screen = screen_open_map("step", ROACH);
    assert_keys(screen, WHAT_IF DOWN LEFT LEFT, "age = -2 + 1 = -1");
    assert_keys(screen, ENTER "-25" ENTER LEFT, "age = -30 + 1 = -29");
    assert_keys(screen, RIGHT RIGHT, "age = -19 + 1 = -18");
}

TEST(a_crash_is_explained_for_both_robots) {
    Screen *screen = screen_open_map(
        "step",
        "corners = cut|goal = none|[monster r]|name = robot|otherwise: step sign(player - here)|"
        "on bump: morph other into j, vanish|[monster j]|name = junk|[map]|....r.|@.....|....r.");
    assert_keys(screen, ".", "Just morphed: it was robot #1.");
    assert_shows(screen, "Trigger: robot #2 bumped into robot #1.");
    assert_keys(screen, BACK TAB FORWARD, "Bumps into robot #1.");
    assert_shows(screen, "vanished");
    assert_keys(screen, ".", "It has vanished.");
}

TEST(both_moves_of_a_fast_monster_are_told) {
    Screen *screen =
        screen_open_map("step", "[monster x]|speed = 2|otherwise: step e|[map]|x.....@");
    assert_keys(screen, ".", "Move 1: Steps east to 1,0.");
    assert_shows(screen, "Steps east to 2,0.");
    assert_keys(screen, DETAIL, "Move 1 of 2 this turn.");
}

TEST(the_heat_overlay_scales_scores_and_the_cursor_gives_them_whole) {
    Screen *screen = screen_open_map(
        "step", "[monster x]|otherwise: step most -1000 * distance2(next, player)|[map]|"
                "x....................@");
    assert_keys(screen, OVERLAY, "Scores -441k to 0, as 0-9");
    assert_shows(screen, "x01234456677888999999@");
    assert_keys(screen, LOOK "h", "Its score is -1000.");
}

TEST(a_hint_names_the_ability) {
    Screen *screen = screen_open_map(
        "play",
        "[player]|abilities = leap|[ability leap]|otherwise: jump to here + 2 * aim|[map]|@~>");
    assert_keys(screen, HINT, "Hint: use leap to the east");
}

TEST(the_briefing_has_what_a_monster_spawns_and_the_players_abilities) {
    Screen *screen = screen_open_map(
        "play", "[player]|abilities = nap|[ability nap]|otherwise: rest 7|[monster x]|var n = 0|"
                "on death: spawn k at here|[monster k]|name = ghost|[map]|@..x");
    assert_keys(screen, "i", "on death: spawn k at here");
    assert_shows(screen, "var n = 0");
    assert_shows(screen, "ghost: 100/100 HP");
    assert_shows(screen, "You can use nap.");
}

TEST(the_help_lists_patterns_effects_events_and_functions) {
    Screen *screen = screen_open_sized(100, 300, "owlbeast play classic");
    assert_keys(screen, "?", "Effects, which take no time");
    assert_shows(screen, "push WHO by P");
    assert_shows(screen, "on become MODE");
    assert_shows(screen, "distance2(P, Q)");
}

#define RELOADED                                                                                   \
    "[monster x]\nabilities = nap\nvar n = %d\nlet m = %d\non hurt: set n = %d\n"                  \
    "[ability nap]\ncooldown = %d\notherwise: rest %d\n[map]\n@..x\n"

static const struct {
    int var, let, trigger, cooldown, ability_line;
    const char *notice;
} EDITS[] = {
    {2, 1, 1, 1, 1, "A var's first value is given at"}, {1, 2, 1, 1, 1, "The rules were reloaded."},
    {1, 1, 2, 1, 1, "The rules were reloaded."},        {1, 1, 1, 2, 1, "The rules were reloaded."},
    {1, 1, 1, 1, 2, "The rules were reloaded."},
};

TEST_EACH(live_reload_notices_a_change_to_any_kind_of_line, EDITS) {
    Screen *screen = screen_open_map("step", test_format(RELOADED, 1, 1, 1, 1, 1));
    assert_keys(screen, "R", "nothing has changed");
    test_write("test.map", test_format(RELOADED, row.var, row.let, row.trigger, row.cooldown,
                                       row.ability_line));
    assert_shows(screen, row.notice);
}
