/* Helpers for tests that load maps and examine the result. */
#ifndef OWLBEAST_TESTS_SUPPORT_MAPS_H
#define OWLBEAST_TESTS_SUPPORT_MAPS_H

#include "support/sim.h"

/* A list for a LoadRequest: STRINGS("moves=4", "o.hp=9"). */
#define STRINGS(...)                                                                               \
    ((Strings){(const char *const[]){__VA_ARGS__}, COUNT_OF(((const char *const[]){__VA_ARGS__}))})

/* A request for "test.map", in whose text `|` also ends a line. */
LoadRequest maps_request(const char *map);
/* A loaded game as write_map writes it. Two games are the same if these texts are. */
const char *maps_written(const Timeline *sim);
const Kind *maps_kind(const Timeline *sim, char glyph);
/* A kind's rule lines, joined by `|`. */
const char *maps_rules(const Timeline *sim, char glyph);
/* The map's errors or, if it loads, its warnings. Each is one line, in sim_problem's format. */
const char *maps_problems(LoadRequest request);
char *maps_repeat(const char *text, size_t times);

#endif
