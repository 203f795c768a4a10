/* The shelf of classics as a whole: each is clean and can be won, the menu has them, and none takes
 * a name from a user's map. */
#include "load/format/shipped.h"
#include "support/guest.h"
#include "support/key_names.h"
#include "support/sim.h"

#define TO_CLASSICS UP UP UP ENTER
#define TO_ROBOTS TO_CLASSICS UP UP
#define OWN_ROBOTS "title = My own robots\nseed = 1\n[map]\n#@>~h#\n"

TEST_RANGE(it_is_clean_described_and_claims_a_win, index, shipped_count(SHIPPED_CLASSICS)) {
    const Source *map = &SHIPPED_CLASSICS[index];
    const Result checked = shell("owlbeast check %s", map->name);
    ck_assert_str_eq(checked.err, "");
    assert_contains(checked.out, " expectations met");
    const Rulebook *rules = sim_load((LoadRequest){.map = *map})->world->rules;
    const char *text = test_read(test_project_file(test_format("maps/classics/%s", map->name)));
    assert_contains(text, test_format("\nbrief = %s\n", rules->brief));
    ck_assert_uint_eq(test_count(text, "\nabout = "),
                      test_count(text, "\n[monster ") + test_count(text, "\n[ability "));
    if (rules->goal != GOAL_NONE)
        assert_contains(text, ": won\n");
}

TEST_RANGE(a_game_of_it_is_saved_whole, index, shipped_count(SHIPPED_CLASSICS)) {
    Timeline *sim = sim_load((LoadRequest){.map = SHIPPED_CLASSICS[index], .seed = 1});
    Timeline *opened = sim_open(sim_save(sim_run(sim, 35)));
    ck_assert(timeline_seek(opened, sim->moment));
    ck_assert_str_eq(sim_state(sim_run(opened, 10)->world), sim_state(sim_run(sim, 10)->world));
}

TEST(no_two_shipped_maps_share_a_name) {
    for (const Source *const *map_list = SHIPPED_MAP_LISTS; *map_list; map_list++)
        for (const Source *map = *map_list; map->name; map++)
            ck_assert_ptr_eq(shipped_find(map->name), map);
}

TEST_BOTH(the_menu_lists_and_opens_them, is_hosted) {
    guest_set_up("");
    Screen *screen = screen_open(is_hosted ? "exec " HOST_AS "ann" : "exec owlbeast");
    assert_shows(screen, "Classics");
    assert_keys(screen, TO_ROBOTS, "One touch kills you");
    assert_shows(screen, "minotaur");
    assert_keys(screen, ENTER, "HP 1/1");
}

TEST(a_map_in_the_users_folder_comes_before_a_new_shipped_map_but_not_an_old_one) {
    shell_ok("mkdir -p d/maps");
    test_write("d/maps/robots.map", OWN_ROBOTS);
    test_write("d/maps/ghosts.map", OWN_ROBOTS);
    assert_contains(shell_ok("owlbeast convert robots --data-dir d"), "My own robots");
    assert_contains(shell_ok("owlbeast convert robots.map --data-dir d"), "My own robots");
    assert_contains(shell_ok("owlbeast convert shipped-robots --data-dir d"), "title = Robots");
    assert_lacks(shell_ok("owlbeast convert ghosts --data-dir d"), "My own robots");
    assert_contains(shell_ok("owlbeast convert robots"), "title = Robots");
    test_write("robots", OWN_ROBOTS);
    assert_contains(shell_ok("owlbeast convert robots"), "My own robots");
}

/* Plays a turn of the shipped robots from the menu, which leaves a save. */
static void play_shipped_robots(Screen *screen) {
    assert_shows(screen, "Classics");
    assert_keys(screen, TO_ROBOTS ENTER ".", "Turn 1 ");
    assert_keys(screen, QUIT, "minotaur");
    screen_quit(screen, QUIT QUIT);
}

TEST(the_users_robots_and_ours_keep_their_saves_and_scores_apart) {
    shell_ok("mkdir -p d/maps");
    test_write("d/maps/robots.map", OWN_ROBOTS);
    Screen *screen = screen_open("exec owlbeast play robots --data-dir d");
    assert_shows(screen, "My own robots");
    assert_keys(screen, "l", "Turn 1 ");
    screen_quit(screen, QUIT);
    const char *scores = shell_ok("owlbeast scores --data-dir d");
    assert_contains(scores, "robots\n     turns");
    play_shipped_robots(screen_open("exec owlbeast menu --data-dir d"));
    ck_assert_str_eq(shell_ok("ls d/saves | cut -d. -f1"), "shipped-robots\n");
    ck_assert_str_eq(shell_ok("owlbeast scores --data-dir d"), scores);
}

/* The key with which the guest of tests/formats/host-1 logged in. */
#define OWNER "SSH_USER_AUTH=key owlbeast host --data-dir d "

/* The folder is one that release 1 wrote, with its upload and its score renamed. */
TEST(an_upload_to_release_1_keeps_its_name_its_owner_and_its_scores) {
    shell_ok("cp -r '%s' d && chmod -R u+w d && cd d && mv maps/pond.map maps/robots.map && "
             "mv owners/pond owners/robots && sed -i s/pond/robots/ xlogfile",
             test_project_file("tests/formats/host-1"));
    guest_lift_memory_cap();
    test_write("key", "publickey ssh-ed25519 AAAA\n");
    ck_assert_str_eq(guest_ask("bob", "get robots").out, test_read("d/maps/robots.map"));
    assert_contains(guest_ask("bob", "get shipped-robots").out, "title = Robots");
    const char *maps = guest_ask("bob", "maps").out;
    assert_contains(maps, "\nshipped-robots           shipped\n");
    assert_contains(maps, "\nrobots                   by Zo");
    ck_assert_uint_eq(test_count(maps, "\nrobots "), 1);
    const char *scores = guest_ask("bob", "scores robots").out;
    assert_contains(scores, "robots\n     turns");

    play_shipped_robots(screen_open("exec " HOST_AS "bob"));
    assert_contains(guest_ask("bob", "games").out, "shipped-robots.");
    ck_assert_str_eq(guest_ask("bob", "scores robots").out, scores);

    test_write("new.map", OWN_ROBOTS);
    assert_contains(guest_ask("bob", "upload robots <new.map").err, "not yours to overwrite");
    shell_ok("SSH_ORIGINAL_COMMAND='upload robots' " OWNER "<new.map");
    ck_assert_str_eq(guest_ask("bob", "get robots").out, OWN_ROBOTS);
}
