/* Plays games in memory. A test gives a map and reads the result as a picture, which is the grid's
 * rows joined by `|`. Everything returned here is freed when the test ends. */
#ifndef OWLBEAST_TESTS_SUPPORT_SIM_H
#define OWLBEAST_TESTS_SUPPORT_SIM_H

#include "load/load.h"
#include "support/test.h"
#include "timeline/timeline.h"

/* One turn, with the player waiting, turns the first picture into the second. */
#define assert_step(before, after)                                                                 \
    ck_assert_str_eq(sim_picture(sim_play(sim_new(before), "wait")), after)
/* Under the settings and sections in `header`, the commands turn one picture into the other. */
#define assert_play(header, before, commands, after)                                               \
    ck_assert_str_eq(sim_picture(sim_play(sim_with(header, before), commands)), after)
/* For inner loops: unlike Check's own assertions, it costs nothing when it holds. */
#define assert_quietly(condition) ((condition) ? (void)0 : sim_fail(#condition, __FILE__, __LINE__))

_Noreturn void sim_fail(const char *condition, const char *file, int line);

/* In map text given to any of these, `|` also ends a line. */
Timeline *sim_new(const char *map);
Timeline *sim_with(const char *header, const char *grid);
/* The first problem in a map that must not load, as "test.map:1:2: message (fix)". */
const char *sim_error(const char *map);
/* These two load a request exactly as it is, so `|` does not end a line. */
Timeline *sim_load(LoadRequest request);
const char *sim_load_error(LoadRequest request);
LoadRequest sim_request(const char *name, const char *text);
/* Arranges for a Timeline to be freed when the test ends. */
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
/* A small random map with a mix of terrain, items and monsters. The seed alone decides it. */
const char *sim_random_map(uint64_t seed);
/* Where an actor is, as "3,4". */
const char *sim_where(const Timeline *sim, ActorId id);
/* Everything in a World, rules included, as text to compare. It also asserts that the World's
 * lookup tables agree with its actors. */
const char *sim_state(const World *world);

/* What-ifs and a reload, which must succeed. */
Timeline *sim_edit(Timeline *sim, Effect effect);
Timeline *sim_set_hp(Timeline *sim, ActorId id, int32_t hp);
Timeline *sim_set(Timeline *sim, const char *setting);
Timeline *sim_reload(Timeline *sim, const char *map);
/* Adds one random entry to a game on a sim_random_map: usually a turn, else a what-if or a reload.
 */
void sim_random_entry(Timeline *sim, uint64_t *state);

/* The game as a replay file. */
char *sim_save(const Timeline *sim);
/* Opens a replay, which must give no warning. */
Timeline *sim_open(const char *replay);
/* The first problem in a replay that must not open. */
const char *sim_open_error(const char *replay);

#endif
