/* Text to a Scenario. Every function here builds, checks and only then hands over. */
#ifndef OWLBEAST_LOAD_LOAD_H
#define OWLBEAST_LOAD_LOAD_H

#include "load/import/import.h"
#include "world/scenario.h"

typedef struct {
    const char *const *items;
    size_t count;
} Strings;

typedef struct {
    Source map;       /* as it was saved: any encoding, any format */
    Source rules;     /* laid over the map; `name` is NULL for none */
    const char *from; /* a format's name, or NULL to work it out */
    ImportOptions import;
    Strings sets, places, spawns;
    uint64_t seed;
    bool seed_is_given; /* otherwise `seed` is used only if the map states none */
    /* If not NULL, a player and monsters are added to a map that lacks them, and this says so. */
    Buffer *additions;
} LoadRequest;

/* All of these give NULL after reporting at least one error. The first may clear the report. */
Scenario *load_scenario(const LoadRequest *request, Report *report);

/* Text that write_map or write_rules made. It is whole, so no built-in monster is laid under it. */
Scenario *load_written_map(const Source *source, Report *report);
Rulebook *load_written_rules(const Source *source, Report *report);

/* A copy of `rules` with one `--set` applied, for a game on `scenario`. */
Rulebook *load_setting(const Scenario *scenario, const Rulebook *rules, Place setting,
                       Report *report);
/* A copy of a kind whose only rule has this condition, for decide_condition. The caller frees it.
 */
Kind *load_condition(const Rulebook *rules, KindId id, Place condition, Report *report);

#endif
