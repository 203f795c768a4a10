/* Writes the keys of a map, a kind or an ability, by the table in setting.c. */
#ifndef OWLBEAST_LOAD_WRITE_WRITE_SETTINGS_H
#define OWLBEAST_LOAD_WRITE_WRITE_SETTINGS_H

#include "base/buffer.h"
#include "world/rulebook.h"

/* Adds a line for each key of that kind or ability or, given KIND_NONE, of the whole map. */
void write_settings(const Rulebook *rules, ScriptId id, Buffer *out);

#endif
