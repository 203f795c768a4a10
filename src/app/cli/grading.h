/* The rows of `pursuit --grade`. */
#ifndef OWLBEAST_APP_CLI_GRADING_H
#define OWLBEAST_APP_CLI_GRADING_H

#include "app/options/options.h"
#include "grid/pursuit/pursuit.h"
#include "world/scenario.h"

/* Adds rows for each --monster or, with none, for each chase and evade action. Each row is written
 * out as soon as it is known. */
void grading_add_rows(const Scenario *map, const Pursuit *pursuit, const Options *options,
                      Buffer *out, Report *report);

#endif
