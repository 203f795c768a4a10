/* Reads the values of --vary: lists, ranges and rule files. */
#ifndef OWLBEAST_APP_TRIAL_VARY_H
#define OWLBEAST_APP_TRIAL_VARY_H

#include "base/report.h"

enum { MOST_VARIANTS = 1000 };

/* `--vary rules=...` names rule files, or this word for no file. */
#define VARY_RULES "rules"
#define VARY_NO_RULES "none"

/* One --vary, with its ranges spelt out. */
typedef struct {
    char *key;
    bool is_rules;
    char **settings; /* each as --set takes it: "KEY=VALUE" */
    size_t count, capacity;
} Axis;

/* Checks only the syntax; the loader checks the values. Free the Axis whatever this returns. */
bool axis_read(Axis *axis, const char *text, Report *report);
void axis_free(Axis *axis);
const char *axis_value(const Axis *axis, size_t index);

#endif
