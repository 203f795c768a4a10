/* Steps, effects, triggers, keys and abilities, as pictures of whole turns. */
#include "support/sim.h"

#define X "[monster y]|[monster z]|[monster x]|"
#define ABILITY "[monster x]|[player]|abilities = act|[ability act]|"

typedef struct {
    const char *rules, *before, *commands, *after;
} Scene;

static const Scene SCENES[] = {
    /* Steps. */
    {X "otherwise: step (2, 0)|otherwise: step (0, 0)|otherwise: step w", "@.x..", "wait", "@x..."},
    {X "otherwise: step e|otherwise: step w", "@.xy", "wait", "@x.y"},
    {X "otherwise: step e|otherwise: step w|on bump: become odd", "@.xy", "wait", "@.xy"},
    {"moves = 4|" X "otherwise: step se|otherwise: step s", "@x.|...", "wait", "@..|.x."},
    {X "otherwise: step least 0", "@#...|##.x.|##...", "wait", "@#...|##..x|##..."},
    {X "otherwise: step least 0 ties n w", "@#...|##.x.|##...", "wait", "@#.x.|##...|##..."},
    {X "otherwise: step most next.y ties n", "@#...|##.x.|##...", "wait", "@#...|##...|##.x."},
    {X "otherwise: step most next.x", "@.xy", "wait", "@x.y"},
    {X "otherwise: step most next.x or stay", "@.xy", "wait", "@.xy"},
    {X "otherwise: step least 0 or stay", "@#x.", "wait", "@#.x"},
    {X "otherwise: step most next.x where next.x < 2", "@.x.", "wait", "@x.."},
    {X "otherwise: step least 0 where next.x > 9|otherwise: step w", "@.x.", "wait", "@x.."},
    {X "otherwise: walk to (3, 0)", "@x#.|#...", "wait", "@.#.|#x.."},
    {X "otherwise: walk to (4, 0)|otherwise: step w", "@.x#.", "wait", "@x.#."},
    {X "otherwise: jump to player|otherwise: jump to (3, 0)", "@x#.", "wait", "@.#x"},
    {X "otherwise: jump anywhere", "@x#~.", "wait", "@.#~x"},
    {X "otherwise: swap with player", "@#x", "wait", "x#@"},
    {X "travel = fly|when turn = 1: step e|otherwise: swap with player", "@x~", "wait wait", "@.x"},
    {X "when turn = 1: step e|when turn = 2: jump to here + 2 * e|otherwise: step heading",
     "@x....", "wait wait wait", "@....x"},
    /* Effects. */
    {X "var k = 0|otherwise: set k = 1, step w|when k = 0: step e", "@#x.", "wait", "@#.x"},
    {X "var k = 0|otherwise: set k = 1, step (k, 0)", "@#x.", "wait", "@#.x"},
    {X "otherwise: spawn y at here + e, push actor(here + e) by e|otherwise: step e", "@x..",
     "wait", "@.xy"},
    {X "otherwise: spawn y at player", "@x", "wait", "@x"},
    {X "when id = 1: spawn x beside|when id = 2: step e", "@x..", "wait", "@xx."},
    {X "when turn = 1 and id = 1: spawn x beside|when id = 2: step e", "@x..", "wait wait", "@x.x"},
    {X "var k = 0|when id = 1: spawn x beside with k = 1|when k = 1: morph into z", "@x.",
     "wait wait", "@xz"},
    {X "when id = 1: spawn x beside with hp = 5|when hurt: morph into z", "@x.", "wait wait",
     "@xx"},
    {X "otherwise: vanish|otherwise: step e|on death: spawn y at here", "@x.", "wait", "@.."},
    {X "speed = 2|otherwise: morph into y|[monster y]|otherwise: step e", "@x..", "wait", "@y.."},
    {X "otherwise: set hp = -5|on death: spawn y at here", "@x", "wait", "@y"},
    {X "otherwise: set hp = 999|when hp = max-hp: step e", "@x.", "wait", "@.x"},
    {X "otherwise: harm player by 1|on hit: vanish", "@x", "wait", "@x"},
    {X "otherwise: harm nearest(y) by 1|[monster y]|on hurt when other is x: morph into z", "@x#y",
     "wait", "@x#z"},
    {X "otherwise: push nearest(y) by 9 * e", "@xy..z.", "wait", "@x..yz."},
    {X "otherwise: push nearest(y) by 3 * e|[monster y]|hp = 20", "@xy^..", "wait", "@x.^.."},
    /* Triggers. */
    {X "otherwise: step w|on hit: push other by w", ".@x", "wait", "@.x"},
    {X "hp = 1|on death: push other by w, spawn y at here", ".@x", "e", "@.y"},
    {X "hp = 1|on death: set hp = 1", "@x", "e e", "@x"},
    {X "hp = 1|on death: morph into z", "@x", "e", "@z"},
    {X "otherwise: become odd|on become odd: spawn y beside", "@x.", "wait", "@xy"},
    {X "[player]|on take when not exists(other): spawn y at here + e", "@$.", "e", ".@y"},
    {X "[player]|on drink: spawn y at here + e", "@!.", "e", ".@y"},
    {X "otherwise: step w|on hit: spawn y at (2, 0)|[player]|on hurt: spawn z at (2, 0)", "@x.",
     "wait", "@xy"},
    {X "otherwise: morph player into y|[player]|on hurt: vanish|[monster x]|otherwise: step w",
     "@x", "wait", "@x"},
    {X "damage = 500|otherwise: step w|[player]|on death: set hp = 5", "@x", "wait", ".x"},
    /* Keys. */
    {X "otherwise: step e", "xx.@", "wait", "x.x@"},
    {"order = nearest|" X "otherwise: step e", "xx.@", "wait", ".xx@"},
    {X "travel = fly|hp = 1|otherwise: step e", "@x~^.", "wait wait wait", "@.~^x"},
    {X "travel = swim|otherwise: step e", "@x~~.", "wait wait wait", "@~~x."},
    /* Abilities. */
    {ABILITY "otherwise: harm first(aim, 3) by 100", "@..x", "act:e", "@..."},
    {ABILITY "otherwise: harm first(aim, 2) by 100", "@..x", "act:e", "@..x"},
    {ABILITY "otherwise: harm first(aim, 3) by 100", "@#.x", "act:e", "@#.x"},
    {ABILITY "charges = 2|otherwise: jump to here + e", "@...", "act act act", "..@."},
    {ABILITY "charges = 1|otherwise: jump to here + aim", "@..", "act:w act:e", ".@."},
    {ABILITY "otherwise: set hp = hp, spawn x beside|otherwise: step e", "@.", "act", ".@"},
    {ABILITY "glyph = x|param far = 2|otherwise: spawn glyph at here + far * aim", "@..", "act:e",
     "@.x"},
    {ABILITY "otherwise: jump to here + 2 * aim|[player]|otherwise: use act toward target", "@#.x",
     "auto", ".#@x"},
    {ABILITY "cooldown = 1|otherwise: jump to here + 2 * aim|[monster x]|abilities = act|"
             "otherwise: use act toward target",
     "@......x", "wait wait wait", "@..x...."},
};

TEST_EACH(the_rules_turn_one_picture_into_the_other, SCENES) {
    assert_play(row.rules, row.before, row.commands, row.after);
}

TEST(a_goal_is_read_after_any_actor_s_move) {
    Timeline *sim =
        sim_with("goal = when nearest(x).x = 2|" X "speed = 2|otherwise: step e", "@x..");
    ck_assert_str_eq(sim_picture(sim_play(sim, "wait")), "@.x.");
    ck_assert_int_eq(sim->world->status, STATUS_WON);
}

static const struct {
    int32_t chain, triggers_run;
    size_t limits;
} CHAINS[] = {{1000, 1000, 0}, {1001, 1000, 1}};

TEST_EACH(a_chain_stops_at_its_limit_and_the_game_says_so_and_goes_on, CHAINS) {
    Timeline *sim = sim_with(test_format(X "hp = 9000|var k = 0|on hurt: set k = k + 1, "
                                           "harm actor(here) by if k < %d then 1 else 0",
                                         row.chain),
                             "@x");
    ck_assert_int_eq(world_slot(sim_play(sim, "e")->world, 1, 0).x, row.triggers_run);
    ck_assert_uint_eq(test_count(sim_save(sim), "; limit 0 triggers"), row.limits);
    ck_assert_int_eq(sim->world->status, STATUS_RUNNING);
}

TEST(an_amount_that_is_worked_out_stays_in_the_range_of_a_written_one) {
    Timeline *sim =
        sim_with(X "hp = 5|max-hp = 9|regen = 1|otherwise: rest -1000000000 * 3", "@#x");
    ck_assert_int_eq(sim_hp(sim_play(sim, "wait"), 1), 6);
}
