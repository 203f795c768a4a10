/* Reads a line that sets a key or a param. Each function returns false after reporting an error. */
#ifndef OWLBEAST_LOAD_FORMAT_READ_SETTING_H
#define OWLBEAST_LOAD_FORMAT_READ_SETTING_H

#include "load/format/builder.h"

/* Reads `KEY = VALUE` for a kind or, given KIND_NONE, for the whole map. A param, var or let of the
 * kind counts as a key. */
bool setting_read(ScenarioBuilder *builder, ScriptId id, Place at);
/* Reads `NAME = VALUE`, after the word `param`. */
bool setting_read_param(ScenarioBuilder *builder, ScriptId id, Place at);
/* Reads the form that --set takes: `KEY=VALUE`, `G.KEY=VALUE` or `player.KEY=VALUE`. */
bool setting_read_dotted(ScenarioBuilder *builder, Place at);

#endif
