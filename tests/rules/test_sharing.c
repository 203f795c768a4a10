/* Each action and sense that shares its searches, against the plain way, in crowds on random maps.
 */
#include "base/hash.h"
#include "support/sim.h"
#include "turn/turn.h"
#include "world/snapshot.h"

enum { MAPS = 16, TURNS = 4, CROWD = 45 };

static const struct {
    const char *lines; /* of monster x */
    int32_t prey;      /* how many of monster y there are, besides the player */
} CASES[] = {
    {"otherwise: chase surround", 0},
    {"speed = 3|when chance 1/9: wander|otherwise: chase surround", 0},
    {"when chance 1/30: morph into z|when chance 1/30: spawn x beside|otherwise: chase surround",
     0},
    {"otherwise: seek exit", 0},
    {"otherwise: seek gem", 0},
    {"when chance 1/2: seek gem|otherwise: seek potion", 0},
    {"otherwise: keep 1 + id mod 2 * 8", 1},
    {"otherwise: jump anywhere", 2},
    {"speed = 3|otherwise: walk to (id mod 25 * 2, id mod 24)", 0},
    {"speed = 2|otherwise: step least route(next, (id mod 25 * 2, id mod 24))", 0},
    {"hearing = 30|when hears: wander", 2},
    {"knows = senses|sight = 1|hearing = 60|otherwise: evade direct", 6},
    {"knows = senses|sight = 40|hearing = 20|otherwise: chase direct", 2},
    {"knows = senses|sight = 40|hearing = 3|otherwise: evade direct", CROWD},
    {"sight = 1000|when allies > 2: wander|when enemies = 1: step e", CROWD},
    {"sight = 36|var count-seen = 0|otherwise: set count-seen = allies + enemies", CROWD},
    {"sight = 1000|when hidden: wander|when not sees: step e|otherwise: shoot", CROWD},
};

static void scatter(char *cells, size_t length, char glyph, int32_t count, uint64_t *state) {
    while (count > 0) {
        char *cell = &cells[test_random(state, (int32_t)length)];
        if (*cell == '.') {
            *cell = glyph;
            count--;
        }
    }
}

/* Some grids are nearly open, and some are so cluttered that they fall into pieces. The rest are
 * broken lattices of corridors, in which one monster blocks the way and the way round is long. */
static Buffer *random_grid(uint64_t seed, uint64_t *state) {
    const bool is_lattice = seed % 2;
    const int32_t width = (is_lattice ? 130 : 50) + test_random(state, 30);
    const int32_t height = 25 + test_random(state, 20);
    const int32_t clutter = is_lattice ? 1 : 5 + (int32_t)(seed / 2 % 4) * 10;
    Buffer *grid = test_buffer();
    for (Pos cell = {0, 0}; cell.y < height; cell.y++) {
        for (cell.x = 0; cell.x < width; cell.x++) {
            if (is_lattice && cell.x % 40 != 0 && cell.y % 6 != 0)
                buffer_add_char(grid, '#');
            else if (test_random(state, 100) < clutter)
                buffer_add_char(grid, "######~~\"^"[test_random(state, 10)]);
            else
                buffer_add_char(grid, '.');
        }
        buffer_add_char(grid, '|');
    }
    return grid;
}

static const char *random_map(const char *lines, int32_t prey, uint64_t seed) {
    static const char *const moves[] = {"moves = 8", "corners = cut", "moves = 4"};
    uint64_t state = seed * 1000;
    Buffer *grid = random_grid(seed, &state);
    const struct {
        char glyph;
        int32_t count;
    } things[] = {{'@', 1},
                  {'x', CROWD},
                  {'y', prey},
                  {'z', 6},
                  {'$', 5},
                  {'!', 4},
                  {'>', (int32_t)(seed % 3)}};
    for (size_t i = 0; i < COUNT_OF(things); i++)
        scatter(grid->bytes, grid->length, things[i].glyph, things[i].count, &state);
    return test_format("goal = none|%s|[player]|hp = 9999|when chance 1/2: seek gem|"
                       "[monster y]|team = prey|sight = 50|travel = fly|otherwise: wander|"
                       "[monster z]|travel = fly|otherwise: wander|"
                       "[monster x]|damage = 0|travel = %s|%s|[map]|%s",
                       moves[seed % 3], seed % 5 == 4 ? "fly" : "walk", lines, buffer_text(grid));
}

/* Hashes all that the why panel would say of a step, and not only the step that is taken. */
static void hash_decision(void *context, const Decision *decision) {
    uint64_t *hash = context;
    *hash = hash_mix(*hash, decision->target.id);
    *hash = hash_mix(*hash, decision->found_no_path);
    if (decision->action->unit != COSTS_ROUTE)
        return;
    *hash = hash_mix(hash_mix(*hash, decision->ceiling), pos_pack(decision->goal));
    for (Direction direction = DIR_NW; direction < DIR_COUNT; direction++)
        *hash = hash_mix(*hash, decision->costs[direction]);
}

typedef struct {
    uint64_t worlds, decisions;
} Hashes;

/* Plays some turns on a copy of the World. Costs and counts are complete only with the Trace on. */
static Hashes play(const World *start, Fields *fields, int turns, bool is_traced) {
    World *world = world_new(start->scenario);
    Effects effects = {0};
    Hashes hashes = {0};
    const Observer observer = {is_traced ? hash_decision : NULL, &hashes.decisions,
                               .explains = is_traced};
    assert_quietly(world && world_copy(world, start));
    while (turns-- > 0 && world->status == STATUS_RUNNING &&
           turn_play(world, fields, COMMAND_AUTO, &effects, observer))
        hashes.worlds = hash_mix(hashes.worlds, world->hash);
    effects_free(&effects);
    world_free(world);
    return hashes;
}

static bool go_on_until_0(void *context, const WorkProgress *progress) {
    (void)progress;
    return --*(int *)context > 0;
}

TEST_EACH(sharing_changes_no_decision_even_after_a_rewind_or_a_stop, CASES) {
    for (uint64_t seed = 0; seed < MAPS; seed++) {
        Timeline *sim =
            sim_new(random_map(row.lines, row.prey, seed + MAPS * (uint64_t)row_number));
        fields_set_plain(sim->fields, true);
        const Hashes plain = play(sim->world, sim->fields, TURNS, true);
        fields_set_plain(sim->fields, false);
        const Hashes shared = play(sim->world, sim->fields, TURNS, true);
        ck_assert_msg(shared.worlds == plain.worlds && shared.decisions == plain.decisions,
                      "map %d", (int)seed);

        int polls = 1 + (int)seed / 2;
        Work stopping = {.poll = go_on_until_0, .context = &polls};
        fields_set_work(sim->fields, &stopping);
        play(sim->world, sim->fields, TURNS, false);
        fields_set_work(sim->fields, NULL);
        ck_assert_msg(play(sim->world, sim->fields, TURNS, false).worlds == plain.worlds,
                      "map %d again", (int)seed);
    }
}

/* 120 cells a side, with pillars, spikes and about 140 monsters. */
static Timeline *start_large_game(const char *lines) {
    Buffer *map = test_buffer();
    buffer_printf(map, "goal = none|[monster x]|%s|[map]|@....>", lines);
    uint64_t state = 0;
    for (int cell = 0; cell < 120 * 120; cell++) {
        buffer_add(map, cell % 120 ? "" : "|");
        const int32_t roll = test_random(&state, 100);
        buffer_add(map, roll < 8 ? "#" : roll < 10 ? "^" : roll < 11 ? "x" : ".");
    }
    return sim_new(buffer_text(map));
}

static uint64_t work_of(Timeline *sim, bool is_plain, Hashes *hashes) {
    Work work = {0};
    fields_set_plain(sim->fields, is_plain);
    fields_set_work(sim->fields, &work);
    *hashes = play(sim->world, sim->fields, 6, true);
    fields_set_work(sim->fields, NULL);
    return work.units;
}

static const char *const SHARERS[] = {
    "otherwise: chase surround",
    "otherwise: seek exit",
    "otherwise: keep 32",
    "otherwise: walk to (119 - home.x, 119 - home.y)",
    "otherwise: step least route(next, (119 - home.x, 119 - home.y))",
    "otherwise: jump anywhere",
    "hearing = 1000|when hears: wait",
    "sight = 1000|when allies > 999: wait",
};

/* Units of work are counted, not timed. This also shows that there are two ways to compare. */
TEST_EACH(sharing_plays_the_same_game_for_a_fraction_of_the_work, SHARERS) {
    Hashes shared;
    Hashes plain;
    const uint64_t shared_work = work_of(start_large_game(row), false, &shared);
    ck_assert_uint_lt(3 * shared_work, work_of(start_large_game(row), true, &plain));
    ck_assert(shared.worlds == plain.worlds && shared.decisions == plain.decisions);
}

static Fields *fields_of_open_map(void) {
    Buffer *map = test_buffer();
    for (int cell = 0; cell < 100 * 100; cell++)
        buffer_add(map, cell == 0 ? "@" : cell % 100 ? "." : "|.");
    return sim_new(buffer_text(map))->fields;
}

/* The work that it takes to find the route from a cell of the top row to the bottom of that map. */
static uint64_t work_to_cross(Fields *fields, int32_t x) {
    Work work = {0};
    fields_set_work(fields, &work);
    assert_quietly(fields_cost(fields, (Moves){0}, (Pos){x, 0}, (Pos){x, 99}) == 99);
    fields_set_work(fields, NULL);
    return work.units;
}

TEST(short_searches_do_not_push_a_long_one_out_of_the_cache) {
    Fields *fields = fields_of_open_map();
    ck_assert_uint_gt(work_to_cross(fields, 0), 9000);
    for (int32_t x = 1; x < 90; x++)
        assert_quietly(fields_cost(fields, (Moves){0}, (Pos){x, 50}, (Pos){x + 2, 50}) == 2);
    ck_assert_uint_eq(work_to_cross(fields, 0), 0);
}

TEST(the_cache_grows_to_hold_a_few_dozen_targets_that_are_asked_for_again) {
    Fields *fields = fields_of_open_map();
    uint64_t rounds[4] = {0};
    for (size_t round = 0; round < COUNT_OF(rounds); round++)
        for (int32_t x = 0; x < 40; x++)
            rounds[round] += work_to_cross(fields, x);
    ck_assert_uint_gt(rounds[1], rounds[0] / 2);
    ck_assert_uint_eq(rounds[3], 0);
}
