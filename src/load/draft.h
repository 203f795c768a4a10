/* A scenario being read, layer over layer: built-in monsters, the map, a rules file, options.
 * It borrows the text of every layer, so that late errors can still point into them. */
#ifndef OWLBEAST_LOAD_DRAFT_H
#define OWLBEAST_LOAD_DRAFT_H

#include "load/sketch.h"
#include "world/scenario.h"

/* An actor added by `[place]` or `--place`. */
typedef struct {
    Start start;
    Place place;
} Placement;

typedef struct {
    Report *report;
    Rulebook *rules;
    Sketch sketch;
    Origin origin;
    uint64_t seed;
    KindSet copies; /* those that are `like` another */
    bool seed_is_stated, goal_is_stated;
    KindSet newcomers; /* built-in kinds that a section replaces, and does not amend */
    Place goal_place;
    Placement *placements;
    size_t placement_count, placement_capacity;
    Place first_seen[KIND_COUNT]; /* in the grid; `file` is NULL if not known */
    /* Where each param was last given a value or, if it has none, first used. */
    Place param_places[KIND_COUNT][KIND_MAX_PARAMS];
    Place label_places[KIND_COUNT][KIND_MAX_LABELS]; /* where each was first used */
    Buffer expectations;
} Draft;

/* Takes ownership of `rules`. NULL, with an error, if that is NULL or memory runs out. */
Draft *draft_new(Rulebook *rules, Report *report);
void draft_free(Draft *draft);

/* The index of a param, which is added, with no value yet, if it is new. NO_INDEX on an error. */
int32_t draft_param(Draft *draft, KindId id, const char *name, Place place);
/* For `like`. The player keeps its name, team and speed. */
void draft_copy_kind(Draft *draft, KindId to, KindId from);
bool draft_add_placement(Draft *draft, Placement placement);

/* What a number in a rule line is for. */
typedef enum { USE_WHOLE, USE_HP, USE_ODDS } NumberUse;

NumberUse draft_use_of(const Node *test);
bool draft_check_number(Number number, NumberUse use, Place place, Report *report);
/* Checks that every param in use has a value that suits it, settles the rulebook, and checks that
 * every mode and target exists. */
void draft_finish_rules(Draft *draft);
/* Checks that a stated goal can be met on this grid. */
bool draft_check_goal(Draft *draft, const Grid *grid);

/* Whether a glyph is a monster to every release, and so may help to tell a row from words. */
static inline bool draft_knows(const Draft *draft, KindId id) {
    return draft->rules->kinds[id] && !(draft->newcomers & kind_bit(id));
}

static inline bool param_has_value(const Param *param) {
    return param->value.bottom != 0;
}

#endif
