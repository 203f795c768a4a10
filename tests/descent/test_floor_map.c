/* What must be true of every floor that a seed can give. */
#include "descent/floors.h"

#include "base/hash.h"
#include "descent/floor_map.h"
#include "descent/paragraph.h"
#include "load/format/shipped.h"
#include "load/write/write_map.h"

#include <inttypes.h>

enum { SEEDS = 150, LOADED_SEEDS = 6 };

static uint64_t seed_number(uint64_t index) {
    return hash_mix(index, 0);
}

static char glyph_at(const FloorMap *map, Pos cell) {
    if (cell.x < 0 || cell.y < 0 || cell.x >= map->size.x || cell.y >= map->size.y)
        return '#';
    return map->cells[cell.y][cell.x];
}

/* Marks with commas all that can be reached from a cell by straight moves, touching no spikes. */
static void mark_reached(FloorMap *map, Pos cell, bool may_leap) {
    static const Direction straight[] = {DIR_N, DIR_E, DIR_S, DIR_W};
    if (strchr("#~^,", glyph_at(map, cell)))
        return;
    map->cells[cell.y][cell.x] = ',';
    for (size_t i = 0; i < COUNT_OF(straight); i++) {
        const Pos beside = pos_step(cell, straight[i]);
        mark_reached(map, beside, may_leap);
        if (may_leap && glyph_at(map, beside) != '#')
            mark_reached(map, pos_step(beside, straight[i]), may_leap);
    }
}

static FloorMap out_of_reach(FloorMap map, bool may_leap) {
    for (Pos cell = {0, 0}; cell.y < map.size.y; cell.y++)
        for (cell.x = 0; cell.x < map.size.x; cell.x++)
            if (glyph_at(&map, cell) == '@')
                mark_reached(&map, cell, may_leap);
    return map;
}

TEST_RANGE(the_goal_can_be_walked_to_and_every_prize_reached_unhurt, row, DESCENT_FLOORS) {
    const uint32_t depth = (uint32_t)row + 1;
    const char goal = depth == DESCENT_FLOORS ? 'O' : '>';
    for (uint64_t i = 0; i < SEEDS; i++) {
        FloorMap map;
        floor_map_make(seed_number(i), depth, &map);
        const FloorMap unwalked = out_of_reach(map, false);
        const FloorMap unleapt = out_of_reach(map, true);
        assert_quietly(floor_map_count(&map, '@') == 1 && floor_map_count(&map, goal) == 1);
        assert_quietly(floor_map_count(&unwalked, goal) == 0);
        assert_quietly(floor_map_count(&unleapt, '$') + floor_map_count(&unleapt, '!') == 0);
        assert_quietly(goal == 'O' || floor_map_count(&map, '$') + floor_map_count(&map, 'e') >= 2);
    }
}

TEST_RANGE(a_floor_has_four_to_eight_monsters_and_a_wraith, row, DESCENT_FLOORS) {
    for (uint64_t i = 0; i < SEEDS; i++) {
        FloorMap map;
        floor_map_make(seed_number(i), (uint32_t)row + 1, &map);
        uint32_t monsters = 0;
        for (KindId id = KIND_PLAYER + 1; id < KIND_COUNT; id++)
            monsters += floor_map_count(&map, kind_glyph(id));
        assert_quietly(floor_map_count(&map, GLYPH_WRAITH) == 1);
        assert_quietly(monsters - 1 >= 4 && monsters - 1 <= 8);
        assert_quietly(floor_map_count(&map, 'u') == map.brood.length);
    }
}

TEST_RANGE(the_first_turn_is_safe_and_kills_nobody, row, DESCENT_FLOORS) {
    for (uint64_t i = 0; i < LOADED_SEEDS; i++) {
        const Timeline *sim = sim_play(open_floor(seed_number(i), (uint32_t)row + 1), "wait");
        ck_assert_int_eq(sim_hp(sim, 0), DESCENT_HP);
        ck_assert_uint_eq(descent_kills(sim->world), 0);
    }
}

TEST(every_piece_is_a_rectangle_that_some_floor_uses) {
    const Span floors = SHIPPED_FLOORS[0].text;
    const char *words = test_format("%.*s", (int)floors.length, floors.start);
    Span rest = SHIPPED_PIECES[0].text;
    for (Paragraph piece; paragraph_next(&rest, &piece);) {
        const char *name = test_format("%.*s", (int)piece.heading.length, piece.heading.start);
        ck_assert_msg(strstr(words, test_format(" %s ", name)) ||
                          strstr(words, test_format(" %s\n", name)),
                      "%s is not used", name);
        const size_t width = span_cut(&piece.body, '\n').length;
        while (piece.body.length > 0)
            ck_assert_msg(span_cut(&piece.body, '\n').length == width, "%s is ragged", name);
    }
}

TEST(a_floors_text_does_not_hold_its_seed) {
    const uint64_t seed = UINT64_C(18446744073709551557);
    for (uint32_t depth = 1; depth <= DESCENT_FLOORS; depth++) {
        const Scenario *floor = open_floor(seed, depth)->world->scenario;
        Buffer *text = test_buffer();
        write_map(floor, ALL_KINDS, false, text);
        ck_assert_uint_eq(floor->seed, seed);
        ck_assert_ptr_null(strstr(buffer_text(text), test_format("%" PRIu64, seed)));
    }
}

static uint64_t hash_of_floors(uint64_t seed) {
    Buffer *text = test_buffer();
    for (uint32_t depth = 1; depth <= DESCENT_FLOORS; depth++) {
        FloorMap map;
        floor_map_make(seed, depth, &map);
        for (int32_t y = 0; y < map.size.y; y++)
            buffer_add_span(text, (Span){map.cells[y], (size_t)map.size.x});
    }
    return hash_text(buffer_span(text));
}

TEST(every_bit_of_a_seed_counts) {
    for (int bit = 0; bit < 64; bit++)
        ck_assert_uint_ne(hash_of_floors(UINT64_C(1) << bit), hash_of_floors(0));
}

/* Friends share seeds between releases, so this changes only on purpose. */
TEST(a_seed_gives_the_same_floors) {
    ck_assert_uint_eq(hash_of_floors(1234), 16517970039714079214U);
}
