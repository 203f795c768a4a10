/* A scenario being read. It is built in layers, each overriding the last: the built-in monsters,
 * the map, a rules file, then options. It borrows the text of every layer, so that the final checks
 * can point their errors into that text. */
#ifndef OWLBEAST_LOAD_FORMAT_BUILDER_H
#define OWLBEAST_LOAD_FORMAT_BUILDER_H

#include "load/format/glyph_grid.h"
#include "load/format/legend.h"
#include "world/scenario.h"

/* An actor added by `[place]` or `--place`. */
typedef struct {
    Start start;
    Place place;
} Placement;

typedef struct {
    Report *report;
    Rulebook *rules;
    GlyphGrid glyphs;
    Legend *legend; /* overrides glyphs of the grid, and learns which occur; may be NULL */
    Origin origin;
    uint64_t seed;
    KindSet copies; /* the kinds that are `like` another */
    bool seed_is_stated, goal_is_stated;
    KindSet
        later_built_ins; /* a section replaces one of these, where it would amend an older one */
    Place goal_place;
    Placement *placements;
    size_t placement_count, placement_capacity;
    Place first_seen[KIND_COUNT]; /* in the grid; `file` is NULL if not known */
    /* Where each param was last given a value or, if it has none, first used. */
    Place param_places[KIND_COUNT][KIND_MAX_PARAMS];
    Place label_places[KIND_COUNT][KIND_MAX_LABELS]; /* where each was first used */
    Buffer expectations;
} ScenarioBuilder;

/* Takes ownership of `rules`. NULL, with an error, if that is NULL or memory runs out. */
ScenarioBuilder *builder_new(Rulebook *rules, Report *report);
void builder_free(ScenarioBuilder *builder);

/* The index of a param, which is added, with no value yet, if it is new. NO_INDEX on an error. */
int32_t builder_param(ScenarioBuilder *builder, KindId id, const char *name, Place place);
/* Copies a kind for a `like` line. The player keeps its name, team and speed. */
void builder_copy_kind(ScenarioBuilder *builder, KindId to, KindId from);
bool builder_add_placement(ScenarioBuilder *builder, Placement placement);

/* What a number in a rule line is for. */
typedef enum { USE_WHOLE, USE_HP, USE_ODDS } NumberUse;

NumberUse builder_use_of(const Node *test);
bool builder_check_number(Number number, NumberUse use, Place place, Report *report);
/* Checks that every param in use has a value that suits it, settles the rulebook, and checks that
 * every mode and target exists. */
void builder_finish_rules(ScenarioBuilder *builder);
/* Checks that a stated goal can be met on this grid. */
bool builder_check_goal(ScenarioBuilder *builder, const Grid *grid);

/* Whether a glyph is a monster to every release, and so may help to tell a row from words. */
static inline bool builder_knows(const ScenarioBuilder *builder, KindId id) {
    return builder->rules->kinds[id] && !(builder->later_built_ins & kind_bit(id));
}

static inline bool param_has_value(const Param *param) {
    return param->value.bottom != 0;
}

#endif
