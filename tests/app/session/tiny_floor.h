/* Saves of small floors of our own, so that a descent's stair or ending is a few keys away. */
#ifndef OWLBEAST_TESTS_APP_SESSION_TINY_FLOOR_H
#define OWLBEAST_TESTS_APP_SESSION_TINY_FLOOR_H

#include "support/screen.h"
#include "support/sim.h"

#include "descent/descent.h"

#define DATA ".local/share/owlbeast"
#define TINY_SAVE DATA "/saves/descent.20260101-000000.replay"

static inline Timeline *tiny_floor(const char *map, Floor floor) {
    Scenario *scenario = scenario_copy(
        sim_new(test_format("goal = escape|fog = yes|seed = 9|%s", map))->world->scenario);
    scenario->floor = floor;
    text_copy(scenario->origin.file, FILE_NAME_SIZE, span_of(DESCENT_NAME));
    return timeline_new(scenario);
}

static inline void save_tiny_floor(const char *map, Floor floor) {
    shell_ok("mkdir -p " DATA "/saves");
    test_write(TINY_SAVE, sim_save(sim_keep(tiny_floor(map, floor))));
}

static inline Screen *continue_floor(const char *map, Floor floor) {
    save_tiny_floor(map, floor);
    Screen *screen = screen_open("exec owlbeast continue");
    assert_shows(screen, "Turn 0 ");
    return screen;
}

#endif
