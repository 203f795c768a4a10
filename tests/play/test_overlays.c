/* What the overlays show: heat, trails, routes and threats. */
#include "play/insight/heat.h"
#include "play/insight/reach.h"
#include "play/start_play.h"
#include "play/trail.h"

#define X "goal = none|[monster x]|"

/* The figure for each cell of the first row. */
static const char *heat_of(const char *map) {
    const Play *play = start_play(map);
    Buffer *out = test_buffer();
    Heat heat;
    ck_assert(heat_begin(&heat, play));
    for (Pos cell = {0, 0}; cell.x < play_world(play)->scenario->grid.width; cell.x++) {
        int32_t figure;
        if (heat_at(&heat, cell, &figure))
            buffer_printf(out, "%d ", (int)figure);
        else
            buffer_add(out, "- ");
    }
    heat_end(&heat);
    return buffer_text(out);
}

TEST(heat_is_the_score_of_each_cell_that_qualifies) {
    ck_assert_str_eq(
        heat_of(
            X
            "otherwise: step most -1000 * distance2(next, player) where next.x != 3|[map]|.x..~@"),
        "-25000 -16000 -9000 - - 0 ");
}

TEST(heat_is_scored_after_the_lines_of_effects_above_it) {
    ck_assert_str_eq(heat_of(X "var k = 1|otherwise: push player by e, set k = 10|"
                               "otherwise: step least k * distance(next, player)|[map]|x.@."),
                     "30 20 10 0 ");
}

TEST(bands_and_labels_cope_with_the_widest_range) {
    const HeatRange all = {INT32_MIN, INT32_MAX};
    ck_assert_int_eq(heat_band(all, INT32_MIN, 10), 0);
    ck_assert_int_eq(heat_band(all, 0, 10), 5);
    ck_assert_int_eq(heat_band(all, INT32_MAX, 10), 9);
    static const struct {
        int32_t figure;
        const char *label;
    } cases[] = {
        {-999, "-999"}, {-37000, "-37k"}, {-370000, "-.3M"}, {370000, "370k"}, {INT32_MIN, "-2G"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        char label[WORD_SIZE];
        ck_assert(heat_write_figure(cases[i].figure, 4, label));
        ck_assert_str_eq(label, cases[i].label);
    }
}

static void add_column(void *out, Pos cell) {
    buffer_printf(out, "%d ", (int)cell.x);
}

/* The columns that an actor is put on in two turns, which the route must have foreseen. */
static const char *trail_of(const char *map, ActorId id) {
    Play *play = start_play(map);
    Buffer *route = test_buffer();
    Buffer *trail = test_buffer();
    World *scratch = NULL;
    trail_foresee(play->timeline, &scratch, id, 2, add_column, route);
    world_free(scratch);
    for (size_t index = 0; index < 2; index++) {
        ck_assert_int_eq(play_command(play, COMMAND_WAIT), PLAY_OK);
        ck_assert(trail_follow(play->timeline, index, id, add_column, trail));
    }
    ck_assert_str_eq(buffer_text(route), buffer_text(trail));
    return buffer_text(trail);
}

TEST(trails_and_routes_follow_whoever_is_moved) {
    ck_assert_str_eq(trail_of(X "otherwise: jump to here + 2 * e|[map]|x.....@", 1), "2 4 ");
    ck_assert_str_eq(trail_of(X "otherwise: swap with player|[map]|x..@", 1), "3 0 ");
#define PUSHER                                                                                     \
    X "otherwise: push nearest(y) by 2 * e|otherwise: spawn y at (8, 0)|[monster "                 \
      "y]|[map]|xy.......@"
    ck_assert_str_eq(trail_of(PUSHER, 2), "2 3 4 5 ");
    ck_assert_str_eq(trail_of(PUSHER, 1), "");
}

static const char *threats_of(const char *map) {
    const Play *play = start_play(map);
    Buffer *out = test_buffer();
    World *scratch = NULL;
    for (Pos cell = {0, 0}; cell.x < play_world(play)->scenario->grid.width; cell.x++)
        buffer_add_char(out, ".-X"[reach_at(play, &scratch, cell)]);
    world_free(scratch);
    return buffer_text(out);
}

TEST(a_threat_is_any_loss_of_hp_and_nothing_else) {
    ck_assert_str_eq(threats_of(X "when distance = 3: harm player by 5|[map]|x....@"), ".-.X..");
    ck_assert_str_eq(threats_of(X "otherwise: swap with player|[map]|x....@"), ".-....");
    ck_assert_str_eq(threats_of(X "otherwise: attack|on hit: push other by e|[map]|x....@"),
                     ".X....");
    ck_assert_str_eq(threats_of(X "otherwise: push player by e|[map]|x...^@"), ".-.X..");
    ck_assert_str_eq(threats_of(X "abilities = zap|otherwise: use zap|[ability zap]|when distance "
                                  "< 3: shoot|[map]|x....@"),
                     ".XX---");
}
