/* Floors of a descent, and small rooms under its rules. */
#ifndef OWLBEAST_TESTS_DESCENT_FLOORS_H
#define OWLBEAST_TESTS_DESCENT_FLOORS_H

#include "support/sim.h"

#include "descent/descent.h"
#include "descent/upgrade.h"

/* `ids` are parted by spaces. */
static inline DescentRun run_holding(const char *ids) {
    DescentRun run = {.version = RUN_VERSION};
    for (Span rest = span_of(ids); rest.length > 0;)
        text_copy(run.upgrades[run.upgrade_count++], WORD_SIZE, span_cut_word(&rest));
    return run;
}

static inline Timeline *open_floor(uint64_t seed, uint32_t depth) {
    return sim_keep(
        timeline_new(descent_floor(seed, (Floor){.depth = depth}, DESCENT_HP, &(Report){0})));
}

/* A grid whose rows are parted by `|`, as that floor of seed 1. */
static inline Timeline *room_as(Floor floor, const char *grid) {
    Buffer *rules = test_buffer();
    upgrade_write_rules(&floor.run, rules);
    char *text = test_format("goal = %s|[player]|hp = 200|[map]|%s|",
                             strchr(grid, '>') ? "escape" : "none", grid);
    for (char *bar; (bar = strchr(text, '|'));)
        *bar = '\n';
    LoadRequest request = sim_request(DESCENT_NAME, text);
    request.rules = (Source){.name = "descent.rules", .text = buffer_span(rules)};
    request.seed = 1;
    Scenario *scenario = scenario_copy(sim_load(request)->world->scenario);
    scenario->floor = floor;
    return sim_keep(timeline_new(scenario));
}

static inline Timeline *room(const char *upgrades, const char *grid) {
    return room_as((Floor){.depth = 1, .run = run_holding(upgrades)}, grid);
}

#endif
