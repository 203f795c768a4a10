/* What comes of many simple actors: `flock` flies as one, and the numbers in `meadow` cycle. */
#include "load/format/shipped.h"
#include "support/model.h"

#include <math.h>

static Timeline *start(const char *map, uint64_t seed, Strings sets) {
    return sim_load((LoadRequest){.map = *shipped_find(map), .seed = seed, .sets = sets});
}

/* The length of the birds' mean step, averaged over turns 50 to 150 with the falcon still. It is 1
 * or more when all fly the same way, and near 0 when each goes its own. */
static double order_of_flock(uint64_t seed, Strings sets) {
    enum { SETTLING_TURNS = 50, TURNS = 100 };
    Timeline *sim = sim_play(start("flock", seed, sets), maps_repeat("wait ", SETTLING_TURNS));
    const uint32_t birds = sim->world->actor_count - 1;
    Pos last = {0, 0};
    double total = 0;
    for (int turn = 0; turn <= TURNS; turn++) {
        Pos sum = {0, 0};
        for (ActorId id = 1; id <= birds; id++)
            sum = pos_add(sum, sim->world->actors[id].pos);
        total += turn > 0 ? hypot(sum.x - last.x, sum.y - last.y) / birds : 0;
        last = sum;
        sim_play(sim, "wait");
    }
    return total / TURNS;
}

TEST_SEEDS(starlings_fly_as_one_only_while_they_heed_each_other, 5) {
    ck_assert_double_gt(order_of_flock(seed, (Strings){0}), 0.55);
    ck_assert_double_lt(order_of_flock(seed, STRINGS("b.align=0", "b.gather=0")), 0.35);
}

enum { MEADOW_TURNS = 800 };

/* Counts the times that the numbers rise to 2.5 times their last trough, and then fall to 0.4 of
 * that peak. */
static int count_booms_and_busts(const double *numbers) {
    int cycles = 0;
    bool has_boomed = false;
    double extreme = numbers[0];
    for (int turn = 0; turn < MEADOW_TURNS; turn++) {
        const double now = numbers[turn];
        if (has_boomed ? now < 0.4 * extreme : now > 2.5 * extreme) {
            cycles += has_boomed;
            has_boomed = !has_boomed;
            extreme = now;
        }
        extreme = has_boomed ? fmax(extreme, now) : fmin(extreme, now);
    }
    return cycles;
}

/* The correlation between one series and another as it is `lag` turns later. */
static double correlation(const double *first, const double *second, int lag) {
    const int count = MEADOW_TURNS - lag;
    double x = 0, y = 0, xx = 0, yy = 0, xy = 0;
    for (int turn = 0; turn < count; turn++) {
        x += first[turn];
        y += second[turn + lag];
        xx += first[turn] * first[turn];
        yy += second[turn + lag] * second[turn + lag];
        xy += first[turn] * second[turn + lag];
    }
    return (count * xy - x * y) / sqrt((count * xx - x * x) * (count * yy - y * y));
}

TEST_SEEDS(wolves_and_sheep_both_last_and_cycle_with_the_wolves_behind, 12) {
    enum { LAG = 30 };
    double sheep[MEADOW_TURNS];
    double wolves[MEADOW_TURNS];
    Timeline *sim = start("meadow", seed, (Strings){0});
    for (int turn = 0; turn < MEADOW_TURNS; turn++) {
        const Census *census = &sim_run(sim, 1)->world->census;
        sheep[turn] = census->living[kind_of_glyph('s')];
        wolves[turn] = census->living[kind_of_glyph('w')];
        assert_quietly(sheep[turn] > 0 && wolves[turn] > 0);
    }
    ck_assert_int_ge(count_booms_and_busts(sheep), 3);
    ck_assert_int_ge(count_booms_and_busts(wolves), 3);
    ck_assert_double_gt(correlation(sheep, wolves, LAG), 0.4);
    ck_assert_double_lt(correlation(wolves, sheep, LAG), -0.4);
}
