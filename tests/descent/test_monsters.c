/* The trick that beats each of the descent's monsters, and what it costs to ignore it. */
#include "descent/floors.h"

#define KENNEL "########|#Dy...@#|########"
#define LAIR "######|#.@O.#|#..^.#|######"

static const struct {
    const char *before, *commands, *after;
    int32_t hp;
} SCENES[] = {
    /* A chaser walks onto spikes, and misses someone who is straight beside it. */
    {"#@...#|#.^..#|#..c.#", "wait", "#@...#|#.^..#|#....#", 200},
    {"#....#|#@c..#|#....#", "wait", NULL, 200},
    /* A hound has to be shoved onto them. A stone and then a blow also leave it no bite. */
    {"#@h^.#", "shove:e", "#@.^.#", 200},
    {"#@.h.#", "throw:e e", "#@...#", 200},
    {"#@.h.#", "wait e e", "#@...#", 180},
    /* An archer hits whoever is in the way, and cannot shoot along a diagonal. */
    {"#@...a#", "wait", "#@...a#", 170},
    {"#@~e~a#", "wait wait", "#@~.~a#", 200},
    {"#@~~#|#~~~#|#~~a#", "wait", "#@~~#|#~~~#|#~~a#", 200},
    /* A boar charges where you were. */
    {"#.@...b#|#......#", "wait wait", "#.@b...#|#......#", 140},
    {"#^^@..b#|#......#", "wait s", "#^^....#|#..@...#", 200},
    /* A puffball hurts all who are round it, and sets off its neighbours. */
    {"#@p..#", "e", "#@...#", 160},
    {"#@~.ppe#", "throw:e", "#@~....#", 200},
    {"#@j..#", "e", "#@jj.#", 180},
    {"#@j^.#", "shove:e", "#@.^.#", 200},
    /* A wolf bites only with another near it. */
    {"#@w..#", "wait", "#@.w.#", 200},
    {"#@w.w#", "wait", "#@ww.#", 170},
    /* A sentinel turns back at the end of its leash. */
    {"#..@..N#", "wait wait w wait", "#.@.N..#", 200},
    /* A troll moves on even turns. */
    {"#..@T#", "e w e", "#.@T.#", 200},
    {"#..@T#", "e e", "#..@T#", 140},
    {"#@...V#", "throw:e", "#@....#", 200},
    /* A decoy pricks whatever bites it. */
    {"#@...V#", "decoy:e", "#@..d.#", 200},
    /* The plug. */
    {KENNEL, "throw:w w w w wait wait", "########|#Dy@...#|########", 200},
    {KENNEL, "w wait wait wait", "########|#..Dy@.#|########", 140},
};

TEST_EACH(a_monster_keeps_to_its_rule, SCENES) {
    const Timeline *sim = sim_play(room("", row.before), row.commands);
    if (row.after)
        ck_assert_str_eq(sim_picture(sim), row.after);
    ck_assert_int_eq(sim_hp(sim, 0), row.hp);
}

TEST(blows_alone_do_not_finish_the_elder_before_she_thaws) {
    Timeline *sim = sim_play(sim_set_hp(room("", LAIR), 1, 240), "e e e e");
    ck_assert_int_eq(sim_hp(sim, 1), 80);
    ck_assert_int_eq(sim_hp(sim, 0), 200);
    ck_assert_int_eq(sim_hp(sim_play(sim, "e"), 1), 480);
}

TEST(the_elder_dies_if_she_is_frozen_beside_spikes) {
    Timeline *sim = sim_play(sim_set_hp(room("", "#@O^#"), 1, 240), "e e e e shove:e");
    ck_assert_int_eq(sim_hp(sim, 1), 0);
}

TEST(the_elders_death_wins_the_last_floor) {
    Timeline *sim = open_floor(1, DESCENT_FLOORS);
    ActorId elder = 1;
    while (world_kind_of(sim->world, elder)->glyph != 'O')
        elder++;
    sim_play(sim_set_hp(sim, elder, 0), "wait");
    ck_assert_int_eq(sim->world->status, STATUS_WON);
    ck_assert(!descent_goes_on(sim->world));
    ck_assert_uint_eq(descent_score(sim->world), 10 + 100 + 5 * 200);
}

TEST(the_wraith_moves_on_the_turn_that_the_clock_runs_out) {
    Timeline *sim = room("", "#Z~~~~~~@#");
    ck_assert_int_eq(descent_turns_left(sim->world), 40);
    while (descent_turns_left(sim->world) > 1)
        sim_play(sim, "wait");
    ck_assert_str_eq(sim_where(sim, 1), "1,0");
    ck_assert_str_ne(sim_where(sim_play(sim, "wait"), 1), "1,0");
    ck_assert_int_eq(sim_run(sim, 20)->world->status, STATUS_LOST);
    ck_assert_int_eq(descent_turns_left(sim->world), 0);
    ck_assert_int_eq(descent_turns_left(room("", "#@.#")->world), DESCENT_NO_CLOCK);
}

TEST(a_burrow_lets_out_the_floors_brood) {
    Timeline *sim = open_floor(1, 4);
    const uint32_t at_start = sim->world->actor_count;
    for (ActorId id = 1; id < at_start; id++)
        if (world_kind_of(sim->world, id)->glyph != 'u')
            sim_set_hp(sim, id, 0);
    ck_assert_uint_eq(sim_run(sim, 9)->world->actor_count, at_start);
    ck_assert_uint_eq(sim_run(sim, 1)->world->actor_count, at_start + 1);
    ck_assert_str_eq(world_kind_of(sim->world, at_start)->name, "boar");
}
