/* Each level of the campaign is won by its stored line, in par, and not without its idea. */
#include "analysis/expect.h"
#include "analysis/lint.h"
#include "analysis/solve/solve.h"
#include "load/format/shipped.h"
#include "load/rules/read_expect.h"
#include "support/naive_play.h"
#include "support/shell.h"
#include "support/sim.h"

enum { WIDEST = 46, TALLEST = 19, LONGEST_BRIEF = 76, WALKOVERS = 2, HINT_STATES = 5000 };
enum { PROOF_STATES = 100000 };

/* A frozen owlbeast that vanishes can still be frozen, but plugs nothing. */
#define NO_PLUG "when hp > gate:", "when hp <= gate: vanish\nwhen hp > gate:"

/* Replacing `idea` by `without` in a level's text takes away what it is built round. */
static const struct {
    const char *name, *idea, *without;
} LEVELS[] = {
    {"01-first-steps", NULL, NULL},
    {"02-cornered", "[map]", "[monster e]\notherwise: evade safety\n[map]"},
    {"03-safe-square", "speed = 2", "speed = 2\notherwise: chase direct"},
    {"04-spikes", "[map]", "[monster c]\notherwise: chase path\n[map]"},
    {"05-plug", "[map]", "[monster o]\ngate = 0\n[map]"},
    {"06-troll", "[map]", "[monster T]\nspeed = 1\n[map]"},
    {"07-cold-trail", "scent-turns = 3", "scent-turns = 99"},
    {"08-night-watch", "#\"#", "#.#"},
    {"09-herding", "[map]", "[monster e]\notherwise: evade safety\n[map]"},
    {"10-leash", "[map]", "[monster N]\nleash = 99\n[map]"},
    {"11-ambush", "#...##........#\n#@..##...#..R.#\n#........#",
     "#.............#\n#@..........R.#\n#........."},
    {"12-feint", "[map]", "[monster L]\nlead = 0\n[map]"},
    {"13-bishop", "speed = 2", "speed = 2\notherwise: chase direct"},
    {"14-pack", ".##.", "...."},
    {"15-stampede", "^", "."},
    {"a-helping-hand", "^", "."},
    {"a-stones-throw", "hp = 220", "hp = 221"},
    {"after-you", NO_PLUG},
    {"bats-in-a-row", "range = 5", "range = 1"},
    {"blind-side", "lasts = 4", "lasts = 1"},
    {"bring-a-plug", NO_PLUG},
    {"broken-trail", "chase scent", "chase path"},
    {"castling", NO_PLUG},
    {"changing-places", "^", "."},
    {"clockwork", "damage = 100", "damage = 80"},
    {"doorstop", NO_PLUG},
    {"faint-heart", "[map]", "[monster K]\nflee = 0%\n[map]"},
    {"get-well-soon", "[map]", "[monster O]\nheal = 0\n[map]"},
    {"heading-off", "range = 3", "range = 1"},
    {"knocking-heads", "slam = 40", "slam = 0"},
    {"last-seen", "otherwise: chase last-seen\n", ""},
    {"leapfrog", "cooldown = 4", "charges = 1"},
    {"look-over-there", "[map]", "[monster h]\notherwise: walk to player\n[map]"},
    {"mirror-image", "[map]", "[monster e]\notherwise: evade direct\n[map]"},
    {"off-the-bank", "[map]", "[monster c]\notherwise: chase path\n[map]"},
    {"scapegoat", "[map]", "[monster s]\nteam = monsters\n[map]"},
    {"second-wind", "heal = 20", "heal = 0"},
    {"short-cut", "~", "#"},
    {"sitting-ducks", "range = 3", "range = 1"},
    {"sleeping-beast", "[map]", "[monster o]\ngate = 0\n[map]"},
    {"snagged", "[map]", "[monster c]\notherwise: chase path\n[map]"},
    {"the-owlbeast", "slam = 40", "slam = 0"},
    {"two-birds", "hp = 240", "hp = 250"},
    {"unwilling-hero", "[map]", "[monster e]\notherwise: wait\n[map]"},
    {"wolf-pit", "^", "."},
};

static const char *level_text(int row) {
    return test_read(test_project_file(test_format("maps/campaign/%s.map", LEVELS[row].name)));
}

static Timeline *level(int row) {
    return sim_load(sim_request(LEVELS[row].name, level_text(row)));
}

static uint32_t par_of(const Timeline *sim) {
    return (uint32_t)sim->world->rules->par;
}

TEST(every_level_is_listed_here) {
    Buffer *names = test_buffer();
    for (size_t i = 0; i < COUNT_OF(LEVELS); i++)
        buffer_printf(names, "%s.map\n", LEVELS[i].name);
    ck_assert_str_eq(shell_ok("LC_ALL=C ls '%s'", test_project_file("maps/campaign")),
                     buffer_text(names));
}

TEST_RANGE(it_fits_is_complete_and_passes_check, row, COUNT_OF(LEVELS)) {
    const Scenario *scenario = level(row)->world->scenario;
    const Rulebook *rules = scenario->rules;
    ck_assert(scenario->grid.width <= WIDEST && scenario->grid.height <= TALLEST);
    ck_assert(rules->title[0] && rules->brief[0] && scenario->seed_is_stated);
    ck_assert_uint_le(strlen(rules->brief), LONGEST_BRIEF);
    ck_assert_int_eq(rules->kinds[KIND_PLAYER]->rule_count, 0);
    Report report = {0};
    ck_assert(lint_scenario(scenario, &report));
    const size_t met = expect_check(scenario, NULL, &report);
    if (report.kept > 0)
        ck_abort_msg("%s", sim_problem(&report.problems[0]));
    ck_assert_uint_gt(met, 0);
}

TEST_RANGE(the_stored_line_wins_in_par_and_a_hint_is_cheap_all_along_it, row, COUNT_OF(LEVELS)) {
    Timeline *sim = level(row);
    const Scenario *scenario = sim->world->scenario;
    Span rest = buffer_span(&scenario->expectations);
    Report report = {0};
    Expectation line;
    ck_assert(expect_read(scenario, &rest, &line, &report));
    ck_assert_uint_eq(line.command_count, par_of(sim));
    for (uint32_t turn = 0; turn < line.command_count; turn++) {
        Solution solution = solve(sim->world, (SolveBudget){.states = HINT_STATES});
        ck_assert(solution.is_shortest);
        ck_assert_uint_eq(solution.turns, par_of(sim) - turn);
        solution_free(&solution);
        sim_play(sim, command_text(scenario->rules, line.commands[turn]).text);
    }
    ck_assert_int_eq(sim->world->status, STATUS_WON);
    expectation_free(&line);
}

TEST_RANGE(waiting_never_wins_and_walking_wins_only_the_first_two, row, COUNT_OF(LEVELS)) {
    const World *world = level(row)->world;
    ck_assert(!naive_waiting_wins(world));
    ck_assert_int_eq(naive_walking_wins(world), row < WALKOVERS);
}

TEST_RANGE(it_cannot_be_won_without_each_of_its_abilities, row, COUNT_OF(LEVELS)) {
    const char *given = world_kind_of(level(row)->world, 0)->ability_names;
    for (const char *const *name = BUILT_IN_ABILITIES; *name; name++) {
        if (!strstr(given, *name))
            continue;
        const char *useless = test_format("[ability %s]\nwhen hp < 0: wait\n[map]", *name);
        const Timeline *sim = sim_load(
            sim_request(LEVELS[row].name, test_replace(level_text(row), "[map]", useless)));
        Solution solution = solve(sim->world, (SolveBudget){.states = PROOF_STATES});
        ck_assert_msg(solution.result == SOLVE_UNWINNABLE, "%s without %s is %s", LEVELS[row].name,
                      *name, SOLVE_RESULT_NAMES[solution.result]);
        solution_free(&solution);
    }
}

TEST(naive_play_wins_where_it_should) {
    ck_assert(naive_waiting_wins(sim_new("goal = survive 9|[map]|#@~h#")->world));
    ck_assert(naive_walking_wins(
        sim_new("goal = survive 5|[player]|hp = 1|damage = 0|[map]|#h.@.....#")->world));
    /* Only over the spikes, only round them, and only with the farther gem first. */
    ck_assert(naive_walking_wins(
        sim_new("[monster x]|hp = 9999|damage = 100|[map]|#@^>#|#.#.#|#.x.#")->world));
    ck_assert(naive_walking_wins(sim_new("spike-damage = 100|[map]|#@^>#|#.#.#|#...#")->world));
    ck_assert(naive_walking_wins(sim_new("spike-damage = 60|[map]|#$...@^$>#")->world));
}

typedef struct {
    uint32_t par;
    SolveProgress progress;
} ParSearch;

static bool par_may_be_met(void *context, const WorkProgress *progress) {
    const ParSearch *search = context;
    (void)progress;
    return search->progress.at_least <= search->par;
}

TEST_RANGE(without_its_idea_par_cannot_be_met, row, COUNT_OF(LEVELS) - 1) {
    row++; /* the first level only teaches the keys */
    const Timeline *sim = sim_load(sim_request(
        LEVELS[row].name, test_replace(level_text(row), LEVELS[row].idea, LEVELS[row].without)));
    const uint32_t par = par_of(sim);
    ParSearch search = {.par = par};
    Work work = {.poll = par_may_be_met, .context = &search};
    Solution solution =
        solve(sim->world, (SolveBudget){.work = &work, .progress = &search.progress});
    ck_assert_msg(solution.result == SOLVE_UNWINNABLE || solution.progress.at_least > par,
                  "%s can be won in %u turns without its idea", LEVELS[row].name, solution.turns);
    solution_free(&solution);
}
