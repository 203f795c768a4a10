/* A scenario being read. It is built in layers, each overriding the last: the built-in monsters,
 * the map, a rules file, then options. It borrows the text of every layer, so that the final checks
 * can point their errors into that text. */
#ifndef OWLBEAST_LOAD_FORMAT_BUILDER_H
#define OWLBEAST_LOAD_FORMAT_BUILDER_H

#include "load/format/glyph_grid.h"
#include "load/format/legend.h"
#include "world/scenario.h"

/* The layer of a built-in ability's lines, which are read only when a map names the ability. */
#define BUILT_IN_LAYER UINT32_MAX

/* An actor added by `[place]` or `--place`. */
typedef struct {
    Start start;
    Place place;
} Placement;

/* A trigger's line, with what tells when a later layer replaces it. */
typedef struct {
    Place place;
    uint64_t event; /* a hash of the words that name the event */
    uint32_t layer;
} TriggerText;

/* Where each line of one kind or ability was written. A line may use a name that a later line or a
 * later layer declares, so lines are only kept as they are read, and load/rules compiles them at
 * the end. */
typedef struct {
    Place rules[KIND_MAX_RULES];
    TriggerText triggers[KIND_MAX_TRIGGERS];
    int32_t rule_count, trigger_count;
    uint32_t rules_layer, about_layer;
    Place vars[KIND_MAX_VARS], lets[KIND_MAX_LETS]; /* each at its `=`, by its index in the Kind */
    Place params[KIND_MAX_PARAMS];                  /* each at its value */
    Place abilities;                                /* at the value of that key */
} ScriptText;

typedef struct {
    Report *report;
    Rulebook *rules;
    GlyphGrid glyphs;
    Legend *legend; /* overrides glyphs of the grid, and learns which occur; may be NULL */
    Origin origin;
    uint64_t seed;
    KindSet copies; /* the kinds that are `like` another */
    bool seed_is_stated, goal_is_stated;
    bool forgives_scripts; /* an error in a line of a script's section is not reported */
    KindSet
        later_built_ins; /* a section replaces one of these, where it would amend an older one */
    Place goal_place;
    Place goal_condition; /* for `goal = when` */
    Place entry_place;    /* of the `entry` key */
    Place allow_place;    /* just after the `allow` key */
    uint32_t layer;       /* counts the files read, from 1 */
    Placement *placements;
    size_t placement_count, placement_capacity;
    Place first_seen[KIND_COUNT]; /* in the grid; `file` is NULL if not known */
    Place overridden[KIND_COUNT]; /* likewise, where a rule file or an option last named it */
    ScriptText scripts[SCRIPT_COUNT];
    Buffer expectations;
} ScenarioBuilder;

/* Takes ownership of `rules`. NULL, with an error, if that is NULL or memory runs out. */
ScenarioBuilder *builder_new(Rulebook *rules, Report *report);
void builder_free(ScenarioBuilder *builder);

/* The index of a param, which is added, with no value yet, if it is new. NO_INDEX on an error. */
int32_t builder_param(ScenarioBuilder *builder, ScriptId id, const char *name, Place place);
/* Adds an ability with no lines. KIND_NONE, with an error, if there is no room for it. */
ScriptId builder_add_ability(ScenarioBuilder *builder, const char *name, Place place);
/* Copies a kind for a `like` line. The player keeps its name, team, about and speed. */
void builder_copy_kind(ScenarioBuilder *builder, KindId to, KindId from);
bool builder_add_placement(ScenarioBuilder *builder, Placement placement);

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
