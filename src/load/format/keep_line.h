/* Keeps a section's rule lines, triggers, vars and lets in the builder, to be compiled later. */
#ifndef OWLBEAST_LOAD_FORMAT_KEEP_LINE_H
#define OWLBEAST_LOAD_FORMAT_KEEP_LINE_H

#include "load/format/builder.h"

/* Whether a line starts with `when` or `otherwise`. */
bool keep_line_is_rule(Place at);
/* False, with nothing done, if the line is none of those four. Errors are reported. */
bool keep_line(ScenarioBuilder *builder, ScriptId id, Place at);
/* Gives a var or a let that the script has a new value, from the `=` at `at`. False if the script
 * has none of that name. */
bool keep_new_value(ScenarioBuilder *builder, ScriptId id, const char *name, Place at);

#endif
