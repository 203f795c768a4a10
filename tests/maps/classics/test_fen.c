/* The jelly, the conjurer and the eel of `fen`, against what is known of the originals. */
#include "base/int.h"
#include "load/format/shipped.h"
#include "support/model.h"

#include <math.h>

enum { MOST_JELLIES = 100 };

static uint32_t count_living(const Timeline *sim, char glyph) {
    return sim->world->census.living[kind_of_glyph((uint32_t)glyph)];
}

static Model open_ground(Pos player, char glyph, Pos monster) {
    Model model = model_new(0, 21, 21, 0);
    model_put(&model, player, '@');
    model_put(&model, monster, glyph);
    return model;
}

static bool has_room_beside(const World *world, Pos cell) {
    for (Direction way = DIR_NW; way < DIR_COUNT; way++)
        if (world_is_free(world, pos_step(cell, way)))
            return true;
    return false;
}

/* The model is the HP of each jelly, by id. The player strikes any that is beside it. */
TEST_SEEDS(jellies_share_their_hp_as_the_model_does, 20) {
    const int damage = 1 + (int)seed;
    int hp[4 * MOST_JELLIES] = {0, 50 + 7 * (int)seed};
    ActorId count = 2;
    Model model = open_ground((Pos){10, 10}, 'J', (Pos){11, 10});
    Timeline *sim = model_start(&model, "fen", seed,
                                STRINGS("goal=slay", "J.damage=0", test_format("J.hp=%d", hp[1]),
                                        test_format("player.damage=%d", damage)));
    for (int turn = 0; turn < 300 && sim->world->status == STATUS_RUNNING; turn++) {
        const int way = test_random(&model.dice, 9);
        const Pos step = {way % 3 - 1, way / 3 - 1};
        const Pos cell = pos_add(sim->world->actors[0].pos, step);
        const ActorId struck = world_actor_at(sim->world, cell);
        const bool strikes = struck != NO_ACTOR && struck != 0;
        if (strikes)
            hp[struck] = hp[struck] > damage ? hp[struck] - damage : 0;
        if (strikes && hp[struck] > 1 && count_living(sim, 'J') < MOST_JELLIES) {
            hp[struck] = (hp[struck] + 1) / 2;
            if (has_room_beside(sim->world, cell))
                hp[count++] = hp[struck];
        }
        model_play(sim, strikes ? step : (Pos){0, 0});
        assert_quietly(sim->world->actor_count == count);
        for (ActorId id = 1; id < count; id++)
            assert_quietly(sim_hp(sim, id) == hp[id]);
    }
    ck_assert_uint_gt(count, 4);
}

static Timeline *meet_conjurer(uint64_t seed) {
    const Model model = open_ground((Pos){10, 10}, 'C', (Pos){15, 10});
    return model_start(&model, "fen", seed, STRINGS("goal=none", "b.damage=0"));
}

TEST(a_conjurer_with_n_blades_summons_one_turn_in_3nn_plus_2) {
    enum { COUNTS = 4 };
    double turns[COUNTS] = {0};
    double summons[COUNTS] = {0};
    for (uint64_t seed = 0; seed < 300; seed++) {
        Timeline *sim = meet_conjurer(seed);
        for (uint32_t n; (n = count_living(sim, 'b')) < COUNTS;) {
            turns[n]++;
            summons[n] += count_living(sim_play(sim, "wait"), 'b') - n;
        }
    }
    for (int n = 0; n < COUNTS; n++) {
        const double odds = 1.0 / (3 * n * n + 2);
        const double deviation = sqrt(turns[n] * odds * (1 - odds));
        ck_assert_double_eq_tol(summons[n], turns[n] * odds, 3 * deviation);
    }
}

TEST_SEEDS(a_conjurer_keeps_three_cells_off, 5) {
    const Timeline *sim = sim_play(meet_conjurer(seed), maps_repeat("wait ", 30));
    const Pos conjurer = sim->world->actors[1].pos;
    ck_assert_int_eq(int_max(int_abs(conjurer.x - 10), int_abs(conjurer.y - 10)), 3);
}

TEST(blades_die_with_their_own_conjurer_and_not_with_another) {
    Model model = open_ground((Pos){10, 10}, 'C', (Pos){13, 10});
    model_put(&model, (Pos){7, 10}, 'C');
    Timeline *sim = model_start(&model, "fen", 1, STRINGS("goal=none", "b.damage=0"));
    const uint32_t of_both = count_living(sim_play(sim, maps_repeat("wait ", 30)), 'b');
    const uint32_t of_one = count_living(sim_play(sim_set_hp(sim, 1, 0), "wait"), 'b');
    ck_assert(of_one > 0 && of_one < of_both);
    ck_assert_uint_eq(count_living(sim_play(sim_set_hp(sim, 2, 0), "wait"), 'b'), 0);
}

TEST_SEEDS(eels_swim_about_and_never_leave_the_water, 5) {
    Timeline *sim = sim_load((LoadRequest){.map = *shipped_find("fen"), .seed = seed});
    const ActorId eel = sim->world->census.newest[kind_of_glyph('E')];
    int moves = 0;
    while (sim->world->status == STATUS_RUNNING && sim->world->turn < 300) {
        const Pos was = sim->world->actors[eel].pos;
        const Pos now = sim_run(sim, 1)->world->actors[eel].pos;
        assert_quietly(grid_at(&sim->world->scenario->grid, now) == TERRAIN_WATER);
        moves += !pos_equals(was, now);
    }
    ck_assert_int_gt(moves, 10);
}
