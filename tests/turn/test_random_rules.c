/* What must hold for any rules at all, tried on random ones. To try more of them than the suite
 * does, compile this file with -DRANDOM_SEEDS=N. */
#include "explain/explain.h"
#include "load/write/write_map.h"
#include "support/brute_force.h"
#include "support/random_rules.h"
#include "timeline/redecide.h"
#include "world/state.h"

#ifndef RANDOM_SEEDS
#define RANDOM_SEEDS 40
#endif

enum { ENTRIES = 14, MOST_WORLDS = 2000, AMPLE_STATES = 6000 };

static Timeline *open_text(const char *map) {
    return sim_load(sim_request("test.map", map));
}

static const char *written(const Timeline *sim) {
    Buffer *text = test_buffer();
    write_map(sim->world->scenario, ALL_KINDS, true, text);
    return buffer_text(text);
}

static uint64_t hash_afresh(const World *world) {
    uint64_t hash = state_hash_of_ground(world->scenario) ^
                    state_hash_term(HASHED_TURN, 0, world->turn) ^
                    state_hash_term(HASHED_STATUS, 0, world->status);
    for (size_t i = 0; i < world->scenario->item_count; i++)
        hash ^= world->taken[i] ? state_hash_of_item(world->scenario->items[i]) : 0;
    for (size_t i = 0; i < world->mark_count; i++)
        hash ^= state_hash_of_mark(world->marks[i]);
    for (ActorId id = 0; id < world->actor_count; id++)
        hash ^= world_is_alive(world, id) ? state_hash_of_actor(world, id) : 0;
    return hash;
}

static void check_census_lists(const World *world) {
    uint32_t listed = id_set_next(&world->living, 0);
    for (ActorId id = 0; id < world->actor_count; id++) {
        assert_quietly((id == listed) == world_is_alive(world, id));
        listed = id_set_next(&world->living, id + 1);
    }
    assert_quietly(listed == NO_ACTOR);
    for (KindSet rest = world->census.living_kinds; rest; rest &= rest - 1) {
        const KindId kind = kind_first(rest);
        uint32_t count = 0;
        for (ActorId id = world->census.newest[kind]; id != NO_ACTOR;
             id = world->actors[id].older) {
            assert_quietly(world_is_alive(world, id) && world->actors[id].kind == kind);
            count++;
        }
        assert_quietly(count == world->census.living[kind]);
    }
}

static void check_line(void *lines, WhyRole role, const char *line) {
    (void)role;
    assert_quietly(line[0] && !strstr(line, "(null)") && !strstr(line, "1844674"));
    ++*(size_t *)lines;
}

static void explain(void *context, const Decision *decision) {
    size_t lines = 0;
    (void)context;
    assert_quietly(explain_decision(decision, check_line, &lines) && lines > 0);
}

static const Observer EXPLAINER = {.see = explain, .explains = true, .see_trigger = explain};

/* The twin is the same map written out and read back, and is played with the Trace off. */
TEST_SEEDS(a_game_is_the_same_traced_or_not_and_written_or_not, RANDOM_SEEDS) {
    Timeline *sim = open_text(random_rules_map(seed));
    Timeline *twin = open_text(written(sim));
    assert_quietly(strcmp(written(twin), written(sim)) == 0);
    for (uint64_t state = seed; sim->moment < ENTRIES && sim->world->status == STATUS_RUNNING;) {
        const Command command = random_rules_command(sim->world, &state);
        assert_quietly(timeline_play(sim, command, EXPLAINER));
        assert_quietly(timeline_play(twin, command, (Observer){0}));
        assert_quietly(strcmp(sim_state(sim->world), sim_state(twin->world)) == 0);
        assert_quietly(sim->world->hash == hash_afresh(sim->world));
        check_census_lists(sim->world);
    }
}

/* Usually a turn, and otherwise a what-if or a reload. */
static void add_entry(Timeline *sim, uint64_t *state) {
    static const char *const settings[] = {"x.reach=4", "y.my-number=turn", "z.v=7", "moves=4"};
    const World *world = sim->world;
    const ActorId id = (ActorId)test_random(state, (int32_t)world->actor_count);
    const int32_t roll = test_random(state, world->status == STATUS_RUNNING ? 16 : 3);
    if (roll == 0)
        sim_reload(sim, random_rules_map((uint64_t)test_random(state, 1000)));
    else if (roll == 1)
        sim_set(sim, settings[test_random(state, COUNT_OF(settings))]);
    else if (roll == 2)
        sim_edit(sim, (Effect){EFFECT_SLOT, id, .point = {test_random(state, 5) - 2, 0}});
    else
        assert_quietly(timeline_play(sim, random_rules_command(world, state), (Observer){0}));
}

TEST_SEEDS(rewinding_saving_and_deciding_again_all_agree, RANDOM_SEEDS) {
    Timeline *sim = open_text(random_rules_map(seed));
    const char *states[ENTRIES + 1] = {sim_state(sim->world)};
    uint64_t state = seed;
    for (int i = 0; i < ENTRIES; i++) {
        add_entry(sim, &state);
        states[sim->moment] = sim_state(sim->world);
        assert_quietly(sim->world->hash == hash_afresh(sim->world));
    }
    const size_t length = sim->moment;
    Timeline *saved = sim_open(sim_save(sim));
    assert_quietly(strcmp(sim_save(saved), sim_save(sim)) == 0);
    for (size_t moment = length; moment-- > 0;) {
        Redecision told;
        assert_quietly(timeline_seek(sim, moment));
        assert_quietly(strcmp(sim_state(sim->world), states[moment]) == 0);
        assert_quietly(history_seek(saved->history, moment, saved->world));
        assert_quietly(
            redecide_entry(saved->history, moment, saved->world, saved->fields, EXPLAINER, &told));
        assert_quietly(!told.differs);
        assert_quietly(strcmp(sim_state(saved->world), states[moment + 1]) == 0);
    }
}

static void check_the_solver(const Timeline *sim) {
    Solution solution = solve(sim->world, (SolveBudget){.states = AMPLE_STATES});
    const Truth truth = brute_force(sim, MOST_WORLDS);
    ck_assert_msg(brute_force_agrees(&solution, truth),
                  "brute force wins in %u of %u turns, and the solver in %u: %s", truth.turns,
                  truth.depth, solution.turns, solve_end_text(solution.end));
    solution_free(&solution);
    ck_assert(brute_force_trusts_keys(sim));
}

/* From the start, and again from the middle of a game. */
TEST_SEEDS(the_solver_agrees_with_brute_force, RANDOM_SEEDS) {
    Timeline *sim = open_text(random_rules_puzzle(seed));
    for (uint64_t state = seed; sim->moment < 3 && sim->world->status == STATUS_RUNNING;) {
        if (sim->moment != 1)
            check_the_solver(sim);
        assert_quietly(timeline_play(sim, random_rules_command(sim->world, &state), (Observer){0}));
    }
}
