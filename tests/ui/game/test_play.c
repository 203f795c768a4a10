/* Playing, on a real terminal. */
#include "support/key_names.h"
#include "support/screen.h"

#include "ui/game/game_keys.h"

#define OWLBEAST_ROOM                                                                              \
    "seed = 1|[monster o]|param odds = 3/3|[map]|###########|#.........#|#@.......o#|#.........#|" \
    "###########"

TEST(the_first_screen_has_every_part) {
    Screen *screen = screen_open("exec owlbeast classic --seed 42");
    assert_shows(screen, "q quit");
    const char *const parts[] = {"┌─ The three classics",
                                 "Nearby",
                                 "c chaser",
                                 "o owlbeast",
                                 "e evader",
                                 "chasing",
                                 "evading",
                                 "300/500",
                                 "Slay all three",
                                 "Turn 0",
                                 "HP 100/100",
                                 "Goal slay, 3 left",
                                 "Seed 42",
                                 "? help"};
    for (size_t i = 0; i < COUNT_OF(parts); i++)
        assert_shows(screen, parts[i]);
}

TEST(the_hp_bar_marks_the_gate_two_fifths_along) {
    assert_shows(screen_open_map("play", OWLBEAST_ROOM), " ■■■■■■■┃■■■······· 300/500");
}

TEST(the_panel_says_in_words_and_colour_what_each_monster_does) {
    Screen *screen = screen_open_map("play", "[monster o]|hp = 200|[monster m]|hp = 100|[map]|"
                                             "@.....c.e.o.m.#");
    assert_shows(screen, "c chaser             chasing");
    assert_shows(screen, "e evader             evading");
    assert_shows(screen, "o owlbeast            frozen");
    assert_shows(screen, "m mending owlbeast   resting");
    const char *const cells[] = {"c.e.o.m.#", "e.o.m.#", "o.m.#", "m.#"};
    for (size_t a = 0; a < COUNT_OF(cells); a++)
        for (size_t b = 0; b < a; b++)
            ck_assert_int_ne(screen_cell(screen, cells[a]).fg.indexed.idx,
                             screen_cell(screen, cells[b]).fg.indexed.idx);
}

TEST(the_world_moves_only_when_the_player_does) {
    Screen *screen = screen_open_map("play", "#@......h#");
    screen_listen(screen, 400);
    assert_shows(screen, "#@......h#");
    assert_keys(screen, "l", "#.@....h.#");
    assert_keys(screen, ".", "#.@...h..#");
    assert_keys(screen, " ", "#.@..h...#");
    assert_shows(screen, "Turn 3 ");
}

TEST(a_step_into_a_wall_costs_no_turn) {
    Screen *screen = screen_open_map("play", "#@......h#");
    assert_keys(screen, "h", "A wall is in the way.");
    assert_keys(screen, "l", "#.@....h.#");
    assert_shows(screen, "Turn 1 ");
}

TEST(a_game_can_be_won_and_tried_again) {
    Screen *screen = screen_open_map("play", "#@$>#");
    assert_keys(screen, "ll", "You won!");
    assert_shows(screen, "Victory on turn 2.");
    assert_shows(screen, "r retry");
    assert_keys(screen, RETRY, "#@$>#");
    assert_shows(screen, "Turn 0 ");
    assert_hides(screen, "You won!");
}

TEST(a_game_can_be_lost_and_the_last_turn_taken_back) {
    Screen *screen = screen_open_map("play", "[player]|hp = 20|[map]|#@h#");
    assert_keys(screen, ".", "The hound hits you for 10.");
    assert_keys(screen, ".", "You died on turn 2.");
    assert_shows(screen, "r retry");
    assert_keys(screen, BACK, "HP 10/20");
    assert_hides(screen, "You lost");
}

TEST(the_autopilot_wins_classic_on_auto_run) {
    Screen *screen = screen_open("exec owlbeast classic --seed 1");
    assert_shows(screen, "q quit");
    assert_keys(screen, "++++p", "You won!");
}

TEST(auto_run_changes_speed_and_pauses) {
    Screen *screen = screen_open_map("play", "#@.#");
    assert_keys(screen, "p", "auto-run 4/s");
    assert_keys(screen, "++", "auto-run 16/s");
    assert_keys(screen, "-", "auto-run 8/s");
    while (screen_number_after(screen, "Turn ") < 3)
        screen_listen(screen, 50);
    assert_keys(screen, "p", "p auto");
    const long turn = screen_number_after(screen, "Turn ");
    screen_listen(screen, 400);
    ck_assert_int_eq(screen_number_after(screen, "Turn "), turn);
}

TEST(a_large_map_scrolls_to_keep_the_player_in_sight) {
    Screen *screen = screen_open_map("play", test_format("~@%*s>~", 150, ""));
    assert_shows(screen, "~@..");
    assert_shows(screen, "..►");
    for (int i = 0; i < 149; i++)
        screen_type(screen, "l");
    assert_shows(screen, ".@.>~");
    assert_shows(screen, "◄..");
}

TEST(help_lists_every_key_and_closes) {
    Screen *screen = screen_open_map("play", "#@.#");
    assert_keys(screen, "?", "Help");
    screen_resize(screen, 80, 100);
    for (size_t i = 0; i < MAP_KEYS.count; i++) {
        const char *help = keys_binding(&MAP_KEYS, i)->help.text;
        if (help)
            assert_shows(screen, help);
    }
    assert_shows(screen, "chase literal");
    assert_keys(screen, ESC, "#@.#");
}

TEST(titles_and_names_in_any_script_keep_the_borders_straight) {
    Screen *screen =
        screen_open_map("play", "title = 猫头鹰|[monster c]|name = 追跡者|[map]|#@..c#");
    assert_shows(screen, "┌─ 猫头鹰 ──────────────────────────────────────┬─ Nearby");
    assert_shows(screen, "│ c 追跡者             chasing │");
}

TEST(control_characters_in_a_file_never_reach_the_terminal) {
    test_write("a\033]0;name\a.map", "title = t\033]0;title\a\n[monster c]\n"
                                     "name = n\xC2\x9B"
                                     "31m\n[map]\n#@..c#\n");
    Screen *screen = screen_open("owlbeast a*.map; owlbeast check a*.map; echo the end");
    while (!strstr(screen_text(screen), "q quit") && !strstr(screen_text(screen), "the end"))
        ck_assert(screen_receive(screen, SIZE_MAX, 30000));
    screen_quit(screen, "q");
    assert_lacks(buffer_text(screen->received), "\033]0;");
    assert_lacks(buffer_text(screen->received), "\xC2\x9B");
}

TEST(play_adds_what_a_bare_maze_lacks_and_says_so) {
    test_write("maze.csv", "1,1,1,1,1,1,1,1\n1,0,0,0,0,0,0,1\n1,0,0,0,0,0,0,1\n1,1,1,1,1,1,1,1\n");
    Screen *screen = screen_open("exec owlbeast maze.csv");
    assert_shows(screen, "Read in the matrix format.");
    assert_shows(screen, "@ player");
    assert_shows(screen, "dded");
}

TEST(a_generated_map_can_be_piped_in_and_played) {
    Screen *screen = screen_open("owlbeast generate cave | owlbeast play -");
    assert_shows(screen, "Turn 0 ");
    assert_keys(screen, ".", "Turn 1 ");
    screen_quit(screen, "q");
}

TEST(with_no_seed_given_play_picks_one) {
    long seeds[3];
    for (size_t i = 0; i < COUNT_OF(seeds); i++)
        seeds[i] = screen_number_after(screen_open_map("play", "#@.#"), "Seed ");
    ck_assert(seeds[0] != seeds[1] || seeds[1] != seeds[2]);
}
