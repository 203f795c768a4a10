/* The state hash, and golden games that may change only on purpose. */
#include "support/sim.h"
#include "world/state.h"

#include <inttypes.h>

static uint64_t hash_of(const char *header, const char *grid) {
    return sim_with(header, grid)->world->hash;
}

static uint64_t term(uint64_t field, uint64_t owner, uint64_t value) {
    return value ? hash_mix(hash_mix(0, field), owner << 32 | value) : 0;
}

/* From nothing, as docs/reference/replays.md defines it. */
static uint64_t recompute(const World *world) {
    const Grid *grid = &world->scenario->grid;
    uint64_t hash = term(1, 0, (uint64_t)grid->height * 65536 + (uint64_t)grid->width) ^
                    term(4, 0, world->turn) ^ term(5, 0, world->status);
    for (Pos pos = {0, 0}; pos.y < grid->height; pos.y++) {
        for (pos.x = 0; pos.x < grid->width; pos.x++) {
            const uint64_t cell = (uint64_t)pos.y * 65536 + (uint64_t)pos.x;
            const char glyph = TERRAINS[grid_at(grid, pos)].glyph;
            const ActorId id = world_actor_at(world, pos);
            hash ^= term(2, cell, glyph == '.' ? 0 : (uint64_t)glyph);
            hash ^= term(3, cell, (uint64_t)world_item_at(world, pos));
            if (id != NO_ACTOR)
                hash ^= term(6, id, (uint64_t)world_kind_of(world, id)->glyph) ^ term(7, id, cell) ^
                        term(8, id, (uint64_t)world->actors[id].hp);
        }
    }
    return hash;
}

TEST(the_mixer_is_splitmix64) {
    /* That generator's first two outputs from a seed of 0. */
    ck_assert_uint_eq(hash_mix(0, 0), UINT64_C(0xE220A8397B1DCDAF));
    ck_assert_uint_eq(hash_mix(0, UINT64_C(0x9E3779B97F4A7C15)), UINT64_C(0x6E789E6AA1B965F4));
}

TEST(spelling_does_not_count) {
    const uint64_t plain = sim_new("#####|#@.h#|#####")->world->hash;
    ck_assert_uint_eq(hash_of("; a remark|title = Another", "#####|#@ h#|#####"), plain);
    ck_assert_uint_eq(hash_of("[monster h]|hp=80|name = dog", "#####|#@.h#|#####"), plain);
    ck_assert_uint_eq(hash_of("[place]|h = 3,1|@ = 1,1", "#####|#...#|#####"), plain);
}

TEST(every_part_of_the_state_counts) {
    const char *grid = "#@.hc.$#";
    const uint64_t hashes[] = {
        hash_of("", grid),
        hash_of("", "#.@hc.$#"),
        hash_of("", "#@.h.c$#"),
        hash_of("", "#@.hh.$#"),
        hash_of("", "#@.ch.$#"),
        hash_of("[place]|c = 4,0|h = 3,0", "#@....$#"), /* only the ids differ */
        hash_of("", "#@.hc.!#"),
        hash_of("", "#@.hc$.#"),
        hash_of("", "#@.hc..#"),
        hash_of("", "#@+hc.$#"),
        hash_of("", "#@\"hc.$#"),
        hash_of("", "#@.hc.$#."),
        hash_of("[player]|hp = 99", grid),
        hash_of("[monster h]|hp = 81", grid),
        hash_of("[monster c]|hp = 81", grid),
        hash_of("", "#@#"),
        sim_play(sim_with("", "#@#"), "wait")->world->hash,
        sim_play(sim_with("goal = survive 1", "#@#"), "wait")->world->hash,
    };
    for (size_t i = 0; i < COUNT_OF(hashes); i++)
        for (size_t j = 0; j < i; j++)
            ck_assert_msg(hashes[i] != hashes[j], "%zu and %zu hash alike", i, j);
}

TEST(two_ways_to_one_state_give_one_hash) {
    ck_assert_uint_eq(sim_play(sim_with("", "@.|.."), "e s")->world->hash,
                      sim_play(sim_with("", "@.|.."), "wait se")->world->hash);
}

TEST(a_field_at_its_default_adds_nothing) {
    ck_assert_uint_eq(state_hash_term((HashedField)(HASHED_HP + 1), 5, 0), 0);
    ck_assert_uint_ne(state_hash_term((HashedField)(HASHED_HP + 1), 5, 1), 0);
}

TEST(the_running_hash_equals_one_made_from_nothing) {
    for (uint64_t seed = 1; seed <= 100; seed++) {
        Timeline *sim = sim_new(sim_random_map(seed));
        uint64_t state = seed;
        for (int i = 0; i < 60; i++) {
            assert_quietly(sim->world->hash == recompute(sim->world));
            sim_random_entry(sim, &state);
        }
    }
}

static const char CLASSICS[] = "goal = none|[player]|hp = 5000|[map]|"
                               "##############|"
                               "#c...#.....o.#|"
                               "#..~.#..^....#|"
                               "#.....@...m..#|"
                               "#.e..##......#|"
                               "#.O.......o..#|"
                               "##############";

static const char BRAWL[] = "goal = none|moves = 4|"
                            "[player]|hp = 5000|when adjacent and chance 1/3: attack|"
                            "otherwise: wander|"
                            "[monster x]|team = red|hp = 900|when hp < 50%: evade direct|"
                            "when chance 3/4: chase direct|otherwise: rest 2|[map]|"
                            "##############|"
                            "#h..$#..!..x.#|"
                            "#..~.+..^^...#|"
                            "#.$.!.@...\"..#|"
                            "#.x..##....h.#|"
                            "##############";

/* Stored replays and shared seeds depend on these: each is the hash after 60 turns. */
static const struct {
    const char *map;
    uint64_t seed;
    const char *hash;
} GOLDEN[] = {
    {CLASSICS, 1, "302802049d3cdd74"},
    {CLASSICS, 2, "8394490b81fd301b"},
    {CLASSICS, UINT64_MAX, "8e9b2bcfecf74e6d"},
    {BRAWL, 1, "e9abcd69d7c3ba55"},
    {BRAWL, 7, "0750a1946f2bfbb0"},
    {BRAWL, UINT64_C(1) << 40, "ea503c735d95f07c"},
};

TEST_EACH(golden_games_do_not_change, GOLDEN) {
    const char *map = test_format("seed = %" PRIu64 "|%s", row.seed, row.map);
    const World *world = sim_run(sim_new(map), 60)->world;
    ck_assert_uint_eq(world->turn, 60);
    ck_assert_str_eq(test_format("%016" PRIx64, world->hash), row.hash);
}
