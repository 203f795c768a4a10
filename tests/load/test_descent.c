/* The descent: its floors, its score, and one life on a real terminal. */
#include "support/guest.h"
#include "support/sim.h"

#include "base/hash.h"
#include "load/descent.h"
#include "load/format/write_map.h"

#define DATA ".local/share/owlbeast"

enum { SEEDS = 12 };

static Timeline *open_floor(uint64_t seed, Floor floor, int32_t hp) {
    return sim_keep(timeline_new(descent_floor(seed, floor, hp, &(Report){0})));
}

/* Gives it an autopilot, and so a reload. */
static Timeline *fly(Timeline *sim, const char *lines) {
    Buffer *text = test_buffer();
    Report report = {0};
    write_rules(sim->world->rules, ALL_KINDS, text);
    char *rules =
        test_replace(buffer_text(text), "\n\n[monster c]", test_format("\n%s\n[monster c]", lines));
    ck_assert(timeline_reload(
        sim, load_written_rules(&(Source){.name = "", .text = span_of(rules)}, &report), &report));
    return sim_run(sim, 2000);
}

TEST_RANGE(every_gem_and_the_exit_can_be_reached_without_spikes, row, DESCENT_FLOORS) {
    for (uint64_t seed = 1; seed <= SEEDS; seed++) {
        Timeline *sim = open_floor(seed, (Floor){.depth = (uint32_t)row + 1}, DESCENT_HP);
        const uint32_t monsters = sim->world->actor_count - 1;
        ck_assert(monsters >= 3 && sim->world->gems_left >= 2);
        for (ActorId id = 1; id <= monsters; id++) {
            assert_quietly(moves_distance((Moves){0}, sim->world->actors[0].pos,
                                          sim->world->actors[id].pos) > 8);
            sim_set_hp(sim, id, 0);
        }
        const size_t gems = sim->world->gems_left;
        sim_set(sim_set(sim, "spike-damage=1000"), "goal=exit");
        ck_assert_int_eq(fly(sim, "otherwise: seek gem\notherwise: seek exit")->world->status,
                         STATUS_WON);
        ck_assert_uint_eq(descent_score(sim->world),
                          100 + 10 * monsters + 50 * gems + (row == 9 ? 1000 : 0));
    }
}

/* Friends share seeds between releases, so this changes only on purpose. */
TEST(a_seed_gives_the_same_floors) {
    uint64_t hash = 0;
    for (uint32_t depth = 1; depth <= DESCENT_FLOORS; depth++)
        hash = hash_mix(hash, open_floor(1234, (Floor){.depth = depth}, DESCENT_HP)->world->hash);
    ck_assert_uint_eq(hash, 16358936127869224438U);
}

TEST(hp_and_score_are_carried_down_and_survive_a_save) {
    Timeline *sim =
        fly(open_floor(5, (Floor){2, 300}, 120), "when adjacent: attack\notherwise: seek exit");
    ck_assert(descent_goes_on(sim->world));
    const Timeline *below =
        sim_open(sim_save(sim_keep(timeline_new(descent_next(sim->world, &(Report){0})))));
    ck_assert_uint_eq(below->world->scenario->floor.depth, 3);
    ck_assert_uint_ge(descent_score(below->world), 400);
    ck_assert_uint_eq(descent_score(below->world), descent_score(sim->world));
    ck_assert_int_eq(sim_hp(below, 0), sim_hp(sim, 0));
    ck_assert_int_eq(below->world->rules->kinds[KIND_PLAYER]->max_hp, DESCENT_HP);
    assert_contains(sim_open_error(test_replace(sim_save(below), "floor 3 ", "floor 11 ")),
                    "expected one floor");
}

TEST(the_escape_goal_needs_no_gems) {
    ck_assert_int_eq(sim_play(sim_new("goal = escape|#$@>#"), "e")->world->status, STATUS_WON);
    assert_contains(sim_error("goal = escape|#$@.#"),
                    "the goal is 'escape', but the map has no exit");
    test_write("test.map", "goal = escape\n#$#@.>#\n");
    assert_contains(shell_ok("owlbeast solve test.map --json"), "\"turns\":2");
}

/* A save of a small floor of our own, so that its ending is a few keys away. */
static Screen *continue_floor(const char *map, Floor floor) {
    Scenario *scenario = scenario_copy(
        sim_new(test_format("goal = escape|fog = yes|seed = 9|%s", map))->world->scenario);
    scenario->floor = floor;
    text_copy(scenario->origin.file, FILE_NAME_SIZE, span_of(DESCENT_NAME));
    shell_ok("mkdir -p " DATA "/saves");
    test_write(DATA "/saves/descent.20260101-000000.replay",
               sim_save(sim_keep(timeline_new(scenario))));
    Screen *screen = screen_open("exec owlbeast continue");
    assert_shows(screen, "Turn 0 ");
    return screen;
}

TEST(nothing_can_be_taken_back_or_seen_through_the_fog) {
    Screen *screen = screen_open("exec owlbeast descent 77");
    assert_keys(screen, "l", "Turn 1  HP 200/200  Floor 1/10  Score 0  Seed 77");
    long turn = 1;
    for (const char *key = "[{gw!rRcpta"; *key; key++) {
        assert_keys(screen, test_format("%c", *key), "every move is final");
        assert_keys(screen, ".", test_format("Turn %ld ", ++turn));
        assert_hides(screen, "every move is final");
    }
    assert_keys(screen, "s\t", "There is no monster to select.");
    assert_shows(screen, "@ player #0");
    assert_hides(screen, ">");
}

TEST(the_exit_leads_down_and_the_new_floor_is_saved_before_a_move) {
    Screen *screen = continue_floor("[player]|hp = 70|[map]|#@$>#", (Floor){3, 500});
    assert_keys(screen, "ll", "Turn 0  HP 70/200  Floor 4/10  Score 650  Seed 9");
    screen_hang_up(screen);
    ck_assert_str_eq(shell_ok("ls " DATA "/saves | wc -l; ls " DATA "/replays | wc -l"), "1\n1\n");
    ck_assert_int_eq(shell("test -e " DATA "/xlogfile").status, 1);
    assert_shows(screen_open("exec owlbeast continue"), "Turn 0  HP 70/200  Floor 4/10  Score 650");
}

TEST(death_opens_the_why_panel_on_the_killer_and_is_final) {
    Screen *screen = continue_floor("[player]|hp = 10|[map]|#>.@.h.#e#", (Floor){3, 500});
    assert_keys(screen, "..", "The hound killed you on floor");
    assert_shows(screen, "Hits player #0 for 10, a kill.");
    assert_shows(screen, "#1.");
    assert_keys(screen, "[[h", "This descent is over.");
    assert_shows(screen, "#>.@.h.#e#");
    screen_quit(screen, "q");
    ck_assert_int_eq(shell("owlbeast continue").status, 1);
    assert_contains(shell("owlbeast continue").err, "no saved game");
    assert_contains(shell_ok("owlbeast scores descent"), "  1.   500      3      9 ");
}

TEST(the_last_exit_wins_and_the_table_goes_by_points) {
    screen_quit(continue_floor("[player]|hp = 10|[map]|#>@^#", (Floor){2, 4000}), "lq");
    Screen *screen = continue_floor("[player]|hp = 30|[map]|#@>#", (Floor){10, 3000});
    assert_keys(screen, "l", "Score: 3250.");
    assert_shows(screen, "That ranks #2.");
    assert_keys(screen, "r", "HP 200/200  Floor 1/10  Score 0");
    const char *table = shell_ok("owlbeast scores");
    assert_contains(table, "  1.  4000      2 ");
    assert_contains(table, "  2.  3250    out ");
}

TEST(a_floor_taken_over_from_its_replay_marks_the_rest_of_the_run) {
    screen_quit(continue_floor("[player]|hp = 10|[map]|#>@^#", (Floor){10, 900}), "lq");
    Screen *screen = screen_open("exec owlbeast replay " DATA "/replays/*");
    assert_keys(screen, "h", "This run had aid");
    ck_assert_uint_eq(test_count(shell_ok("owlbeast scores"), "\n"), 3);
}

TEST(looking_at_a_live_run_makes_no_copy_and_playing_one_is_marked) {
    Screen *screen = continue_floor("[player]|hp = 10|[map]|#>@^#", (Floor){10, 900});
    assert_keys(screen, ".", "Turn 1 ");
    Screen *looker = screen_open("exec owlbeast replay " DATA "/saves/*");
    assert_keys(looker, "}", "Turn 1 ");
    screen_quit(looker, "q");
    ck_assert_str_eq(shell_ok("ls " DATA "/saves | wc -l"), "1\n");
    looker = screen_open("exec owlbeast replay " DATA "/saves/*");
    assert_keys(looker, "}h", "This run had aid");
    screen_quit(looker, "q");
    Screen *second = screen_open("exec owlbeast continue");
    assert_shows(second, "open elsewhere");
    assert_keys(second, "h", "This run had aid");
    assert_keys(screen, "h", "That ranks #1.");
}

TEST(the_menu_asks_for_a_friends_seed) {
    Screen *screen = screen_open("exec owlbeast");
    assert_keys(screen, DOWN DOWN "\r" UP "\rowl\r", "expected");
    assert_keys(screen, "\177\177\17777\rl", "Turn 1  HP 200/200  Floor 1/10  Score 0  Seed 77");
    assert_keys(screen, "q", "► Go on with your descent");
    ck_assert_int_eq(shell("owlbeast descent owl").status, 2);
}
