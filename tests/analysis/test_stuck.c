/* The stuck detector: who is flagged, who is not, and when the flag comes down. */
#include "analysis/stuck.h"
#include "support/sim.h"

#define CIRCLING ".....|.c@..|....."

static void release_stuck(void *stuck) {
    stuck_free(stuck);
}

static Stuck *detector(void) {
    return test_keep(test_alloc(sizeof(Stuck)), release_stuck);
}

static void see(void *stuck, const Decision *decision) {
    assert_quietly(stuck_see(stuck, decision));
}

/* Plays on, and gives a digit for each turn: the cycle that an actor is then said to be in. */
static const char *verdicts(Stuck *stuck, Timeline *sim, ActorId id, Command command, int turns) {
    Buffer *out = test_buffer();
    for (int turn = 0; turn < turns; turn++) {
        assert_quietly(timeline_play(sim, command, (Observer){see, stuck, .explains = true}));
        buffer_printf(out, "%u", (unsigned)stuck_cycle(stuck, id));
    }
    return buffer_text(out);
}

static const char *watch(const char *header, const char *grid, int turns) {
    Timeline *sim = sim_with(test_format("[player]|hp = 1000000|%s", header), grid);
    return verdicts(detector(), sim, 1, COMMAND_WAIT, turns);
}

static void assert_never_flagged(const char *header, const char *grid, int turns) {
    ck_assert_uint_eq(strspn(watch(header, grid, turns), "0"), (size_t)turns);
}

TEST(rule_1_circling_a_still_player_is_flagged_on_its_eighth_move) {
    ck_assert_str_eq(watch("", CIRCLING, 10), "0000000222");
}

TEST(a_monster_pressed_against_a_wall_or_an_ally_stands_still) {
    ck_assert_str_eq(watch("", "#c#@#", 10), "0000000111");
    ck_assert_str_eq(watch("[monster x]", "#hx@#", 10), "0000000111");
    ck_assert_str_eq(watch("", "#e.@#", 10), "0000000111");
}

TEST(a_hunter_with_no_route_stands_still_unless_another_line_takes_over) {
    ck_assert_str_eq(watch("", "#h#@#", 10), "0000000111");
    assert_never_flagged("[monster h]|when hp > 0: chase path|otherwise: rest 1", "#h#@#", 40);
}

TEST(an_owlbeast_that_circles_between_rests_is_flagged) {
    const char *seen = watch("", ".....|.o@..|.....", 300);
    ck_assert_uint_gt(test_count(seen, "2"), 200);
    ck_assert_uint_eq(test_count(seen, "2") + test_count(seen, "0"), 300);
}

TEST(frozen_resting_and_waiting_monsters_are_not_flagged) {
    assert_never_flagged("[monster o]|hp = 200", "#o#@#", 40);
    assert_never_flagged("[monster o]|odds = 0", "#o#@#", 80);
    assert_never_flagged("[monster x]", "#x#@#", 40);
    assert_never_flagged("[monster x]|otherwise: attack", "#x#@#", 40);
}

TEST(a_monster_that_gains_ground_or_lands_hits_is_not_flagged) {
    assert_never_flagged("", "#h....................@#", 60);
    assert_never_flagged("", "......................|c...................@.|......................",
                         60);
}

TEST(a_cycle_that_the_dice_made_is_not_flagged) {
    /* Only the steps from the middle cell are rolled for: the others have no choice. */
    assert_never_flagged("[monster x]|otherwise: wander", "#.x.#@#", 500);
}

TEST(a_wanderer_with_no_choice_is_flagged) {
    ck_assert_str_eq(watch("[monster x]|otherwise: wander", "#x.#@#", 10), "0000000222");
    ck_assert_str_eq(watch("[monster x]|otherwise: wander", "#x#@#", 10), "0000000111");
}

TEST(a_player_told_to_walk_into_a_wall_is_not_flagged) {
    ck_assert_str_eq(verdicts(detector(), sim_new("#@#"), 0, (Command)DIR_E, 10), "0000000000");
}

TEST(the_flag_comes_down_when_it_gets_going_freezes_or_gives_up) {
    Stuck *stuck = detector();
    Timeline *sim = sim_with("[monster o]|odds = 1|[monster x]", "#ox......@#");
    ck_assert_str_eq(verdicts(stuck, sim, 1, COMMAND_WAIT, 8), "00000001");
    ck_assert_str_eq(verdicts(stuck, sim_set_hp(sim, 1, 200), 1, COMMAND_WAIT, 1), "0");
    ck_assert_str_eq(verdicts(stuck, sim_set_hp(sim, 1, 300), 1, COMMAND_WAIT, 8), "00000001");
    ck_assert_str_eq(verdicts(stuck, sim_set(sim, "o.odds=0"), 1, COMMAND_WAIT, 5), "11100");
    ck_assert_str_eq(verdicts(stuck, sim_set(sim, "o.odds=1"), 1, COMMAND_WAIT, 8), "00000001");
    ck_assert_str_eq(verdicts(stuck, sim_set_hp(sim, 2, 0), 1, COMMAND_WAIT, 2), "00");
}

/* The screen relies on this after a jump in time. */
TEST(the_verdict_depends_only_on_recent_turns) {
    enum { EARLY = 25 };
    int flagged = 0;
    for (uint64_t seed = 1; seed <= 80; seed++) {
        Timeline *sim = sim_new(sim_random_map(seed));
        Timeline *twin = sim_run(sim_new(sim_random_map(seed)), EARLY);
        Stuck *all = detector();
        Stuck *recent = detector();
        while (sim->world->turn < EARLY + STUCK_MEMORY && sim->world->status == STATUS_RUNNING) {
            if (sim->world->turn >= EARLY)
                verdicts(recent, twin, 0, COMMAND_AUTO, 1);
            verdicts(all, sim, 0, COMMAND_AUTO, 1);
        }
        for (ActorId id = 0; sim->world->status == STATUS_RUNNING && id < sim->world->actor_count;
             id++) {
            if (!world_is_alive(sim->world, id))
                continue;
            assert_quietly(stuck_cycle(all, id) == stuck_cycle(recent, id));
            flagged += stuck_cycle(all, id) != 0;
        }
    }
    ck_assert_int_gt(flagged, 20);
}

TEST(a_verdict_has_words) {
    Buffer *out = test_buffer();
    stuck_describe(1, out);
    buffer_add(out, "; ");
    stuck_describe(4, out);
    ck_assert_str_eq(buffer_text(out), "standing still; circling every 4 moves");
}
