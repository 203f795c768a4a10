/* What every row of the tables of actions and conditions must do, on small random maps. */
#include "explain/explain.h"
#include "load/write/write_map.h"
#include "rules/condition.h"
#include "support/action_lines.h"
#include "support/brute_force.h"
#include "timeline/redecide.h"

enum { MAPS = 14, TURNS = 25, SMALL_MAPS = 4, MOST_WORLDS = 1500, AMPLE_STATES = 20000 };

static const char *test_of(const ConditionSpec *condition, uint64_t seed) {
    static const char *const rests[] = {
        [FORM_FLAG] = "", [FORM_COMPARE] = " <= 1", [FORM_ODDS] = " 1/2", [FORM_MODE] = " = odd"};
    return test_format("%s%s%s", condition->name,
                       condition->may_name_target && seed % 2 ? "(blue)" : "",
                       condition->hp_of != HP_OF_NOBODY ? " < 95%" : rests[condition->form]);
}

static const char *line_for_condition(const ConditionSpec *condition, uint64_t seed) {
    return test_format("when chance 1/4: become odd\nwhen chance 1/4: become normal\n"
                       "when %s: wander\notherwise: wander",
                       test_of(condition, seed));
}

/* Several kinds take the lines: at three speeds, on two teams, with and without senses. */
static Timeline *open_with(const char *lines, uint64_t seed) {
    LoadRequest request =
        sim_request("test.map", test_replace(sim_random_map(seed), "[map]\n", "[map]\n>"));
    request.rules = (Source){
        .name = "test.rules",
        .text = span_of(test_format(KICK "[monster x]\nspeed = 3/2\nregen = 1/2\n%s\n"
                                         "[monster c]\nknows = senses\nsight = 3\n%s\n"
                                         "[monster o]\nspeed = half\n%s\n[monster h]\n%s\n",
                                    lines, lines, lines, lines))};
    return sim_load(request);
}

typedef struct {
    const World *world;
    const ActionSpec *action;
    const ConditionSpec *condition;
    size_t uses, answers[2];
    ActorView last; /* as it should be once the last Decision has had its Effects */
} Audit;

static void note_line(void *context, WhyRole role, const char *line) {
    (void)context, (void)role;
    assert_quietly(line[0] && !strstr(line, "(null)") && !strstr(line, "1844674"));
}

static void audit_step(const World *world, const Decision *decision) {
    const ActorId there = world_actor_at(world, pos_step(decision->self.pos, decision->chosen));
    assert_quietly(grid_can_step(&world->scenario->grid, world->rules->moves, decision->self.pos,
                                 decision->chosen));
    assert_quietly(there == NO_ACTOR || world_are_enemies(world, decision->self.id, there));
    assert_quietly(decision_verdict(decision, decision->chosen) == CELL_OPEN);
    for (Direction way = DIR_NW; way < DIR_COUNT; way++)
        assert_quietly(decision_verdict(decision, way) != CELL_OPEN ||
                       decision->costs[way] >= decision->costs[decision->chosen]);
}

static void audit(void *context, const Decision *decision) {
    Audit *audit = context;
    const World *world = audit->world;
    assert_quietly(!audit->last.kind || (decision->self.kind->traits.does & DOES_DISPLACE) ||
                   pos_equals(world->actors[audit->last.id].pos, audit->last.pos));
    audit->last = decision->self;
    if (!decision_victim(decision))
        audit->last.pos = pos_step(decision->self.pos, decision->chosen);
    if (decision->self.kind->traits.does & DOES_DISPLACE)
        audit->last = (ActorView){0};
    if (decision->chosen != DIR_STAY)
        audit_step(world, decision);
    assert_quietly(explain_decision(decision, note_line, NULL));
    for (int32_t i = 0; i < decision->trace.tried; i++)
        audit->uses += decision->self.kind->rules[i].action == audit->action &&
                       (decision->trace.outcomes[i] == OUTCOME_FIRED ||
                        decision->trace.outcomes[i] == OUTCOME_APPLIED ||
                        decision->trace.outcomes[i] == OUTCOME_NEW_MODE);
    for (const Note *note = decision->trace.notes;
         note < decision->trace.notes + decision->trace.note_count; note++)
        if (note->type == NOTE_CHECK)
            audit->answers[note->check.holds] += note->check.node->condition == audit->condition;
}

/* Its twin has been written out and read back, starts each turn with a cold cache, and is played
 * with the Trace off. */
static void play_and_audit(Timeline *sim, Audit *record) {
    Buffer *written = test_buffer();
    write_map(sim->world->scenario, scenario_kinds(sim->world->scenario), true, written);
    Timeline *twin = sim_load(sim_request("twin.map", buffer_text(written)));
    record->world = sim->world;
    record->last = (ActorView){0};
    while (sim->world->turn < TURNS && sim->world->status == STATUS_RUNNING) {
        assert_quietly(
            timeline_play(sim, COMMAND_AUTO, (Observer){audit, record, .explains = true}));
        fields_free(twin->fields);
        twin->fields = fields_new(&twin->world->scenario->grid);
        assert_quietly(sim_run(twin, 1)->world->hash == sim->world->hash);
    }
    Timeline *saved = sim_open(sim_save(sim));
    for (size_t index = 0; index < sim->moment; index++) {
        Redecision told;
        assert_quietly(history_seek(saved->history, index, saved->world));
        assert_quietly(redecide_entry(saved->history, index, saved->world, saved->fields,
                                      (Observer){0}, &told));
        assert_quietly(!told.differs &&
                       saved->world->hash == history_entry(sim->history, index)->hash);
    }
}

static size_t count_actions(void) {
    size_t count = 0;
    while (ACTIONS[count])
        count++;
    return count;
}

static size_t count_conditions(void) {
    size_t count = 0;
    while (CONDITIONS[count])
        count++;
    return count;
}

TEST_RANGE(an_action_moves_legally_and_is_explained_written_saved_and_decided_again, row,
           count_actions()) {
    Audit record = {.action = ACTIONS[row]};
    ck_assert_uint_gt(strlen(ACTIONS[row]->help), 0);
    for (uint64_t seed = 1; seed <= MAPS; seed++)
        play_and_audit(open_with(line_for_action(ACTIONS[row], seed), seed), &record);
    ck_assert_msg(record.uses >= 5, "%s was hardly used", ACTIONS[row]->name);
}

TEST_RANGE(a_condition_goes_both_ways_and_is_explained_written_saved_and_decided_again, row,
           count_conditions()) {
    Audit record = {.condition = CONDITIONS[row]};
    for (uint64_t seed = 1; seed <= MAPS; seed++)
        play_and_audit(open_with(line_for_condition(CONDITIONS[row], seed), seed), &record);
    ck_assert_msg(record.answers[false] >= 5 && record.answers[true] >= 5, "%s",
                  CONDITIONS[row]->name);
}

/* Small enough for brute force. The player walks into the monster's way, and is hurt by it. */
static void check_the_solver(const char *lines) {
    static const char *const grids[SMALL_MAPS] = {"@..x>|.#..!", "@.^>|.x.#|y..$", "x..|.@.|y#>",
                                                  ">x.@!"};
    for (uint64_t seed = 0; seed < SMALL_MAPS; seed++) {
        const char *header =
            test_format(KICK "[player]|hp = %d|[monster y]|team = blue|[monster x]|%s",
                        seed % 2 ? 100 : 30, lines);
        const Timeline *sim = sim_with(header, grids[seed]);
        Solution solution = solve(sim->world, (SolveBudget){.states = AMPLE_STATES});
        ck_assert_msg(brute_force_agrees(&solution, brute_force(sim, MOST_WORLDS)), "%s on %s",
                      lines, grids[seed]);
        ck_assert_msg(brute_force_trusts_keys(sim), "%s reads more than it declares", lines);
        solution_free(&solution);
    }
}

TEST_RANGE(the_solver_is_right_about_an_action, row, count_actions()) {
    check_the_solver(line_for_action(ACTIONS[row], 0));
    check_the_solver(line_for_action(ACTIONS[row], 3));
}

TEST_RANGE(the_solver_is_right_about_a_condition, row, count_conditions()) {
    check_the_solver(
        test_format("when adjacent: become odd|when %s: chase direct|otherwise: evade direct",
                    test_of(CONDITIONS[row], 0)));
}
