/* Loading maps in tests, and looking at everything that comes of it. */
#ifndef OWLBEAST_TESTS_SUPPORT_MAPS_H
#define OWLBEAST_TESTS_SUPPORT_MAPS_H

#include "support/sim.h"

/* A list for a LoadRequest: STRINGS("moves=4", "o.hp=9"). */
#define STRINGS(...)                                                                               \
    ((Strings){(const char *const[]){__VA_ARGS__}, COUNT_OF(((const char *const[]){__VA_ARGS__}))})

/* A request for "test.map", in whose text `|` also ends a line. */
LoadRequest maps_request(const char *map);
/* All of a loaded game, as write_map gives it: equal texts are equal games. */
const char *maps_written(const Timeline *sim);
const Kind *maps_kind(const Timeline *sim, char glyph);
/* A kind's rule lines, joined by `|`. */
const char *maps_rules(const Timeline *sim, char glyph);
/* Every error or, if it loads, every warning: one to a line, as sim_problem gives them. */
const char *maps_problems(LoadRequest request);
char *maps_repeat(const char *text, size_t times);

#endif
