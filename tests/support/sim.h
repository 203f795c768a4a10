/* A game in memory, written and read as pictures. All of it lasts until the test ends. */
#ifndef OWLBEAST_TESTS_SUPPORT_SIM_H
#define OWLBEAST_TESTS_SUPPORT_SIM_H

#include "load/load.h"
#include "support/test.h"
#include "timeline/timeline.h"

/* One turn, with the player waiting, turns the first picture into the second. */
#define assert_step(before, after)                                                                 \
    ck_assert_str_eq(sim_picture(sim_play(sim_new(before), "wait")), after)

/* In map text given to any of these, `|` also ends a line. */
Timeline *sim_new(const char *map);
/* The first problem in a map that must not load, as "test.map:1:2: message (mend)". */
const char *sim_error(const char *map);
/* These two take the text, and anything else, as it stands in the request. */
Timeline *sim_load(LoadRequest request);
const char *sim_load_error(LoadRequest request);
LoadRequest sim_request(const char *name, const char *text);
/* Has a Timeline freed when the test ends. */
Timeline *sim_keep(Timeline *timeline);
const char *sim_problem(const Problem *problem);

/* Plays commands separated by spaces. */
Timeline *sim_play(Timeline *sim, const char *commands);
/* Plays on autopilot for that many turns, or until the game ends. */
Timeline *sim_run(Timeline *sim, uint32_t turns);
/* What an actor would decide now. */
const Decision *sim_decide(const Timeline *sim, ActorId id);
/* The rows, joined by `|`. */
const char *sim_picture(const Timeline *sim);
int32_t sim_hp(const Timeline *sim, ActorId id);
/* A small map with a bit of everything, the same for the same seed. */
const char *sim_random_map(uint64_t seed);

#endif
