/* Telling from a replay's text that it is of another map. */
#include "support/sim.h"
#include "timeline/replay_peek.h"

static bool may_be(const char *replay, const char *map) {
    return replay_may_have_grid(replay, &sim_new(map)->world->scenario->grid);
}

TEST(a_replay_is_never_told_apart_from_its_own_map) {
    for (uint64_t seed = 1; seed <= 30; seed++)
        ck_assert(may_be(sim_save(sim_new(sim_random_map(seed))), sim_random_map(seed)));
}

TEST(other_walls_or_another_size_tell_it_apart) {
    const char *replay = sim_save(sim_new("@.#.|..h."));
    ck_assert(may_be(replay, "h.#.|...@"));
    ck_assert(!may_be(replay, "@..#|..h."));
    ck_assert(!may_be(replay, "@.#..|..h.."));
    ck_assert(!may_be(replay, "@.#.|..h.|...."));
    ck_assert(may_be(test_replace(replay, "\n", "\r\n"), "@.#.|..h."));
}
