/* Loads every variant of a trial, and gives the command that shows any one of its games. */
#ifndef OWLBEAST_APP_TRIAL_SWEEP_H
#define OWLBEAST_APP_TRIAL_SWEEP_H

#include "analysis/trial.h"
#include "app/options/options.h"
#include "app/trial/vary.h"

typedef struct {
    TrialSetup setup;
    MapOptions options;       /* those of the command line, with this variant's values added */
    const char **sets;        /* the array behind `options.sets` */
    const char *varied_rules; /* the rule file that --vary gives it, or NULL */
    bool step_adds_actors;
} Variant;

typedef struct {
    const Options *options;
    Axis *axes;
    Variant *variants; /* every choice of a value from each axis, the last axis changing fastest */
    size_t axis_count, variant_count;
    uint64_t first_seed, runs;
    uint32_t turn_limit;
} Sweep;

/* Borrows the options. Free it whatever this returns. */
bool sweep_load(Sweep *sweep, const Options *options, Report *report);
void sweep_free(Sweep *sweep);

const char *sweep_value(const Sweep *sweep, size_t variant, size_t axis);
/* The map's title, or else its file's name. */
const char *sweep_title(const Sweep *sweep, size_t variant);
/* A line for sh that opens this game on the screen. */
void sweep_add_command(const Sweep *sweep, size_t variant, uint64_t seed, Buffer *out);

static inline const Scenario *sweep_scenario(const Sweep *sweep, size_t variant) {
    return sweep->variants[variant].setup.scenario;
}

#endif
