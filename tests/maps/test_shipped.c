/* The shipped maps: each is clean, can be won, and shows what its brief says. */
#include "analysis/lint.h"
#include "load/format/shipped.h"
#include "support/sim.h"

/* `play` picks a seed, so what a brief promises must hold for any. */
enum { SEEDS = 25, MOST_TURNS = 400 };

static const char *text_of(const char *name) {
    return test_read(test_project_file(test_format("maps/%s.map", name)));
}

static Timeline *open_map(const char *name, int seed) {
    LoadRequest request = sim_request(name, text_of(name));
    request.seed = (uint64_t)seed;
    return sim_load(request);
}

static bool going(const Timeline *sim) {
    return sim->world->status == STATUS_RUNNING && sim->world->turn < MOST_TURNS;
}

static void play(Timeline *sim, Command command) {
    assert_quietly(going(sim) && timeline_play(sim, command, (Observer){0}));
}

/* One step along a best route, which strikes whoever stands in it. */
static void step_toward(Timeline *sim, Pos goal) {
    const World *world = sim->world;
    const Pos here = world->actors[0].pos;
    Direction best = DIR_STAY;
    RouteCost least = ROUTE_NONE;
    for (Direction way = DIR_NW; way < DIR_COUNT; way++) {
        if (way == DIR_STAY ||
            !grid_can_step(&world->scenario->grid, world->rules->moves, here, way))
            continue;
        const RouteCost cost =
            fields_cost(sim->fields, world->rules->moves, goal, pos_step(here, way));
        best = cost < least ? way : best;
        least = cost < least ? cost : least;
    }
    play(sim, (Command)best);
}

static void beat_down(Timeline *sim, ActorId id, int32_t hp) {
    while (sim->world->actors[id].hp > hp)
        step_toward(sim, sim->world->actors[id].pos);
}

/* Walks to each cell that holds this item or terrain, in reading order. */
static void visit(Timeline *sim, char glyph) {
    const Grid *grid = &sim->world->scenario->grid;
    for (Pos pos = {0, 0}; pos.y < grid->height; pos.y++)
        for (pos.x = 0; pos.x < grid->width; pos.x++)
            while (!pos_equals(sim->world->actors[0].pos, pos) &&
                   (world_item_at(sim->world, pos) == glyph ||
                    TERRAINS[grid_at(grid, pos)].glyph == glyph))
                step_toward(sim, pos);
}

static void assert_can_finish(Timeline *sim) {
    visit(sim, '$');
    visit(sim, '>');
    ck_assert_int_eq(sim->world->status, STATUS_WON);
}

static Status wait_it_out(Timeline *sim) {
    while (going(sim))
        play(sim, COMMAND_WAIT);
    return sim->world->status;
}

TEST(every_shipped_map_loads_with_no_warning_and_has_a_title_and_a_brief) {
    size_t count = 0;
    for (const Source *map = SHIPPED_MAPS; map->name; map++, count++) {
        Report report = {0};
        Scenario *scenario = load_scenario(&(LoadRequest){.map = *map, .seed = 1}, &report);
        if (!scenario || !lint_scenario(scenario, &report) || report.kept > 0)
            ck_abort_msg("%s", sim_problem(&report.problems[0]));
        ck_assert_msg(scenario->rules->title[0] && scenario->rules->brief[0], "%s", map->name);
        ck_assert_int_eq(sim_keep(timeline_new(scenario))->world->status, STATUS_RUNNING);
    }
    ck_assert_uint_ge(count, 7);
}

TEST(classic_has_the_three_classics_and_its_autopilot_wins) {
    const KindSet kinds = scenario_kinds(open_map("classic", 1)->world->scenario);
    for (const char *glyph = "@coe"; *glyph; glyph++)
        ck_assert(kinds & kind_bit(kind_of_glyph((uint32_t)*glyph)));
    for (int seed = 1; seed <= SEEDS; seed++)
        ck_assert_int_eq(sim_run(open_map("classic", seed), MOST_TURNS)->world->status, STATUS_WON);
}

TEST(classic_is_lost_by_standing_still) {
    for (int seed = 1; seed <= SEEDS; seed++)
        ck_assert_int_eq(wait_it_out(open_map("classic", seed)), STATUS_LOST);
}

TEST(chase_never_hits_a_still_player_who_therefore_wins) {
    Timeline *sim = open_map("chase", 1);
    ck_assert_int_eq(wait_it_out(sim), STATUS_WON);
    ck_assert_int_eq(sim_hp(sim, 0), 100);
}

static const char *const SIDESTEPS[] = {"n", "e", "s", "w"};

TEST_EACH(chase_hits_after_one_step_sideways, SIDESTEPS) {
    Timeline *sim = sim_play(sim_run(open_map("chase", 1), 15), row);
    /* A step toward the chaser may be a blow, and then the player has not moved. */
    const bool moved = sim_hp(sim, 1) == 80;
    ck_assert((sim_hp(sim_run(sim, 4), 0) < 100) == moved);
}

TEST(gate_shows_chasing_and_healing_and_then_a_freeze_for_good) {
    for (int seed = 1; seed <= SEEDS; seed++) {
        Timeline *idle = open_map("gate", seed);
        ck_assert_int_eq(wait_it_out(idle), STATUS_LOST);
        ck_assert_int_gt(sim_hp(idle, 1), 300);

        Timeline *sim = open_map("gate", seed);
        beat_down(sim, 1, 200);
        const Actor frozen = sim->world->actors[1];
        ck_assert_int_eq(sim_hp(sim_run(sim, 50), 1), frozen.hp);
        ck_assert(frozen.hp > 0 && pos_equals(sim->world->actors[1].pos, frozen.pos));
        assert_can_finish(sim);
    }
}

TEST(mending_does_not_stay_down_but_leaves_time_to_run) {
    for (int seed = 1; seed <= SEEDS; seed++) {
        Timeline *sim = open_map("mending", seed);
        beat_down(sim, 1, 200);
        const size_t knocked_out = sim->moment;
        ck_assert_int_eq(decision_activity(sim_decide(sim, 1)), ACTIVITY_RESTING);
        ck_assert_int_gt(sim_hp(sim_run(sim, 8), 1), 200);
        ck_assert(timeline_seek(sim, knocked_out));
        assert_can_finish(sim);
    }
}

TEST(evade_keeps_its_distance_until_it_meets_a_wall_and_dies_in_a_corner) {
    Timeline *sim = open_map("evade", 1);
    const Actor *actors = sim->world->actors;
    const int32_t gap = actors[1].pos.x - actors[0].pos.x;
    ck_assert_int_eq(sim_run(sim, 4)->world->actors[1].pos.x - actors[0].pos.x, gap);
    ck_assert_int_eq(sim_run(sim, MOST_TURNS)->world->status, STATUS_WON);
    int walls = 0;
    for (Direction way = DIR_N; way < DIR_COUNT; way += 2)
        walls += grid_at(&sim->world->scenario->grid, pos_step(actors[1].pos, way)) == TERRAIN_WALL;
    ck_assert_int_eq(walls, 2);
}

TEST(elder_chases_evades_and_heals_and_is_beaten_by_giving_it_no_rest) {
    Timeline *sim = open_map("elder", 1);
    ck_assert_int_eq(decision_activity(sim_decide(sim, 1)), ACTIVITY_CHASING);
    beat_down(sim, 1, 200);
    const size_t hurt = sim->moment;
    ck_assert_int_eq(decision_activity(sim_decide(sim, 1)), ACTIVITY_EVADING);
    while (sim_hp(sim, 1) <= 200)
        play(sim, COMMAND_WAIT);
    ck_assert_int_eq(decision_activity(sim_decide(sim, 1)), ACTIVITY_CHASING);
    ck_assert(timeline_seek(sim, hurt));
    ck_assert_int_eq(sim_run(sim, MOST_TURNS)->world->status, STATUS_WON);
}

static uint32_t turns_to_first_bite(const char *map) {
    Timeline *sim = sim_new(map);
    while (sim_hp(sim, 0) == 100)
        play(sim, COMMAND_WAIT);
    ck_assert_int_eq(sim_hp(sim, 1), 80);
    return sim->world->turn;
}

TEST(hound_really_goes_round_both_spikes_and_water) {
    const char *map = text_of("hound");
    const uint32_t turns = turns_to_first_bite(map);
    ck_assert_uint_gt(turns, turns_to_first_bite(test_replace(map, "^", ".")));
    ck_assert_uint_gt(turns, turns_to_first_bite(test_replace(map, "~", ".")));
}

TEST(hound_has_two_gems_and_can_be_won) {
    Timeline *sim = open_map("hound", 1);
    ck_assert_uint_eq(sim->world->gems_left, 2);
    beat_down(sim, 1, 0);
    assert_can_finish(sim);
}
