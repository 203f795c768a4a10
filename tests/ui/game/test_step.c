/* Step mode, on a real terminal: why, rewind, run until, and overlays. */
#include "support/key_names.h"
#include "support/screen.h"

#define TWO_HOUNDS "seed = 1|[map]|#h.......@.........h#"

TEST(the_why_panel_shows_each_line_with_its_values) {
    Screen *screen = screen_open_map("step", "seed = 1|[map]|..........|@.......o.|..........");
    assert_keys(screen, " ", "On turn 1:");
    assert_shows(screen, "Steps north-west to 7,0.");
    assert_shows(screen, "► when hp > gate and chance odds: chase");
    assert_shows(screen, "chance 2/3: rolled 3, yes");
    assert_shows(screen, "[1st]");
    assert_keys(screen, " ", "Rests, and gains 5 HP.");
    assert_shows(screen, "× when hp > gate and chance odds");
    assert_shows(screen, "chance 2/3: rolled 1, no");
    assert_shows(screen, "► when hp > gate: rest heal");
    assert_shows(screen, "hp 300 > 200: yes");
}

TEST(the_picture_gives_costs_refusals_and_the_tie_break) {
    Screen *screen = screen_open_map("step", "......~.|@.....h#|........");
    assert_keys(screen, " ", "On turn 1:");
    assert_shows(screen, "Steps west to 5,1.");
    assert_shows(screen, "[5]");
    assert_shows(screen, "wall");
    assert_shows(screen, "water");
    assert_shows(screen, "corner");
    assert_shows(screen, "straight");
}

TEST(one_key_switches_between_play_and_step) {
    Screen *screen = screen_open_map("play", TWO_HOUNDS);
    assert_keys(screen, "." WHY, "─ Why ─");
    assert_shows(screen, "On turn 1:");
    assert_keys(screen, WHY, "─ Nearby ─");
}

TEST(tab_and_the_look_cursor_select) {
    Screen *screen = screen_open_map("step", TWO_HOUNDS);
    assert_shows(screen, "h hound #1 at 1,0");
    assert_keys(screen, TAB, "h hound #2 at 19,0");
    while (!screen_cell(screen, "h#").attrs.reverse)
        ck_assert(screen_receive(screen, SIZE_MAX, 30000));
    assert_keys(screen, LOOK "h", "18,0: floor.");
    assert_keys(screen, "hhhhhhhhhhhhhhhhh", "h hound #1 at 1,0");
}

TEST(a_turn_can_be_stepped_one_actor_at_a_time) {
    Screen *screen = screen_open_map("step", TWO_HOUNDS);
    assert_keys(screen, NEXT_ACTOR, "#0 has acted");
    assert_shows(screen, "#h.......@.........h#");
    assert_keys(screen, NEXT_ACTOR, "#1 has acted");
    assert_shows(screen, "#.h......@.........h#");
    assert_keys(screen, NEXT_ACTOR, "#.h......@........h.#");
    assert_hides(screen, "has acted");
    assert_shows(screen, "Turn 1 ");
}

TEST(any_turn_can_be_gone_back_to) {
    Screen *screen = screen_open_map("step", TWO_HOUNDS);
    assert_keys(screen, "....", "━● 4 ┘");
    assert_keys(screen, BACK, "#...h....@......h...#");
    assert_shows(screen, "On turn 3:");
    assert_keys(screen, TO_START, "└ 0 ●─");
    assert_shows(screen, "#h.......@.........h#");
    assert_keys(screen, FORWARD, "#.h......@........h.#");
    assert_keys(screen, TO_END, "#....h...@.....h....#");
    assert_keys(screen, GO_TO "2" ENTER, "#..h.....@.......h..#");
    assert_keys(screen, GO_TO "9" ENTER, "to 4, not '9'");
}

TEST(a_new_command_in_the_past_starts_a_new_future) {
    Screen *screen = screen_open_map("step", TWO_HOUNDS);
    assert_keys(screen, "...." BACK BACK BACK "l", "#..h......@......h..#");
    assert_shows(screen, "━● 2 ┘");
    assert_keys(screen, FORWARD, "This is the latest turn.");
}

static const struct {
    const char *keys, *turn, *reason;
} UNTIL_CASES[] = {
    {UNTIL "hit" ENTER, "Turn 4 ", "a hit."},
    {UNTIL "death" ENTER, "Turn 13 ", "a death."},
    {UNTIL "change" ENTER, "Turn 3 ", "another"},
    {UNTIL "distance <= 3" ENTER, "Turn 1 ", "condition"},
    {UNTIL "hp <= 200 and adjacent" ENTER, "Turn 3 ", "condition"},
};

TEST_EACH(run_until_stops_when_it_happens, UNTIL_CASES) {
    Screen *screen = screen_open_map(
        "step", "[monster x]|when distance > 2: chase path|otherwise: chase direct|[map]|#@...x#");
    assert_keys(screen, row.keys, "Stopped after");
    assert_shows(screen, row.turn);
    assert_shows(screen, row.reason);
}

TEST(a_bad_condition_is_explained_and_can_be_mended) {
    Screen *screen = screen_open_map("step", TWO_HOUNDS);
    assert_keys(screen, UNTIL "adjacnet" ENTER, "'adjacent'?");
    assert_keys(screen, BACKSPACE BACKSPACE BACKSPACE "ent" ENTER, "Turn 7 ");
}

TEST(the_overlays_show_distances_trail_route_and_threats) {
    Screen *screen = screen_open_map("step", "#..@.............h#");
    assert_keys(screen, OVERLAY, "#21@1234567890123h#");
    ck_assert_int_ne(screen_cell(screen, "90123h").fg.indexed.idx,
                     screen_cell(screen, "0123h").fg.indexed.idx);
    assert_keys(screen, "..." OVERLAY, "#..@••••••••••h○○○#");
    assert_keys(screen, OVERLAY, "#..@.........×h×..#");
    assert_keys(screen, OVERLAY OVERLAY, "#..@..........h...#");
}

TEST(a_frozen_owlbeast_is_in_reach_but_no_threat) {
    Screen *screen = screen_open_map("step", "[monster o]|hp = 200|[map]|#@...o..#");
    assert_keys(screen, OVERLAY OVERLAY OVERLAY, "#@..-o-.#");
}

TEST(rule_1_circling_a_still_player_is_flagged) {
    Screen *screen = screen_open_map("play", ".......|.......|...@..c|.......|.......");
    assert_keys(screen, "....", "Turn 4 ");
    assert_hides(screen, "stuck");
    assert_keys(screen, "............", "stuck, chasing");
    assert_keys(screen, WHY, "It is stuck: circling");
}

TEST(inspecting_changes_no_hash) {
    Screen *screen = screen_open("exec owlbeast step classic --seed 5");
    assert_shows(screen, "q quit");
    const char *const looks[] = {
        OVERLAY,         TAB, OVERLAY, BACK FORWARD, OVERLAY, LOOK "jj" ENTER, TO_START TO_END,
        WHAT_IF WHAT_IF, TAB};
    for (size_t i = 0; i < COUNT_OF(looks); i++)
        assert_keys(screen, test_format("%s ", looks[i]), test_format("Turn %zu ", i + 1));
    screen_quit(screen, "q");
    ck_assert_str_eq(shell_ok("owlbeast replay .local/share/owlbeast/saves/* --format jsonl"),
                     shell_ok("owlbeast run classic --seed 5 --turns 9 --format jsonl"));
}

TEST(looking_in_fog_goes_to_what_is_seen_and_the_log_keeps_the_rest_dark) {
    Screen *screen = screen_open_map(
        "play", "fog = yes|goal = exit|[monster x]|otherwise: wait|[map]|#@..x.>#ws#");
    assert_keys(screen, ".", "Turn 1 ");
    assert_hides(screen, "sheep");
    assert_keys(screen, LOOK TAB, "4,0: floor");
    assert_keys(screen, "ll", "6,0: exit.");
    assert_keys(screen, QUIT WHY, "the sheep");
}

static const struct {
    const char *first_key, *aid_key, *shown, *recorded;
} AIDS[] = {{NEXT_ACTOR, BACK, "Turn 0 ", "rewind"}, {"l", HINT, "no win from here", "hint"}};

TEST_EACH(a_glimpse_of_the_future_or_a_hint_to_go_back_is_on_record, AIDS) {
    Screen *screen = screen_open_map("play", "[player]|hp = 1|[map]|#>.@^.h#");
    assert_keys(screen, row.first_key, "Turn 1 ");
    assert_keys(screen, row.aid_key, row.shown);
    screen_quit(screen, "q");
    assert_contains(shell_ok("tail -qn 1 .local/share/owlbeast/*/*.replay"), row.recorded);
}
