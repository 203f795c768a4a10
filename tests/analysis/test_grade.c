/* `owlbeast pursuit`: its reports, its grades, and the examples in docs/reference/pursuit.md. */
#include "analysis/grade.h"
#include "support/manual.h"
#include "support/shell.h"
#include "support/sim.h"

TEST(the_placement_is_drawn_and_given_as_json) {
    test_write("a.map", "#@...c#\n");
    ck_assert_str_eq(shell_ok("owlbeast pursuit a.map --json"),
                     "{\"file\":\"a.map\",\"capture\":true,\"rounds\":2,\"chasers\":1,"
                     "\"placement\":[{\"x\":3,\"y\":0}],\"evader\":{\"x\":1,\"y\":0},"
                     "\"open\":5,\"starts\":20,\"forced_starts\":20}\n");
    assert_contains(shell_ok("owlbeast pursuit a.map"), "capture in 2 rounds.\n\n#E.C..#\n");
    assert_contains(shell_ok("owlbeast pursuit a.map --chasers 2"), "in 1 round.\n\n#CE.C.#\n");
    assert_contains(shell_ok("echo . | owlbeast pursuit -"), "in 0 rounds.\n\nC\n");
}

TEST(the_maps_moves_are_heeded) {
    test_write("a.map", "...\n...\n...\n");
    assert_contains(shell_ok("owlbeast pursuit a.map --json"), "\"capture\":true,\"rounds\":1,");
    assert_contains(shell_ok("owlbeast pursuit a.map --json --set moves=4"),
                    "\"capture\":false,\"rounds\":null,");
}

TEST(a_map_in_parts_is_said_to_be) {
    const char *text = shell_ok("echo '..#...' | owlbeast pursuit -");
    assert_contains(text, "\nE.#Cxx\n");
    assert_contains(text, "in 2 separate parts");
    assert_contains(shell_ok("echo '..#...' | owlbeast pursuit - --chasers 2"), "in 1 round.");
}

TEST(a_map_that_is_too_large_is_refused_with_the_memory_that_would_do) {
    const Grid *grid =
        &sim_new(test_read(test_project_file("maps/evade.map")))->world->scenario->grid;
    const unsigned needed = (unsigned)pursuit_mib(grid, 2);
    const Result result = shell("owlbeast pursuit evade --chasers 2 --memory %u", needed - 1);
    ck_assert_int_eq(result.status, 1);
    assert_contains(
        result.err,
        test_format("evade.map: too large: 2 chasers on 110 cells would need %u MiB", needed));
    shell_ok("owlbeast pursuit evade --chasers 2 --memory %u", needed);
    assert_contains(
        shell("owlbeast generate cave --size 200x200 | owlbeast pursuit - --chasers 2").err,
        "and the limit is 2048 MiB");
}

/* In a corridor of five, 12 starts are more than a step apart, and need 40 rounds in all. */
TEST(in_a_corridor_the_plain_rules_are_perfect) {
    const char *table = shell_ok("echo ..... >'a|b.map' && owlbeast pursuit 'a|b.map' --grade");
    assert_contains(table, "| a\\|b.map | `chase path` | 12 of 12 | 3.3 | 3.3 |\n");
    assert_contains(table, "| a\\|b.map | `evade direct` | - | 3.3 | 3.3 |\n");
    for (const ActionSpec *const *action = ACTIONS; *action; action++) {
        const Activity activity = (*action)->activity;
        ck_assert_int_eq(strstr(table, test_format("`%s", (*action)->name)) != NULL,
                         activity == ACTIVITY_CHASING || activity == ACTIVITY_EVADING);
    }
}

static Grade grade_on(const Scenario *map, Moves table_moves, const ActionSpec *action) {
    Pursuit *pursuit = pursuit_new(&map->grid, table_moves, 1, NULL);
    Exam exam;
    Grade grade;
    ck_assert(pursuit && exam_set(&exam, map, pursuit, 40, 30));
    ck_assert(grade_action(&exam, action, NULL, &grade, test_alloc(sizeof(Report))));
    exam_free(&exam);
    pursuit_free(pursuit);
    return grade;
}

TEST(no_action_beats_the_table_on_random_maps) {
    uint64_t captures = 0;
    for (uint64_t seed = 0; seed < 25; seed++) {
        const Scenario *map = sim_new(sim_random_map(seed))->world->scenario;
        for (const ActionSpec *const *action = ACTIONS; *action; action++) {
            if (!grade_applies(*action))
                continue;
            const Grade grade = grade_on(map, map->rules->moves, *action);
            assert_quietly(grade.impossible == 0);
            captures += grade.captures;
        }
    }
    ck_assert_uint_gt(captures, 500);
}

TEST(a_table_for_another_game_is_found_out) {
    const Scenario *map = sim_with("moves = 4", "....|....|....|....")->world->scenario;
    ActionSpec wanderer = ACTION_WANDER;
    wanderer.activity = ACTIVITY_EVADING;
    ck_assert_uint_gt(grade_on(map, (Moves){0}, &wanderer).impossible, 0);
}

TEST(an_evader_wins_by_outlasting_the_limit) {
    const Scenario *small = sim_with("moves = 4", "..|..")->world->scenario;
    const char *line = "........................................";
    const Scenario *hall = sim_with("moves = 4", test_format("%s|%s", line, line))->world->scenario;
    const Moves moves = small->rules->moves;
    ActionSpec stander = ACTION_WAIT;
    stander.activity = ACTIVITY_EVADING;
    const Grade cornered = grade_on(small, moves, &stander);
    ck_assert(cornered.winnable == 4 && cornered.won == 0);
    ck_assert_uint_gt(grade_on(hall, moves, &ACTION_EVADE_DIRECT).won,
                      grade_on(hall, moves, &stander).won);
}

TEST(the_manual_shows_what_the_program_prints) {
    const char *page = manual_page("reference/pursuit");
    for (int i = 0; i < 2; i++) {
        const char *command = i ? "owlbeast pursuit evade --chasers 2" : "owlbeast pursuit evade";
        assert_contains(page, test_format("$ %s\n%s", command, shell_ok("%s", command)));
    }
    const char *monsters = "owlbeast pursuit hound --grade --monster lurker --monster sheep";
    assert_contains(page, test_format("$ %s\n%s", monsters, shell_ok("%s", monsters)));
}

static const char *const GRADED_MAPS[] = {"classic", "hound", "evade"};

TEST_EACH(the_manuals_grades_are_the_programs, GRADED_MAPS) {
    const char *page = manual_page("reference/pursuit");
    const char *table = shell_ok("owlbeast pursuit %s --grade", row);
    assert_contains(table, "`evade perfect`");
    assert_contains(page, row_number == 0 ? table : strstr(table, "--:|\n") + strlen("--:|\n"));
}

TEST(a_monster_is_graded_by_all_of_its_rule_lines) {
    test_write("my.rules", "[monster x]\nname = a|b\nspeed = 2\nwhen distance > 99: chase "
                           "literal\notherwise: chase path\n");
    const char *ours = shell_ok(
        "owlbeast pursuit hound --grade --starts 20 --rules my.rules --monster x --monster evader");
    const char *bare =
        shell_ok("owlbeast pursuit hound --grade --starts 20 | sed -n 's/.*`chase path`//p'");
    assert_contains(ours, test_format("| `x` a\\|b, chasing%s", bare));
    assert_contains(ours, "| `e` evader, evading | ");
    ck_assert_uint_eq(test_count(ours, "\n"), 4);
    ck_assert_int_eq(shell("owlbeast pursuit hound --grade --rules my.rules").status, 2);
    assert_contains(shell("owlbeast pursuit hound --grade --monster wolff").err,
                    "did you mean 'wolf'");
}

TEST(a_monster_that_names_a_team_or_a_glyph_is_graded_against_the_player) {
    const char *grade = "owlbeast pursuit hound --grade --starts 20 --rules my.rules --monster x";
    test_write("my.rules", "[monster x]\notherwise: chase path\n");
    const char *plain = shell_ok("%s", grade);
    test_write("my.rules", "[player]\nteam = heroes\n[monster z]\n[monster x]\n"
                           "otherwise: follow z\notherwise: chase path heroes\n");
    ck_assert_str_eq(shell_ok("%s", grade), plain);
}
