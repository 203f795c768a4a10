/* What a run carries down the stairs, and keeps in its save. */
#include "descent/floors.h"

#include "descent/floor_map.h"
#include "descent/stair.h"
#include "descent/tally.h"

static Timeline *at_stair(uint32_t depth, uint32_t gems, const char *upgrades) {
    Floor floor = {.depth = depth, .run = run_holding(upgrades)};
    floor.run.gems = gems;
    return sim_play(room_as(floor, "#@^>#"), "e e");
}

static Timeline *descend(const Timeline *above, int32_t choice) {
    Report report = {0};
    Scenario *below = stair_descend(above, choice, &report);
    ck_assert_msg(below, "%s", sim_problem(&report.problems[0]));
    return sim_keep(timeline_new(below));
}

static const char *losses_of(const Timeline *sim) {
    const DescentRun run = descent_tally(sim);
    Buffer *text = test_buffer();
    for (uint32_t i = 0; i < run.loss_count; i++)
        buffer_printf(text, "%s %u; ", run.losses[i].cause, run.losses[i].hp);
    return buffer_text(text);
}

TEST(the_tally_is_carried_down_and_survives_a_save) {
    Floor floor = {
        .depth = 2, .banked = 300, .run = {RUN_VERSION, .gems = 1, .kills = 4, .turns = 30}};
    floor.run.losses[floor.run.loss_count++] = (Loss){"hound", 70};
    Timeline *sim = sim_play(room_as(floor, "#e@h$^>#"), "e e w e e e e");
    ck_assert(descent_goes_on(sim->world));
    const Timeline *below = sim_open(sim_save(descend(sim_open(sim_save(sim)), STAIR_NO_CHOICE)));
    const DescentRun run = descent_tally(below);
    ck_assert_uint_eq(below->world->scenario->floor.depth, 3);
    ck_assert_int_eq(sim_hp(below, 0), 100);
    ck_assert_int_eq(world_kind_of(below->world, 0)->max_hp, DESCENT_HP);
    ck_assert_uint_eq(run.gems, 1 + 1 + 3);
    ck_assert_uint_eq(run.kills, 4 + 2);
    ck_assert_uint_eq(run.turns, 30 + 7);
    ck_assert_uint_eq(descent_score(below->world), 300 + 100 + 4 * 50 + 2 * 10);
    ck_assert_str_eq(losses_of(below), "hound 90; spikes 80; ");
    ck_assert(!descent_began_in_release_1(below->world->scenario));
}

TEST(a_burst_is_put_down_to_the_puffball_and_a_decoy_is_no_kill) {
    const Timeline *sim = sim_play(room("", "#.p@^...#"), "decoy:e w e wait wait wait wait wait");
    ck_assert_str_eq(losses_of(sim), "spikes 80; puffball 40; ");
    ck_assert_uint_eq(descent_kills(sim->world), 1);
}

TEST_RANGE(a_stair_offers_three_upgrades_that_can_still_matter, row, DESCENT_FLOORS - 1) {
    const uint32_t depth = (uint32_t)row + 1;
    Scenario floor = {.floor = {.depth = depth, .run = run_holding("timid-hounds quick-leap")}};
    World world = *at_stair(depth, 0, "")->world;
    world.scenario = &floor;
    for (floor.seed = 1; floor.seed <= 8; floor.seed++) {
        Stair stair;
        FloorMap next;
        stair_describe(&world, &stair);
        floor_map_make(floor.seed, depth + 1, &next);
        ck_assert_uint_eq(stair.offer_count, 3);
        ck_assert_uint_gt(stair.offers[0].on_next_floor, 0);
        ck_assert_int_eq(stair.offers[2].upgrade.glyph, 0);
        for (size_t i = 0; i < 3; i++) {
            const StairOffer *offer = &stair.offers[i];
            ck_assert_str_ne(offer->upgrade.id, stair.offers[(i + 1) % 3].upgrade.id);
            ck_assert(!upgrade_is_held(&floor.floor.run, offer->upgrade.id));
            ck_assert(!offer->upgrade.glyph || offer->on_floors_below > 0);
        }
        ck_assert(span_equals(next.title, stair.next_title) && stair.next_kind_count > 0);
        for (const KindCount *kind = stair.next_kinds;
             kind < stair.next_kinds + stair.next_kind_count; kind++)
            ck_assert_uint_eq(kind->count, floor_map_count(&next, kind->glyph));
    }
}

TEST_RANGE(buying_costs_gems_but_no_points, choice, STAIR_MAX_OFFERS) {
    const Timeline *above = at_stair(3, 9, "leech");
    Stair stair;
    stair_describe(above->world, &stair);
    const Upgrade *upgrade = &stair.offers[choice].upgrade;
    const Timeline *below = sim_open(sim_save(descend(above, choice)));
    const DescentRun *run = &below->world->scenario->floor.run;
    ck_assert_uint_eq(run->upgrade_count, 2);
    ck_assert_str_eq(run->upgrades[1], upgrade->id);
    ck_assert_uint_eq(descent_gems(below->world), 9 - upgrade->price);
    ck_assert_uint_eq(descent_score(below->world), descent_score(above->world));
    ck_assert_int_eq(sim_hp(below, 0), 120 + upgrade->heal);
}

TEST(with_all_else_bought_there_is_still_a_bandage) {
    Upgrade upgrades[UPGRADE_MAX_COUNT];
    Buffer *ids = test_buffer();
    for (size_t i = 0, count = upgrade_list(upgrades); i < count; i++)
        buffer_printf(ids, " %s", upgrades[i].id);
    const Timeline *above = at_stair(3, 9, buffer_text(ids));
    Stair stair;
    stair_describe(above->world, &stair);
    ck_assert_uint_eq(stair.offer_count, 1);
    ck_assert_int_eq(sim_hp(descend(above, 0), 0), 120 + 60);
}

TEST_SEEDS(the_first_stair_offers_what_a_newcomer_can_judge_and_afford, 20) {
    Scenario floor = {.seed = seed, .floor = {.depth = 1, .run = {RUN_VERSION, .gems = 3}}};
    World world = *sim_play(room("", "#@>#"), "e")->world;
    world.scenario = &floor;
    Stair stair;
    stair_describe(&world, &stair);
    for (const StairOffer *offer = stair.offers; offer < stair.offers + stair.offer_count;
         offer++) {
        ck_assert_uint_le(offer->upgrade.price, 3);
        ck_assert(offer->upgrade.glyph == 0 || strchr("chpZ", offer->upgrade.glyph));
        ck_assert_str_ne(offer->upgrade.id, "bandage");
    }
}

TEST(healing_stops_at_the_most_hp) {
    const Floor stout = {.depth = 2, .run = run_holding("stout-heart")};
    ck_assert_int_eq(sim_hp(sim_keep(timeline_new(descent_floor(1, stout, 260, &(Report){0}))), 0),
                     240);
}

TEST(what_cannot_be_bought_is_refused) {
    Report report = {0};
    ck_assert_ptr_null(stair_descend(at_stair(3, 1, ""), 0, &report));
    assert_contains(report.problems[0].message, "gems, and you have 1");
    report_clear(&report);
    ck_assert_ptr_null(stair_descend(at_stair(3, 9, ""), 3, &report));
    assert_contains(report.problems[0].message, "no such upgrade");
}

static char *kept(const char *name) {
    return test_read(test_project_file(test_format("tests/formats/%s", name)));
}

TEST(a_release_1_floor_opens_as_it_was_and_goes_on_into_new_ones) {
    const Timeline *old = sim_open(kept("version-1-floor.replay"));
    ck_assert(old->world->rules->fog && descent_began_in_release_1(old->world->scenario));
    ck_assert_ptr_null(strstr(sim_save(old), "\nrun "));
    const Timeline *below = sim_open(sim_save(descend(old, STAIR_NO_CHOICE)));
    ck_assert_str_eq(sim_picture(below), sim_picture(open_floor(old->world->scenario->seed, 3)));
    ck_assert_int_eq(sim_hp(below, 0), sim_hp(old, 0));
    ck_assert_uint_eq(descent_score(below->world), descent_score(old->world));
    ck_assert(descent_began_in_release_1(below->world->scenario));
}

TEST(a_version_1_run_opens_whole) {
    const Timeline *sim = sim_open(kept("run-1.replay"));
    const DescentRun *run = &sim->world->scenario->floor.run;
    ck_assert(run->began_in_release_1);
    ck_assert(run->gems == 4 && run->kills == 11 && run->turns == 95 && run->upgrade_count == 2);
    ck_assert_str_eq(run->upgrades[1], "bandage");
    ck_assert_str_eq(losses_of(sim), "dire hound 60; spikes 20; ");
}

static const struct {
    const char *line, *damaged, *complaint;
} DAMAGE[] = {
    {"floor 4 ", "floor 11 ", "expected one floor"},
    {"floor 4 900\n", "", "expected a floor"},
    {"run version 1\n", "", "its run's version"},
    {"run version 1", "run version 2", "needs a newer owlbeast"},
    {"run gems 4", "run gems -4", "expected a fact about the run"},
    {"run gems 4", "run wishes 4", "expected a fact about the run"},
    {"run upgrade bandage", "run upgrade", "expected a fact about the run"},
    {"run lost 20 spikes", "run lost spikes", "expected a fact about the run"},
};

TEST_EACH(a_damaged_run_is_refused, DAMAGE) {
    assert_contains(sim_open_error(test_replace(kept("run-1.replay"), row.line, row.damaged)),
                    row.complaint);
}

TEST_BOTH(a_run_with_too_many_lines_is_refused, of_upgrades) {
    Buffer *lines = test_buffer();
    for (int i = 0; i < RUN_MAX_LOSSES; i++)
        buffer_add(lines, of_upgrades ? "run upgrade bandage\n" : "run lost 1 spikes\n");
    assert_contains(
        sim_open_error(test_replace(kept("run-1.replay"), "run gems 4\n", buffer_text(lines))),
        "expected a fact about the run");
}

TEST(a_floor_with_no_player_is_refused) {
    Scenario *scenario = scenario_copy(sim_new("#c.>#")->world->scenario);
    scenario->floor.depth = 2;
    assert_contains(sim_open_error(sim_save(sim_keep(timeline_new(scenario)))),
                    "must have a player");
}
