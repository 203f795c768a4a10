/* Loads text as a Scenario. The caller gets a complete, checked one or none at all. */
#ifndef OWLBEAST_LOAD_LOAD_H
#define OWLBEAST_LOAD_LOAD_H

#include "load/format/glyph_grid.h"
#include "load/import/import_options.h"
#include "load/rules/load_rules.h"
#include "world/scenario.h"

typedef struct {
    Source map;               /* as it was saved: any encoding, any format */
    Source rules;             /* read after the map, and overrides it; `name` is NULL for none */
    const Source *more_rules; /* read in order after that one */
    size_t more_rule_count;
    bool
        warns_of_absent_kinds; /* if a rule file or a setting changes one that is not in the game */
    const Source *answers;     /* one for each of the map's seats, or none */
    size_t answer_count;
    const char *from; /* a format's name, or NULL to work it out */
    ImportOptions import;
    Strings sets, places, spawns;
    uint64_t seed;
    bool seed_is_given; /* otherwise `seed` is used only if the map states none */
    /* If not NULL, a player and monsters are added to a map that lacks them, and this says so. */
    Buffer *additions;
    /* If not NULL, this is filled with the map's symbols and what each was taken for. It is left
     * empty for a map in our format that needs no legend. */
    Legend *legend;
} LoadRequest;

/* Both of these return NULL after reporting at least one error. The first may clear the report. */
Scenario *load_scenario(const LoadRequest *request, Report *report);
/* Reads text that write_map made. It is complete, so the built-in monsters are not added. */
Scenario *load_written_map(const Source *source, Report *report);

#endif
