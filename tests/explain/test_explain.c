/* The words for a Decision and for an Effect. */
#include "explain/explain.h"
#include "explain/narrate.h"
#include "support/sim.h"

#define DOES(action) "[monster x]|otherwise: " action

/* Each line after a letter for its role, with runs of spaces squeezed. */
static void collect(void *context, WhyRole role, const char *line) {
    Buffer *out = context;
    buffer_printf(out, "%c ", "OFPUDCN"[role]);
    for (; *line; line++)
        if (*line != ' ' || out->bytes[out->length - 1] != ' ')
            buffer_add_char(out, *line);
    buffer_add_char(out, '\n');
}

static const char *account_of(const Decision *decision) {
    Buffer *out = test_buffer();
    ck_assert(explain_decision(decision, collect, out));
    return buffer_text(out);
}

static const char *account(const char *header, const char *grid) {
    return account_of(sim_decide(sim_with(header, grid), 1));
}

TEST(a_chase_shows_its_lines_values_target_and_cells) {
    ck_assert_str_eq(account("[monster o]|hp = 205|odds = 1/1", "~....|.o...|..#..|....@"),
                     "O Steps east to 2,1.\n"
                     "F when hp > gate and chance odds: chase literal\n"
                     "D hp 205 > 200: yes\n"
                     "D chance 1/1: rolled 1, yes\n"
                     "U when hp > gate: rest heal\n"
                     "U otherwise: wait\n"
                     "N Target: player #0 at 4,3.\n"
                     "C water - -\n"
                     "C - o [2nd]\n"
                     "C - 3rd 1st wall\n"
                     "N Takes its first legal choice.\n");
}

TEST(a_frozen_owlbeast_shows_the_tests_that_failed) {
    ck_assert_str_eq(account("[monster o]|hp = 200", "#o.@#"),
                     "O Frozen at 200 HP: does nothing.\n"
                     "P when hp > gate and chance odds: chase literal\n"
                     "D hp 200 > 200: no\n"
                     "P when hp > gate: rest heal\n"
                     "D hp 200 > 200: no\n"
                     "F otherwise: wait\n");
}

TEST(the_roll_shown_is_the_roll_that_decided) {
    Timeline *sim = sim_with("[monster o]|max-hp = 9000", "#o#@#");
    int32_t rests = 0;
    for (int turn = 0; turn < 30; turn++) {
        const char *text = account_of(sim_decide(sim, 1));
        const int32_t before = sim_hp(sim, 1);
        const bool rested = sim_hp(sim_run(sim, 1), 1) > before;
        rests += rested;
        assert_contains(text, rested ? "O Rests, and gains 5 HP." : "stays put.");
        ck_assert(rested == (strstr(text, "chance 2/3: rolled 1, no (needs 2+)") != NULL));
        ck_assert(rested != (strstr(text, "rolled 2, yes") || strstr(text, "rolled 3, yes")));
    }
    ck_assert(rests > 0 && rests < 30);
}

TEST(a_healthy_mending_owlbeast_that_waits_is_not_called_frozen) {
    assert_contains(account("[monster m]|odds = 0", "#m.@#"), "O Waits.\n");
}

TEST(a_route_shows_steps_spikes_and_refusals) {
    assert_contains(account("[monster y]", "....|.hy@|.#.."),
                    "C 3 worse 2 [1]\nC 3 worse h 1 ally\nC corner wall corner\n");
    assert_contains(account("moves = 4", ".h^@|...."),
                    "C 4-way wall 4-way\nC 5 worse h 1^1 worse\n");
}

TEST(a_tie_names_what_broke_it) {
    assert_contains(account("", "....|h..@|...."),
                    "3 cells tie; east is nearest the straight line.");
    assert_contains(account("moves = 4", "h.|.@"), "2 cells tie; east is as straight as any");
    assert_contains(account(DOES("wander"), ".x.#@"), " came up on the dice.");
    assert_lacks(account("", "#h.@#"), " tie;");
}

TEST(an_action_that_does_not_apply_says_why) {
    assert_contains(account("", "#h#@#"), "O Waits: no rule line applies.\n"
                                          "P otherwise: chase path\n"
                                          "D but there is no path to the target\n");
    assert_contains(account(DOES("attack"), "#x.@#"), "D but no enemy is adjacent\n");
    assert_contains(account("", "#hh#"), "D but there is no enemy\n");
}

TEST(each_form_of_test_shows_its_values) {
    const char *text = account("[monster x]|hp = 30|max-hp = 90|"
                               "when hp < 25% or adjacent or distance >= 2: wait",
                               "#x.@#");
    assert_contains(text, "D hp 30 < 25% of 90: no\nD adjacent: no\nD distance 2 >= 2: yes\n");
    assert_contains(account("[monster x]|when distance < 2: wait", "#xx#"),
                    "D distance (no enemy) < 2: no\n");
}

TEST(each_outcome_has_its_words) {
    static const char *const cases[][3] = {
        {"", "#h@#", "Hits player #0 for 10."},
        {"[player]|hp = 10", "#h@#", "Hits player #0 for 10, a kill."},
        {"", "#h^@#", "Steps east to 2,0, onto spikes."},
        {"", "#hh@#", "Blocked to the east (ally); stays put."},
        {DOES("chase direct"), "#x~@#", "Blocked to the east (water); stays put."},
        {DOES("wander"), "#x#@#", "Blocked on every side; stays put."},
        {DOES("rest 5") "|max-hp = 102", "#x@#", "Rests, and gains 2 HP."},
        {DOES("rest 5"), "#x@#", "Rests, but is at full HP."},
        {"[monster x]", "#x@#", "Waits: it has no rule lines."},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_contains(account(cases[i][0], cases[i][1]), test_format("O %s\n", cases[i][2]));
}

static const struct {
    const char *header, *grid, *words;
} CONSEQUENCES[] = {
    {"", "#h^@#", "O Steps east to 2,0, onto spikes.\nO Loses 20 HP to the spikes.\n"},
    {"[monster h]|hp = 20", "#h^@#", "O Steps east to 2,0, onto spikes.\nO Dies on the spikes.\n"},
    {DOES("seek potion") "|max-hp = 130", "#x!@#",
     "O Steps east to 2,0.\nO Drinks a potion, and gains 30 HP.\n"},
    {"", "#h!@#", "O Steps east to 2,0.\nF "},
};

TEST_EACH(the_outcome_tells_what_the_step_led_to, CONSEQUENCES) {
    assert_contains(account(row.header, row.grid), row.words);
}

TEST(the_brief_form_tells_it_too) {
    Buffer *out = test_buffer();
    explain_briefly(sim_decide(sim_with("[player]|otherwise: seek gem", "@$$"), 0), out);
    assert_contains(buffer_text(out), "Steps east to 1,0. Picks up a gem.");
}

TEST(a_four_way_chaser_is_blocked_by_what_is_in_its_way_and_not_by_the_diagonal) {
    assert_contains(account("moves = 4", "#c~@#"), "O Blocked to the east (water); stays put.\n");
}

TEST(a_command_is_not_put_down_to_the_autopilot) {
    const Timeline *sim = sim_with("[player]|otherwise: wander", "#@.#");
    Decision decision;
    decide(sim->world, sim->fields, 0, (Command)DIR_W, &decision);
    assert_contains(account_of(&decision),
                    "O Blocked to the west (wall); stays put.\nN That was your command.\n");
    assert_lacks(account_of(&decision), "wander");
    sim = sim_with("moves = 4", "@.|..");
    decide(sim->world, sim->fields, 0, (Command)DIR_SE, &decision);
    assert_contains(account_of(&decision), "O Blocked to the south-east (4-way); stays put.\n");
}

TEST(the_brief_form_gives_each_line_its_number_in_the_file) {
    const Timeline *sim = sim_with(
        "[monster x]|when hp < 5: wait|; a remark|when hp > 5: attack|otherwise: chase path",
        "#x.@#");
    Buffer *out = test_buffer();
    explain_briefly(sim_decide(sim, 1), out);
    ck_assert_str_eq(buffer_text(out), "Line 2: hp 100 < 5: no; skipped. "
                                       "Line 4: hp 100 > 5: yes; attack, but no enemy is adjacent. "
                                       "Line 5: chase path. Steps east to 2,0.");
}

static void explain_fully(void *context, const Decision *decision) {
    Buffer *out = context;
    buffer_clear(out);
    assert_quietly(explain_decision(decision, collect, out));
    explain_briefly(decision, out);
    const char *text = buffer_text(out);
    assert_quietly(!strstr(text, "(null)") && !strstr(text, "(here)") && !strstr(text, "(-)"));
    assert_quietly(test_count(text, "\nF ") == (decision->rule ? 1 : 0));
    assert_quietly(test_count(text, "[") == (decision->action->unit != COSTS_NOTHING ? 1 : 0));
}

TEST(any_decision_can_be_explained) {
    for (uint64_t seed = 1; seed <= 60; seed++) {
        Timeline *sim = sim_new(sim_random_map(seed));
        const Observer observer = {explain_fully, test_buffer(), .explains = true};
        for (uint64_t state = seed; sim->world->turn < 15 && sim->world->status == STATUS_RUNNING;)
            assert_quietly(
                timeline_play(sim, (Command)test_random(&state, COMMAND_COUNT), observer));
    }
}

/* The messages for the entry just made. */
static const char *news(const Timeline *sim, bool what_if) {
    Buffer *out = test_buffer();
    for (size_t i = 0; i < sim->effects.count; i++) {
        if (narrate_is_news(&sim->effects.items[i], what_if)) {
            buffer_add(out, out->length ? " " : "");
            narrate_effect(sim->world, &sim->effects.items[i], out);
        }
    }
    return buffer_text(out);
}

TEST(the_log_tells_of_hits_items_spikes_and_the_end) {
    Timeline *sim = sim_new("#h@^!$#");
    ck_assert_str_eq(news(sim_play(sim, "w"), false),
                     "You hit the hound for 40. The hound hits you for 10.");
    ck_assert_str_eq(news(sim_play(sim, "w"), false), "You kill the hound.");
    ck_assert_str_eq(news(sim_play(sim, "e"), false), "You take 20 from spikes.");
    ck_assert_str_eq(news(sim_play(sim, "e"), false), "You drink a potion: +30 HP.");
    ck_assert_str_eq(news(sim_play(sim, "e"), false), "You pick up a gem. You have won.");
}

TEST(the_log_tells_of_what_ifs) {
    Timeline *sim = sim_new("#h..@$#");
    ck_assert_str_eq(news(sim_set_hp(sim, 1, 9), true), "What if: the hound at 9 HP.");
    sim_edit(sim, (Effect){.type = EFFECT_MOVE, .actor = 1, .pos = {2, 0}});
    ck_assert_str_eq(news(sim, true), "What if: the hound at 2,0.");
    ck_assert_str_eq(news(sim_set_hp(sim, 1, 0), true), "What if: the hound removed.");
}

TEST(the_goal_says_what_is_left) {
    static const char *const cases[][2] = {
        {"#@$$>#", "2 gems, then exit"}, {"#@.>#", "exit"}, {"#@$#", "gems, 1 left"},
        {"#@hc#", "slay, 2 left"},       {"#h$#", "none"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Buffer *out = test_buffer();
        narrate_goal(sim_new(cases[i][0])->world, out);
        ck_assert_str_eq(buffer_text(out), cases[i][1]);
    }
}
