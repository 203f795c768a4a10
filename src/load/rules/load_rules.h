/* Loads a Rulebook with no map, or a changed copy of one. Each function returns NULL after
 * reporting at least one error. */
#ifndef OWLBEAST_LOAD_RULES_LOAD_RULES_H
#define OWLBEAST_LOAD_RULES_LOAD_RULES_H

#include "load/text/source.h"
#include "world/scenario.h"

/* Reads text that write_rules made. It is complete, so the built-in monsters are not added. */
Rulebook *load_written_rules(const Source *source, Report *report);
/* Returns a copy of `rules` with one `--set` applied, for a game on `scenario`. */
Rulebook *load_setting(const Scenario *scenario, const Rulebook *rules, Place setting,
                       Report *report);
/* Returns a copy of a kind whose `condition` is this one, for decide_condition. The caller
 * frees it. */
Kind *load_condition(const Rulebook *rules, KindId id, Place condition, Report *report);
/* The same, but it accepts a condition that needs something which these rules do not track, such as
 * `heading`. The caller must play under rules that meet the copy's `needs`. */
Kind *load_any_condition(const Rulebook *rules, KindId id, Place condition, Report *report);

#endif
